"""Making puzzles that can be finished by deduction, and so have one solution."""

import enum
import random

from solvecade.core.clues.deduction import Clue, Reasoner
from solvecade.core.grids import Cell, block, cells_of, check_size
from solvecade.core.limit import Deadline
from solvecade.mosaic.puzzle import Puzzle

DENSITY = 0.45

_LARGEST_MINIMAL = 15 * 15
"""On a board of up to this many cells, every clue that is kept is needed."""
_REACH = 2
"""On a bigger board, a clue is removed only if those within this distance can replace it."""


class Clues(enum.StrEnum):
    ALL = "all"
    FEWEST = "fewest"


def generate(
    width: int,
    height: int,
    clues: Clues,
    rng: random.Random,
    deadline: Deadline,
    density: float = DENSITY,
) -> Puzzle:
    check_size(width, height)
    picture = [[int(rng.random() < density) for _ in range(width)] for _ in range(height)]
    while True:
        puzzle = Puzzle.of(picture)
        derivation = _Derivation(puzzle, deadline)
        stuck = [cell for cell in cells_of(width, height) if cell not in derivation.known]
        if not stuck:
            break
        # A block that is all mines, or all safe, gives deduction somewhere to start.
        for cell in rng.sample(stuck, 1 + len(stuck) // 60):
            kind = int(rng.random() < density)
            for x, y in block(cell, width, height):
                picture[y][x] = kind
    if clues is Clues.ALL:
        return puzzle
    reach = _REACH if width * height > _LARGEST_MINIMAL else max(width, height)
    for clue in rng.sample(sorted(puzzle.clues), len(puzzle.clues)):
        deadline.check()
        derivation.try_without(clue, block(clue, width, height, reach))
    return Puzzle.of(picture, derivation.clues)


class _Derivation:
    """The order in which deduction finds the cells, and the step at which each clue is first used.

    A clue can be removed if, from what is known before that step, the others find all of its
    cells. That is far less work than solving the puzzle again.
    """

    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self.clues: dict[Cell, Clue] = dict(puzzle.clues)
        reasoner = Reasoner(self.clues, {})
        self.known = reasoner.known
        self._found_at: dict[Cell, int] = {}
        self._first_use: dict[Cell, int] = {}
        for step, deduction in enumerate(reasoner.run()):
            deadline.check()
            self._found_at |= dict.fromkeys(deduction.facts, step)
            for clue in deduction.clues:
                self._first_use.setdefault(clue, step)

    def try_without(self, clue: Cell, neighbours: list[Cell]) -> None:
        kept = self.clues.pop(clue)
        if (step := self._first_use.get(clue)) is None:
            return
        others = {name: self.clues[name] for name in neighbours if name in self.clues}
        cells = {cell for other in (kept, *others.values()) for cell in other.cells}
        earlier = {cell: self.known[cell] for cell in cells if self._found_at[cell] < step}
        reasoner, wanted = Reasoner(others, earlier), set(kept.cells).difference(earlier)
        used: list[Cell] = []
        deductions = reasoner.run()
        while wanted and (deduction := next(deductions, None)):
            used += deduction.clues
            wanted.difference_update(deduction.safe, deduction.mines)
        if wanted:
            self.clues[clue] = kept
            return
        for cell in reasoner.known:
            self._found_at[cell] = min(self._found_at[cell], step)
        for other in used:
            self._first_use[other] = min(self._first_use.get(other, step), step)
