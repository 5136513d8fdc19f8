"""One grid as it is drawn: which lines are part of it, and the board that they show."""

import collections
import difflib
import enum
import re
import string
from collections.abc import Sequence

from solvecade.connect.board import Board
from solvecade.connect.errors import InvalidPositionError
from solvecade.connect.notation import NO_MOVES
from solvecade.connect.reading.entries import Flags
from solvecade.connect.reading.symbols import (
    board_from,
    empty_in,
    is_cell,
    is_disc,
    symbols_in,
    with_emoji,
)
from solvecade.connect.shape import LARGEST
from solvecade.core.diagrams import Row, counts, is_rule, without_labels, without_margins
from solvecade.core.text import Line

_LONGEST = 30 * (LARGEST + 2)
"""NumPy saves a number in 25 characters."""
_EMPTY_CELLS = re.compile(r"(?<![-_])[-_] ++[-_](?![-_])|\[ \]|^[-_|│]$")
_LABEL = re.compile(r"(?:[0-9]{1,2}|[A-Z]):?")


class Part(enum.Enum):
    ROW = enum.auto()
    HEADING = enum.auto()
    """The columns' labels, above or below."""
    RULE = enum.auto()
    NONE = enum.auto()


def part_of(line: Line, flags: Flags) -> tuple[Part, Row]:
    """What the line could be in a grid."""
    if line.fault or len(line.raw) > _LONGEST or ("/" in line.text and not is_rule(line.text)):
        return Part.NONE, Row(line, [])
    text = NO_MOVES if line.text.strip() == NO_MOVES else line.spaced
    row = Row(line, fields := symbols_in(text))
    inner = fields
    if not line.text.isdigit():  # A label is never joined to a row of digits.
        inner = inner[bool(inner and _is_label(inner[0])) :]
        inner = inner[: len(inner) - bool(inner and _is_label(inner[-1]))]
    least = 1 if flags.format and flags.shape.width == 1 else 2
    is_one_grid = re.search(r"\],? *\[", line.text) and line.text.lstrip().startswith("[[")
    if counts(fields) and len(fields) >= least and not all(map(is_cell, fields)):
        return Part.HEADING, row
    if least <= len(inner) <= LARGEST + 2 and all(map(is_cell, inner)) and not is_one_grid:
        return Part.ROW, row
    is_spoilt_row = _EMPTY_CELLS.search(line.text) and "+" not in line.text
    return Part.RULE if is_rule(line.text) and not is_spoilt_row else Part.NONE, row


def is_mostly_cells(text: str) -> bool:
    fields = re.split(r"[\s,;|]+", text[:_LONGEST].upper().strip(" \t,;|"))
    return len(fields) > 2 and 2 * sum(map(is_cell, fields)) > len(fields)


def is_like_a_part(text: str, width: int) -> bool:
    """Whether it may be what is left of a heading, or of a row."""
    marks = re.sub(r'[\s,;|"\[\]\ufe0f]', "", with_emoji(text[:_LONGEST]).lower())[: 4 * LARGEST]
    if "." in text.split() or all(is_cell(mark.upper()) for mark in filter(str.isalnum, marks)):
        return True
    headings = ("".join(map(str, range(1, width + 1))), string.ascii_lowercase[:width])
    if any(marks in heading for heading in headings):
        return True
    cells = sum(is_cell(mark.upper()) for mark in marks)
    is_like_a_row = len(marks) < 2 or (len(marks) >= width - 1 and 2 * cells > len(marks))
    is_like_a_row |= is_mostly_cells(text)
    is_like_a_row |= sum(is_cell(mark) and not mark.isascii() for mark in marks) > 1
    return is_like_a_row or bool(difflib.get_close_matches(marks, headings, cutoff=0.6))


def without_rules(rows: Sequence[Row]) -> list[Row]:
    """A line of dashes is a row only if the other rows have such a dash for an empty cell."""
    solid = [row for row in rows if not _is_faint(row)]
    looks: Sequence[tuple[str | None, bool]]
    if solid:
        empty = empty_in([field for row in without_labels(solid, is_cell) for field in row.fields])
        looks = [(empty, _is_parted(row)) for row in solid if not counts(row.fields)][:1]
    else:  # It is an empty board.
        seen = collections.Counter((row.fields[0], _is_parted(row)) for row in rows)
        looks = sorted(seen, key=lambda look: (look[1], seen[look]))[-1:]
    return [
        row
        for row in rows
        if not _is_faint(row)
        or any(
            look in ((row.fields[0], _is_parted(row)), (None, _is_parted(row))) for look in looks
        )
    ]


def cells_in(rows: Sequence[Row], size: tuple[int, int] | None = None) -> list[list[str]]:
    """The rows may have their headings around them, and their labels."""
    # A letter at either end may be a label. But only three columns are headed 0 1 2, like a row.
    inner = (
        fields[1:-1] if len(fields) > 3 else fields for _, fields in rows if not counts(fields)
    )
    has_discs = any(is_disc(field) for fields in inner for field in fields)
    rows = without_labels(rows, lambda s: is_cell(s) and not (has_discs and s.isdigit()), size)
    if any(field and empty_in([field]) for row in rows for field in row.fields):
        rows = without_margins(rows)
    return [row.fields for row in rows]


def board_in(rows: Sequence[Row], flags: Flags, size: tuple[int, int] | None = None) -> Board:
    cells = cells_in(rows, size)
    if rows[0].line.text.lstrip().startswith("[[[") and len(cells[0]) == 2:
        raise InvalidPositionError("these are planes, which only Python's Board.from_grid takes")
    for number, row in enumerate(cells, 1):
        if len(row) != len(cells[0]):
            raise InvalidPositionError(
                f"row {number} has {len(row)} cells, but row 1 has {len(cells[0])}"
            )
    board = board_from(cells, flags)
    for edge in (rows[0], rows[-1]) if len(rows) > len(cells) else ():
        if counts(edge.fields) and (named := sum(map(bool, edge.fields))) != board.width:
            raise InvalidPositionError(f"the grid has {board.width} columns, but {named} labels")
    return board


def _is_label(field: str) -> bool:
    return not is_cell(field) and bool(_LABEL.fullmatch(field))


def _is_faint(row: Row) -> bool:
    return len(set(row.fields)) == 1 and row.fields[0] in ("", *"-_*~")


def _is_parted(row: Row) -> bool:
    return row.fields[0] * 2 not in row.line.text or not row.fields[0]
