"""Adding to an explanation what one line of best play can't show.

That is a plan, the outcome of every column, or a defender's best try. Whatever doesn't fit in the
time is left out.
"""

import contextlib
from dataclasses import replace

from solvecade.connect.coach.defending import hardest_problem
from solvecade.connect.coach.explanations import Explanation
from solvecade.connect.coach.ideas import MOST_NUMBERED
from solvecade.connect.coach.known import outcomes_of
from solvecade.connect.coach.threats import safe_columns
from solvecade.connect.engine.engine import Engine
from solvecade.connect.engine.mate_search import CachedMateSearch
from solvecade.connect.engine.root import likely_nodes
from solvecade.connect.plans.plan import Plan
from solvecade.connect.plans.planner import plan_for
from solvecade.core.limit import Deadline, OutOfTimeError

SECONDS = 1.5
"""The time for each of `with_advice` and `with_a_plan`."""

_MOST_NODES_FOR_A_PLAN = 4e5
"""A more open position hardly ever gets a plan in time. On 7x6, those are the first eight."""


def with_advice(found: Explanation, engine: Engine, deadline: Deadline) -> Explanation:
    mate_search = CachedMateSearch(engine, deadline.within(SECONDS))
    with contextlib.suppress(OutOfTimeError):
        if found.idea and found.low < 0 and len(safe_columns(found.position)) > 1:
            problem = hardest_problem(found.position, found.line[0], mate_search)
            found = replace(found, problem=problem)
        if found.idea and found.idea.is_speculative:
            found = replace(found, outcomes=outcomes_of(found.position, mate_search))
    return found


def with_a_plan(
    found: Explanation, engine: Engine, deadline: Deadline, earlier: Plan | None = None
) -> Explanation:
    """A short line, or one of forcing moves, is plainer than any plan, so it gets none."""
    if not found.idea or found.low < 0 or found.idea.is_forcing or len(found.line) <= MOST_NUMBERED:
        return found
    position, deadline = found.position, deadline.within(SECONDS)
    with contextlib.suppress(OutOfTimeError):
        if likely_nodes(position) <= _MOST_NODES_FOR_A_PLAN:
            plan = plan_for(engine, position, found.turn, found.low > 0, deadline, earlier)
            return replace(found, plan=plan)
    return found
