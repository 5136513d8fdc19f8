"""Solving any puzzle: by algebra if it has every clue, else by deduction and then search."""

import contextlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from solvecade.core.clues.deduction import Clue, ContradictionError, Reasoner
from solvecade.core.clues.search import Change, Search
from solvecade.core.grids import Cell, block, cells_of
from solvecade.core.limit import Deadline, OutOfTimeError
from solvecade.mosaic.linear import Rows, solve_linear
from solvecade.mosaic.puzzle import Puzzle

_SECONDS_TO_BLAME = 2


class Solution(NamedTuple):
    """The `solution` is rows with 1 for a mine. `unique` is None if there was no time to tell."""

    solution: Rows
    unique: bool | None


def solve(puzzle: Puzzle, deadline: Deadline) -> Solution:
    """Find a solution. It raises `InputError` if none exists, and `OutOfTimeError` if too slow."""
    try:
        _check_edge_clues(puzzle)
        if puzzle.has_every_clue:
            return Solution(*solve_linear([[*map(int, row)] for row in puzzle.rows]))
        return _solve_by_search(puzzle, deadline)
    except ContradictionError as error:
        raise puzzle.cannot_meet(error.clue or (0, 0)) from None


def steps(puzzle: Puzzle) -> Iterator[list[Change]]:
    """The solver's steps, for a player to watch: each deduction, then each guess or dead end."""
    reasoner = Reasoner(puzzle.clues, {})
    for deduction in reasoner.run():
        yield list(deduction.facts.items())
    yield from filter(None, Search(reasoner.what_is_left()).steps())


def _check_edge_clues(puzzle: Puzzle) -> None:
    """A clue that is too big for its block is the likeliest mistake, and can be named exactly."""
    width, height = puzzle.width, puzzle.height
    for y, row in enumerate(puzzle.rows):
        for x in range(width) if y in (0, height - 1) else (0, width - 1):
            if row[x] != "." and int(row[x]) > len(block((x, y), width, height)):
                raise ContradictionError((x, y))


def _solve_by_search(puzzle: Puzzle, deadline: Deadline) -> Solution:
    reasoner = Reasoner(puzzle.clues, {})
    for _ in reasoner.run():
        deadline.check()
    solutions = _solutions_of(left := reasoner.what_is_left(), deadline)
    if (found := next(solutions, None)) is None:
        search = Search(left)  # The SAT solver doesn't say which clue is to blame.
        with contextlib.suppress(OutOfTimeError):
            search.next_solution(deadline.within(_SECONDS_TO_BLAME))
        raise ContradictionError(search.blamed)
    known = reasoner.known | found
    rows = [[0] * puzzle.width for _ in puzzle.rows]
    for x, y in cells_of(puzzle.width, puzzle.height):
        rows[y][x] = int(known.get((x, y), False))
    try:
        is_covered = len(known) == puzzle.width * puzzle.height
        return Solution(rows, is_covered and next(solutions, None) is None)
    except OutOfTimeError:
        return Solution(rows, None)


def _solutions_of(clues: Mapping[Cell, Clue], deadline: Deadline) -> Iterator[dict[Cell, bool]]:
    if not clues:
        return iter([{}])
    from solvecade.mosaic.satisfying import solutions  # Most puzzles never need the SAT solver.

    return solutions(clues, deadline)
