"""Where the mines are."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass

from solvecade.core.errors import InputError
from solvecade.core.grids import (
    Cell,
    block,
    block_sums,
    cells_of,
    check_cell,
    check_size,
    place,
    put,
)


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
        """The mines around each cell, as `numbers[y][x]`. A mine's own number means nothing."""
        rows = [[0] * self.width for _ in range(self.height)]
        for x, y in self.mines:
            rows[y][x] = 1
        return block_sums(rows)

    @functools.cached_property
    def fewest_clicks(self) -> dict[Cell, list[Cell]]:
        """The clicks that clear the board without chords, each with the cells that it opens.

        There is one for each opening, and then one for each number that no opening shows. Their
        count is the board's 3BV.
        """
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

    def uncover(self, rows: list[str], cells: Iterable[Cell]) -> int:
        """Show these safe cells in a player's `rows`, with all that their zeros open.

        It is a flood fill that takes a whole run of zeros at a time. It gives how many it opened.
        """
        waiting, count = list(cells), 0
        while waiting:
            x, y = waiting.pop()
            row, numbers, start, end = rows[y], self.numbers[y], x, x + 1
            if row[x] != "H":
                continue
            if not numbers[x]:
                while start > 0 and row[start - 1] == "H" and not numbers[start - 1]:
                    start -= 1
                while end < self.width and row[end] == "H" and not numbers[end]:
                    end += 1
                across = range(max(0, start - 1), min(self.width, end + 1))
                down = range(max(0, y - 1), min(self.height, y + 2))
                waiting += [(i, j) for j in down for i in across if rows[j][i] == "H"]
            rows[y] = row[:start] + "".join(map(str, numbers[start:end])) + row[end:]
            count += end - start
        return count

    def starting_rows(self) -> list[str]:
        """What the player sees at the start: digits, `H` for a hidden cell and `F` for a flag."""
        rows = ["H" * self.width] * self.height
        for cell in self.flagged:
            put(rows, cell, "F")
        self.uncover(rows, self.opened)
        return rows
