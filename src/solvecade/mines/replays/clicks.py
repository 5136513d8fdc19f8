"""A replay, whichever format it came from."""

from typing import NamedTuple

from solvecade.core.grids import Cell
from solvecade.mines.board import Board


class Click(NamedTuple):
    """`button` is left, right or double. The `cell` may be off the board."""

    button: str
    cell: Cell
    time: float
    has_effect: bool


class Replay(NamedTuple):
    board: Board
    clicks: list[Click]
    seconds: float
