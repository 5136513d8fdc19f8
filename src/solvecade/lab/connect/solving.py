"""The solver's work as jobs."""

import functools
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from solvecade.connect import Solver
from solvecade.connect.board import board_of
from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.engine.root import likely_nodes
from solvecade.connect.position import Position
from solvecade.connect.shape import Shape
from solvecade.connect.solver import solver_with
from solvecade.core.jobs import Executor, batches
from solvecade.core.limit import Deadline

T = TypeVar("T")

_MOST_IN_A_JOB, NODES_IN_A_JOB = 64, 300_000

_worker = threading.local()


def compile_first(
    shape: Shape, executor: Executor, if_slow: Callable[[], None] = lambda: None
) -> None:
    """Compile the solver before the jobs start, so that the workers don't each compile it."""
    if executor.is_local:
        kernel = Engine(shape, Options(book=False)).prepare()
        if not kernel.wait(Deadline().within(1)):
            if_slow()
        kernel.wait(Deadline())


def worker_options(options: Options, executor: Executor) -> Options:
    """The workers on this machine share the memory equally. On a cluster, each has all of it."""
    sharers = executor.size if executor.is_local else 1
    return Options(max(1, options.megabytes / sharers), threads=1, book=options.book)


def workers_solver(options: Options) -> Solver:
    """A worker keeps its solver from job to job. Exact scores don't depend on what it remembers."""
    if getattr(_worker, "options", None) != options:
        _worker.options, _worker.solver = options, solver_with(options)
    solver: Solver = _worker.solver
    return solver


def likely_nodes_after(shape: Shape, discs: int) -> float:
    """The estimate depends only on the number of discs."""
    return likely_nodes(Position(shape, (1 << discs) - 1))


def in_jobs(items: Iterable[T], position_in: Callable[[T], Position | None]) -> Iterator[list[T]]:
    """Group positions into jobs. Many easy ones share a job, and a hard one has its own."""

    def share_of_a_job(item: T) -> float:
        position = position_in(item)
        return max(1 / _MOST_IN_A_JOB, likely_nodes(position) / NODES_IN_A_JOB if position else 0)

    return batches(items, share_of_a_job)


def solve_afresh(
    executor: Executor, megabytes: float, positions: Iterable[Position]
) -> Iterator[tuple[int, int]]:
    """Each score and its nodes. With a new table each, the nodes don't depend on the workers."""
    job = functools.partial(_solve_afresh, Options(megabytes, threads=1, book=False))
    for results in executor.map(job, in_jobs(positions, lambda position: position)):
        yield from results


def _solve_afresh(options: Options, positions: list[Position]) -> list[tuple[int, int]]:
    solutions = (solver_with(options).solve(board_of(position)) for position in positions)
    return [(solution.low, solution.nodes) for solution in solutions]
