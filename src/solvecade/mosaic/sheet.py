"""A puzzle being solved by hand."""

import copy

from solvecade.core.grids import Cell, block, check_cell, put
from solvecade.mosaic.puzzle import Puzzle

LETTERS = {True: "m", False: "s", None: "c"}
"""The letters for a mine, a safe cell and an unmarked cell."""


class Sheet:
    """A player's marks, with a letter for each cell in `rows`. Safe cells need not be marked.

    `standing` has `!` for a clue that can't be met, `d` for one whose block is done, and else `.`.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.blank_count = puzzle, puzzle.width * puzzle.height
        self.rows = ["c" * puzzle.width] * puzzle.height
        self.standing = ["." * puzzle.width] * puzzle.height
        self._unmet = sum(len(row) - row.count(".") - row.count("0") for row in puzzle.rows)

    def copy(self) -> "Sheet":
        """A copy is cheap, as it shares each row until one of the two changes it."""
        twin = copy.copy(self)
        twin.rows, twin.standing = self.rows.copy(), self.standing.copy()
        return twin

    @property
    def is_solved(self) -> bool:
        return not self._unmet and self.blank_count < self.puzzle.width * self.puzzle.height

    @property
    def marks(self) -> dict[Cell, bool]:
        """True for a mine, and False for a safe cell."""
        cells = ((x, y, mark) for y, row in enumerate(self.rows) for x, mark in enumerate(row))
        return {(x, y): mark == "m" for x, y, mark in cells if mark != "c"}

    def mark(self, cell: Cell, is_mine: bool | None) -> None:
        size = self.puzzle.width, self.puzzle.height
        check_cell(cell, *size)
        before = self.rows[cell[1]][cell[0]]
        put(self.rows, cell, LETTERS[is_mine])
        self.blank_count += (is_mine is None) - (before == "c")
        added = bool(is_mine) - (before == "m")
        for x, y in block(cell, *size):
            if self.puzzle.rows[y][x] != ".":
                need, room = self.need_and_room((x, y))
                self._unmet += bool(need) - bool(need + added)
                standing = "." if room else "d"
                put(self.standing, (x, y), standing if 0 <= need <= room else "!")

    def need_and_room(self, clue: Cell) -> tuple[int, int]:
        """How many mines a clue still needs, and how many cells of its block are unmarked."""
        x, y = clue
        around = "".join([row[max(0, x - 1) : x + 2] for row in self.rows[max(0, y - 1) : y + 2]])
        return int(self.puzzle.rows[y][x]) - around.count("m"), around.count("c")

    def forced_around(self, clue: Cell) -> dict[Cell, bool]:
        """The marks that this clue leaves no choice about."""
        if self.puzzle.rows[clue[1]][clue[0]] == ".":
            return {}
        need, room = self.need_and_room(clue)
        around = block(clue, self.puzzle.width, self.puzzle.height) if need in (0, room) else []
        return {(x, y): bool(need) for x, y in around if self.rows[y][x] == "c"}
