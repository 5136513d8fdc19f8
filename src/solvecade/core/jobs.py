"""Running jobs at the same time, with the results in the order of the jobs, or as they come.

Threads run them here. `lab/executors.py` adds worker processes and Dask clusters.
"""

import abc
import concurrent.futures
import contextlib
import functools
import queue
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Generic, Self, TypeVar

from solvecade.core.errors import InputError

T = TypeVar("T")
R = TypeVar("R")

_JOBS_AHEAD = 128
"""How many jobs each worker may get ahead of a slow one. This limits the memory that is used."""

_SECONDS_IN_A_WAIT = 0.05
"""On Windows, Ctrl-C can't interrupt a wait that has no timeout."""


class Executor(abc.ABC):
    """Workers that run jobs. Leaving its `with` block drops the jobs that have not finished."""

    size = 1
    """How many jobs it can run at once."""
    is_local = True
    """Whether the workers share this machine's memory and compiled code."""

    @abc.abstractmethod
    def submit(self, job: Callable[[], R]) -> Callable[[], R]:
        """Start a job, and return a function that waits for its result."""

    def clean_up(self, function: Callable[[], None]) -> None:
        """Call the function in each process that has run jobs and will outlive this executor."""
        function()

    def __enter__(self) -> Self:
        return self

    @abc.abstractmethod
    def __exit__(self, *error: object) -> None: ...

    def map(self, function: Callable[[T], R], items: Iterable[T]) -> Generator[R, None, None]:
        """Yield the function's result for each item, in order.

        Another thread reads the items, so a wait for input delays no result. If reading them
        raises an error, it is raised here after the results of the earlier items.
        """
        pending: queue.Queue[Callable[[], R] | Exception | None] = queue.Queue(_JOBS_AHEAD)
        abandoned = threading.Event()

        def submit_all() -> None:
            try:
                for item in items:
                    pending.put(self.submit(functools.partial(function, item)))
                    if abandoned.is_set():
                        return
                pending.put(None)
            except Exception as error:
                pending.put(error)

        threading.Thread(target=submit_all, daemon=True).start()
        try:
            while (wait_for_result := pending.get()) is not None:
                if isinstance(wait_for_result, Exception):
                    raise wait_for_result
                pending.maxsize = _JOBS_AHEAD * self.size  # A cluster can grow.
                yield wait_for_result()
        finally:
            abandoned.set()
            while not pending.empty():  # The other thread may be waiting for room.
                pending.get()


class Threads(Executor):
    """Leaving its `with` block sets `stop` and waits for the jobs, so long jobs must watch that."""

    def __init__(self, size: int) -> None:
        self.size, self.stop = size, threading.Event()
        self._threads = concurrent.futures.ThreadPoolExecutor(size)

    def submit(self, job: Callable[[], R]) -> Callable[[], R]:
        return functools.partial(_result_of, self._threads.submit(job))

    def __exit__(self, *error: object) -> None:
        self.stop.set()
        self._threads.shutdown(cancel_futures=True)


def _result_of(future: concurrent.futures.Future[R]) -> R:
    while not future.done():
        with contextlib.suppress(TimeoutError):
            future.exception(_SECONDS_IN_A_WAIT)
    return future.result()


class AnyOrder(Generic[R]):
    """Jobs whose results are taken as they come, as the next jobs depend on them."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._unfinished: set[concurrent.futures.Future[R]] = set()

    def __len__(self) -> int:
        """How many jobs have been started, whose results have not been taken."""
        return len(self._unfinished)

    def start(self, job: Callable[[], R]) -> None:
        wait_for_result = self._executor.submit(job)
        future: concurrent.futures.Future[R] = concurrent.futures.Future()

        def wait() -> None:
            try:
                future.set_result(wait_for_result())
            except Exception as error:
                future.set_exception(error)

        self._unfinished.add(future)
        threading.Thread(target=wait, daemon=True).start()

    def next_result(self) -> R:
        while not (finished := [future for future in self._unfinished if future.done()]):
            concurrent.futures.wait(
                self._unfinished, _SECONDS_IN_A_WAIT, concurrent.futures.FIRST_COMPLETED
            )
        future = finished[0]
        self._unfinished.remove(future)
        return future.result()


def batches(items: Iterable[T], share: Callable[[T], float]) -> Iterator[list[T]]:
    """Group small pieces of work, since sending a job to a process costs about a millisecond.

    `share` gives the fraction of a batch that an item fills.
    """
    batch: list[T] = []
    filled = 0.0
    try:
        for item in items:
            batch.append(item)
            filled += share(item)
            if filled > 0.999:
                yield batch
                batch, filled = [], 0.0
    except InputError:
        if batch:  # The items before the bad one are still worked on.
            yield batch
        raise
    if batch:
        yield batch
