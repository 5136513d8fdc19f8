"""The board and the rules."""

import contextlib
import enum
import functools
import operator
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self, TypeVar

from solvecade.connect.errors import (
    FullColumnError,
    GameOverError,
    IllegalMoveError,
    InvalidPositionError,
)
from solvecade.connect.grid import check_ending, format_grid, read_grid, rows_in
from solvecade.connect.notation import (
    AFTER_A_GRID,
    Move,
    are_cells,
    check_unmixed,
    format_moves,
    parse_move,
    split_cells,
    split_moves,
)
from solvecade.connect.position import Position
from solvecade.connect.reading.description import Description, Flags, Format
from solvecade.connect.shape import Cell, Shape, each_bit, shape_of
from solvecade.core.errors import InputError, named, wrong_type

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

B = TypeVar("B", bound="Board")


class Side(enum.Enum):
    """A side's value is its number in a grid."""

    FIRST = 1
    SECOND = 2

    @functools.cached_property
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
    def parse(
        cls,
        text: str,
        width: int | None = None,
        height: int | None = None,
        connect: int | None = None,
        *,
        zero_based: bool = False,
        format: str | None = None,
        turn: str | Side | None = None,
    ) -> Self:
        """The one position in a text of any form that docs/formats.md lists.

        What isn't given here comes from the text, or else is that of the standard game. `turn` is
        "red", "yellow", "x" or "o". The side that moved first becomes X, whatever its symbol was.
        """
        from solvecade.connect.reading.batch import describe_one  # Most programs never need it.

        is_sized = (width, height) != (None, None)
        size = 7 if width is None else width, 6 if height is None else height
        side = turn.symbol if isinstance(turn, Side) else turn
        flags = Flags(size if is_sized else None, connect, zero_based, named(Format, format), side)
        board = cls()
        vars(board).update(vars(board_described(describe_one(text, flags))))
        return board

    @classmethod
    def from_moves(
        cls,
        moves: str | Iterable[int | None],
        width: int = 7,
        height: int = 6,
        connect: int = 4,
        *,
        zero_based: bool = False,
    ) -> Self:
        """The board after moves such as `4453`, `ddec` or `4,4,10,3`. `_` is a lost turn.

        A list of columns counts from 0, as `push` does.
        """
        board = cls(width, height, connect)
        if isinstance(moves, str):
            return play_text(board, moves, zero_based)
        if isinstance(moves, bytes | Set | Mapping) or not isinstance(moves, Iterable):
            raise wrong_type("moves", "text such as '4453', or a list of columns", moves)
        with _naming_the_move(board):
            for move in moves:
                board.push(move)
        return board

    @classmethod
    def from_grid(
        cls,
        rows: Iterable[Any],
        connect: int = 4,
        *,
        turn: Side | None = None,
        width: int | None = None,
        height: int | None = None,
    ) -> Self:
        """The board with these rows, top row first: 0 empty, 1 X, 2 O.

        It also takes 1 and -1, PettingZoo's planes, and with its size, Kaggle's flat board.
        The counts of discs say whose turn it is. After lost turns they can't, so give `turn`.
        """
        mover_is = None if turn is None else Side(turn).value
        shape, crosses, noughts = read_grid(rows_in(rows, width, height, mover_is), connect)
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
            if type(column) is not int or not 0 <= column < shape.width:  # A call costs more.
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

        shape, mine, theirs = self._position
        crosses, noughts = (mine, theirs) if self._turn is Side.FIRST else (theirs, mine)
        # Read as hexadecimal, each bit becomes a digit of its own, with room for a 2.
        digits = int(f"{crosses:b}", 16) + 2 * int(f"{noughts:b}", 16)
        text = f"{digits:0{shape.width * shape.stride}x}".encode()
        columns = numpy.frombuffer(text, numpy.int8).reshape(shape.width, shape.stride)
        return numpy.subtract(columns[::-1, 1:].T, ord("0"), dtype=numpy.int8, order="C")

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
        if not _is_from_the_start(self):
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
        try:
            column = operator.index(column)
        except TypeError:
            raise wrong_type("a column", "a whole number, from 0", column) from None
        if not 0 <= column < self._position.shape.width:
            raise IllegalMoveError(
                f"there is no column {column + 1}, as they go from 1 to {self.width}"
            )
        return column


def play_text(board: B, text: str, zero_based: bool = False) -> B:
    """Push the moves in a text, and give the board."""
    with _naming_the_move(board):
        if are_cells(text):
            for move, row in split_cells(text):
                if move is not None and (free := board.discs_in(move)) != row and row is not None:
                    cell, lands = (f"{chr(ord('a') + move)}{r + 1}" for r in (row, free))
                    why = "would float" if row > free else "is taken" if row >= 0 else "is no cell"
                    raise IllegalMoveError(f"{cell} {why}, as that column's next cell is {lands}")
                board.push(move)
            return board
        for column in split_moves(text, board.width):
            board.push(parse_move(column, zero_based))
    check_unmixed(text)
    return board


def board_described(found: Description) -> Board:
    shape = found.shape
    if found.rows is None:
        start = Board(shape.width, shape.height, shape.connect)
    else:
        start = Board.from_grid(found.rows, shape.connect)
    return play_text(start, found.moves, found.zero_based)


def text_of(board: Board) -> str:
    """Its moves, after the grid that it started from if there was one."""
    moves = format_moves(board.moves, board.width)
    if _is_from_the_start(board):
        return moves
    grid = format_grid(start_of(board)._grid())
    return f"{grid}{AFTER_A_GRID}{moves}" if board.moves else grid


def start_of(board: Board) -> Board:
    """The board before its moves."""
    start = board.copy()
    while start.moves:
        start.pop()
    return start


def position_of(board: Board) -> Position:
    """The position to search. The game must not be over."""
    if not isinstance(board, Board):
        raise wrong_type("the board", "a Board, such as Board.parse('4453')", board)
    if (outcome := board.outcome()) is not None:
        result = f"{outcome.winner.symbol} has won" if outcome.winner else "it is a draw"
        raise GameOverError(f"the game is over: {result}")
    return board._position


def shape_in_use(board: Board) -> Shape:
    return board._position.shape


def grid_of(board: Board) -> list[list[int]]:
    """As `to_numpy`, without NumPy."""
    return board._grid()


def _is_from_the_start(board: Board) -> bool:
    """Whether its moves alone lead to it."""
    discs, moves = board._position.shape.area - board._position.empty, board._moves
    is_in_step = (board.turn is Side.FIRST) == (len(moves) % 2 == 0)
    return is_in_step and discs == len(moves) - moves.count(None)


@contextlib.contextmanager
def _naming_the_move(board: Board) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise type(error)(f"move {len(board.moves) + 1}: {error}") from None


def last_disc(board: Board) -> Cell | None:
    column = next((move for move in reversed(board.moves) if move is not None), None)
    return None if column is None else (column, board.discs_in(column) - 1)


def board_of(position: Position, turn: Side | None = None) -> Board:
    """A board with this position, which must not be won. Unless `turn` says, O is to move if it
    has fewer discs."""
    board, is_behind = Board(), position.mine.bit_count() < position.theirs.bit_count()
    board._position, board._turn = position, turn or (Side.SECOND if is_behind else Side.FIRST)
    return board
