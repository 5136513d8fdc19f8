"""A position as it is drawn: a line such as `30x16x99`, and then a symbol for each cell."""

import enum
import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvecade.core.diagrams import Row, by_place, rows_among, without_labels, without_margins
from solvecade.core.display import count_of
from solvecade.core.errors import InputError, quote
from solvecade.core.grids import block_sums, check_size, place
from solvecade.core.sizes import BY, SIZE
from solvecade.core.text import Line
from solvecade.mines.board import Board
from solvecade.mines.position import Position, cells_showing

HEADER = rf"{SIZE}{BY}\s*+([0-9]{{1,9}})[\s,;]*+"

_SQUARES = "□■█▒░⬜⬛🟦"
"""One kind of square is a hidden cell. Two kinds are like the dots."""
_MEANINGS = (
    {symbol: symbol for symbol in "012345678?mM"}
    | dict.fromkeys("HhxX#" + _SQUARES, "H")
    | dict.fromkeys("Ff!⚑🚩", "F")
    | dict.fromkeys("*💣", "?")
)
_DOTS = (*".·-_", "")
"""Some programs draw an open zero with one of these, and others a hidden cell."""
_AS_SEEN = str.maketrans("?mM", "HHF")


class Format(enum.StrEnum):
    DOTS_OPEN = "dots-open"
    DOTS_HIDDEN = "dots-hidden"


class Marks(NamedTuple):
    """A position's rows, in which `?` and `m` give a hidden mine away, and `M` a flagged one."""

    mine_count: int
    rows: list[str]

    @classmethod
    def of(cls, board: Board, seen: Position) -> "Marks":
        rows = [list(row) for row in seen.rows]
        for x, y in board.mines:
            rows[y][x] = "M" if rows[y][x] == "F" else "m"
        return cls(seen.mine_count, [*map("".join, rows)])

    def position(self) -> Position:
        return Position(self.mine_count, tuple(row.translate(_AS_SEEN) for row in self.rows))

    def board(self) -> Board:
        """Flags count as marks too, if that makes up the number."""
        mine_count, rows = self
        mines, opened = cells_showing(rows, "?mM"), tuple(cells_showing(rows, "0-8"))
        if len(mines) < mine_count:
            mines = cells_showing(rows, "?mMF")
        if len(mines) != mine_count:
            raise InputError(
                "a position can be played only if it marks every mine, with ?, M or F, and this "
                f"marks {len(mines):,} of {mine_count:,}"
            )
        flagged = tuple(cells_showing(rows, "FM"))
        board = Board(len(rows[0]), len(rows), frozenset(mines), opened, flagged)
        for x, y in opened:
            if int(rows[y][x]) != board.numbers[y][x]:
                around = count_of(board.numbers[y][x], "marked mine")
                raise InputError(f"the {rows[y][x]} at {place((x, y))} touches {around}")
        return board

    @property
    def could_be_seen(self) -> bool:
        """No number lacks hidden cells for its mines, and each zero has opened those around it."""
        rows = self.position().rows
        shut = block_sums([[int(shown in "HF") for shown in row] for row in rows])
        hidden = block_sums([[int(shown == "H") for shown in row] for row in rows])
        return (
            len(cells_showing(rows, "HF")) >= self.mine_count
            and all(int(rows[y][x]) <= shut[y][x] for x, y in cells_showing(rows, "1-8"))
            and not any(hidden[y][x] for x, y in cells_showing(rows, "0"))
        )


def is_row(text: str) -> bool:
    return not text.strip("0123456789HhFfMmXx?. \t")


def read_marks(lines: Sequence[Line], format: Format | None) -> Marks:
    """The header's size tells which way of parting the cells is the right one."""
    if not (header := re.fullmatch(HEADER, lines[0].text)):
        raise InputError(
            f"line {lines[0].number}: a position starts with WIDTHxHEIGHTxMINES, such as 30x16x99, "
            f"not {quote(lines[0].text)}"
        )
    width, height, mine_count = map(int, header.groups())
    check_size(width, height)
    size, body = (width, height), lines[1:]
    hashed = [*map(_with_hashes, body)]
    tried = []
    for rows in itertools.chain(_partings(body, size), _partings(hashed, size)):
        tried.append(rows)
        if not _fault_in(rows, size):
            return _marks_in(rows, mine_count, format)
    if (found := _by_place(hashed, size, mine_count, format)) is not None:
        return found
    is_ruled = any("|" in line.text for line in body)
    raise InputError(_fault_in(tried[is_ruled + len(tried) // 2 * (hashed != body)], size))


def _is_cell(symbol: str) -> bool:
    return symbol in _MEANINGS or symbol in _DOTS


def _with_hashes(line: Line) -> Line:
    """Among nothing but cells and labels, a # may be a hidden cell, and not start a comment."""
    if "#" not in line.raw or re.search(r"(?![HhFfMmXx])[^\W\d_]{2}", line.raw):
        return line
    return line.redrawn(line.raw.replace("#", "H"))


def _partings(lines: Sequence[Line], size: tuple[int, int]) -> Iterator[list[Row]]:
    written = [line for line in lines if not line.is_blank]
    yield [Row(line, re.findall(r"[^\s,;\ufe0f\u20e3]", line.text)) for line in written]
    rows = rows_among(lines, _is_cell)
    yield without_labels(rows, _is_cell, size)
    yield without_labels(without_margins(rows), _is_cell, size)


def _by_place(
    lines: Sequence[Line], size: tuple[int, int], mine_count: int, format: Format | None
) -> Marks | None:
    """With spaces for cells. A short row may have lost its last spaces, or be cut off."""
    width, height = size
    rows = by_place(lines[:height], width)
    if any(line.spaced for line in lines[height:]) or any(any(r.fields[width:]) for r in rows):
        return None
    is_whole = all(len(row.fields) >= width for row in rows)
    rows = [Row(line, (fields + [""] * width)[:width]) for line, fields in rows]
    if _fault_in(rows, size) or not (is_whole or any(not row.fields[0] for row in rows)):
        return None
    found = _marks_in(rows, mine_count, format)
    is_zero = any(
        f == "" and s == "0"
        for r, row in zip(rows, found.rows, strict=True)
        for f, s in zip(r.fields, row, strict=True)
    )
    return found if found.could_be_seen and (is_whole or is_zero) else None


def _fault_in(rows: Sequence[Row], size: tuple[int, int]) -> str | None:
    width, height = size
    for line, fields in rows[:height]:
        for column, field in enumerate(fields, 1):
            if not _is_cell(field):
                return f"line {line.number}, column {column}: {quote(field)} is not 0 to 8, H or F"
        if len(fields) != width:
            cut = ", so the file may be cut off" * (line is rows[-1].line and len(fields) < width)
            return (
                f"line {line.number}: the row has {count_of(len(fields), 'cell')}, not {width}{cut}"
            )
    if len(rows) > height:
        return (
            f"line {rows[height].line.number}: there are more than the {height} rows of the header"
        )
    if len(rows) < height:
        return f"the position is cut off: it has {len(rows)} of its {height} rows"
    return None


def _marks_in(rows: Sequence[Row], mine_count: int, format: Format | None) -> Marks:
    """A dot has the meaning that no other symbol has, or else the one that a game could show."""
    seen = {field for row in rows for field in row.fields}
    squares = [square for square in _SQUARES if square in seen]
    dots = [dot for dot in _DOTS if dot in seen] + squares * (len(squares) > 1)
    free = [meaning for meaning in "0H" if meaning not in map(_MEANINGS.get, seen - {*dots})]
    ways = [*itertools.permutations(free, len(dots))]
    if format and 1 <= len(dots) <= 2:
        ways = [("0", "H") if format is Format.DOTS_OPEN else ("H", "0")]
    readings = [
        Marks(mine_count, ["".join(map(meanings.__getitem__, row.fields)) for row in rows])
        for meanings in (_MEANINGS | dict(zip(dots, way, strict=False)) for way in ways)
    ]
    if len(readings) > 1:
        readings = [marks for marks in readings if marks.could_be_seen]
    if len(readings) != 1:
        raise InputError(
            f"{quote(dots[0]) if dots[0] else 'a blank'} could be an open zero or a hidden cell: "
            "say which, with --format dots-open or --format dots-hidden"
        )
    return readings[0]
