"""Where the mines are."""

import functools
from dataclasses import dataclass

from solvecade.core.errors import InputError
from solvecade.core.grids import Cell, block, block_sums, cells_of, check_cell, check_size, place


@dataclass(frozen=True)
class Board:
    """A game on it starts with the cells in `opened` clicked, and those in `flagged` flagged."""

    width: int
    height: int
    mines: frozenset[Cell]
    opened: tuple[Cell, ...] = ()
    flagged: tuple[Cell, ...] = ()

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        for cell in (*self.mines, *self.opened, *self.flagged):
            check_cell(cell, self.width, self.height)
        if len(self.mines) == self.width * self.height:
            raise InputError("every cell is a mine, so there is nothing to open")
        for cell in self.mines.intersection(self.opened):
            raise InputError(f"the first click, {place(cell)}, is a mine")

    @functools.cached_property
    def numbers(self) -> list[list[int]]:
        """By row. A mine's own number means nothing."""
        rows = [[0] * self.width for _ in range(self.height)]
        for x, y in self.mines:
            rows[y][x] = 1
        return block_sums(rows)

    @functools.cached_property
    def fewest_clicks(self) -> dict[Cell, list[Cell]]:
        """Those that clear it without chords, each with the cells that it opens. There is one for
        each opening, and then one for each lone number, and their count is its 3BV."""
        safe = [cell for cell in cells_of(self.width, self.height) if cell not in self.mines]
        clicks: dict[Cell, list[Cell]] = {}
        reached: set[Cell] = set()
        for click in sorted(safe, key=lambda cell: self.numbers[cell[1]][cell[0]] > 0):
            if click not in reached:
                clicks[click], seen = [click], {click}
                for x, y in clicks[click]:
                    if not self.numbers[y][x]:
                        around = block((x, y), self.width, self.height)
                        clicks[click] += (cell for cell in around if cell not in seen)
                        seen.update(around)
                reached |= seen
        return clicks
