"""Work in the background, so that a front end never freezes. Only this knows of threads."""

import atexit
import functools
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import TypeVar

from solvecade.core.limit import Deadline, Limit

A = TypeVar("A")

Job = Callable[[Limit], A]

_running: dict[threading.Thread, threading.Event] = {}


class _Stop(threading.Event):
    """A search looks at this all the time, so it is also where one gives way."""

    quiet_until = 0.0

    def is_set(self) -> bool:
        if (pause := _Stop.quiet_until - time.monotonic()) > 0:
            time.sleep(pause)
        return super().is_set()


def give_way(seconds: float) -> None:
    """Have every search pause. Beside one that is in Python, each of the caller's system calls
    would wait to get the GIL back, and saving and sending a move makes dozens."""
    _Stop.quiet_until = time.monotonic() + seconds


class Thinking:
    """One activity's `jobs`, each under a name. A job's answers go to its `then`, in `take_in`.

    A job that is cancelled, or replaced by another of its name, is never heard of again.
    """

    def __init__(self) -> None:
        self.jobs: dict[str, threading.Event] = {}
        self._answers: deque[tuple[str, Limit, Callable[[], object], bool]] = deque()
        self._news = threading.Event()

    def start(
        self, name: str, job: Job[A], then: Callable[[A], object], seconds: float | None = None
    ) -> None:
        def work() -> None:
            try:
                self._post(name, limit, functools.partial(then, job(limit)), True)
            except BaseException as failure:
                self._post(name, limit, functools.partial(_raise, failure), True)
            del _running[thread]

        self.cancel(name)
        thread = threading.Thread(target=work, daemon=True)
        self.jobs[name] = _running[thread] = _Stop()
        limit = Limit(time=seconds, stop=self.jobs[name])
        thread.start()

    def stream(self, name: str, job: Job[Iterable[A]], then: Callable[[A], object]) -> None:
        """For a job that gives one answer after another."""

        def gather(limit: Limit) -> None:
            for answer in job(limit):
                self._post(name, limit, functools.partial(then, answer), False)

        self.start(name, gather, lambda _: None)

    def cancel(self, *names: str) -> None:
        for name in self.jobs.keys() & names:
            self.jobs.pop(name).set()

    def wait(self, seconds: float) -> None:
        """Until there may be something to take in, or for so long."""
        if self.jobs:
            Deadline().within(seconds).wait_for(self._news)

    def take_in(self) -> bool:
        """Say whether there was anything. What a job raised is raised here."""
        self._news.clear()
        has_news = False
        for _ in range(len(self._answers)):
            name, limit, then, is_last = self._answers.popleft()
            if self.jobs.get(name) is limit.stop:
                if is_last:
                    del self.jobs[name]
                has_news = True
                then()
        return has_news

    def _post(self, name: str, limit: Limit, then: Callable[[], object], is_last: bool) -> None:
        self._answers.append((name, limit, then, is_last))
        self._news.set()


def _raise(failure: BaseException) -> None:
    raise failure


@atexit.register
def _stop_thinking() -> None:
    """Let each search leave its table before the program frees it. A user's bot may never stop."""
    running, deadline = _running.copy(), Deadline().within(0.1)
    for stop in running.values():
        stop.set()
    for thread in filter(threading.Thread.is_alive, running):
        thread.join(deadline.remaining)
