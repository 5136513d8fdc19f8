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
    def fewest_clicks(self) -> list[Cell]:
        """Those that clear it without chords, one an opening and one a lone number: its 3BV."""
        cells = cells_of(self.width, self.height)
        zeros = {(x, y) for x, y in cells if not self.numbers[y][x]}
        lone, openings = set(cells) - self.mines - zeros, []
        while zeros:
            openings.append(zeros.pop())
            spreading = openings[-1:]
            while spreading:
                around = block(spreading.pop(), self.width, self.height)
                lone.difference_update(around)
                spreading += (reached := zeros.intersection(around))
                zeros -= reached
        return [*openings, *lone]
