"""Reading a file of positions. docs/formats.md describes what it may hold."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from solvecade.connect.board import Board, position_of
from solvecade.connect.errors import ColumnZeroError
from solvecade.connect.grid import format_grid, parse_row
from solvecade.connect.notation import format_moves
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError, quote
from solvecade.core.json_objects import read_object
from solvecade.core.text import LONGEST_LINE, Line

_SCORE = r"[-+\N{MINUS SIGN}]?[0-9]+(?:[.,]0+|\.\.-?[0-9]+)?"
_DELIMITERS = ",;\t|"


@dataclass(frozen=True)
class Entry:
    """A position: its `text` as given, and as we would have `written` it."""

    line: int
    text: str
    written: str
    board: Board


@dataclass(frozen=True)
class Fault:
    line: int
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}{',' if self.cause.startswith('move ') else ':'} {self.cause}"


def read_position(text: str, shape: Shape, zero_based: bool = False, line: int = 1) -> Entry:
    """Moves, or a grid with slashes between its rows."""
    rows = [parse_row(row) for row in text.split("/")]
    if len(rows) > 1 and None not in rows:
        return _grid_entry(line, [row for row in rows if row], shape)
    entry = _moves_entry(text, shape, zero_based, line)
    position_of(entry.board)  # A finished game is refused.
    return entry


def read_game(text: str, shape: Shape, zero_based: bool = False, line: int = 1) -> Entry:
    """Moves, which may run to the end of the game."""
    if "/" in text and None not in map(parse_row, text.split("/")):
        raise InputError("a grid doesn't give the order of its moves")
    return _moves_entry(text, shape, zero_based, line)


Reader = Callable[[str, Shape, bool, int], Entry]


def read_batch(
    lines: Iterable[Line],
    shape: Shape,
    zero_based: bool,
    note: Callable[[str], None],
    read: Reader = read_position,
) -> Iterator[Entry | Fault]:
    """Each position in turn, or what is wrong with it. `note` hears of a title, or of no data."""
    header: _Header | None = None
    in_title = is_empty = True
    remaining = _join_grids(lines, shape, zero_based)
    for line in remaining:
        in_title = in_title and not _is_json(line)
        if header:
            line = header.whole_row(line, remaining)
        if line.fault:
            is_empty = False
            yield Fault(line.number, line.fault)
        elif not line.text.strip(_DELIMITERS + ' "'):
            continue  # A spreadsheet's empty row.
        elif (in_title or header) and (found := _Header.parse(line.text)):
            header, in_title = found, False
        elif in_title and _is_title(line.text, shape):
            note(f"line {line.number}: skipped the title {quote(line.text)}")
        else:
            in_title = is_empty = False
            yield _read_line(line, header, shape, zero_based, read)
    if is_empty:
        note("the input has no positions")


def _read_line(
    line: Line, header: "_Header | None", shape: Shape, zero_based: bool, read: Reader
) -> Entry | Fault:
    try:
        if header:
            text = header.moves_in(line.text)
        else:
            text = _moves_in_json(line.text, shape) if _is_json(line) else _without_score(line.text)
        return read(text, shape, zero_based, line.number)
    except ColumnZeroError as error:
        raise InputError(
            f"line {line.number}, {error}. Earlier lines may have been misread. "
            "If this file counts columns from 0, read it with --zero-based"
        ) from error
    except InputError as error:
        return Fault(line.number, str(error))


def json_in(text: str) -> dict[str, Any]:
    """An object that has `moves`, as text."""
    found, _ = read_object(text)
    if not isinstance(found.get("moves"), str):
        raise InputError('the JSON needs moves, as text such as "4453"')
    return found


def _is_json(line: Line) -> bool:
    return bool(re.match(r'\s*\{\s*"', line.text))


def _moves_in_json(text: str, shape: Shape) -> str:
    found = json_in(text)
    for key, flag in (("width", "--size"), ("height", "--size"), ("connect", "--connect")):
        if found.get(key, wanted := getattr(shape, key)) != wanted:
            given = quote(json.dumps(found[key]))
            raise InputError(f"its {key} is {given}, not {wanted}; give that with {flag}")
    return str(found["moves"])


def _without_score(text: str) -> str:
    text = text.replace('"', "").strip(" \t;")
    fields = re.split(r"\s*[\t;]\s*", text)
    if len(fields) == 1:
        fields = re.split(r"(?<![,\s])\s+(?![,\s])", text)
    if len(fields) == 2 and re.fullmatch(_SCORE, fields[1]):
        return fields[0]
    if len(fields) > 1 and any(re.fullmatch(r"[^,]{3,}|[^,0-9]{2}|-.+", field) for field in fields):
        raise InputError(
            f"{quote(text)} is neither moves, nor moves and a score; "
            "for other fields, add a header that names the moves column"
        )
    return text.replace(";", ",")


def _is_title(text: str, shape: Shape) -> bool:
    """Whether a line is words. Letters that all name columns are moves, like `bad` on 7x6."""
    if re.fullmatch(r"[0-9,_.]+", re.split(r"[\s;]", text.strip('"'))[0]):
        return False
    words = re.findall(r"(?<![^\W_])[^\W\d_]{2,}(?![^\W_])", text.lower())
    columns = "abcdefghijklmnopqrstuvwxyz"[: shape.width]
    is_prose = len(re.findall(r"[^\W\d_]{2,}\s+[^\W\d_]{2,}", text)) > 0
    return parse_row(text.split("/")[0]) is None and (
        is_prose or any(w.strip(columns) for w in words)
    )


@dataclass(frozen=True)
class _Header:
    delimiter: str
    size: int
    moves: int

    @classmethod
    def parse(cls, text: str) -> "_Header | None":
        if "moves" not in text.lower():
            return None
        for delimiter in _DELIMITERS:
            names = [name.lower() for name in _cells(text, delimiter)]
            if "moves" in names:
                return cls(delimiter, len(names), names.index("moves"))
        return None

    def whole_row(self, line: Line, following: Iterator[Line]) -> Line:
        """A line, with those that a quoted field carries it on to."""
        text, opens_field = line.text, rf'(^|[{self.delimiter}])\s*"'
        while text.count('"') % 2 and re.search(opens_field, text):
            more = next(following, None)
            if more is None or len(text) > LONGEST_LINE:
                lost = "the end" if more is None else f"line {more.number}"
                return line._replace(fault=f"a quote is never closed, so up to {lost} is unread")
            text += f" {more.text}"
        return line._replace(text=text)

    def moves_in(self, text: str) -> str:
        if self.size == 1:
            return _without_score(text)
        cells = _cells(text, self.delimiter)
        if any(cells[self.size :]):
            raise InputError(
                f"there are {len(cells)} fields, but the header has {self.size}; "
                "put quotes around moves that hold commas"
            )
        if len(cells) <= self.moves or not cells[self.moves]:
            raise InputError("the moves field is empty; the empty board is written as a dot")
        return cells[self.moves]


def _cells(text: str, delimiter: str) -> list[str]:
    return [
        cell.strip()
        for cell in next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    ]


def _moves_entry(text: str, shape: Shape, zero_based: bool, line: int) -> Entry:
    board = Board.from_moves(text, shape.width, shape.height, shape.connect, zero_based=zero_based)
    return Entry(line, text, format_moves(board.moves, shape.width), board)


def _grid_entry(line: int, rows: list[list[int]], shape: Shape) -> Entry:
    board = Board.from_grid(rows, shape.connect)
    if (board.width, board.height) != (shape.width, shape.height):
        raise InputError(
            f"the grid is {board.width}x{board.height}, not {shape.width}x{shape.height}; "
            "give its size with --size"
        )
    position_of(board)  # A finished game is refused.
    return Entry(line, format_grid(rows), format_grid(rows), board)


def _join_grids(lines: Iterable[Line], shape: Shape, zero_based: bool) -> Iterator[Line]:
    """The lines, with the rows of each grid made into one line."""
    rows: list[tuple[Line, list[int]]] = []
    for line in lines:
        row = parse_row(line.text)
        if (
            rows
            and row
            and len(row) == len(rows[0][1])
            and _is_digits(line) == _is_digits(rows[0][0])
        ):
            rows.append((line, row))
            # A grid is held back until the next is whole, as extra rows would mean a wrong size.
            if len(rows) == 2 * shape.height:
                yield from _finish_grid(rows[: shape.height], shape)
                del rows[: shape.height]
            continue
        yield from _finish_grid(rows, shape)
        is_footer = rows and "".join(line.text.split()) == "".join(
            map(str, range(1, len(rows[0][1]) + 1))
        )
        rows = []
        # A game in play has an empty cell in its top row, and moves never hold a dot or a 0.
        if row and len(row) > 1 and 0 in row and _may_be_top_row(line, row, shape, zero_based):
            rows.append((line, row))
        elif not is_footer:
            yield line
    yield from _finish_grid(rows, shape)


def _is_digits(line: Line) -> bool:
    return any(mark in line.text for mark in "012")


def _may_be_top_row(line: Line, row: list[int], shape: Shape, zero_based: bool) -> bool:
    if not _is_digits(line):
        return True
    # These digits are legal moves too: `10,1,2` on a wide board, or `1212 0` with its score.
    is_moves = re.search(r"[0-9]{2}[\s,;]|[\s,;][0-9]{2}", line.text)
    return not zero_based and not is_moves and len(row) == shape.width > 2


def _finish_grid(rows: list[tuple[Line, list[int]]], shape: Shape) -> Iterator[Line]:
    if rows and _is_digits(rows[0][0]) and len(rows) < shape.height:
        yield from (line for line, _ in rows)  # It was moves after all.
    elif rows:
        yield Line(rows[0][0].number, format_grid([row for _, row in rows]))
