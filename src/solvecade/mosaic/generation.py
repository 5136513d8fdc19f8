"""Making puzzles that can be finished by deduction, and so have one solution."""

import enum
import random

from solvecade.core.clues.deduction import Clue, Reasoner
from solvecade.core.clues.logic import Logic
from solvecade.core.clues.proof import follows_from
from solvecade.core.errors import InputError
from solvecade.core.grids import Cell, block, cells_of, check_size
from solvecade.core.limit import Deadline
from solvecade.mosaic.linear import Rows
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.repair import made_solvable

DENSITY = 0.45
GRADES = Logic.EASY, Logic.MEDIUM, Logic.HARD

_LARGEST_MINIMAL = 15 * 15
"""On a board of up to this many cells, every clue that is kept is needed."""
_REACH = 2
"""On a bigger board, a clue is removed only if those within this distance can replace it."""
_HARD_REACH = 6
"""What two clues can't prove seldom follows from the nearest ones alone."""
_STEPS_THINNED_AT_ONCE = 100
_CELLS_TO_TRY = 5000
"""Puzzles are made until one has the grade, or until they add up to this many cells."""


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
    picture = _noise(width, height, rng, density)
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
    derivation.remove_clues(rng)
    return Puzzle.of(picture, derivation.clues)


def generate_graded(
    width: int,
    height: int,
    logic: Logic | None,
    rng: random.Random,
    deadline: Deadline,
    picture: Rows | None = None,
) -> tuple[Puzzle, Rows]:
    """A puzzle with few clues, and its solution: the `picture`, but for cells that had to change.

    With no `logic`, it may be easy or medium.
    """
    check_size(width, height)
    if logic not in (*GRADES, None):
        raise InputError(f"Mosaic's logic is easy, medium or hard, not {logic}")
    may_pair = logic is not Logic.EASY
    for _ in range(2 + _CELLS_TO_TRY // (width * height)):
        wanted = picture or _noise(width, height, rng, DENSITY)
        solution = made_solvable(wanted, may_pair, deadline)
        derivation = _Derivation(Puzzle.of(solution), deadline, may_pair)
        derivation.remove_clues(rng, until_hard=logic is Logic.HARD)
        if logic is Logic.HARD:
            has_the_grade = not derivation.is_solved(may_pair=True)
        else:
            has_the_grade = logic is not Logic.MEDIUM or not derivation.is_solved(may_pair=False)
        if has_the_grade:
            return Puzzle.of(solution, derivation.clues), solution
    subject = f"this picture at {width}x{height}" if picture else f"{width}x{height}"
    raise InputError(
        f"no {logic} puzzle was found for {subject}: try a bigger size, or easier logic"
    )


def _noise(width: int, height: int, rng: random.Random, density: float) -> Rows:
    return [[int(rng.random() < density) for _ in range(width)] for _ in range(height)]


class _Derivation:
    """The order in which deduction finds the cells, and the step at which each clue is first used.

    A clue can be removed if, from what is known before that step, the others find all of its
    cells. That is far less work than solving the puzzle again.
    """

    def __init__(self, puzzle: Puzzle, deadline: Deadline, may_pair: bool = True) -> None:
        self.clues: dict[Cell, Clue] = dict(puzzle.clues)
        self._size = puzzle.width, puzzle.height
        self._deadline, self._may_pair = deadline, may_pair
        reasoner = Reasoner(self.clues, {})
        self.known = reasoner.known
        self._found_at: dict[Cell, int] = {}
        self._first_use: dict[Cell, int] = {}
        for step, deduction in enumerate(reasoner.run(may_pair)):
            deadline.check()
            self._found_at |= dict.fromkeys(deduction.facts, step)
            for clue in deduction.clues:
                self._first_use.setdefault(clue, step)

    def is_solved(self, may_pair: bool) -> bool:
        """Whether the clues that are left give every cell by those rules."""
        reasoner = Reasoner(self.clues, {})
        for _ in reasoner.run(may_pair):
            self._deadline.check()
        return len(reasoner.known) == len(self.known)

    def remove_clues(self, rng: random.Random, until_hard: bool = False) -> None:
        """With `until_hard`, a clue also goes if its cells then take three or more of the others.

        That stops once the puzzle is hard, so that such steps are few.
        """
        reach = _REACH if len(self.known) > _LARGEST_MINIMAL else max(self._size)
        order = rng.sample(sorted(self.clues), len(self.clues))
        if until_hard:  # Hard steps arise where few clues are left, so one part is thinned first.
            order.sort(key=lambda clue: self._first_use.get(clue, 0) // _STEPS_THINNED_AT_ONCE)
        for clue in order:
            if self._try_without(clue, _HARD_REACH if until_hard else reach, until_hard):
                until_hard = self.is_solved(may_pair=True)

    def _try_without(self, clue: Cell, reach: int, may_search: bool) -> bool:
        """Remove the clue if the others replace it. True means that a search had to show that."""
        self._deadline.check()
        kept = self.clues.pop(clue)
        if (step := self._first_use.get(clue)) is None:
            return False
        near = block(clue, *self._size, reach)
        others = {name: self.clues[name] for name in near if name in self.clues}
        cells = {cell for other in (kept, *others.values()) for cell in other.cells}
        earlier = {cell: self.known[cell] for cell in cells if self._found_at[cell] < step}
        reasoner, wanted = Reasoner(others, earlier), set(kept.cells).difference(earlier)
        used: list[Cell] = []
        deductions = reasoner.run(self._may_pair)
        while wanted and (deduction := next(deductions, None)):
            used += deduction.clues
            wanted.difference_update(deduction.safe, deduction.mines)
        if wanted:
            left, facts = reasoner.what_is_left(), {cell: self.known[cell] for cell in wanted}
            if not (may_search and follows_from(left, facts, self._deadline)):
                self.clues[clue] = kept
                return False
            used += left
        for cell in (*reasoner.known, *wanted):
            self._found_at[cell] = min(self._found_at[cell], step)
        for other in used:
            self._first_use[other] = min(self._first_use.get(other, step), step)
        return bool(wanted)
