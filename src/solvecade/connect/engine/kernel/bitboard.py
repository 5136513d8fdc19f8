"""Questions about a set of cells, each answered for the whole board at once."""

from solvecade.connect.engine.kernel.geometry import (
    ACROSS,
    BOTTOM,
    CELLS,
    CONNECT,
    FALLING,
    FIRST_COLUMN,
    HEIGHT,
    NONE,
    ONE,
    RISING,
    SPARE,
    STRIDE,
    UP,
    WIDTH,
    Bits,
    constant,
)
from solvecade.core.native.jit import inline
from solvecade.core.native.wide import bit_length, lowest_index, popcount

_PER_COLUMN: int = constant("per column")  # 2 ** 16 / STRIDE, as dividing is slow.


@inline
def lowest(cells: Bits) -> Bits:
    return cells & -cells


@inline
def without_lowest(cells: Bits) -> Bits:
    return cells & (cells - ONE)


@inline
def column_of(cell: Bits) -> int:
    return (lowest_index(cell) * _PER_COLUMN) >> 16


@inline
def column_cells(column: int) -> Bits:
    return FIRST_COLUMN << (column * STRIDE)


@inline
def whole_columns(cells: Bits) -> Bits:
    """Every cell of each column that has one of these."""
    carried = (cells + CELLS) & SPARE
    return carried - (carried >> HEIGHT)


@inline
def mirror(cells: Bits) -> Bits:
    mirrored = NONE
    for _ in range(WIDTH):
        mirrored = (mirrored << STRIDE) | (cells & ((FIRST_COLUMN << 1) | ONE))
        cells >>= STRIDE
    return mirrored


@inline
def under_all(cells: Bits) -> Bits:
    """In each column, the cells under the lowest of these, or all of a column that has none."""
    # Subtracting the bottom row borrows from each column's lowest bit, and sets those under it.
    return ((cells | SPARE) - BOTTOM) & ~cells & CELLS


@inline
def with_support(cells: Bits) -> Bits:
    """These cells, and every cell under them."""
    inside = CELLS
    for doubling in range(bit_length(HEIGHT - 1)):
        cells |= (cells >> (1 << doubling)) & inside
        inside &= inside >> (1 << doubling)
    return cells


@inline
def line_starts(cells: Bits, step: int) -> Bits:
    """The first cell of each line among these cells, in one direction."""
    # Two runs end to end make one of twice the length, and the last two may overlap.
    doublings = bit_length(CONNECT) - 1
    for doubling in range(doublings):
        cells &= cells >> (step << doubling)
    return cells & (cells >> (step * (CONNECT - (1 << doublings))))


@inline
def first_line(starts: Bits, step: int) -> Bits:
    """The cells of the line that starts at the lowest of these."""
    line = NONE
    for _ in range(CONNECT):
        line = (line << step) | ONE
    return line << lowest_index(starts)


@inline
def has_line(cells: Bits) -> bool:
    straight = line_starts(cells, UP) | line_starts(cells, ACROSS)
    return bool(straight | line_starts(cells, RISING) | line_starts(cells, FALLING))


@inline
def count_lines(cells: Bits) -> int:
    straight = popcount(line_starts(cells, UP)) + popcount(line_starts(cells, ACROSS))
    return straight + popcount(line_starts(cells, RISING)) + popcount(line_starts(cells, FALLING))


@inline
def _gaps(discs: Bits, step: int) -> Bits:
    """The cells that would complete a line of these discs in one direction."""
    # Such a cell has some discs ahead of it and the rest behind. Try each split in turn.
    run_ahead = found = CELLS
    for ahead in range(1, CONNECT):
        run_ahead &= discs >> (step * ahead)
        found = run_ahead | (found & (discs << (step * (CONNECT - ahead))))
    return found


@inline
def threats(discs: Bits, occupied: Bits) -> Bits:
    """The empty cells that would complete a line of these discs."""
    on_top = CELLS
    for below in range(1, CONNECT):
        on_top &= discs << below
    return (
        on_top | _gaps(discs, ACROSS) | _gaps(discs, RISING) | _gaps(discs, FALLING)
    ) & ~occupied


@inline
def line_cells(starts: Bits, step: int) -> Bits:
    """Every cell of the lines that start at these cells, in one direction."""
    doublings = bit_length(CONNECT) - 1
    for doubling in range(doublings):
        starts |= starts << (step << doubling)
    return starts | (starts << (step * (CONNECT - (1 << doublings))))


@inline
def in_open_lines(blockers: Bits) -> Bits:
    """The cells of every line that has none of these discs in it."""
    found = NONE
    for step in (UP, ACROSS, RISING, FALLING):
        found |= line_cells(line_starts(CELLS & ~blockers, step), step)
    return found
