"""The public functions of `solvecade.mosaic`, which docs/python.md describes."""

import operator
import random

from solvecade.core.errors import named, wrong_type
from solvecade.core.limit import Deadline, Limit, OutOfTimeError
from solvecade.mosaic import generation, solver
from solvecade.mosaic.generation import Clues
from solvecade.mosaic.puzzle import Puzzle


def solve(puzzle: Puzzle, limit: Limit | None = None) -> solver.Solution:
    """Find the mines. It raises `ValueError` if none fit, and `TimeoutError` past the limit."""
    if not isinstance(puzzle, Puzzle):
        raise wrong_type("the puzzle", "a Puzzle, such as Puzzle.parse(text)", puzzle)
    try:
        return solver.solve(puzzle, Deadline.start(limit))
    except OutOfTimeError:
        raise TimeoutError("no solution was found within the limit") from None


def generate(
    width: int = 10, height: int = 10, *, clues: str = "all", seed: int | None = None
) -> Puzzle:
    """A puzzle with one solution, which deduction finds. `clues` is "all" or "fewest"."""
    shown = named(Clues, clues, "clues") or Clues.ALL
    rng = random.Random(None if seed is None else operator.index(seed))
    width, height = map(operator.index, (width, height))
    return generation.generate(width, height, shown, rng, Deadline())
