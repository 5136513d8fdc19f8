"""The formats `csv` and `uci`, which have a position in each row of a table.

A `csv` table has a header that names a `moves` column. `uci` is John Tromp's data set in the UCI
repository: `x`, `o` or `b` for each cell, column by column from the bottom, and then the result.
"""

import csv
import re
import string
from collections.abc import Iterator

from solvecade.connect.errors import InvalidPositionError, UnclearInputError
from solvecade.connect.reading.description import ZERO_BASED, Block, Description, Flags
from solvecade.connect.reading.fields import describe_field, describe_link, game_links_in
from solvecade.connect.reading.turns import turns_in_fields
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
            yield Block([line], [InputError(line.fault)])
        elif re.fullmatch(r'[|\s",;]+|[-|: ]*--[-|: ]*', line.text):
            yield Block([line], [])  # It is an empty row, or the rule under Markdown's header.
        else:
            yield _take_row(line, lines, *header, flags)


def _take_row(first: Line, lines: Lines, delimiter: str, names: list[str], flags: Flags) -> Block:
    def texts() -> Iterator[str]:
        """`csv` asks for more lines only while a quoted field is open."""
        yield first.text + "\n"
        yield from (line.raw + "\n" for line in lines)
        raise EOFError

    if len(names) == 1:  # The commas are then between moves.
        return Block.of([first], _describe_row, [first.text.strip('"')], names, flags)
    try:
        cells = next(csv.reader(texts(), delimiter=delimiter, skipinitialspace=True))
    except (csv.Error, EOFError) as error:
        unread = "up to the end is" if isinstance(error, EOFError) else "many lines are"
        return Block([first], [InputError(f"a quote is never closed, so {unread} unread")])
    return Block.of([first], _describe_row, [*map(str.strip, cells)], names, flags)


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
    if len(links) == 1:
        return describe_link(links[0], row["moves"], flags)
    return describe_field(row["moves"], flags)._replace(facts=turns_in_fields(row))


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
    for line in lines:
        if header := uci_header(line.text):
            size = header
        yield Block([line], []) if header else Block.of([line], _describe_uci, line, size, flags)


def _describe_uci(line: Line, size: dict[str, int], flags: Flags) -> Description:
    shape, (cells, _) = flags.shaped_by(size).shape, _uci_cells(line.text)
    if line.fault or not set(cells) <= _UCI_CELLS.keys():
        raise InvalidPositionError(line.fault or "a cell must be x, o or b")
    if len(cells) != shape.area:  # This stops the batch, as the other rows are likely the same.
        raise UnclearInputError(
            f"it has {len(cells)} cells of x, o and b, not the {shape.area} of "
            f"{shape.width}x{shape.height}; give its size with --size"
        )
    rows = [[_UCI_CELLS[cell] for cell in cells[y :: shape.height]] for y in range(shape.height)]
    return Description(shape, rows=rows[::-1])


def _uci_cells(text: str) -> tuple[list[str], bool]:
    """A row's cells, and whether a result follows them."""
    fields = _uci_fields(text)
    has_result = bool(fields) and fields[-1].rstrip(".") in _UCI_RESULTS
    return (fields[:-1] if has_result else fields), has_result


def _uci_fields(text: str) -> list[str]:
    return re.findall(r"""[^\s,;|"']+""", text.lower())
