"""The board and the rules."""

import enum
import operator
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from solvecade.connect.errors import (
    FullColumnError,
    GameOverError,
    IllegalMoveError,
    InvalidPositionError,
)
from solvecade.connect.grid import check_ending, read_grid
from solvecade.connect.notation import Move, format_moves, parse_move, split_moves
from solvecade.connect.position import Position
from solvecade.connect.shape import Cell, each_bit, shape_of
from solvecade.core.errors import InputError

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray


class Side(enum.Enum):
    """A side's value is its number in a grid."""

    FIRST = 1
    SECOND = 2

    @property
    def other(self) -> "Side":
        return Side.SECOND if self is Side.FIRST else Side.FIRST

    @property
    def symbol(self) -> str:
        return "X" if self is Side.FIRST else "O"


@dataclass(frozen=True)
class Outcome:
    """How a game ended. `winner` is None for a draw, and `line` has the winning discs."""

    winner: Side | None
    line: frozenset[Cell] = frozenset()


class Board:
    """A game of Connect-N. Columns count from 0 at the left, and rows from 0 at the bottom."""

    def __init__(self, width: int = 7, height: int = 6, connect: int = 4) -> None:
        self._position = Position(shape_of(width, height, connect))
        self._turn = Side.FIRST
        self._moves: list[Move] = []
        self._winning = 0

    @classmethod
    def from_moves(
        cls,
        moves: str,
        width: int = 7,
        height: int = 6,
        connect: int = 4,
        *,
        zero_based: bool = False,
    ) -> Self:
        """The board after moves such as `4453`, `ddec` or `4,4,10,3`. `_` is a lost turn."""
        if not isinstance(moves, str):
            raise TypeError(f"moves must be text, such as '4453', not {type(moves).__name__}")
        board = cls(width, height, connect)
        for number, text in enumerate(split_moves(moves, width), 1):
            try:
                board.push(parse_move(text, zero_based))
            except InputError as error:
                raise type(error)(f"move {number}: {error}") from None
        return board

    @classmethod
    def from_grid(
        cls, rows: Iterable[Iterable[int]], connect: int = 4, *, turn: Side | None = None
    ) -> Self:
        """The board with these rows, top row first: 0 empty, 1 X, 2 O.

        The counts of discs say whose turn it is. After lost turns they can't, so give `turn`.
        """
        shape, crosses, noughts = read_grid(rows, connect)
        if turn is None:
            lead = crosses.bit_count() - noughts.bit_count()
            if lead not in (0, 1):
                raise InvalidPositionError(
                    f"X has {crosses.bit_count()} discs and O has {noughts.bit_count()}, "
                    "but X moves first and they take turns"
                )
            turn = Side.SECOND if lead else Side.FIRST
        board = cls(shape.width, shape.height, connect)
        board._turn = Side(turn)
        mover, other = (crosses, noughts) if board._turn is Side.FIRST else (noughts, crosses)
        check_ending(shape, mover, other)
        board._position, board._winning = Position(shape, mover, other), shape.in_lines(other)
        return board

    @property
    def width(self) -> int:
        return self._position.shape.width

    @property
    def height(self) -> int:
        return self._position.shape.height

    @property
    def connect(self) -> int:
        """The length of a winning line."""
        return self._position.shape.connect

    @property
    def turn(self) -> Side:
        return self._turn

    @property
    def moves(self) -> tuple[Move, ...]:
        """The columns that have been pushed, with None for a lost turn."""
        return tuple(self._moves)

    @property
    def legal_moves(self) -> list[int]:
        """The columns with room, from the left. There are none once the game is over."""
        return [] if self._winning else sorted(self._position.columns)

    def at(self, column: int, row: int) -> Side | None:
        """Whose disc is in a cell."""
        if not (0 <= column < self.width and 0 <= row < self.height):
            raise IndexError(f"a {self.width}x{self.height} board has no cell ({column}, {row})")
        shape, mine, theirs = self._position
        bit = shape.bit(operator.index(column), operator.index(row))
        return self._turn if mine & bit else self._turn.other if theirs & bit else None

    def discs_in(self, column: int) -> int:
        """How many discs a column holds, which is the row where the next one lands."""
        shape, mine, theirs = self._position
        return ((mine | theirs) & shape.column(self._checked(column))).bit_count()

    def outcome(self) -> Outcome | None:
        """None while the game goes on."""
        if self._winning:
            cells = map(self._position.shape.cell, each_bit(self._winning))
            return Outcome(self._turn.other, frozenset(cells))
        return None if self._position.playable else Outcome(None)

    def push(self, column: int | None) -> None:
        """Drop a disc in a column, or with None, lose the turn."""
        shape, mine, theirs = self._position
        playable = self._position.playable
        if self._winning or not playable:
            at = f" at move {len(self._moves)}" if self._moves else ""
            raise IllegalMoveError(f"the game ended{at}")
        if column is None:
            self._position = self._position.lose_turn()
        else:
            column = self._checked(column)
            cell = playable & shape.column(column)
            if not cell:
                raise FullColumnError(f"column {column + 1} is full")
            self._position = Position(shape, theirs, mine | cell)
            self._winning = shape.in_lines(mine | cell)
        self._moves.append(column)
        self._turn = self._turn.other

    def pop(self) -> int | None:
        """Take back the last move, and give it."""
        if not self._moves:
            raise IndexError("there is no move to take back")
        column = self._moves.pop()
        shape, mine, theirs = self._position
        if column is not None:
            theirs ^= shape.bit(column, self.discs_in(column) - 1)
        self._position, self._turn, self._winning = (
            Position(shape, theirs, mine),
            self._turn.other,
            0,
        )
        return column

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _moves=self._moves.copy())
        return twin

    __copy__ = copy

    def to_numpy(self) -> "NDArray[numpy.int8]":
        """The rows, top row first: 0 empty, 1 X, 2 O."""
        import numpy

        return numpy.array(self._grid(), numpy.int8)

    def __eq__(self, other: object) -> bool:
        """Boards are equal if their discs, rules and turn are, however they came about."""
        if not isinstance(other, Board):
            return NotImplemented
        return (self._position, self._turn) == (other._position, other._turn)

    def __str__(self) -> str:
        size = len(str(self.width))
        rows = [[".XO"[cell] for cell in row] for row in self._grid()]
        rows.append([str(column + 1) for column in range(self.width)])
        return "\n".join(" ".join(text.rjust(size) for text in row) for row in rows)

    def __repr__(self) -> str:
        discs = self._position.shape.area - self._position.empty
        dropped = sum(move is not None for move in self._moves)
        if discs != dropped or (self._turn is Side.FIRST) != (len(self._moves) % 2 == 0):
            return f"Board.from_grid({self._grid()}, connect={self.connect}, turn={self._turn})"
        sizes = f"width={self.width}, height={self.height}, connect={self.connect}"
        return f"Board.from_moves({format_moves(self._moves, self.width)!r}, {sizes})"

    def _repr_svg_(self) -> str:
        from solvecade.connect.svg import grid_svg

        return grid_svg(self._grid())

    def _grid(self) -> list[list[int]]:
        return [
            [side.value if (side := self.at(column, row)) else 0 for column in range(self.width)]
            for row in reversed(range(self.height))
        ]

    def _checked(self, column: int) -> int:
        column = operator.index(column)
        if not 0 <= column < self.width:
            raise IllegalMoveError(
                f"there is no column {column + 1}, as they go from 1 to {self.width}"
            )
        return column


def position_of(board: Board) -> Position:
    """The position to search. The game must not be over."""
    if (outcome := board.outcome()) is not None:
        result = f"{outcome.winner.symbol} has won" if outcome.winner else "it is a draw"
        raise GameOverError(f"the game is over: {result}")
    return board._position


def grid_of(board: Board) -> list[list[int]]:
    """As `to_numpy`, without NumPy."""
    return board._grid()


def last_disc(board: Board) -> Cell | None:
    column = next((move for move in reversed(board.moves) if move is not None), None)
    return None if column is None else (column, board.discs_in(column) - 1)


def board_of(position: Position) -> Board:
    """A board with this position, which must not be won. O is to move if it has fewer discs."""
    board = Board()
    board._position = position
    if position.mine.bit_count() < position.theirs.bit_count():
        board._turn = Side.SECOND
    return board
