"""Solving many positions at once."""

import dataclasses
from collections.abc import Callable, Generator, Iterable
from typing import Any, TypeVar

from solvecade.connect.engine.engine import Options
from solvecade.connect.solver import solver_with
from solvecade.core.jobs import Threads
from solvecade.core.limit import Limit

S = TypeVar("S")
T = TypeVar("T")
R = TypeVar("R")


def solve_each(
    job: Callable[[S, Limit, T], R],
    items: Iterable[T],
    options: Options,
    seconds: float | None = None,
    make: Callable[[Options], Any] = solver_with,
) -> Generator[R, None, None]:
    """Run the job on each item, with `seconds` for each, and yield the results in order.

    Each thread has its own solver and its own share of the memory, because unrelated positions
    gain nothing from a shared table. When there are fewer items than threads, the spare threads
    help with the searches that are running.
    """
    count = max(1, min(options.thread_count, int(options.megabytes)))
    busy: set[S] = set()
    share = dataclasses.replace(
        options,
        megabytes=options.megabytes / count,
        free_threads=lambda: options.thread_count // len(busy),
    )
    idle: list[S] = [make(share) for _ in range(count)]

    def run(item: T) -> R:
        busy.add(solver := idle.pop())
        try:
            return job(solver, Limit(time=seconds, stop=threads.stop), item)
        finally:
            busy.remove(solver)
            idle.append(solver)

    with Threads(count) as threads:
        yield from threads.map(run, items)
