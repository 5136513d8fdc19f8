"""What a screen is, and what a game gives the arcade to become part of it."""

import abc
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pygame import FRect

from solvecade.play.saving.records import SavedGame
from solvecade.window.toolkit.canvas import Canvas
from solvecade.window.toolkit.ui import Ui

if TYPE_CHECKING:
    from solvecade.window.app import App


class Screen(abc.ABC):
    def __init__(self, app: "App") -> None:
        self.app = app

    @abc.abstractmethod
    def draw(self, ui: Ui) -> None:
        """Paint the whole screen, and list its controls."""

    def update(self) -> bool:
        """Follow the clock and any thinking, and say whether there is something new to draw."""
        return False

    def enter(self) -> None:  # noqa: B027
        """It has come to the front."""

    def leave(self) -> None:  # noqa: B027
        """It is no longer at the front, so its thinking must stop."""


@dataclass(frozen=True, kw_only=True)
class ArcadeGame:
    """`kind` is its name in saved games."""

    kind: str
    title: str
    blurb: str
    rules: tuple[tuple[str, str], ...]
    """Headings and paragraphs, for How to play."""
    keys: tuple[tuple[str, str], ...]
    picture: Callable[[Canvas, FRect], None]
    set_up: Callable[["App"], None]
    resume: Callable[["App", SavedGame], None]
    replay: Callable[["App", SavedGame], None]
    paste: Callable[["App", str], None]
    claims: Callable[[str], object]
    """Whether the clipboard's text is this game's."""
