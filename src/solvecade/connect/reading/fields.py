"""A position in one field of text: moves, a grid on one line, a list of moves or a link."""

import dataclasses
import re
from typing import Any

from solvecade.connect.errors import InvalidMoveError, InvalidPositionError, UnclearInputError
from solvecade.connect.notation import AFTER_A_GRID, NO_MOVES, format_moves
from solvecade.connect.reading.description import Description, Flags, Format
from solvecade.connect.reading.symbols import CELLS, check_size, describe_grid, symbols_in
from solvecade.connect.reading.words import facts_in
from solvecade.connect.shape import Shape
from solvecade.core.errors import quote
from solvecade.core.links import links_in, parameters_of

_NEXT_ROW = re.compile(r"(?<=\]),? *(?=\[)|/")
_LIST_OF_NUMBERS = re.compile(r"\[(?:[,\s]|[0-9]{1,9}\b)*+\],?")


def describe_field(text: str, flags: Flags) -> Description:
    """Moves, or a grid and any moves since, with nothing else around them."""
    grid, _, moves = text.partition(AFTER_A_GRID)
    if _LIST_OF_NUMBERS.fullmatch(text):
        return describe_list([int(number) for number in re.findall("[0-9]+", text)], flags)
    rows = _rows_of(grid, flags.shape) if "/" in grid or "[" in grid or "." in grid else None
    if rows is None:
        return Description(flags.shape, text, flags.zero_based)
    check_size((len(rows[0]), len(rows)), flags.size)
    return describe_grid(rows, flags.shape.connect)._replace(moves=moves)


def describe_list(numbers: list[int], flags: Flags) -> Description:
    """A list of numbers is a flat board if it has only cells and is long. Otherwise it is moves."""
    shape = flags.shape
    is_longer_than_moves = len(numbers) == shape.area or numbers.count(0) > shape.height
    if set(numbers) <= {0, 1, 2} and is_longer_than_moves:
        return describe_grid(rows_of_flat([*map(str, numbers)], shape), shape.connect)
    if numbers and not flags.zero_based and flags.format is not Format.MOVES:
        raise UnclearInputError(
            "a list of moves may count columns from 0 or from 1: give --zero-based for 0, and "
            "for 1, leave out its brackets or give --format moves"
        )
    return describe_columns(numbers, shape, first=0 if flags.zero_based else 1)


def describe_columns(columns: list[Any], shape: Shape, first: int = 0) -> Description:
    """Moves that are given as numbers, with `first` for the leftmost column."""
    last = first + shape.width - 1
    for number, column in enumerate(columns, 1):
        if type(column) is not int or not first <= column <= last:
            raise InvalidMoveError(
                f"move {number}: {quote(str(column))} is not a column from {first} to {last}"
            )
    return Description(shape, format_moves([column - first for column in columns], shape.width))


def game_links_in(text: str) -> list[str]:
    """The links that hold a position."""
    return [link for link in links_in(text) if "pos" in parameters_of(link)] if "=" in text else []


def describe_link(link: str, sentence: str, flags: Flags) -> Description:
    link = link.replace("&amp;", "&").partition(";")[0]
    parameters = parameters_of(link)
    rows = parameters.get("pos", "").split("/")
    ends_in_a_cell = re.fullmatch("[.XO]+", rows[-1], re.I) and len(rows[-1]) == len(rows[0])
    if not (ends_in_a_cell and list(parameters)[-1] == "pos"):
        parameters = parameters_of(link.removesuffix("."))  # The full stop ends a sentence.
    if (first := parameters.get("first")) not in (None, "red", "yellow"):
        raise InvalidPositionError(f"the link's first is {quote(str(first))}, not red or yellow")
    flags = dataclasses.replace(flags.shaped_by(parameters), zero_based=False)
    found = describe_field(parameters.get("pos") or NO_MOVES, flags)
    return found._replace(first_colour=first, facts=facts_in(sentence, "the text beside the link"))


def rows_of_flat(cells: list[Any], shape: Shape) -> list[list[Any]]:
    if len(cells) != shape.area:
        raise InvalidPositionError(
            f"the board has {len(cells)} cells, not the {shape.area} of "
            f"{shape.width}x{shape.height}; give its size with --size"
        )
    return [cells[start : start + shape.width] for start in range(0, len(cells), shape.width)]


def _rows_of(text: str, shape: Shape) -> list[list[str]] | None:
    """The rows of a grid on one line, or None if the text is not a grid."""
    rows = [symbols_in(row) for row in _NEXT_ROW.split(text.strip().removesuffix(","))]
    if not all(len(row) >= min(2, shape.width) and CELLS.issuperset(row) for row in rows):
        return None
    if text.count("[") != text.count("]"):
        raise InvalidPositionError("the grid is cut off, as its brackets don't match")
    if len(rows) == 1 and text.count("[") == 1:
        return rows_of_flat(rows[0], shape)
    return rows if len(rows) > 1 or (shape.height == 1 and len(rows[0]) > 1) else None
