"""The rule for following a plan, as clauses for a SAT solver.

A variable is a positive number, and its negation is minus that number. A clause is a list of them,
at least one of which must hold. A cell with no rank is treated as having one above all the others.
"""

import itertools

from pysat.solvers import Solver

from solvecade.connect.position import Position
from solvecade.connect.shape import each_bit

MOST_RANKS = 9
_CONFLICTS_AT_A_TIME = 1000


class Ranking:
    """The unknown ranks of a position's empty cells. A variable is made when it is first used."""

    def __init__(self, position: Position) -> None:
        self._sat, self._count = Solver(name="glucose4"), itertools.count(1)
        self.require = self._sat.add_clause
        self._shape, mine, theirs = position
        self._is_above = {
            cell: [self.new_variable() for _ in range(MOST_RANKS)]
            for cell in each_bit(self._shape.cells & ~(mine | theirs))
        }
        """For each cell: that its rank is above 1, above 2, and so on. The last means unranked."""
        self._picked: dict[tuple[int, int], int] = {}
        self._later: dict[tuple[int, int], int] = {}
        self._same: dict[int, int] = {}
        self._has_at_most = [self.new_variable() for _ in range(MOST_RANKS)]
        """That there is only one rank, at most two, and so on."""
        for variables in self._is_above.values():
            for lower, higher in itertools.pairwise(variables):
                self.require([-higher, lower])
            for limit, is_above in zip(self._has_at_most, variables, strict=True):
                self.require([-limit, -is_above, variables[-1]])

    def new_variable(self) -> int:
        return next(self._count)

    def prefer_answering(self) -> None:
        """Have the solver first try rank 1 for every second row from the top, and no others."""
        height, cell_of = self._shape.height, self._shape.cell
        self._sat.set_phases(
            [
                -variable if (height - cell_of(cell)[1]) % 2 else variable
                for cell, variables in self._is_above.items()
                for variable in variables
            ]
        )

    def solve(self, ranks: int) -> bool | None:
        """Whether so many ranks can meet every clause. It gives None if that takes long to tell."""
        self._sat.conf_budget(_CONFLICTS_AT_A_TIME)
        is_met: bool | None = self._sat.solve_limited([self._has_at_most[ranks - 1]])
        return is_met

    def solution(self) -> tuple[int, ...]:
        """The cells of each rank that is in use."""
        model, cells = self._sat.get_model(), [0] * (MOST_RANKS + 1)
        for cell, variables in self._is_above.items():
            cells[sum(model[variable - 1] > 0 for variable in variables)] |= cell
        return tuple(filter(None, cells[:-1]))

    def picks(self, playable: int, cell: int) -> int:
        """A variable that holds only if the ranks pick this cell from among the playable ones."""
        if (playable, cell) not in self._picked:
            self._picked[playable, cell] = picked = self.new_variable()
            others = [*each_bit(playable ^ cell)]
            self.require([-picked, -self._is_above[cell][-1]])
            for other in others:
                # The other cell has a later rank, or it has an earlier one that it shares.
                later, earlier = self._is_later(other, cell), self._is_later(cell, other)
                shared = [self._are_same(other, third) for third in others if third != other]
                self.require([-picked, later, earlier])
                self.require([-picked, later, *shared])
        return self._picked[playable, cell]

    def _is_later(self, cell: int, than: int) -> int:
        if (cell, than) not in self._later:
            self._later[cell, than] = later = self.new_variable()
            own, theirs = self._is_above[cell], self._is_above[than]
            self.require([-later, own[0]])
            self.require([-later, -theirs[-1]])
            for if_above, then_above in zip(theirs, own[1:], strict=False):
                self.require([-later, -if_above, then_above])
        return self._later[cell, than]

    def _are_same(self, cell: int, other: int) -> int:
        if cell | other not in self._same:
            self._same[cell | other] = same = self.new_variable()
            for one, two in zip(self._is_above[cell], self._is_above[other], strict=True):
                self.require([-same, -one, two])
                self.require([-same, one, -two])
        return self._same[cell | other]
