"""Solving many positions at once."""

import dataclasses
import functools
import threading
from collections.abc import Callable, Generator, Iterable
from typing import Any, TypeVar

from solvecade.connect.engine.engine import Options
from solvecade.connect.solver import solver_with
from solvecade.core.limit import Limit
from solvecade.core.parallel import in_order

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

    Each thread takes its own items, and has its own share of the memory: unrelated positions gain
    nothing from one table. When there are too few items to go round, threads team up on them.
    """
    threads = max(1, min(options.thread_count, int(options.megabytes)))
    stop = threading.Event()
    limit = Limit(time=seconds, stop=stop)
    busy: set[S] = set()
    share = dataclasses.replace(
        options,
        megabytes=options.megabytes / threads,
        free_threads=lambda: options.thread_count // len(busy),
    )

    def run(solver: S, item: T) -> R:
        busy.add(solver)
        try:
            return job(solver, limit, item)
        finally:
            busy.remove(solver)

    workers = [functools.partial(run, make(share)) for _ in range(threads)]
    return in_order(workers, items, stop)
