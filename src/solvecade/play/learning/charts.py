"""What a screen of progress shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from solvecade.play.view import Remark
from solvecade.play.wording import PUZZLES

MOST_POINTS = 100


@dataclass(frozen=True)
class Chart:
    """`points` are the latest, oldest first. `low` and `high` are the ends of its scale."""

    heading: str
    figure: str
    words: str
    points: tuple[float, ...]
    low: float
    high: float

    @classmethod
    def of(
        cls, heading: str, figure: str, words: str, points: Sequence[float], step: int
    ) -> "Chart":
        """Its scale goes by whole steps."""
        shown = tuple(points[-MOST_POINTS:])
        low, high = (int(end(shown, default=0) // step * step) for end in (min, max))
        return cls(heading, figure, words, shown, low, high + step)


@dataclass(frozen=True)
class Progress:
    """`figures` are those of `progress --json`. `levels` are more pages, one for each."""

    title: str
    charts: tuple[Chart, ...]
    facts: tuple[Remark, ...]
    figures: dict[str, Any]
    levels: tuple["Progress", ...] = ()

    @property
    def pages(self) -> dict[int, str]:
        """The title of this one, and then of each of its levels."""
        return dict(enumerate([PUZZLES, *(level.title for level in self.levels)]))
