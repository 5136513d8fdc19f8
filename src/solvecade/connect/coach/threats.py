"""What can be seen with no search: threats, safe moves, and what answering in one column gets.

A threat is an empty cell that would complete a line.
"""

from typing import NamedTuple

from solvecade.connect.board import Board, Side, position_of
from solvecade.connect.position import Position
from solvecade.connect.shape import Cell, each_bit


class Threat(NamedTuple):
    side: Side
    cell: Cell
    is_useless: bool

    @property
    def is_odd(self) -> bool:
        """Whether its row is odd. Players count rows from 1."""
        return self.cell[1] % 2 == 0


def threats_on(board: Board) -> list[Threat]:
    """X's threats and then O's, each from the left."""
    position, found = position_of(board), []
    for side in Side:
        own = position if side is board.turn else position.lose_turn()
        cells, useless = each_bit(own_threats(own)), useless_threats(own)
        found += [Threat(side, own.shape.cell(cell), bool(cell & useless)) for cell in cells]
    return found


def own_threats(position: Position) -> int:
    shape, mine, theirs = position
    return shape.threats(mine) & ~(mine | theirs)


def their_threats(position: Position) -> int:
    shape, mine, theirs = position
    return shape.threats(theirs) & ~(mine | theirs)


def useless_threats(position: Position) -> int:
    """The mover's threats right above one of the other side's, or above one that both have.

    The other side either wins on the lower cell, or is blocked there and takes the upper.
    """
    mine, theirs = own_threats(position), their_threats(position)
    above, past_the_end = mine & theirs, 0
    while above := (above << 1) & position.shape.cells:
        past_the_end |= above
    return mine & ((theirs << 1) | past_the_end)


def to_block(position: Position) -> int:
    """The cells where the other side could win at once."""
    return their_threats(position) & position.playable


def safe_columns(position: Position) -> list[int]:
    """The columns that leave the other side no win at once, centre first."""
    shape, playable, threats = position.shape, position.playable, their_threats(position)
    if (forced := playable & threats).bit_count() > 1:
        return []
    safe = (forced or playable) & ~(threats >> 1)
    return [column for column in shape.centre_first if safe & shape.column(column)]


def is_trapped(position: Position) -> bool:
    """Whether every move of the mover's loses at once."""
    return bool(position.playable) and not (position.winning_cells() or safe_columns(position))


def follow_up(position: Position) -> int | None:
    """What the other side is sure of by answering every move in the same column: 1 for a win, or 0
    for a draw at least. None means that this proves nothing."""
    shape, mine, theirs = position
    threats, conceded, claimed = their_threats(position), 0, 0
    for column in position.columns:
        lower = position.landing(column)
        while lower & shape.cells:
            if not (upper := (lower << 1) & shape.cells):
                return None  # The mover gets the top cell, and there is no answer to that.
            conceded, claimed = conceded | lower, claimed | upper
            lower = 0 if upper & threats else upper << 1
    return None if shape.in_lines(mine | conceded) else int(bool(shape.in_lines(theirs | claimed)))


def line_through(position: Position, cell: int) -> int:
    """A line that a threat of the other side's would complete."""
    discs = position.theirs | cell
    return next(line for line in position.shape.lines if line & cell and line & discs == line)
