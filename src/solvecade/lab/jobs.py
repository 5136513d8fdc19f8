"""Running many jobs, on this machine's cores or on a Dask cluster.

A job is a function and an argument. Its result must depend on those alone,
as it may be run anywhere, and again if its worker is lost.
"""

import collections
import contextlib
import functools
import itertools
import numbers
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from solvecade.core.errors import InputError, wrong_type
from solvecade.core.native.threads import available_cores

T = TypeVar("T")
R = TypeVar("R")

MOST_PROCESSES = 256

_AHEAD = 64
"""The jobs for each worker that may be under way past a slow one. It bounds the memory."""
_AHEAD_AT_FIRST = 8
"""Making arguments takes time too, and the first results should not wait for that."""


class Crew(Protocol):
    @property
    def size(self) -> int:
        """How many jobs it can run at once."""

    def submit(self, function: Callable[[T], R], argument: T) -> Callable[[], R]:
        """Start a job, and give a function that waits for its result."""

    def on_each(self, function: Callable[[], None]) -> None:
        """Have each worker that will outlive the crew tidy up."""


class _ThisThread:
    size = 1

    def submit(self, function: Callable[[T], R], argument: T) -> Callable[[], R]:
        return functools.partial(function, argument)

    def on_each(self, function: Callable[[], None]) -> None:
        function()

    def close(self) -> None:
        """Nothing was started."""


@dataclass(frozen=True)
class Where:
    """`scheduler` is a Dask cluster's address, and `jobs` a number of processes on this machine.

    With neither, there is a process for each core, unless the work is to be done `in_place`.
    """

    jobs: int | None = None
    scheduler: str | None = None
    in_place: bool = False

    @classmethod
    def for_a_caller(cls, jobs: int | None, scheduler: str | None) -> "Where":
        """Python's callers work in their own thread, unless they ask for workers."""
        if not isinstance(jobs, numbers.Integral | None):
            raise wrong_type("jobs", "a number of processes", jobs)
        if not isinstance(scheduler, str | None):
            raise wrong_type("scheduler", "an address, such as client.scheduler.address", scheduler)
        return cls(jobs, scheduler, in_place=jobs is None and scheduler is None)

    def __post_init__(self) -> None:
        if self.jobs is not None and self.scheduler is not None:
            raise InputError("give either --jobs or --scheduler, not both")
        if self.jobs is not None and not 1 <= self.jobs <= MOST_PROCESSES:
            raise InputError(f"{self.jobs} jobs is outside the limit of 1 to {MOST_PROCESSES}")

    @contextlib.contextmanager
    def crew(self) -> Iterator[Crew]:
        """However this ends, its jobs are dropped. Dask lets those that have begun run out."""
        crew: Any
        if self.in_place:
            crew = _ThisThread()
        elif self.scheduler is not None:
            from solvecade.lab.cluster import Cluster

            crew = Cluster(self.scheduler)
        else:
            from solvecade.lab.processes import Processes

            crew = Processes(self.jobs or min(available_cores(), MOST_PROCESSES))
        with contextlib.closing(crew):
            yield crew


def run_jobs(
    crew: Crew, function: Callable[[T], R], arguments: Iterable[T]
) -> Generator[R, None, None]:
    """Yield the results in the order of the arguments, which are read only as they are needed.

    If reading them raises an error, the results of those before it still come first.
    """
    waiting: collections.deque[Callable[[], R]] = collections.deque()
    rest, failure = iter(arguments), None
    for done in itertools.count():
        ahead = min(_AHEAD * crew.size, _AHEAD_AT_FIRST * crew.size + done)
        try:
            for argument in itertools.islice(rest, max(0, ahead - len(waiting))):
                waiting.append(crew.submit(function, argument))
        except InputError as error:
            rest, failure = iter(()), error
        if not waiting:
            break
        yield waiting.popleft()()
    if failure:
        raise failure


def batches(items: Iterable[T], share: Callable[[T], float]) -> Iterator[list[T]]:
    """Sending a job costs about a millisecond, so small pieces of work go in batches.

    `share` says how much of a batch an item fills.
    """
    batch: list[T] = []
    filled = 0.0
    try:
        for item in items:
            batch.append(item)
            if (filled := filled + share(item)) > 0.999:
                yield batch
                batch, filled = [], 0.0
    except InputError:
        yield from filter(None, [batch])
        raise
    yield from filter(None, [batch])
