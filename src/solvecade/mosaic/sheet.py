"""A puzzle being solved by hand."""

from solvecade.core.grids import Cell, block, check_cell
from solvecade.mosaic.puzzle import Puzzle


class Sheet:
    """`marks` has True for a mine and False for a safe cell. Safe cells need not be marked."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.marks: dict[Cell, bool] = {}
        self._need = {name: clue.mines for name, clue in puzzle.clues.items()}
        self._room = {name: len(clue.cells) for name, clue in puzzle.clues.items()}
        self._unmet = sum(map(bool, self._need.values()))

    @property
    def is_solved(self) -> bool:
        return bool(self.marks) and not self._unmet

    def mark(self, cell: Cell, is_mine: bool | None) -> None:
        check_cell(cell, self.puzzle.width, self.puzzle.height)
        before = self.marks.pop(cell, None)
        if is_mine is not None:
            self.marks[cell] = is_mine
        for clue in block(cell, self.puzzle.width, self.puzzle.height):
            if clue in self._need:
                self._unmet -= bool(self._need[clue])
                self._need[clue] += bool(before) - bool(is_mine)
                self._room[clue] += (before is not None) - (is_mine is not None)
                self._unmet += bool(self._need[clue])

    def is_broken(self, clue: Cell) -> bool:
        return not 0 <= self._need[clue] <= self._room[clue]

    def is_done(self, clue: Cell) -> bool:
        return self._need[clue] == self._room[clue] == 0

    def forced_around(self, clue: Cell) -> dict[Cell, bool]:
        """The marks that this clue leaves no choice about."""
        if clue not in self._need or self._need[clue] not in (0, self._room[clue]):
            return {}
        blank = (cell for cell in self.puzzle.clues[clue].cells if cell not in self.marks)
        return dict.fromkeys(blank, bool(self._need[clue]))
