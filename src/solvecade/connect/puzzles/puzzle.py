"""A puzzle, its themes, and the ones that come with the package."""

import enum
import functools
import json
import re
from pathlib import Path
from typing import NamedTuple

from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError, quote

_SHIPPED = Path(__file__).parent / "data"


class Theme(enum.StrEnum):
    WIN_NOW = "win-now"
    BLOCK = "block"
    TWO_THREATS = "two-threats"
    DEFENCE = "defence"
    STACKED = "stacked"
    FORCING_RUN = "forcing-run"
    ZUGZWANG = "zugzwang"
    FOLLOW_UP = "follow-up"
    ODD_THREAT = "odd-threat"
    EVEN_THREAT = "even-threat"
    HOLD_THE_DRAW = "hold-the-draw"
    BOTH_SIDES = "both-sides"

    @property
    def words(self) -> str:
        own = {Theme.STACKED: "stacked threats", Theme.FOLLOW_UP: "follow-up"}
        own[Theme.BOTH_SIDES] = "threats for both sides"
        return own.get(self, self.replace("-", " ")).capitalize()


class Puzzle(NamedTuple):
    """`solution` has the player's columns and the replies in turn, and ends with the player's."""

    moves: str
    solution: tuple[int, ...]
    themes: tuple[Theme, ...]
    rating: int


def theme_named(name: str) -> Theme:
    wanted = re.findall("[a-z]+", name.lower())
    for theme in Theme:
        if wanted in (theme.split("-"), theme.words.lower().split()):
            return theme
    raise InputError(f"there is no theme {quote(name)}: choose from {', '.join(Theme)}")


@functools.cache
def shipped(shape: Shape) -> tuple[Puzzle, ...]:
    """The puzzles that come with the package for this shape. Most shapes have none."""
    path = _SHIPPED / f"{shape}.jsonl"
    rows = map(json.loads, path.read_bytes().splitlines() if path.exists() else ())
    return tuple(
        Puzzle(
            row["moves"], tuple(row["solution"]), tuple(map(Theme, row["themes"])), row["rating"]
        )
        for row in rows
    )
