"""Running jobs with no threads.

Every search keeps reading the clock, to see whether its deadline has passed. So the clock is where
a job pauses: the host answers the page, and any new job runs there and then, on top of the paused
one. A lock that a paused job holds can't be waited for, as it won't be freed until later.

Where a browser has no shared memory, no message can arrive during a pause. So a long job also
returns after each of its steps, which lets the worker's event loop run.
"""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from threading import Event

from solvecade.app.context import Work

_SECONDS_BETWEEN_PAUSES = 0.01
_PAUSES_TO_END_IN = 10


@dataclass(eq=False)
class _Job:
    steps: Iterator[None]
    stop: Event
    is_long: bool
    pauses_since_stopped: int = 0


class Jobs:
    """`attend` does whatever the host has to. It is never called from inside itself."""

    def __init__(self, attend: Callable[[], None]) -> None:
        self._attend = attend
        self._waiting: list[_Job] = []
        self._running: list[_Job] = []
        """All but the last are paused."""
        self._is_attending, self._next_pause, self._seconds_paused = False, 0.0, 0.0

    @property
    def has_work(self) -> bool:
        return bool(self._waiting)

    def start(self, work: Work, is_long: bool = False) -> Event:
        stop = Event()
        self._waiting.append(_Job(iter(work(stop)), stop, is_long))
        return stop

    def take_a_turn(self) -> None:
        """Attend to the page, and run one step of a job."""
        self._attend_to_the_page()
        self._run_the_next()

    def now(self) -> float:
        """The running job's clock. It leaves out the time of the jobs that ran on top of it, so
        a level thinks for as long as it should."""
        if self._running and not self._is_attending and time.monotonic() >= self._next_pause:
            self._pause(self._running[-1])
        return time.monotonic() - self._seconds_paused

    def _pause(self, job: _Job) -> None:
        self._attend_to_the_page()
        job.pauses_since_stopped += job.stop.is_set()
        # A job that was stopped gets to end first, which frees its solver for the next one.
        if not 0 < job.pauses_since_stopped <= _PAUSES_TO_END_IN:
            paused_before, started = self._seconds_paused, time.monotonic()
            self._run_the_next()
            self._seconds_paused = paused_before + time.monotonic() - started

    def _run_the_next(self) -> None:
        """Short jobs go first, and a long one never holds up a short one."""
        self._waiting = [job for job in self._waiting if not job.stop.is_set()]
        job = min(self._waiting, key=lambda job: job.is_long, default=None)
        is_short_paused = any(not (job.is_long or job.stop.is_set()) for job in self._running)
        if job is None or (job.is_long and is_short_paused):
            return
        self._waiting.remove(job)
        self._running.append(job)
        try:
            for _ in job.steps:
                self._waiting.append(job)
                break
        finally:
            self._running.pop()
        self._attend_to_the_page()

    def _attend_to_the_page(self) -> None:
        self._is_attending = True
        try:
            self._attend()
        finally:
            self._is_attending = False
            self._next_pause = time.monotonic() + _SECONDS_BETWEEN_PAUSES
