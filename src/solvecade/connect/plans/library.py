"""`find_plan`, for Python and for `connect plan`."""

import dataclasses
from dataclasses import dataclass
from typing import Literal

from solvecade.connect.board import Board, position_of
from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.engine.root import narrow
from solvecade.core.limit import Deadline, Limit, OutOfTimeError

USUAL_SECONDS = 10.0


@dataclass(frozen=True)
class PlanResult:
    """`goal` is None if the position is lost, or wasn't solved in time. `ranks` has each cell's
    rank or None, top row first. It is None as a whole if no plan was found."""

    goal: Literal["win", "draw"] | None
    ranks: list[list[int | None]] | None
    text: str


def find_plan(board: Board, limit: Limit | None = None) -> PlanResult:
    """A plan for the side to move, which is proved against every defence.

    It takes up to 10 seconds, unless the limit has a time. A wait for the compiler doesn't count.
    """
    return plan_with(Engine(position_of(board).shape, Options(threads=1)), board, limit)


def plan_with(engine: Engine, board: Board, limit: Limit | None) -> PlanResult:
    from solvecade.connect.plans.planner import plan_for  # Most programs never need it.

    position, mover = position_of(board), board.turn.symbol
    searcher = engine.searcher(Deadline(stop=Deadline.start(limit).stop))
    if limit is None or limit.time is None:
        limit = dataclasses.replace(limit or Limit(), time=USUAL_SECONDS)
    deadline, bounds = Deadline.start(limit).with_margin(), engine.at_a_glance(position)
    if searcher:
        narrow(searcher, bounds, deadline, weak=True)
    if not bounds.is_settled(weak=True):
        return PlanResult(None, None, "There was no time to find out who wins.")
    if bounds.high < 0:
        winner = board.turn.other.symbol
        return PlanResult(
            None, None, f"{winner} wins whatever {mover} does, so {mover} has no plan."
        )
    must_win = bounds.low > 0
    goal: Literal["win", "draw"] = "win" if must_win else "draw"
    try:
        shown = plan_for(engine, position, board.turn, must_win, deadline)
    except OutOfTimeError:
        return PlanResult(goal, None, f"{mover} can {goal}, but no plan was found in time.")
    if shown is None:
        return PlanResult(goal, None, f"{mover} can {goal}, but not by any plan of this kind.")
    return PlanResult(goal, shown.plan.as_rows(position), shown.text)
