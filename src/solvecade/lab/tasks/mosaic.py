"""Mosaic: give the whole solution. The tiers have ever bigger puzzles, and harder logic."""

import itertools
import random
import re
import statistics
from collections.abc import Iterator

from solvecade import mosaic
from solvecade.core.clues.deduction import Reasoner
from solvecade.core.clues.logic import Logic
from solvecade.core.errors import InputError
from solvecade.core.grids import cells_of, place
from solvecade.core.limit import Deadline
from solvecade.lab.tasks.task import (
    MOST_PARTIAL_CREDIT,
    Judged,
    TaskKind,
    UnreadableError,
    answer_part,
)
from solvecade.mosaic.generation import generate_graded
from solvecade.mosaic.linear import Rows

_TIERS = {
    1: (4, 3, Logic.EASY),
    2: (5, 4, Logic.EASY),
    3: (5, 4, Logic.MEDIUM),
    4: (6, 5, Logic.MEDIUM),
    5: (7, 6, Logic.MEDIUM),
}
_STEPS_OF_THE_WEAK_PLAYER = 5
_CELLS = {"0": 0, ".": 0, "1": 1, "#": 1}


class MosaicTasks(TaskKind):
    def positions(self, tier: int, rng: random.Random) -> Iterator[tuple[str, str]]:
        while True:
            puzzle, solution = generate_graded(*_TIERS[tier], rng, Deadline())
            if 0.3 <= statistics.fmean(itertools.chain(*solution)) <= 0.7:
                yield str(puzzle), _written(solution)

    def picture(self, position: str) -> str:
        return "\n".join(map(" ".join, _puzzle(position).rows))

    def prompt(self, position: str) -> str:
        puzzle = _puzzle(position)
        return (
            f"This is a Mosaic puzzle, of {puzzle.width} columns and {puzzle.height} rows. Each "
            "cell is shaded or not. A digit counts the shaded cells in the 3x3 block around it, "
            "its own cell included. A dot is a cell with no clue. There is one solution.\n\n"
            f"{self.picture(position)}\n\n"
            'End with the line "Final answer:", and then the solution, with a line for each row. '
            "Write 1 for a shaded cell, and 0 for any other."
        )

    def judge(self, position: str, reply: str) -> Judged:
        """Credit is for telling the two kinds of cell apart, which a constant grid never does."""
        puzzle = _puzzle(position)
        solution, is_unique = mosaic.solve(puzzle)
        if not is_unique:
            raise InputError("that puzzle has more than one solution")
        grid, size = _grid_in(reply), (puzzle.width, puzzle.height)
        if (len(grid[0]), len(grid)) != size:
            given = f"{len(grid[0])}x{len(grid)}"
            return Judged(0.0, "the grid is {}, and the puzzle {}x{}".format(given, *size))
        if grid == solution:
            return Judged(1.0)
        pairs = [(solution[y][x], grid[y][x]) for x, y in cells_of(*size)]
        shares = ([given == own for own, given in pairs if own == kind] for kind in (0, 1))
        skill = sum(statistics.fmean(share or [0]) for share in shares) - 1
        x, y = next((x, y) for x, y in cells_of(*size) if grid[y][x] != solution[y][x])
        words = f"{place((x, y))} should be {solution[y][x]}"
        return Judged(MOST_PARTIAL_CREDIT * max(0.0, skill), words)

    def weak_answer(self, position: str, rng: random.Random) -> str:
        """It makes a few steps of deduction, and then guesses the other cells."""
        puzzle = _puzzle(position)
        reasoner = Reasoner(puzzle.clues, {})
        steps = itertools.islice(reasoner.run(), _STEPS_OF_THE_WEAK_PLAYER)
        rows = [rng.choices((0, 1), k=puzzle.width) for _ in range(puzzle.height)]
        for step in steps:
            for (x, y), is_shaded in step.facts.items():
                rows[y][x] = int(is_shaded)
        return _written(rows)


def _puzzle(position: str) -> mosaic.Puzzle:
    return mosaic.Puzzle(tuple(position.split()))


def _written(rows: Rows) -> str:
    return "\n" + "\n".join("".join(map(str, row)) for row in rows)


def _grid_in(reply: str) -> Rows:
    grids = _grids_in(answer_part(reply, _grids_in))
    if not grids or any(grid != grids[0] for grid in grids):
        raise UnreadableError(f"the reply gives {'more than one' if grids else 'no'} grid")
    if len({*map(len, grids[0])}) > 1:
        raise UnreadableError("the rows of the grid are not equally long")
    return grids[0]


def _grids_in(text: str) -> list[Rows]:
    """A grid is two or more rows of cells, with no words between them."""
    lines = re.split(r"\n|\] *, *(?=\[)|/", re.sub(r"(?im)^\W*row \d+\W*?:", "", text))
    rows = (re.sub(r"[\s,|\[\]\"'`*&\\:-]", "", line) for line in lines)
    runs = itertools.groupby(filter(None, rows), lambda row: _CELLS.keys() >= {*row})
    grids = ([[_CELLS[cell] for cell in row] for row in run] for is_row, run in runs if is_row)
    return [grid for grid in grids if grid[1:]]
