"""Slow work. The host runs it in the background, and its results are collected on a tick."""

import functools
from collections import deque
from collections.abc import Callable, Iterable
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
        self,
        name: str,
        job: Job[A],
        then: Callable[[A], object],
        seconds: float | None = None,
        is_long: bool = False,
    ) -> None:
        def work(stop: Event) -> None:
            deliver: Callable[[], object]
            try:
                deliver = functools.partial(then, job(Limit(time=seconds, stop=stop)))
            except BaseException as failure:
                deliver = functools.partial(_raise, failure)
            self._post(_Result(name, stop, deliver, is_last=True))

        self.cancel(name)
        try:
            self._stop_flags[name] = self._start_job(work, is_long)
        except SolvecadeError as failure:  # A job that can't start fails like any other.
            stop = self._stop_flags[name] = Event()
            self._post(_Result(name, stop, functools.partial(_raise, failure), is_last=True))

    def stream(self, name: str, job: Job[Iterable[A]], then: Callable[[A], object]) -> None:
        """Start a job that gives one result after another."""

        def post_each(limit: Limit) -> None:
            assert limit.stop
            for result in job(limit):
                self._post(_Result(name, limit.stop, functools.partial(then, result), False))

        self.start(name, post_each, lambda _: None, is_long=True)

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
