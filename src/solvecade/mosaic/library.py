"""The public functions of `solvecade.mosaic`, which docs/python.md describes."""

import operator
import os
import random
from pathlib import Path
from typing import NamedTuple

from solvecade.core.clues.logic import Logic
from solvecade.core.errors import InputError, named, wrong_type
from solvecade.core.grids import check_size
from solvecade.core.limit import Deadline, Limit, OutOfTimeError
from solvecade.mosaic import generation, solver
from solvecade.mosaic.generation import Clues
from solvecade.mosaic.linear import Rows
from solvecade.mosaic.pictures import Picture, check_file_size, read_picture
from solvecade.mosaic.puzzle import Puzzle


class PicturePuzzle(NamedTuple):
    """`changed` counts the cells in which the solution differs from the picture."""

    puzzle: Puzzle
    solution: Rows
    changed: int


def solve(puzzle: Puzzle, limit: Limit | None = None) -> solver.Solution:
    """Find the mines. It raises `ValueError` if none fit, and `TimeoutError` past the limit."""
    if not isinstance(puzzle, Puzzle):
        raise wrong_type("the puzzle", "a Puzzle, such as Puzzle.parse(text)", puzzle)
    try:
        return solver.solve(puzzle, Deadline.start(limit))
    except OutOfTimeError:
        raise TimeoutError("no solution was found within the limit") from None


def generate(
    width: int = 10,
    height: int = 10,
    *,
    clues: str = "all",
    logic: str | None = None,
    seed: int | None = None,
) -> Puzzle:
    """A puzzle with one solution. `clues` is "all" or "fewest", and a `logic` means the fewest."""
    shown, grade = named(Clues, clues, "clues") or Clues.ALL, named(Logic, logic, "logic")
    width, height = map(operator.index, (width, height))
    return random_puzzle(width, height, shown, grade, _rng(seed), Deadline())


def from_picture(
    file: str | os.PathLike[str],
    size: tuple[int, int] | None = None,
    *,
    logic: str | None = None,
    threshold: int | None = None,
    seed: int | None = None,
) -> PicturePuzzle:
    """A puzzle whose mines are the dark parts of a PNG or a JPEG."""
    grid, grade = load_picture(file, size), named(Logic, logic, "logic")
    return puzzle_of(grid, threshold, grade, _rng(seed), Deadline())


def random_puzzle(
    width: int,
    height: int,
    clues: Clues,
    logic: Logic | None,
    rng: random.Random,
    deadline: Deadline,
) -> Puzzle:
    if logic:
        return generation.generate_graded(width, height, logic, rng, deadline)[0]
    return generation.generate(width, height, clues, rng, deadline)


def load_picture(file: str | os.PathLike[str], size: tuple[int, int] | None) -> Picture:
    """The picture with a pixel for each cell."""
    try:
        check_file_size(os.path.getsize(file))
        picture = read_picture(Path(file).read_bytes())
    except OSError as error:
        raise InputError(f"can't read {file}: {error.strerror}") from error
    check_size(*(size := size or picture.size_with_side()))
    return picture.fitted(*size)


def puzzle_of(
    grid: Picture,
    threshold: int | None,
    logic: Logic | None,
    rng: random.Random,
    deadline: Deadline,
) -> PicturePuzzle:
    """`grid` has a pixel for each cell."""
    if threshold is not None and not 1 <= threshold <= 100:
        raise InputError(f"the threshold is a brightness from 1 to 100, not {threshold}")
    wanted = grid.mines(threshold or grid.best_threshold)
    if len({cell for row in wanted for cell in row}) == 1:
        shade = "dark" if wanted[0][0] else "light"
        raise InputError(f"every cell of this picture is {shade}: try another threshold or size")
    puzzle, solution = generation.generate_graded(*grid[:2], logic, rng, deadline, wanted)
    changed = sum(sum(map(operator.ne, *pair)) for pair in zip(wanted, solution, strict=True))
    return PicturePuzzle(puzzle, solution, changed)


def _rng(seed: int | None) -> random.Random:
    return random.Random(None if seed is None else operator.index(seed))
