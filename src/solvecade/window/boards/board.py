"""The base class of the games' boards: what the layouts call."""

import abc
from collections.abc import Callable
from typing import Generic, TypeVar, cast

from pygame import FRect, Surface

from solvecade.app.boards import Mark
from solvecade.app.view import View
from solvecade.window.host import Host
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.canvas import Canvas
from solvecade.window.toolkit.ui import Ui

P = TypeVar("P")


class Board(abc.ABC, Generic[P]):
    """It draws its `view`. `send` takes a move, and says whether it was made."""

    def __init__(self, host: Host, view: View, send: Callable[[str], bool]) -> None:
        self.host, self.view, self.send = host, view, send
        self.set_out()

    def set_out(self) -> None:
        """Get ready for the first view."""

    @property
    def contents(self) -> P:
        return cast(P, self.view.board.contents)

    @property
    def is_animated(self) -> bool:
        return self.host.screen.preferences.animation

    @abc.abstractmethod
    def draw(self, ui: Ui, area: FRect) -> None: ...

    @staticmethod
    def emblem(canvas: Canvas, area: FRect) -> None:
        """Draw a small picture for the game's card in the menu."""
        canvas.icon("play", area.center, canvas.theme.faint, area.w / 2)

    def follow(self, before: View) -> float:
        """React to a new view. Return the seconds that the next turn must wait for an animation."""
        return 0

    def update(self) -> bool:
        """Say whether there is something new to draw."""
        return False

    def snapshot(self) -> Surface | None:
        """The board alone, as an image."""
        return None

    def tools(self) -> list[Button]:
        return []

    def help(self) -> str:
        """How to play it as things are now, or "" where the view's own advice is right."""
        return ""

    def width_for(self, height: float) -> float:
        return height

    def pointed_mark(self) -> Mark | None:
        """The overlay's mark that the player points at."""
        return None
