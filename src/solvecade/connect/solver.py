"""The exact solver, as a library."""

import contextlib
import functools
import time

from solvecade.connect.board import Board, position_of
from solvecade.connect.engine.engine import Engine, Engines, Options
from solvecade.connect.engine.root import Bounds, narrow, narrow_all
from solvecade.connect.plain import PlainSolver
from solvecade.connect.position import Position, sign, win_score
from solvecade.connect.results import Analysis, Solution
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline, Limit, OutOfTimeError

_PLAIN_SECONDS = 2.0
"""How long the plain solver may try a position while the kernel is being compiled."""


class Solver:
    """Finds exact scores on any board. Keep one for many positions, as it remembers what it proves.

    `memory` is the most that its transposition table may take, in MB, and `threads` is the most
    threads that a search may use. Both default to what suits the machine. The first time that a
    board shape needs a hard search, the solver waits some seconds for the compiler. That wait does
    not count toward a time limit.
    """

    def __init__(
        self, *, memory: float | None = None, threads: int | None = None, book: bool = True
    ) -> None:
        self._engines = Engines(Options.for_solving(memory, threads, book))

    def solve(self, board: Board, limit: Limit | None = None, *, weak: bool = False) -> Solution:
        """The position's score, or with `weak`, only its sign."""
        position = position_of(board)
        [(low, high)], nodes, seconds = self._search(position.shape, [position], limit, weak)
        time_limit = limit.time if limit else None
        line = functools.partial(_find_best_line, board.copy(), self._engines.options, time_limit)
        return Solution(low=low, high=high, weak=weak, nodes=nodes, seconds=seconds, _line=line)

    def analyze(self, board: Board, limit: Limit | None = None, *, weak: bool = False) -> Analysis:
        """What the side to move gets by playing in each column."""
        position = position_of(board)
        bounds: list[tuple[int, int] | None] = [None] * board.width
        replies: dict[int, Position] = {}
        for column in position.columns:
            if position.wins(column):
                score = 1 if weak else win_score(position.empty)
                bounds[column] = (score, score)
            else:
                replies[column] = position.play(column)
        distinct = {reply.key: reply for reply in replies.values()}  # Mirror images count once.
        found, nodes, seconds = self._search(position.shape, list(distinct.values()), limit, weak)
        by_key = dict(zip(distinct, found, strict=True))
        for column, reply in replies.items():
            low, high = by_key[reply.key]
            bounds[column] = (-high, -low)
        return Analysis(bounds=bounds, weak=weak, nodes=nodes, seconds=seconds, _board=board.copy())

    def _search(
        self, shape: Shape, positions: list[Position], limit: Limit | None, weak: bool
    ) -> tuple[list[tuple[int, int]], int, float]:
        """Each position's proved bounds, and the nodes and seconds that they took."""
        nodes, seconds, stop = 0, 0.0, Deadline.start(limit).stop
        with self._engines.using(shape) as engine:
            found = [engine.at_a_glance(position) for position in positions]
            pending = [bounds for bounds in found if not bounds.is_settled(weak)]
            if pending and engine.wants_a_plain_answer():
                started = time.perf_counter()
                if nodes := _solve_in_python(pending, Deadline.start(limit)):
                    pending, seconds = [], time.perf_counter() - started
            if pending and (searcher := engine.searcher(Deadline(stop=stop))):
                started = time.perf_counter()
                narrow_all(searcher, pending, Deadline.start(limit), weak)
                nodes, seconds = searcher.nodes, time.perf_counter() - started
        if weak:
            return [(sign(b.low), sign(b.high)) for b in found], nodes, seconds
        return [(b.low, b.high) for b in found], nodes, seconds


def _solve_in_python(pending: list[Bounds], deadline: Deadline) -> int:
    """Settle every score with the plain solver, and return the number of nodes that it searched.

    If its time runs out, it changes none of the bounds, and returns 0.
    """
    solver = PlainSolver(deadline.within(_PLAIN_SECONDS))
    try:
        scores = [solver.score(bounds.position) for bounds in pending]
    except OutOfTimeError:
        return 0
    for bounds, score in zip(pending, scores, strict=True):
        bounds.low = bounds.high = score
    return solver.nodes


def _find_best_line(board: Board, options: Options, seconds: float | None) -> list[int] | None:
    """The columns of best play to the end of the game, or None if the time runs out.

    It uses a new engine, so that a `Solution` doesn't keep its solver's table in memory.
    """
    from solvecade.connect.coach.lines import best_line
    from solvecade.connect.engine.mate_search import MateSearch

    position = position_of(board)
    engine = Engine(position.shape, options)
    searcher, bounds = engine.searcher(Deadline()), engine.at_a_glance(position)
    assert searcher
    deadline = Deadline.start(Limit(time=seconds))
    narrow(searcher, bounds, deadline)
    if bounds.is_settled():
        last = board.moves[-1] if board.moves else None
        with contextlib.suppress(OutOfTimeError):
            return best_line(position, bounds.low, last, MateSearch(engine, deadline))
    return None


def score_late(
    solver: Solver, shape: Shape, discs: int, scores: int, count: int, weak: bool
) -> float:
    """Run `Searcher.score_late` with this solver, and return the seconds that it took."""
    with solver._engines.using(shape) as engine:
        searcher = engine.searcher(Deadline())
        assert searcher
        started = time.perf_counter()
        searcher.score_late(discs, scores, count, weak)
        return time.perf_counter() - started


def solver_with(options: Options) -> Solver:
    """A solver with options that only the project's own batches need."""
    solver = Solver(memory=options.megabytes)
    solver._engines = Engines(options)
    return solver
