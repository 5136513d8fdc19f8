"""Solving the clues that deduction leaves, with a SAT solver that takes counts as they are.

It is the search of core/clues/search.py, in C++. A variable is a cell's number, from 1, and is
true for a mine.
"""

from collections.abc import Iterator, Mapping

from pysat.solvers import Solver

from solvecade.core.clues.deduction import Clue
from solvecade.core.grids import Cell
from solvecade.core.limit import Deadline

_CONFLICTS_AT_A_TIME = 2000


def solutions(clues: Mapping[Cell, Clue], deadline: Deadline) -> Iterator[dict[Cell, bool]]:
    cells = sorted({cell for clue in clues.values() for cell in clue.cells})
    variables = {cell: number for number, cell in enumerate(cells, 1)}
    with Solver(name="gluecard4") as sat:
        for mines, members in clues.values():
            sat.add_atmost([variables[cell] for cell in members], mines)
            sat.add_atmost([-variables[cell] for cell in members], len(members) - mines)
        while True:
            deadline.check()
            sat.conf_budget(_CONFLICTS_AT_A_TIME)
            if (is_met := sat.solve_limited()) is False:
                return
            if is_met:
                model = sat.get_model()
                yield {cell: value > 0 for cell, value in zip(cells, model, strict=True)}
                sat.add_clause([-value for value in model])
