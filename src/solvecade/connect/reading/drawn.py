"""The format `grid`: boards that are drawn a row a line, one after another.

The first grid settles the size. No line of such a text is ever read as moves.
"""

import contextlib
import functools
import itertools
from collections.abc import Iterator, Sequence

from solvecade.connect.errors import InvalidPositionError, UnclearInputError
from solvecade.connect.reading.description import Block, Description, Flags
from solvecade.connect.reading.symbols import (
    CELLS,
    check_size,
    describe_grid,
    empty_among,
    is_disc,
    is_row,
    symbols_in,
    with_emoji,
)
from solvecade.connect.reading.words import is_words
from solvecade.connect.shape import LARGEST
from solvecade.core.drawing import (
    Drawing,
    Row,
    Size,
    check_rows,
    counts_up,
    is_ruled,
    read_drawing,
    size_of,
)
from solvecade.core.errors import InputError
from solvecade.core.text import Line, Lines


def is_drawn(text: str) -> bool:
    return is_row(text) or is_ruled(text) or is_labels(symbols_in(text))


def is_labels(symbols: Sequence[str]) -> bool:
    return len(symbols) > 1 and counts_up(symbols) and not CELLS.issuperset(symbols)


def is_between_grids(line: Line, width: int) -> bool:
    """Whether it is empty, words, or a ruled line that can't be a row."""
    return _is_a_gap(line, width) or (is_ruled(line.text) and len({*symbols_in(line.text)}) > 1)


def blocks(lines: Lines, flags: Flags) -> Iterator[Block]:
    size = flags.size
    while run := _lines_ahead(lines, flags, size):
        run = lines.take_through(_last_of_first_grid(run, size, flags))
        width, height = size or (flags.shape.width, flags.shape.height)
        symbols = symbols_in(run[0].text)
        is_frame = is_ruled(run[0].text) or (is_labels(symbols) and len(symbols) == width)
        if len(run) == 1 < height and is_frame:
            yield Block(run, [])
            continue
        yield (block := Block.of(run, _describe, run, size, flags))
        if isinstance(found := block.positions[0], Description):
            size = found.shape.width, found.shape.height


@functools.lru_cache(maxsize=256)  # A line is asked about for each grid that looks ahead to it.
def _is_a_gap(line: Line, width: int) -> bool:
    return not (line.text or line.fault) or is_words(line, width)


def _lines_ahead(lines: Lines, flags: Flags, size: Size | None) -> list[Line]:
    """The lines of the next grid. Where its end isn't marked, they may run on into later grids."""
    height = size[1] if size else flags.shape.height
    run: list[Line] = []
    count, has_gaps = 0, False
    for line in itertools.islice(lines.ahead(), 6 * (height if size else LARGEST)):
        if _is_a_gap(line, flags.shape.width):
            if count >= height and not has_gaps and (size or lines.is_pipe):
                break  # The sender may be waiting for the answer.
            has_gaps = has_gaps or count > 0
        run.append(line)
        if (
            len(names := symbols_in(line.text)) > 1
            and counts_up(names)
            and not _may_be_cells(run, names)
        ):
            if count:
                break
        elif not is_between_grids(line, flags.shape.width):
            count += 1
        if line.text.rstrip(" ,)").endswith("]]") or "dtype" in line.text:
            break
    while run and _is_a_gap(run[-1], flags.shape.width):
        run.pop()
    return run


def _last_of_first_grid(run: list[Line], size: Size | None, flags: Flags) -> Line:
    """The rows are several grids if they come in equal groups, and can't stand on one another."""
    rows: list[Row] = []
    with contextlib.suppress(InputError):  # The cause is given when the grid is described.
        drawing = _read(
            [x.redrawn("") if _is_a_gap(x, flags.shape.width) else x for x in run], None
        )
        rows = _rows_shown(drawing)
    if not rows:
        return run[-1]
    usual, breaks = size or (flags.shape.width, flags.shape.height), drawing.breaks_in(rows)
    (width, total), step = size_of(rows), usual[1]
    if size:
        is_several = step in breaks or (total >= 2 * step and min(breaks, default=step) >= step)
    elif breaks and breaks[0] > 1 and breaks == [*range(breaks[0], total, breaks[0])]:
        is_several, step = True, breaks[0]
    else:
        is_several = width == usual[0] and (total % step == 0 or total > LARGEST or bool(breaks))
    if not is_several or step >= total:
        return run[-1]
    is_sure = size or total > LARGEST or ((width, step) == usual and step in breaks)
    if not is_sure and _is_one_stack(rows):
        if flags.is_one or (width, total) == usual or total % step:
            return run[-1]
        raise UnclearInputError(
            f"line {rows[0].number}: this could be one grid or several: give "
            f"--size {width}x{total} for one, or --size {width}x{step}"
        )
    return next(line for line in run if line.number == rows[step - 1].number)


def _is_one_stack(rows: Sequence[Row]) -> bool:
    """Whether no disc has an empty cell under it."""
    empty = empty_among({symbol.upper() for row in rows for symbol in row.cells})
    pairs = (zip(x.cells, y.cells, strict=False) for x, y in itertools.pairwise(rows))
    return all(up.upper() == empty or down.upper() != empty for pair in pairs for up, down in pair)


def _may_be_cells(run: Sequence[Line], names: list[str]) -> bool:
    """Whether an edge such as `0 1 2` may be discs, as it may if the grid is of digits."""
    symbols = {symbol for line in run[:-1] or run for symbol in symbols_in(line.text)}
    return CELLS.issuperset(names) and not any(map(is_disc, symbols)) and symbols != {"."}


def _read(run: Sequence[Line], size: Size | None) -> Drawing:
    lines = [line.redrawn(with_emoji(line.spaced)) for line in run]
    return read_drawing(lines, size, functools.partial(_may_be_cells, run))


def _rows_shown(drawing: Drawing) -> list[Row]:
    """The rows, or none if blank cells can't be told from the margin."""
    has_empty_symbol = empty_among({cell.upper() for row in drawing.packed for cell in row.cells})
    if has_empty_symbol:
        return drawing.packed
    return drawing.exact() if drawing.separator == "|" else []


def _describe(run: Sequence[Line], size: Size | None, flags: Flags) -> Description:
    for line in run:
        if line.fault or line.text.startswith("[[["):
            raise InputError(line.fault or "only Python's Board.from_grid takes planes")
    shows_its_width = any(is_labels(symbols_in(line.text)) for line in (run[0], run[-1]))
    drawing = _read(run, None if shows_its_width else size)
    rows = _rows_shown(drawing)
    if not rows and drawing.labelled_width and not drawing.separator:
        rows = drawing.packed
    elif not rows or (len(rows) == 1 and not drawing.labelled_width):
        size = size or (flags.shape.width, flags.shape.height)
        rows = drawing.fitted(size)
    rows = [Row(number, [cell.upper() for cell in cells]) for number, cells in rows]
    check_rows(rows, size_of(rows)[0], CELLS, "a disc or an empty cell")
    check_size(size_of(rows), size)
    if drawing.labelled_width not in (None, width := size_of(rows)[0]):
        raise InvalidPositionError(
            f"the grid has {width} columns, but {drawing.labelled_width} labels"
        )
    return describe_grid([row.cells for row in rows], flags.shape.connect)
