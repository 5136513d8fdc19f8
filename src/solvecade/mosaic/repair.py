"""Changing as few cells of a picture as it takes for deduction to find them all.

Deduction runs with every clue. Where it gets stuck, the clues that are nearest to being all mines
or all safe are tried, and the change that lets it get furthest is made. Changing a cell that is
still unknown spoils no earlier step, so it goes on from there. This is greedy: it finds few
changes, but doesn't prove that there are none fewer.
"""

from collections import Counter

from solvecade.core.clues.deduction import Reasoner
from solvecade.core.grids import Cell
from solvecade.core.limit import Deadline
from solvecade.mosaic.linear import Rows
from solvecade.mosaic.puzzle import Puzzle

_MOST_TRIED = 12


def made_solvable(picture: Rows, may_pair: bool, deadline: Deadline) -> Rows:
    rows, reasoner = [[*row] for row in picture], Reasoner(Puzzle.of(picture).clues, {})
    unfinished, changed = [*reasoner.free], None
    while True:
        for _ in reasoner.run(may_pair, changed):
            deadline.check()
        if not (unfinished := [clue for clue in unfinished if reasoner.free[clue]]):
            return rows
        fewest = min(_odd_count(reasoner, clue) for clue in unfinished)
        nearest = [clue for clue in unfinished if _odd_count(reasoner, clue) == fewest]
        changes = (_odd_cells(reasoner, clue, rows) for clue in nearest[:_MOST_TRIED])
        changed = []
        for x, y in max(changes, key=lambda cells: _cells_found_with(cells, reasoner, rows)):
            rows[y][x] ^= 1
            for clue in reasoner.clues_on[x, y]:
                reasoner.need[clue] += 1 if rows[y][x] else -1
                changed.append(clue)


def _odd_count(reasoner: Reasoner, clue: Cell) -> int:
    return min(reasoner.need[clue], len(reasoner.free[clue]) - reasoner.need[clue])


def _odd_cells(reasoner: Reasoner, clue: Cell, rows: Rows) -> set[Cell]:
    """The clue's unknown cells that differ from most of the others."""
    are_mines = 2 * reasoner.need[clue] <= len(reasoner.free[clue])
    return {(x, y) for x, y in reasoner.free[clue] if rows[y][x] == are_mines}


def _cells_found_with(change: set[Cell], reasoner: Reasoner, rows: Rows) -> int:
    """How many cells single clues would then give. A clue gives its cells if they are all alike."""
    found: set[Cell] = set()
    waiting = Counter(clue for cell in change for clue in reasoner.clues_on[cell])
    while waiting:
        cells = reasoner.free[waiting.popitem()[0]] - found
        if len({rows[y][x] ^ ((x, y) in change) for x, y in cells}) == 1:
            found |= cells
            waiting.update(clue for cell in cells for clue in reasoner.clues_on[cell])
    return len(found)
