"""The solver's work as jobs."""

import functools
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from solvecade.connect import Solver
from solvecade.connect.board import board_of
from solvecade.connect.engine.engine import Options
from solvecade.connect.engine.root import likely_nodes
from solvecade.connect.position import Position
from solvecade.connect.solver import solver_with
from solvecade.lab.jobs import Crew, batches, run_jobs

T = TypeVar("T")

_MOST_IN_A_JOB, _NODES_IN_A_JOB = 64, 300_000

_worker = threading.local()


def workers_solver(options: Options) -> Solver:
    """A worker keeps its solver from job to job. Exact scores don't depend on what it remembers."""
    if getattr(_worker, "options", None) != options:
        _worker.options, _worker.solver = options, solver_with(options)
    solver: Solver = _worker.solver
    return solver


def in_jobs(items: Iterable[T], position_in: Callable[[T], Position | None]) -> Iterator[list[T]]:
    """Many easy positions go together, and a hard one alone."""

    def share_of_a_job(item: T) -> float:
        position = position_in(item)
        return max(1 / _MOST_IN_A_JOB, likely_nodes(position) / _NODES_IN_A_JOB if position else 0)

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
