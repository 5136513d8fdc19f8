"""The format `csv`: a header that names a `moves` column, and a position in each row."""

import csv
import dataclasses
from collections.abc import Iterator

from solvecade.connect.reading.entries import ZERO_BASED, Entry, Fault, Flags, attempt
from solvecade.connect.reading.one_line import read_field, read_line
from solvecade.core.errors import InputError, quote
from solvecade.core.links import is_link
from solvecade.core.text import Line, Lines

_DELIMITERS = ",;\t|"


def is_header(text: str) -> bool:
    return _header(text) is not None


def claims(lines: Lines, flags: Flags) -> bool:
    return is_header(lines.ahead()[0].text)


def read(lines: Lines, flags: Flags) -> Iterator[Entry | Fault]:
    """Files that were joined together may each bring their header."""
    first = lines.take()
    if (header := _header(first.text)) is None:
        raise InputError(f"line {first.number}: the header {quote(first.text)} has no moves column")
    for line in lines:
        delimiter, names = header
        if line.fault:
            yield Fault(line.number, InputError(line.fault))
        elif found := _header(line.text):
            header = found
        elif not line.text.strip(_DELIMITERS + ' "'):
            continue
        elif len(names) == 1:
            yield attempt(line.number, read_line, line.text, flags)
        else:
            rows = csv.reader(_onward(line, lines), delimiter=delimiter, skipinitialspace=True)
            yield attempt(line.number, _read_row, rows, names, flags)


def _header(text: str) -> tuple[str, list[str]] | None:
    """The delimiter, and the columns' names."""
    if "moves" in text.lower() and not text.lstrip().startswith(("{", "[")):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
            if "moves" in (names := ["_".join(cell.lower().split()) for cell in cells]):
                return delimiter, names
    return None


def _onward(first: Line, lines: Lines) -> Iterator[str]:
    """`csv` asks for more lines only while a quoted field is open."""
    yield first.text + "\n"
    for line in lines:
        yield line.raw + "\n"
    raise InputError("a quote is never closed, so up to the end is unread")


def _read_row(number: int, rows: Iterator[list[str]], names: list[str], flags: Flags) -> Entry:
    try:
        cells = [cell.strip() for cell in next(rows)]
    except csv.Error as error:
        raise InputError(f"a quote is never closed, so many lines are unread ({error})") from error
    if any(cells[len(names) :]):
        raise InputError(
            f"there are {len(cells)} fields, but the header has {len(names)}; "
            "put quotes around moves that hold commas"
        )
    row = {name: cell for name, cell in reversed([*zip(names, cells, strict=False)]) if cell}
    if "moves" not in row:
        raise InputError("the moves field is empty; the empty board is written as a dot")
    own: dict[str, str] = {
        k: row[k] for k in ("width", "height", "connect") if k in row and not flags.insists_on(k)
    }
    own_flags = flags.counting(row.get(ZERO_BASED, flags.zero_based))
    if own:
        own_flags = dataclasses.replace(own_flags, usual=flags.shape_in(own))
    read_moves = read_line if is_link(row["moves"]) else read_field
    return read_moves(number, row["moves"], own_flags).counted_as(flags)
