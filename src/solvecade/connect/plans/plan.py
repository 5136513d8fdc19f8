"""What a plan is, and how it is followed.

On each turn: win at once if you can. Otherwise block, if the other side could win at once.
Otherwise, find the lowest rank that exactly one of the playable cells has, and play that cell.
"""

from typing import NamedTuple

from solvecade.connect.position import Position
from solvecade.connect.shape import each_bit


class Step(NamedTuple):
    """The plan's move. `rank` counts from 1, and is 0 for a win at once or a block."""

    column: int
    rank: int = 0


class Plan(NamedTuple):
    """`ranks` has a bitboard of cells for each rank, lowest first."""

    ranks: tuple[int, ...]
    must_win: bool

    @property
    def cells(self) -> int:
        return sum(self.ranks)

    def step(self, position: Position) -> Step | None:
        """None if the plan names no move here."""
        if urgent := position.winning_cells() or position.lose_turn().winning_cells():
            return Step(position.shape.cell(urgent & -urgent)[0])
        return self.step_by_rank(position)

    def step_by_rank(self, position: Position) -> Step | None:
        playable = position.playable
        for rank, cells in enumerate(self.ranks, 1):
            if (cells & playable).bit_count() == 1:
                return Step(position.shape.cell(cells & playable)[0], rank)
        return None

    def ranks_on(self, position: Position) -> tuple[int, ...]:
        """Each rank's cells that are still empty."""
        return tuple(cells & ~(position.mine | position.theirs) for cells in self.ranks)

    def as_rows(self, position: Position) -> list[list[int | None]]:
        """Each empty cell's rank, top row first."""
        shape = position.shape
        rows: list[list[int | None]] = [[None] * shape.width for _ in range(shape.height)]
        for rank, cells in enumerate(self.ranks_on(position), 1):
            for column, row in map(shape.cell, each_bit(cells)):
                rows[-1 - row][column] = rank
        return rows
