"""The coach: hints, explanations, column values and reviews, which share one solver."""

from collections.abc import Iterator

from solvecade.connect.board import Board, position_of, shape_in_use
from solvecade.connect.coach.explanations import Explanation, explain
from solvecade.connect.coach.hints import Hint, find_hint
from solvecade.connect.coach.review import Judgement, judge_moves
from solvecade.connect.coach.values import Value, refine_values
from solvecade.connect.engine.engine import Engines, Options
from solvecade.connect.notation import Move
from solvecade.core.limit import Deadline, Limit

_QUICK_TRY_SECONDS = 0.05
"""The time for an explanation that needs no compiled solver."""


class Coach:
    """It serves one thread at a time. An iterator keeps it busy until it ends or is closed."""

    def __init__(self, options: Options | None = None) -> None:
        self._engines = Engines(options or Options())

    def hint(self, board: Board, limit: Limit) -> Hint:
        with self._engines.using(shape_in_use(board)) as engine:
            return find_hint(engine, board, Deadline.start(limit).with_margin())

    def explain(self, board: Board, limit: Limit) -> Explanation:
        """The limit's time doesn't count a wait for the compiler."""
        with self._engines.using(shape_in_use(board)) as engine:
            if not engine.is_ready:
                if (found := explain(engine, board, Deadline().within(_QUICK_TRY_SECONDS))).idea:
                    return found
                engine.searcher(Deadline(stop=limit.stop))
            return explain(engine, board, Deadline.start(limit))

    def values(self, board: Board, seconds: float, limit: Limit) -> Iterator[dict[Move, Value]]:
        """The value of each column with room. It yields better values for `seconds` of search."""
        deadline, position = Deadline.start(limit), position_of(board)
        with self._engines.using(position.shape) as engine:
            yield from refine_values(engine, position, position.columns, seconds, deadline)

    def review(self, game: Board, seconds: float | None, limit: Limit) -> Iterator[Judgement]:
        """Each move's judgement, last move first, with `seconds` for each."""
        with self._engines.using(shape_in_use(game)) as engine:
            yield from judge_moves(engine, game, seconds, Deadline.start(limit))
