"""Finding a plan, by learning from the defences that beat earlier tries.

1. A SAT solver proposes a rank for each empty cell.
2. The kernel plays that plan against every defence. If none beats it, it is sound.
3. Otherwise the exact solver says which moves would have kept the goal at each turn of that game.
   The SAT solver is told that whenever such a position is reached, the plan must pick one of them.
"""

import itertools
from dataclasses import dataclass, field

from solvecade.connect.plans.checking import Checker
from solvecade.connect.plans.plan import Plan
from solvecade.connect.plans.ranking import MOST_RANKS, Ranking
from solvecade.connect.position import Position

_DEFENCES_AT_A_TIME = 12
"""Several defences are played against each try, as that costs less than a new try."""


@dataclass
class _Turn:
    """A turn of the plan's. `is_reached` is a variable, and `right` has the columns that work."""

    position: Position
    is_reached: int
    right: list[int]
    is_a_block: bool
    following: dict[tuple[int, int], "_Turn"] = field(default_factory=dict)
    """By the plan's column and the defender's."""


class PlanFinder:
    """For a position in which the mover can reach the goal. It keeps what it learns."""

    def __init__(self, position: Position, must_win: bool, checker: Checker) -> None:
        self._position, self._must_win, self._checker = position, must_win, checker
        self._ranking = Ranking(position)
        self._turns: dict[tuple[int, int], _Turn] = {}

    def find(self, ranks: int = MOST_RANKS, most_tries: int | None = None) -> Plan | None:
        """A sound plan with at most so many ranks. None if there is none, or the tries run out."""
        self._ranking.prefer_answering()
        for _ in range(most_tries) if most_tries else itertools.count():
            self._checker.deadline.check()
            if (is_met := self._ranking.solve(ranks)) is False:
                return None
            if is_met:
                plan = Plan(self._ranking.solution(), self._must_win)
                for _ in range(_DEFENCES_AT_A_TIME):
                    if (defences := self._checker.refutation(plan, self._position)) is None:
                        return plan
                    self._learn_from(plan, defences)
        return None

    def _learn_from(self, plan: Plan, defences: list[int]) -> None:
        """Follow the game as far as the plan's first wrong move."""
        turn = self._turn_at(self._position)
        for defence in defences:
            step = None if turn.is_a_block else plan.step_by_rank(turn.position)
            column = step.column if step else turn.right[0]
            if column not in turn.right or not (step or turn.is_a_block):
                return
            if (column, defence) not in turn.following:
                following = self._turn_at(turn.position.play(column).play(defence))
                turn.following[column, defence] = following
                unless = [-self._picks(turn.position, column)] if turn.right[1:] else []
                self._ranking.require([-turn.is_reached, *unless, following.is_reached])
            turn = turn.following[column, defence]

    def _turn_at(self, position: Position) -> _Turn:
        if (key := (position.mine, position.theirs)) not in self._turns:
            is_reached, block = self._ranking.new_variable(), position.lose_turn().winning_cells()
            if not self._turns:
                self._ranking.require([is_reached])
            if block:
                right = [position.shape.cell(block)[0]]
            else:
                right = self._checker.right_columns(position, self._must_win)
                self._ranking.require([-is_reached, *(self._picks(position, c) for c in right)])
            self._turns[key] = _Turn(position, is_reached, right, bool(block))
        return self._turns[key]

    def _picks(self, position: Position, column: int) -> int:
        return self._ranking.picks(position.playable, position.landing(column))
