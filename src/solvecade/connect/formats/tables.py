"""The formats `csv` and `uci`, which have a position in each row of a table.

A `csv` table has a header that names a `moves` column. `uci` is John Tromp's data set in the UCI
repository: `x`, `o` or `b` for each cell, column by column from the bottom, and then the result.
"""

import csv
import functools
import re
import string
from collections.abc import Iterator

from solvecade.connect.errors import InvalidPositionError
from solvecade.connect.formats.description import ZERO_BASED, Block, Description, Flags
from solvecade.connect.formats.fields import describe_field, describe_link, game_links_in
from solvecade.connect.formats.listed import describe_line
from solvecade.connect.formats.titles import facts_among
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError, quote
from solvecade.core.text import Line, Lines

_DELIMITERS = ",;\t|"
_UCI_CELLS = {"b": 0, "x": 1, "o": 2}
_UCI_RESULTS = ("win", "loss", "draw")


def csv_header(text: str) -> tuple[str, list[str]] | None:
    """The delimiter and the columns' names, if the text is a header."""
    if "moves" in text.lower() and not text.lstrip().startswith(("{", "[")):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
            if "moves" in (names := ["_".join(cell.lower().split()) for cell in cells]):
                return delimiter, names
    return None


def csv_blocks(lines: Lines, flags: Flags) -> Iterator[Block]:
    """Files that were joined together may each bring their header."""
    header = None
    for line in lines:
        if found := csv_header(line.text):
            header = found
            yield Block([line], [])
        elif header is None:
            raise InputError(
                f"line {line.number}: the header {quote(line.text)} has no moves column"
            )
        elif line.fault:
            yield Block.refused([line], line.fault)
        elif re.fullmatch(r'[|\s",;]+|[-|: ]*--[-|: ]*', line.text):
            yield Block([line], [])  # It is an empty row, or the rule under Markdown's header.
        else:
            yield _take_row(line, lines, *header)


def _take_row(first: Line, lines: Lines, delimiter: str, names: list[str]) -> Block:
    def texts() -> Iterator[str]:
        """`csv` asks for more lines only while a quoted field is open."""
        yield first.text + "\n"
        yield from (line.raw + "\n" for line in lines)
        raise EOFError

    if len(names) == 1 and not game_links_in(first.text):
        return Block([first], [functools.partial(describe_line, first.text)])
    try:
        cells = next(csv.reader(texts(), delimiter=delimiter, skipinitialspace=True))
    except (csv.Error, EOFError) as error:
        unread = "up to the end is" if isinstance(error, EOFError) else "many lines are"
        return Block.refused([first], f"a quote is never closed, so {unread} unread")
    return Block([first], [functools.partial(_describe_row, [*map(str.strip, cells)], names)])


def _describe_row(cells: list[str], names: list[str], flags: Flags) -> Description:
    if any(cells[len(names) :]):
        raise InputError(
            f"there are {len(cells)} fields, but the header has {len(names)}; "
            "put quotes around moves that hold commas"
        )
    row = {name: cell for name, cell in reversed([*zip(names, cells, strict=False)]) if cell}
    if "moves" not in row:
        raise InputError("the moves field is empty; the empty board is written as a dot")
    flags = flags.counting(row.get(ZERO_BASED, flags.zero_based)).shaped_by(row)
    links = game_links_in(row["moves"])
    found = (
        describe_link(links[0], flags) if len(links) == 1 else describe_field(row["moves"], flags)
    )
    return found._replace(facts=facts_among(row))


def is_uci_row(text: str, shape: Shape) -> bool:
    cells, has_result = _uci_cells(text)
    if has_result:
        return len(cells) > 1 and all(len(cell) == 1 for cell in cells) and "b" in cells
    return len(cells) == shape.area > 4 and "b" in cells and set(cells) <= _UCI_CELLS.keys()


def uci_header(text: str) -> dict[str, int] | None:
    """The size, if the text names every cell column by column, as in `a1,a2,b1,b2,class`."""
    cells = [name for name in _uci_fields(text) if re.fullmatch("[a-z][0-9]{1,2}", name)]
    height = sum(name[0] == "a" for name in cells)
    letters = string.ascii_lowercase[: len(cells) // max(height, 1)]
    names = [f"{letter}{row + 1}" for letter in letters for row in range(height)]
    is_header = cells == names and min(len(letters), height) > 1
    return {"width": len(letters), "height": height} if is_header else None


def uci_blocks(lines: Lines, flags: Flags) -> Iterator[Block]:
    size: dict[str, int] = {}
    is_first = True
    for line in lines:
        if header := uci_header(line.text):
            size = header
            yield Block([line], [])
            continue
        cells, _ = _uci_cells(line.text)
        if is_first and (cause := _wrong_size(cells, flags.shaped_by(size).shape)):
            raise InputError(f"line {line.number}: {cause}")
        is_first = False
        yield Block([line], [functools.partial(_describe_uci, line.fault, cells, size)])


def _describe_uci(
    fault: str | None, cells: list[str], size: dict[str, int], flags: Flags
) -> Description:
    shape = flags.shaped_by(size).shape
    if fault or not set(cells) <= _UCI_CELLS.keys():
        raise InvalidPositionError(fault or "a cell must be x, o or b")
    if cause := _wrong_size(cells, shape):
        raise InvalidPositionError(cause)
    rows = [
        [_UCI_CELLS[cell] for cell in cells[row :: shape.height]] for row in range(shape.height)
    ]
    return Description(shape, rows=rows[::-1])


def _wrong_size(cells: list[str], shape: Shape) -> str | None:
    if len(cells) == shape.area:
        return None
    return (
        f"it has {len(cells)} cells of x, o and b, not the {shape.area} of "
        f"{shape.width}x{shape.height}; give its size with --size, or in a title"
    )


def _uci_cells(text: str) -> tuple[list[str], bool]:
    """A row's cells, and whether a result follows them."""
    fields = _uci_fields(text)
    has_result = bool(fields) and fields[-1].rstrip(".") in _UCI_RESULTS
    return (fields[:-1] if has_result else fields), has_result


def _uci_fields(text: str) -> list[str]:
    return re.findall(r"""[^\s,;|"']+""", text.lower())
