"""The format `grid`: boards that are drawn a row a line, one after another.

The first grid settles the size. No line of such a text is ever read as moves.
"""

import enum
import functools
import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvecade.connect.errors import InvalidPositionError, UnclearInputError
from solvecade.connect.formats.description import Block, Description, Flags
from solvecade.connect.formats.fields import check_size
from solvecade.connect.formats.symbols import (
    describe_grid,
    empty_among,
    is_cell,
    is_disc,
    symbols_in,
)
from solvecade.connect.formats.titles import is_words
from solvecade.connect.shape import LARGEST
from solvecade.core.diagrams import counts, is_rule
from solvecade.core.errors import quote
from solvecade.core.text import Line, Lines

Size = tuple[int, int]

_MOST_LINES = 6 * LARGEST
"""Two of the tallest grids, with a ruled line under each row, take fewer lines than this."""
_LABEL = re.compile(r"(?:[0-9]{1,2}|[A-Z]):?")
_EMPTY_CELLS = re.compile(r"(?<![-_])[-_] ++[-_](?![-_])|\[ \]")


class Kind(enum.Enum):
    ROW = enum.auto()
    LABELS = enum.auto()
    """The labels of the columns, above the rows or below them."""
    RULE = enum.auto()
    OTHER = enum.auto()
    """It is no part of a grid, or it is a damaged row."""


class Part(NamedTuple):
    """A line of a drawing, with its cells and labels."""

    line: Line
    kind: Kind
    symbols: list[str]


@functools.lru_cache(maxsize=2 * _MOST_LINES)
def part_of(line: Line) -> Part:
    text, symbols = line.text, symbols_in(line.spaced)
    cells = symbols
    if not text.isalnum():  # A label is never joined to a row of digits or letters.
        ends = [symbol for symbol in symbols[:1] + symbols[-1:] if not is_cell(symbol)]
        if len(symbols) > 2 and all(map(_LABEL.fullmatch, ends)):
            cells = symbols[1:-1]
    is_whole_grid = "/" in text or re.match(r"\s*\[\[.*\],? *\[", text)
    if len(symbols) > 1 and counts(symbols) and not all(map(is_cell, symbols)):
        return Part(line, Kind.LABELS, symbols)
    if cells and all(map(is_cell, cells)) and len(symbols) <= LARGEST + 2 and not is_whole_grid:
        return Part(line, Kind.ROW, symbols)
    is_damaged_row = _EMPTY_CELLS.search(text) and "+" not in text
    return Part(line, Kind.RULE if is_rule(text) and not is_damaged_row else Kind.OTHER, symbols)


def is_between_grids(line: Line, width: int) -> bool:
    """Whether it is blank, words or a rule. A spreadsheet's blank row may be a grid's row."""
    return not (line.text or line.fault) or is_words(line, width) or part_of(line).kind is Kind.RULE


def check_comment(line: Line) -> None:
    """Refuse a row that has # for its empty cells, as the rest of it would be a comment."""
    is_decoration = re.fullmatch(r"#+(?: [^#]*)?", line.raw.strip())  # A banner, or a heading.
    if not line.comment or is_decoration:
        return
    if part_of(line.redrawn(line.raw.replace("#", "."))).kind is Kind.ROW:
        raise UnclearInputError(
            f"line {line.number}: a # starts a comment, so write empty cells as dots"
        )


def blocks(lines: Lines, flags: Flags) -> Iterator[Block]:
    width, height = size = flags.size or _size_of_first(lines, flags)
    while parts := _parts_ahead(lines, flags, size):
        rows = _rows_among(parts)
        # Grids may touch. One is cut off only if a whole grid follows, as else the size is wrong.
        if len(rows) >= 2 * height and set(_breaks_in(rows)) <= {height}:
            parts = parts[: parts.index(rows[height])]
        is_a_rule = len(parts) == 1 < height and _is_faint(parts[0])
        is_left_over = is_a_rule or (not rows and _label_counts(parts) == [width])
        positions = [] if is_left_over else [functools.partial(_describe, parts, size)]
        for line in (taken := lines.take_through(parts[-1].line)):
            check_comment(line)
        yield Block(taken, positions)


def _parts_ahead(lines: Lines, flags: Flags, size: Size | None) -> list[Part]:
    """The rows and labels of the next grid. Until the size is known, they may be of several."""
    width, height = size or (flags.shape.width, flags.shape.height)
    most_rows = 2 * (height if size else LARGEST)
    parts: list[Part] = []
    has_gaps = is_whole = False
    for line in lines.ahead():
        part = part_of(line)
        if not is_between_grids(line, width):
            is_labels = part.kind is Kind.LABELS or any(_labels_row(part, x) for x in parts[-1:])
            if is_whole and (not is_labels or _label_counts(parts)):
                break
            parts.append(part._replace(kind=Kind.LABELS) if is_labels else part)
            is_closed = line.text.rstrip(" ,)").endswith("]]") or "dtype" in line.text
            if is_closed or (is_labels and _rows_among(parts)) or len(parts) > _MOST_LINES:
                break
            if len(parts) >= most_rows and len(_rows_among(parts)) >= most_rows:
                break
        elif parts and part.kind is not Kind.RULE:
            if size:
                is_whole = len(_rows_among(parts)) >= height
            else:
                is_whole = lines.is_pipe and not has_gaps and _size_of(parts) == (width, height)
            if (size and line.text) or (is_whole and lines.is_pipe):
                break  # Words end a grid. So does a blank line, if the sender may be waiting.
            has_gaps = True
    return parts


def _labels_row(part: Part, row: Part) -> bool:
    """Whether a line such as `0 1 2`, which could be cells, is the labels of the row beside it."""
    if not (part.kind is row.kind is Kind.ROW and all(part.symbols) and counts(part.symbols)):
        return False
    return len(row.symbols) > len(part.symbols) or not any(map(str.isdigit, row.symbols))


def _rows_among(parts: Sequence[Part]) -> list[Part]:
    """A line of dashes is a row if the other rows have dashes for empty cells, parted like it."""
    rows = [part for part in parts if part.kind in (Kind.ROW, Kind.OTHER)]
    if rows and any(_labels_row(rows[0], row) for row in rows[1:]):
        del rows[0]
    solid = [row for row in rows if not _is_faint(row)]
    if not solid:
        return [row for row in rows if _is_parted(row) and not row.line.is_blank] or rows
    empty = empty_among({symbol for row in _cells_of(solid) for symbol in row})
    return [
        row
        for row in rows
        if not _is_faint(row)
        or (empty in (row.symbols[0], None) and _is_parted(row) == _is_parted(solid[0]))
    ]


def _is_faint(part: Part) -> bool:
    """Whether it could be a ruled line as well as an empty row."""
    return len(set(part.symbols)) == 1 and part.symbols[0] in ("", *"-_*~")


def _is_parted(part: Part) -> bool:
    cells = [symbol for symbol in part.symbols if is_cell(symbol)]
    return not all(cells) or "".join(cells) not in part.line.text.upper()


def _breaks_in(rows: Sequence[Part]) -> list[int]:
    """The indexes of the rows that stand further below the one before than other rows do."""
    steps = [lower.line.number - upper.line.number for upper, lower in itertools.pairwise(rows)]
    return [index for index, step in enumerate(steps, 1) if step > min(steps)]


def _cells_of(rows: Sequence[Part], width: int | None = None) -> list[list[str]]:
    """The rows without their labels, and without the empty fields that pad a spreadsheet."""
    cells = [row.symbols for row in rows]
    written = {symbol for row in cells for symbol in row if symbol}
    if empty_among(written) and not any(map(_has_bars, rows)):
        cells = [_without_padding(row) for row in cells]
    for side in (0, -1):
        edge = [row[side] if len(row) > 1 else "" for row in cells]
        if all(edge) and (counts(edge) or counts(edge[::-1])):
            is_too_wide = width is not None and len(cells[0]) > width
            if is_too_wide or not all(map(is_cell, edge)) or any(map(is_disc, written)):
                cells = [row[:-1] if side else row[1:] for row in cells]
    return cells


def _without_padding(fields: list[str]) -> list[str]:
    used = [index for index, field in enumerate(fields) if field]
    return fields[used[0] : used[-1] + 1] if used else [""]


def _has_bars(row: Part) -> bool:
    return bool(re.search(r"[|│┃║\[(]", row.line.text))


def _label_counts(parts: Sequence[Part]) -> list[int]:
    """How many columns each line of labels names."""
    rows = _rows_among(parts)
    labels = [p for p in parts if p not in rows and not _is_faint(p)]
    return [sum(map(bool, part.symbols)) for part in labels]


def _size_of(parts: Sequence[Part]) -> Size:
    cells = _cells_of(_rows_among(parts), next(iter(_label_counts(parts)), None))
    return (len(cells[0]), len(cells)) if cells else (0, 0)


def _size_of_first(lines: Lines, flags: Flags) -> Size:
    """The first grid's own size. Where its lines can't show that, it must have the usual size."""
    usual = flags.shape.width, flags.shape.height
    parts = _parts_ahead(lines, flags, None)
    rows, is_labelled = _rows_among(parts), bool(_label_counts(parts))
    if not rows:
        return usual
    first = rows[: _height_of_first(rows, is_labelled, flags)]
    if len(first) < len(rows):
        parts = parts[: parts.index(first[-1]) + 1]
    # Rows of spaces, or of a spreadsheet's empty fields, can't be told from the margin.
    empty = empty_among({symbol for row in _cells_of(first) for symbol in row})
    has_edges = empty or _has_bars(first[0]) or (is_labelled and empty is None)
    is_cut_off = _is_array(first) and "]]" not in parts[-1].line.text
    is_damaged = is_cut_off or any(row.kind is Kind.OTHER for row in first)
    is_a_grid = (len(first) > 1 or is_labelled) and not is_damaged
    return _size_of(parts) if has_edges and is_a_grid else usual


def _height_of_first(rows: Sequence[Part], is_labelled: bool, flags: Flags) -> int:
    """The rows are several grids if they come in equal groups, and can't stand on one another."""
    width, height, breaks = flags.shape.width, flags.shape.height, _breaks_in(rows)
    own_width = _size_of(rows[: breaks[0]] if breaks else rows)[0]
    if breaks and breaks[0] > 1 and breaks == [*range(breaks[0], len(rows), breaks[0])]:
        step = breaks[0]
    elif own_width == width and (len(rows) % height == 0 or len(rows) > LARGEST or breaks):
        step = height
    else:
        return len(rows)
    is_parted_as_usual = (own_width, step) == (width, height) and step in breaks
    if is_parted_as_usual or len(rows) > LARGEST or not _is_one_stack(_cells_of(rows)):
        return step
    is_usual = (own_width, len(rows)) == (width, height)
    if flags.is_one or is_labelled or is_usual or len(rows) % step or _is_array(rows):
        return len(rows)
    raise UnclearInputError(
        f"line {rows[0].line.number}: this could be one grid or several: give "
        f"--size {own_width}x{len(rows)} for one, or --size {own_width}x{step}"
    )


def _is_one_stack(cells: Sequence[Sequence[str]]) -> bool:
    """Whether the rows are equally long, and no disc has an empty cell under it."""
    empty = empty_among({symbol for row in cells for symbol in row})
    return all(
        len(upper) == len(lower)
        and all(above == empty or below != empty for above, below in zip(upper, lower, strict=True))
        for upper, lower in itertools.pairwise(cells)
    )


def _is_array(parts: Sequence[Part]) -> bool:
    return "[[" in parts[0].line.text


def _describe(parts: Sequence[Part], size: Size, flags: Flags) -> Description:
    for line, kind, _ in parts:
        if kind is Kind.OTHER:
            cause = line.fault or f"{quote(line.text)} is not a grid's row"
            where = f", on line {line.number}" if line != parts[0].line else ""
            raise InvalidPositionError(cause + where)
    if parts[0].line.text.startswith("[[[") and len(parts[0].symbols) == 2:
        raise UnclearInputError("these are planes, which only Python's Board.from_grid takes")
    rows, labels = _rows_among(parts), _label_counts(parts)
    while len(rows) > size[1] and rows[-1].line.is_blank:
        rows.pop()  # A spreadsheet may save empty rows under the grid.
    if not rows:
        raise InvalidPositionError(f"{quote(parts[0].line.text)} has no grid's rows with it")
    found = describe_grid(_cells_of(rows, labels[0] if labels else size[0]), flags.shape.connect)
    for count in labels:
        if count != found.shape.width:
            raise InvalidPositionError(
                f"the grid has {found.shape.width} columns, but {count} labels"
            )
    return check_size(found, size)
