"""Slow work. The host runs it in the background, and its results are collected on a tick."""

import functools
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from threading import Event
from typing import NamedTuple, TypeVar

from solvecade.app.context import StartJob
from solvecade.core.errors import SolvecadeError
from solvecade.core.limit import Deadline, Limit

A = TypeVar("A")

Job = Callable[[Limit], A]

POLL_SECONDS = 0.02
"""How often to look for results while a job is running."""


class _Result(NamedTuple):
    name: str
    stop: Event
    deliver: Callable[[], object]
    is_last: bool


class BackgroundTasks:
    """Named jobs, each with a function `then` that `collect` calls with the job's result.

    The result of a job that was cancelled, or replaced by another of its name, is dropped.
    """

    def __init__(self, start_job: StartJob) -> None:
        self._start_job = start_job
        self._stop_flags: dict[str, Event] = {}
        self._results: deque[_Result] = deque()
        self._has_results = Event()

    @property
    def running(self) -> set[str]:
        """The names of the jobs whose last result has not been collected."""
        return set(self._stop_flags)

    def start(
        self, name: str, job: Job[A], then: Callable[[A], object], seconds: float | None = None
    ) -> None:
        self._start(name, lambda limit: [job(limit)], then, seconds, is_long=False)

    def stream(self, name: str, job: Job[Iterable[A]], then: Callable[[A], object]) -> None:
        """Start a job that gives one result after another."""
        self._start(name, job, then, None, is_long=True)

    def _start(
        self,
        name: str,
        job: Job[Iterable[A]],
        then: Callable[[A], object],
        seconds: float | None,
        is_long: bool,
    ) -> None:
        def work(stop: Event) -> Iterator[None]:
            try:
                for result in job(Limit(time=seconds, stop=stop)):
                    self._post(_Result(name, stop, functools.partial(then, result), not is_long))
                    if not is_long:
                        return
                    yield
                self._post(_Result(name, stop, lambda: None, is_last=True))
            except GeneratorExit:
                raise
            except BaseException as failure:
                self._post(_Result(name, stop, functools.partial(_raise, failure), is_last=True))

        self.cancel(name)
        try:
            self._stop_flags[name] = self._start_job(work, is_long)
        except SolvecadeError as failure:  # A job that can't start fails like any other.
            stop = self._stop_flags[name] = Event()
            self._post(_Result(name, stop, functools.partial(_raise, failure), is_last=True))

    def cancel(self, *names: str) -> None:
        for name in self._stop_flags.keys() & names:
            self._stop_flags.pop(name).set()

    def cancel_all(self) -> None:
        self.cancel(*self._stop_flags)

    def wait(self, seconds: float) -> None:
        """Block until there is a result to collect, or for at most so many seconds."""
        if self._stop_flags:
            Deadline().within(seconds).wait_for(self._has_results)

    def collect(self) -> bool:
        """Deliver the results so far, and say if there were any. A job's error is raised here."""
        self._has_results.clear()
        has_delivered = False
        for _ in range(len(self._results)):
            result = self._results.popleft()
            if self._stop_flags.get(result.name) is result.stop:
                if result.is_last:
                    del self._stop_flags[result.name]
                has_delivered = True
                result.deliver()
        return has_delivered

    def _post(self, result: _Result) -> None:
        self._results.append(result)
        self._has_results.set()


def _raise(failure: BaseException) -> None:
    raise failure
