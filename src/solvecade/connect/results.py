"""The solver's answers.

A score is for the side to move: 0 for a draw; for a win, `(e + 1) // 2`, where `e` is the number of
empty cells just before the winning disc; for a loss, minus the winner's score. In a `weak` answer
every score and bound is only a sign: -1, 0 or 1.
"""

import functools
from collections.abc import Callable
from dataclasses import InitVar, dataclass

from solvecade.connect.board import Board, grid_of
from solvecade.connect.words import score_in_words


@dataclass(frozen=True, kw_only=True)
class Solution:
    """A position's score, which is proved to lie between `low` and `high`, inclusive.

    The two are equal unless time ran out.
    """

    low: int
    high: int
    weak: bool
    nodes: int
    seconds: float
    _line: InitVar[Callable[[], list[int] | None] | None] = None

    def __post_init__(self, _line: Callable[[], list[int] | None] | None) -> None:
        object.__setattr__(self, "_line", _line)

    @functools.cached_property
    def line(self) -> list[int] | None:
        """The columns of best play by both sides, to the end of the game.

        It is searched for when it is first read, with the same time limit as the score had. It is
        None if that time runs out.
        """
        find: Callable[[], list[int] | None] | None = vars(self)["_line"]
        return find() if find else None

    @property
    def exact(self) -> bool:
        return self.low == self.high

    @property
    def score(self) -> int | None:
        return self.low if self.exact else None


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """The score of every column.

    For each one, `bounds` has the lowest and the highest score that the mover may get by playing
    there, or None if it is full.
    """

    bounds: list[tuple[int, int] | None]
    weak: bool
    nodes: int
    seconds: float
    _board: InitVar[Board | None] = None

    def __post_init__(self, _board: Board | None) -> None:
        # The board is kept only to draw the picture in a notebook, so it is not a field.
        object.__setattr__(self, "_board", _board)

    @property
    def exact(self) -> bool:
        return all(low == high for low, high in filter(None, self.bounds))

    @property
    def scores(self) -> list[int | None]:
        """Each column's score, or None if it is full or not finished."""
        return [pair[0] if pair and pair[0] == pair[1] else None for pair in self.bounds]

    @property
    def best(self) -> list[int]:
        """The columns that are proved to be as good as any other."""
        columns = {column: pair for column, pair in enumerate(self.bounds) if pair}
        return [
            column
            for column, (low, _) in columns.items()
            if all(low >= high for other, (_, high) in columns.items() if other != column)
        ]

    def _repr_svg_(self) -> str | None:
        from solvecade.connect.svg import analysis_svg

        if (board := vars(self)["_board"]) is None:
            return None
        lows, highs = zip(*filter(None, self.bounds), strict=True)
        low, high = max(lows), max(highs)
        caption = f"{board.turn.symbol} to move: {score_in_words(board, low, high, self.weak)}"
        return analysis_svg(grid_of(board), self.bounds, self.best, caption)
