"""Boards of square cells. A cell is (x, y), from 0 at the top left."""

from solvecade.core.errors import InputError

Cell = tuple[int, int]

LARGEST_SIDE = 255


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= LARGEST_SIDE and 1 <= height <= LARGEST_SIDE):
        raise InputError(
            f"{width}x{height} is outside the limit: a board is from 1x1 to "
            f"{LARGEST_SIDE}x{LARGEST_SIDE}"
        )


def check_cell(cell: Cell, width: int, height: int) -> None:
    if not (0 <= cell[0] < width and 0 <= cell[1] < height):
        raise InputError(
            f"{place(cell)} is off the board, which has columns 1 to {width} and rows 1 to {height}"
        )


def cells_of(width: int, height: int) -> list[Cell]:
    """Every cell, in reading order."""
    return [(x, y) for y in range(height) for x in range(width)]


def block(cell: Cell, width: int, height: int, reach: int = 1) -> list[Cell]:
    """The cell and those around it, in reading order."""
    x, y = cell
    across = range(max(0, x - reach), min(width, x + reach + 1))
    return [(i, j) for j in range(max(0, y - reach), min(height, y + reach + 1)) for i in across]


def block_sums(rows: list[list[int]]) -> list[list[int]]:
    """For each cell, the sum over its 3x3 block."""
    across = [[*map(sum, zip([0, *row], row, [*row[1:], 0], strict=False))] for row in rows]
    edge = [0] * len(rows[0])
    triples = zip([edge, *across], across, [*across[1:], edge], strict=False)
    return [[*map(sum, zip(*triple, strict=True))] for triple in triples]


def put(rows: list[str], cell: Cell, letter: str) -> None:
    """Write one cell of a board that is a string for each row."""
    x, y = cell
    if rows[y][x] != letter:
        rows[y] = rows[y][:x] + letter + rows[y][x + 1 :]


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def reading_order(cell: Cell) -> tuple[int, int]:
    return cell[1], cell[0]


def place(cell: Cell) -> str:
    """A cell in words, counted from 1."""
    return f"column {cell[0] + 1}, row {cell[1] + 1}"
