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
from solvecade.core.limit import Deadline
from solvecade.lab.jobs import Crew, Where, batches, run_jobs

T = TypeVar("T")

_MOST_IN_A_JOB, NODES_IN_A_JOB = 64, 300_000

_worker = threading.local()


def compile_first(shape: Shape, where: Where, on_a_wait: Callable[[], None] = lambda: None) -> None:
    """Or each of this machine's workers would compile the same code."""
    if where.scheduler is None:
        kernel = Engine(shape, Options(book=False)).prepare()
        if not kernel.wait(Deadline().within(1)):
            on_a_wait()
        kernel.wait(Deadline())


def workers_solver(options: Options) -> Solver:
    """A worker keeps its solver from job to job. Exact scores don't depend on what it remembers."""
    if getattr(_worker, "options", None) != options:
        _worker.options, _worker.solver = options, solver_with(options)
    solver: Solver = _worker.solver
    return solver


def likely_nodes_after(shape: Shape, discs: int) -> float:
    """Only the number of discs tells on the estimate."""
    return likely_nodes(Position(shape, (1 << discs) - 1))


def in_jobs(items: Iterable[T], position_in: Callable[[T], Position | None]) -> Iterator[list[T]]:
    """Many easy positions go together, and a hard one alone."""

    def share_of_a_job(item: T) -> float:
        position = position_in(item)
        return max(1 / _MOST_IN_A_JOB, likely_nodes(position) / NODES_IN_A_JOB if position else 0)

    return batches(items, share_of_a_job)


def solve_afresh(
    crew: Crew, megabytes: float, positions: Iterable[Position]
) -> Iterator[tuple[int, int]]:
    """Each score and its nodes. With a new table each, the nodes don't depend on the workers."""
    job = functools.partial(_solve_afresh, Options(megabytes, threads=1, book=False))
    for results in run_jobs(crew, job, in_jobs(positions, lambda position: position)):
        yield from results


def _solve_afresh(options: Options, positions: list[Position]) -> list[tuple[int, int]]:
    solutions = (solver_with(options).solve(board_of(position)) for position in positions)
    return [(solution.low, solution.nodes) for solution in solutions]
