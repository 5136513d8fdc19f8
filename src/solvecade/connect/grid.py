"""A position as rows of numbers, top row first: 0 empty, 1 X, 2 O."""

from collections.abc import Iterable, Mapping
from typing import Any

from solvecade.connect.errors import InvalidPositionError
from solvecade.connect.shape import Shape, each_bit

_WANTED = (
    "a grid is a list of rows, each a list of cells, or a flat board with its width and height"
)
_PLANES = ([0, 0], [1, 0], [0, 1])


def rows_in(
    grid: Iterable[Any], width: int | None, height: int | None, mover: int | None
) -> list[list[Any]]:
    """The rows of a grid as another program has it. `mover` is the number of the side to move."""
    if isinstance(grid, str | Mapping) or not isinstance(grid, Iterable):
        raise InvalidPositionError(f"{_WANTED}; Board.parse reads text")
    items = list(grid.tolist() if hasattr(grid, "tolist") else grid)
    if not all(isinstance(item, Iterable) for item in items):
        items = _cut(items, width, height)
    rows = [list(row) for row in items]
    found = len(rows[0]) if rows else 0, len(rows)
    if width not in (None, found[0]) or height not in (None, found[1]):
        raise InvalidPositionError(f"the grid is {found[0]}x{found[1]}, and not the size given")
    cells = [cell for row in rows for cell in row]
    if cells and all(isinstance(cell, Iterable) and [*cell] in _PLANES for cell in cells):
        own = 1 if mover != 2 else -1  # The first plane has the discs of the side to move.
        rows = [[own * int(cell[0] - cell[1]) for cell in row] for row in rows]
        cells = [cell for row in rows for cell in row]
    if all(not isinstance(cell, Iterable) and cell in (-1, 0, 1) for cell in cells):
        # Some programs give 1 to the side to move, so the side with more discs moved first.
        first = -1 if mover is None and sum(cells) < 0 else 1
        rows = [[int(first * cell) % 3 for cell in row] for row in rows]
    return rows


def _cut(cells: list[Any], width: int | None, height: int | None) -> list[Any]:
    across = width or (len(cells) // height if height else 7)
    if len(cells) != across * (height or (len(cells) // across if width else 6)):
        raise InvalidPositionError(f"{_WANTED}, and {len(cells)} cells don't fill one")
    return [cells[start : start + across] for start in range(0, len(cells), across)]


def read_grid(grid: list[list[Any]], connect: int) -> tuple[Shape, int, int]:
    """The grid's shape, and the bitboards of X and O."""
    shape = Shape(len(grid[0]) if grid else 0, len(grid), connect)
    discs = [0, 0, 0]
    for number, row in enumerate(grid, 1):
        if len(row) != shape.width:
            raise InvalidPositionError(
                f"row {number} has {len(row)} cells, but row 1 has {shape.width}"
            )
        for column, cell in enumerate(row):
            if hasattr(cell, "__len__") or cell not in (0, 1, 2):
                raise InvalidPositionError(
                    f"row {number}, column {column + 1}: {cell!r} is not 0, 1 or 2"
                )
            discs[int(cell)] |= shape.bit(column, shape.height - number)
    empty, crosses, noughts = discs
    for floating in each_bit((crosses | noughts) & empty << 1):
        column, height = shape.cell(floating)
        raise InvalidPositionError(
            f"row {shape.height - height}, column {column + 1}: "
            "the disc has an empty cell under it (the top row comes first)"
        )
    return shape, crosses, noughts


def check_ending(shape: Shape, mover: int, other: int) -> None:
    """A game stops at its first line, so any lines must all come from the last disc played."""
    if shape.in_lines(mover):
        both = shape.in_lines(other)
        raise InvalidPositionError(
            "both sides have a line" if both else "play went on after a line was made"
        )
    top_discs = other & ~((mover | other) >> 1)
    if shape.in_lines(other) and all(shape.in_lines(other ^ last) for last in each_bit(top_discs)):
        raise InvalidPositionError("play went on after a line was made")


def format_grid(rows: list[list[int]]) -> str:
    """A grid on one line, with slashes between its rows."""
    return "/".join("".join(".XO"[cell] for cell in row) for row in rows)
