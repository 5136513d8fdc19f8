"""Mosaic puzzles on paper."""

import random
from collections.abc import Iterable

from solvecade.app.games.mosaic.set_up import recipe_from
from solvecade.app.options import Chosen
from solvecade.app.paper import PaperPuzzle, check_that_it_fits, grid_drawing, sheet_of
from solvecade.core.limit import Deadline, Limit
from solvecade.mosaic.library import random_puzzle
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.solver import solve

_RULES = (
    "Shade some cells. A number counts the shaded cells in its 3x3 block, its own cell included. "
    "There is one solution, and it needs no guess."
)
_SHAPES = {"*": '<rect class="solid" width="1" height="1"/>'}


def sheet_for(chosen: Chosen, rng: random.Random, count: int, limit: Limit) -> str:
    recipe, deadline = recipe_from(chosen), Deadline.start(limit)
    check_that_it_fits(*recipe[:2])
    return mosaic_sheet(random_puzzle(*recipe, rng, deadline) for _ in range(count))


def mosaic_sheet(puzzles: Iterable[Puzzle]) -> str:
    return sheet_of("mosaic", [*map(_on_paper, puzzles)], _RULES)


def _on_paper(puzzle: Puzzle) -> PaperPuzzle:
    check_that_it_fits(puzzle.width, puzzle.height)
    shaded = ["".join(".*"[cell] for cell in row) for row in solve(puzzle, Deadline()).solution]
    size = f"It is {puzzle.width}x{puzzle.height}."
    return PaperPuzzle(grid_drawing(puzzle.rows, _SHAPES), size, grid_drawing(shaded, _SHAPES))
