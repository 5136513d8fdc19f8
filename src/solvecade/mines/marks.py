"""A position as it is drawn: a line such as `30x16x99`, and then a symbol for each cell."""

import enum
import itertools
import re
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from solvecade.core.board_text import more_after
from solvecade.core.display import count_of
from solvecade.core.drawing import Row, check_rows, read_drawing
from solvecade.core.errors import InputError, quote
from solvecade.core.grids import Cell, block_sums, check_size, place
from solvecade.core.sizes import BY, SIZE
from solvecade.core.text import Line
from solvecade.mines.board import Board

HEADER = re.compile(rf'"?{SIZE}{BY}\s*+([0-9]{{1,9}})[\s,;"]*+')

_SQUARES = "□■█▒░⬜⬛🟦"
"""One kind of square is a hidden cell. Of two kinds, one is an open zero."""
_MEANINGS = (
    {symbol: symbol for symbol in "012345678?mM"}
    | dict.fromkeys("HhxX#" + _SQUARES, "H")
    | dict.fromkeys("Ff!⚑🚩", "F")
    | dict.fromkeys("*💣", "?")
)
_DOTS = (*".·-_", "")
"""Some programs draw an open zero with one of these, and others a hidden cell."""


class Format(enum.StrEnum):
    DOTS_OPEN = "dots-open"
    DOTS_HIDDEN = "dots-hidden"


class _Seen(Protocol):
    @property
    def rows(self) -> Sequence[str]: ...


class Marks(NamedTuple):
    """A position's rows, in which `?` and `m` give a hidden mine away, and `M` a flagged one."""

    mine_count: int
    rows: list[str]

    @classmethod
    def of(cls, board: Board, position: _Seen) -> "Marks":
        return cls.with_mines(board, position.rows)

    @classmethod
    def with_mines(cls, board: Board, seen: Sequence[str]) -> "Marks":
        rows = [list(row) for row in seen]
        for x, y in board.mines:
            rows[y][x] = "M" if rows[y][x] == "F" else "m"
        return cls(len(board.mines), [*map("".join, rows)])

    def board(self) -> Board:
        """Flags count as mines too, if that makes up the number."""
        mine_count, rows = self
        mines, opened = self._cells("?mM"), self._cells("012345678")
        if len(mines) < mine_count:
            mines = self._cells("?mMF")
        if len(mines) != mine_count:
            raise InputError(
                "a position can be played only if it marks every mine, with ?, M or F, and this "
                f"marks {len(mines):,} of {mine_count:,}"
            )
        board = Board(len(rows[0]), len(rows), frozenset(mines), opened, self._cells("FM"))
        for x, y in opened:
            if int(rows[y][x]) != board.numbers[y][x]:
                around = count_of(board.numbers[y][x], "marked mine")
                raise InputError(f"the {rows[y][x]} at {place((x, y))} touches {around}")
        return board

    @property
    def has_room_for_its_mines(self) -> bool:
        """Whether the board, and each of its numbers, has enough cells that are not open."""
        room = block_sums([[int(not shown.isdigit()) for shown in row] for row in self.rows])
        return len(self._cells("HF?mM")) >= self.mine_count and all(
            int(self.rows[y][x]) <= room[y][x] for x, y in self._cells("12345678")
        )

    def _cells(self, symbols: str) -> tuple[Cell, ...]:
        rows = enumerate(self.rows)
        return tuple((x, y) for y, row in rows for x, shown in enumerate(row) if shown in symbols)


def read_marks(first: Line, body: Sequence[Line], format: Format | None) -> Marks:
    if not (header := HEADER.fullmatch(first.text)):
        raise InputError(
            f"line {first.number}: a position starts with WIDTHxHEIGHTxMINES, such as 30x16x99, "
            f"not {quote(first.text)}"
        )
    width, height, mine_count = map(int, header.groups())
    check_size(width, height)
    rows = read_drawing(body, (width, height)).fitted((width, height))
    if len(rows) > height:
        raise more_after(f"{count_of(height, 'row')} of the header", rows[height].number)
    check_rows(rows, width, {*_MEANINGS, *_DOTS}, "0 to 8, H or F")
    if len(rows) != height:
        raise InputError(f"the position is cut off: it has {len(rows)} of its {height} rows")
    return _marks_in(rows, mine_count, format)


def _marks_in(rows: Sequence[Row], mine_count: int, format: Format | None) -> Marks:
    """A dot is an open zero or a hidden cell. A meaning is ruled out if another symbol has it, or
    if it leaves no room for the mines. Unless just one is left, the `format` must say which."""
    seen = {cell for row in rows for cell in row.cells}
    squares = [square for square in _SQUARES if square in seen]
    dots = [dot for dot in _DOTS if dot in seen] + (squares if len(squares) > 1 else [])
    free = [meaning for meaning in "0H" if meaning not in map(_MEANINGS.get, seen - {*dots})]
    ways = [*itertools.permutations(free, len(dots))]
    if format and 1 <= len(dots) <= 2:
        ways = [("0", "H") if format is Format.DOTS_OPEN else ("H", "0")]
    readings = [
        Marks(mine_count, ["".join(meanings[cell] for cell in row.cells) for row in rows])
        for meanings in (_MEANINGS | dict(zip(dots, way, strict=False)) for way in ways)
    ]
    if len(readings) > 1 or ("" in dots and not format):  # A blank may be only a stray space.
        readings = [marks for marks in readings if marks.has_room_for_its_mines]
    if len(readings) != 1:
        raise InputError(
            f"{quote(dots[0]) if dots[0] else 'a blank'} could be an open zero or a hidden cell: "
            "say which, with --format dots-open or --format dots-hidden"
        )
    return readings[0]
