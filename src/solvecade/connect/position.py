"""A position as the searches see it, and what its score means."""

import random
from typing import NamedTuple

from solvecade.connect.shape import Shape


class Position(NamedTuple):
    """The discs of the side to move and of the other side, as bitboards.

    It has no colours and no history. A lost turn only swaps `mine` and `theirs`, so nothing that
    works on positions can infer the side to move from the number of discs.
    """

    shape: Shape
    mine: int = 0
    theirs: int = 0

    @property
    def empty(self) -> int:
        """How many cells are empty."""
        return self.shape.area - (self.mine | self.theirs).bit_count()

    @property
    def playable(self) -> int:
        """The lowest empty cell of each column."""
        # A bit that is added at the bottom of a column carries up through its discs, to that cell.
        return ((self.mine | self.theirs) + self.shape.bottom) & self.shape.cells

    @property
    def columns(self) -> list[int]:
        """The columns with room, centre first."""
        playable, shape = self.playable, self.shape
        return [column for column in shape.centre_first if playable & shape.column(column)]

    @property
    def key(self) -> int:
        """A number that identifies the position. Only its mirror image has the same one.

        It is the mover's discs, with a marker bit above the top disc of each column.
        """
        key = self.mine + (self.mine | self.theirs) + self.shape.bottom
        return min(key, self.shape.mirror(key))

    @classmethod
    def from_key(cls, shape: Shape, key: int) -> "Position":
        occupied = 0
        for column in range(shape.width):
            column_bits = (key >> (column * shape.stride)) & ((1 << shape.stride) - 1)
            height = column_bits.bit_length() - 1  # The highest bit is the marker.
            occupied |= shape.bit(column, height) - shape.bit(column, 0)
        return cls(shape, key & occupied, ~key & occupied)

    def landing(self, column: int) -> int:
        """The cell where a disc would land, or 0 if the column is full."""
        return self.playable & self.shape.column(column)

    def winning_cells(self) -> int:
        """The playable cells that win at once."""
        return self.shape.threats(self.mine) & self.playable

    def wins(self, column: int) -> bool:
        return bool(self.winning_cells() & self.shape.column(column))

    def play(self, column: int) -> "Position":
        return Position(self.shape, self.theirs, self.mine | self.landing(column))

    def lose_turn(self) -> "Position":
        return Position(self.shape, self.theirs, self.mine)


def win_score(empty: int) -> int:
    """The score of a win whose last disc is played with this many cells empty."""
    return (empty + 1) // 2


def sign(score: int) -> int:
    """1 for a win, 0 for a draw, and -1 for a loss."""
    return (score > 0) - (score < 0)


def moves_to_win(score: int, empty: int) -> int:
    """How many more discs the winner plays, given the mover's score and the empty cells."""
    return win_score(empty if score > 0 else empty - 1) - abs(score) + 1


def random_position(shape: Shape, discs: int, rng: random.Random) -> Position:
    """Play up to this many random discs. None of them wins, or lets the other side win at once."""
    position = Position(shape)
    for _ in range(min(discs, shape.area - 1)):
        after_each_move = map(position.play, position.columns)
        quiet = [after for after in after_each_move if not after.winning_cells()]
        if not quiet or position.winning_cells():
            break
        position = rng.choice(quiet)
    return position
