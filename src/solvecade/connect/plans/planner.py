"""From a position to a plan that is ready to show: found, simplified and put into words."""

import contextlib
from dataclasses import dataclass

from solvecade.connect.board import Side
from solvecade.connect.engine.engine import Engine
from solvecade.connect.plans.checking import Checker
from solvecade.connect.plans.plan import Plan
from solvecade.connect.plans.words import describe_ranks, describe_the_end
from solvecade.connect.position import Position
from solvecade.core.limit import Deadline, OutOfTimeError

_SHARE_FOR_THE_SEARCH = 0.9
"""The rest of the time is kept for playing out the plan that was found."""
_SECONDS_TO_SIMPLIFY = 1.0


@dataclass(frozen=True)
class ShownPlan:
    """`line` is its game against the longest defence. `reasons` follow a sentence that gives the
    first move. If that game is won on a `threat` that stands after the first move, it has the cell.
    """

    plan: Plan
    side: Side
    line: tuple[int, ...]
    reasons: tuple[str, ...] = ()
    threat: int = 0

    @property
    def text(self) -> str:
        goal, column = "wins" if self.plan.must_win else "draws", self.line[0] + 1
        lead = f"{self.side.symbol} {goal} by a plan that starts with column {column}."
        return " ".join([lead, *self.reasons])


def checker_for(engine: Engine, deadline: Deadline) -> Checker:
    if not (searcher := engine.searcher(deadline)):
        raise OutOfTimeError
    return Checker(searcher, engine.shape, deadline)


def plan_for(
    engine: Engine,
    position: Position,
    turn: Side,
    must_win: bool,
    deadline: Deadline,
    earlier: Plan | None = None,
) -> ShownPlan | None:
    """None means that no plan exists. Past the deadline, it raises `OutOfTimeError`.

    An `earlier` plan is kept if it still works, so that hints don't keep changing it.
    """
    checker = checker_for(engine, deadline.share(_SHARE_FOR_THE_SEARCH))
    plan = earlier and earlier._replace(must_win=must_win)
    if not (plan and checker.longest_game(plan, position) is not None):
        plan = _search(position, must_win, checker)
    if plan is None:
        return None
    checker.deadline = Deadline(stop=deadline.stop)
    line = tuple(_longest_game(plan, position, checker))
    if len(line) == 1:
        return ShownPlan(plan, turn, line)
    ranks = describe_ranks(plan, position, turn, line[0], checker.tied_ranks(plan, position))
    end, threat = describe_the_end(position, turn, line, must_win)
    return ShownPlan(plan, turn, line, (*ranks, end), threat)


def _search(position: Position, must_win: bool, checker: Checker) -> Plan | None:
    if checker.longest_game(plain := Plan((), must_win), position) is not None:
        return plain
    # These load the SAT solver, which most positions never need.
    from solvecade.connect.plans.finding import PlanFinder
    from solvecade.connect.plans.simplifying import simpler_plans

    finder = PlanFinder(position, must_win, checker)
    if plan := finder.find():
        checker.deadline = checker.deadline.within(_SECONDS_TO_SIMPLIFY)
        with contextlib.suppress(OutOfTimeError):
            for simpler in simpler_plans(plan, position, finder, checker):
                plan = simpler
    return plan


def _longest_game(plan: Plan, position: Position, checker: Checker) -> list[int]:
    line: list[int] = []
    while step := position.playable and plan.step(position):
        line.append(step.column)
        if position.wins(step.column) or not (position := position.play(step.column)).playable:
            break
        line.append(checker.hardest_defence(plan, position))
        position = position.play(line[-1])
    return line
