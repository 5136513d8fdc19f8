"""The coach: hints, explanations, column values and reviews, which share one solver."""

from collections.abc import Iterator

from solvecade.connect.board import Board, Side, position_of, shape_in_use
from solvecade.connect.coach.advice import with_a_plan, with_advice
from solvecade.connect.coach.explanations import Explanation, explain
from solvecade.connect.coach.hints import Hint, find_hint
from solvecade.connect.coach.ideas import MOST_NUMBERED
from solvecade.connect.coach.review import Judgement, judge_moves
from solvecade.connect.coach.threats import is_trapped
from solvecade.connect.coach.values import Value, refine_values
from solvecade.connect.engine.engine import Engines, Options
from solvecade.connect.notation import Move
from solvecade.connect.plans.plan import Plan
from solvecade.connect.plans.planner import checker_for
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline, Limit

_QUICK_TRY_SECONDS = 0.05
"""The time for an explanation that needs no compiled solver."""


class Coach:
    """It serves one thread at a time. An iterator keeps it busy until it ends or is closed."""

    def __init__(self, options: Options | None = None) -> None:
        self._engines = Engines(options or Options())
        self._last_plans: dict[tuple[Shape, Side], Plan] = {}
        """A side keeps its plan for as long as that works."""

    def hint(self, board: Board, limit: Limit) -> Hint:
        with self._engines.using(shape_in_use(board)) as engine:
            earlier = self._last_plans.get((engine.shape, board.turn))
            hint = find_hint(engine, board, Deadline.start(limit).with_margin(), earlier)
        self._keep_the_plan(hint.explanation)
        return hint

    def explain(self, board: Board, limit: Limit, *, may_plan: bool = False) -> Explanation:
        """The limit's time doesn't count a wait for the compiler."""
        with self._engines.using(shape_in_use(board)) as engine:
            if not engine.is_ready:
                found = explain(engine, board, Deadline().within(_QUICK_TRY_SECONDS))
                needs_no_advice = found.low >= 0 or is_trapped(found.position)
                if found.idea and len(found.line) <= MOST_NUMBERED and needs_no_advice:
                    return found
                engine.searcher(Deadline(stop=limit.stop))
            found = explain(engine, board, deadline := Deadline.start(limit))
            if may_plan:
                earlier = self._last_plans.get((engine.shape, board.turn))
                self._keep_the_plan(found := with_a_plan(found, engine, deadline, earlier))
            return found if found.plan else with_advice(found, engine, deadline)

    def hardest_defence(self, plan: Plan, board: Board, limit: Limit) -> int:
        """The column that holds out the longest against the other side's plan."""
        with self._engines.using(shape_in_use(board)) as engine:
            checker = checker_for(engine, Deadline.start(limit))
            return checker.hardest_defence(plan, position_of(board))

    def values(self, board: Board, seconds: float, limit: Limit) -> Iterator[dict[Move, Value]]:
        """The value of each column with room. It yields better values for `seconds` of search."""
        deadline, position = Deadline.start(limit), position_of(board)
        with self._engines.using(position.shape) as engine:
            yield from refine_values(engine, position, position.columns, seconds, deadline)

    def review(
        self, game: Board, seconds: float | None, limit: Limit, *, may_plan: bool = False
    ) -> Iterator[Judgement]:
        """Each move's judgement, last move first, with `seconds` for each."""
        with self._engines.using(shape_in_use(game)) as engine:
            yield from judge_moves(engine, game, seconds, Deadline.start(limit), may_plan)

    def _keep_the_plan(self, found: Explanation) -> None:
        if found.plan:
            self._last_plans[found.position.shape, found.turn] = found.plan.plan
