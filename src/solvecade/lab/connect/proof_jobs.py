"""What a worker does for a long proof. The threads of one process share one table."""

import contextlib
import threading
import time
from collections.abc import Iterator
from typing import NamedTuple

from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.engine.root import Bounds
from solvecade.connect.engine.searcher import Searcher
from solvecade.connect.position import Position
from solvecade.connect.proof_tree import Moves, Outcome, position_after
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline


class Job(NamedTuple):
    """To find out, within `budget` nodes, whether the score after some moves meets a target."""

    root: Position
    moves: Moves
    target: int
    hopeful: bool
    budget: int


class _Searchers:
    """Lends a searcher to each thread. They share the table of `first`, which never searches."""

    def __init__(self, first: Searcher) -> None:
        self._first = first
        self._idle: list[Searcher] = []
        self._lent = self._nodes = 0
        self._returned = threading.Condition()

    @contextlib.contextmanager
    def borrow(self) -> Iterator[Searcher]:
        """If the table should grow, this first waits for the jobs that are using it."""
        table = self._first.table
        with self._returned:
            self._returned.wait_for(
                lambda: not (self._lent and table.is_too_small_for(self._nodes))
            )
            table.grow_for(self._nodes)
            searcher = self._idle.pop() if self._idle else self._first.companion()
            searcher.nodes, self._lent = 0, self._lent + 1
        try:
            yield searcher
        finally:
            with self._returned:
                self._idle.append(searcher)
                self._nodes, self._lent = self._nodes + searcher.nodes, self._lent - 1
                self._returned.notify_all()


_searchers: dict[tuple[Shape, float], _Searchers] = {}
_lock = threading.Lock()


def run_job(job: Job, megabytes: float, stop: threading.Event | None) -> Outcome:
    before = position_after(job.root, job.moves[:-1])
    last_disc = before.landing(job.moves[-1]) if job.moves else 0
    position = position_after(before, job.moves[-1:])
    with _searchers_for(position.shape, megabytes, Deadline(stop=stop)).borrow() as searcher:
        started = time.perf_counter()
        score = searcher.probe(
            position,
            job.target,
            Deadline(stop=stop),
            job.budget,
            last_disc=last_disc,
            hopeful=job.hopeful,
        )
        if stop and stop.is_set():
            raise InterruptedError
        columns = tuple(searcher.unfinished_columns()) if score is None else ()
        seconds = round(time.perf_counter() - started, 4)
        return Outcome(job.moves, job.target, score, columns, searcher.nodes, seconds)


def free_the_tables() -> None:
    with _lock:
        _searchers.clear()


def is_right(root: Position, megabytes: float, stop: threading.Event | None, job: Outcome) -> bool:
    """Whether a new search, with an empty table, agrees with what a job found."""
    position, deadline = position_after(root, job.moves), Deadline(stop=stop)
    searcher = _new_searcher(root.shape, megabytes, deadline)

    def meets(position: Position, target: int) -> bool:
        bounds = Bounds.by_the_rules(position)
        bounds.probe(searcher, target, deadline)
        return bounds.low >= target

    if job.score is None:
        ruled_out = (column for column in position.columns if column not in job.columns)
        return all(meets(position.play(column), 1 - job.target) for column in ruled_out)
    if job.score >= job.target:
        return meets(position, job.score)
    return not meets(position, job.score + 1)


def _searchers_for(shape: Shape, megabytes: float, deadline: Deadline) -> _Searchers:
    with _lock:
        if (shape, megabytes) not in _searchers:
            _searchers.clear()  # A proof that was killed leaves its table on a cluster's workers.
            _searchers[shape, megabytes] = _Searchers(_new_searcher(shape, megabytes, deadline))
        return _searchers[shape, megabytes]


def _new_searcher(shape: Shape, megabytes: float, deadline: Deadline) -> Searcher:
    searcher = Engine(shape, Options(megabytes, threads=1, book=False)).searcher(deadline)
    if searcher is None:
        raise InterruptedError
    return searcher
