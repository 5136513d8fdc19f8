"""The format `uci`, of John Tromp's data set in the UCI repository.

A line has `x`, `o` or `b` for each cell, column by column from the bottom, and then the result.
"""

import csv
import re
import string
from collections.abc import Iterator

from solvecade.connect.board import Board
from solvecade.connect.errors import InvalidPositionError
from solvecade.connect.reading.entries import Entry, Fault, Flags, attempt
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.text import Line, Lines

_NUMBERS = {"b": 0, "x": 1, "o": 2}
_RESULTS = ("win", "loss", "draw")


def is_row(text: str, shape: Shape) -> bool:
    cells, has_result = _cells(text)
    is_whole = has_result or (len(cells) == shape.area and "b" in cells and shape.area > 4)
    return is_whole and len(cells) > 1 and set(cells) <= _NUMBERS.keys()


def names_cells(text: str) -> bool:
    return _fields(text)[:2] == ["a1", "a2"]


def claims(lines: Lines, flags: Flags) -> bool:
    """The first line may be a header, or spoilt."""
    first = lines.ahead()[0]
    looked_at = lines.ahead(2) if len(_fields(first.text)) > 3 else [first]
    return any(is_row(line.text, flags.shape) for line in looked_at)


def read(lines: Lines, flags: Flags) -> Iterator[Entry | Fault]:
    shape, first = flags.shape, lines.take()
    if _is_header(first):
        shape = flags.shape_in(_size_in(_fields(first.text)))
    else:
        lines.put_back(first)
    ahead = lines.ahead() and lines.ahead(2)
    if ahead and all(len(_cells(line.text)[0]) != shape.area for line in ahead):
        raise InputError(f"line {ahead[0].number}: {_wrong_size(_cells(ahead[0].text)[0], shape)}")
    for line in lines:
        if not (line.is_blank or (line.text == first.text and _is_header(line))):
            yield attempt(line.number, _read_row, line, shape)


def _read_row(number: int, line: Line, shape: Shape) -> Entry:
    cells, _ = _cells(line.text)
    if line.fault or not set(cells) <= _NUMBERS.keys():
        raise InvalidPositionError(line.fault or "a cell must be x, o or b")
    if len(cells) != shape.area:
        raise InvalidPositionError(_wrong_size(cells, shape))
    rows = [[_NUMBERS[c] for c in cells[row :: shape.height]] for row in range(shape.height)]
    return Entry.drawn(number, Board.from_grid(reversed(rows), shape.connect))


def _wrong_size(cells: list[str], shape: Shape) -> str:
    return (
        f"it has {len(cells)} cells of x, o and b, not the {shape.area} of "
        f"{shape.width}x{shape.height}; give its size with --size"
    )


def _is_header(line: Line) -> bool:
    fields = _fields(line.text)
    return 2 * sum(field in _NUMBERS for field in fields) < len(fields)


def _size_in(names: list[str]) -> dict[str, int]:
    """A header may name the cells, as in a1,a2,a3, and so give the size."""
    cells = [name for name in names if re.fullmatch("[a-z][0-9]{1,2}", name)]
    if cells[:1] != ["a1"]:
        return {}
    height = sum(name[0] == "a" for name in cells)
    letters = string.ascii_lowercase[: len(cells) // height]
    if cells != [f"{letter}{row + 1}" for letter in letters for row in range(height)]:
        raise InputError("the header's cells must go column by column, as in a1,a2,a3")
    return {"width": len(letters), "height": height} if len(letters) > 1 else {}


def _cells(text: str) -> tuple[list[str], bool]:
    """And whether a result follows them."""
    fields = _fields(text)
    has_result = bool(fields) and fields[-1].rstrip(".") in _RESULTS
    return (fields[:-1] if has_result else fields), has_result


def _fields(text: str) -> list[str]:
    delimiter = next((mark for mark in ",;\t|" if mark in text), " ")
    cells = csv.reader([text.lower()[:10_000]], delimiter=delimiter, skipinitialspace=True)
    return [field for cell in next(cells, []) if (field := cell.strip(" '"))]
