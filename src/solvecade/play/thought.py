"""Thinking in the background, so that a front end never freezes."""

import atexit
import threading
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from solvecade.core.limit import Deadline, Limit

A = TypeVar("A")

_running: set["Thought[Any]"] = set()


class Thought(Generic[A]):
    """An answer that is being worked out. `about` says which state of which game it is for."""

    def __init__(self, think: Callable[[Limit], A], seconds: float | None, about: object) -> None:
        self.about = about
        self._stop, self._done = threading.Event(), threading.Event()
        self._failure: BaseException | None = None
        limit = Limit(time=seconds, stop=self._stop)
        _running.add(self)
        threading.Thread(target=self._run, args=(think, limit), daemon=True).start()

    @property
    def done(self) -> bool:
        return self._done.is_set()

    def cancel(self) -> None:
        """Have it finish now, with the best answer so far."""
        self._stop.set()

    def wait(self, deadline: Deadline) -> bool:
        """Whether it is done by then."""
        return deadline.wait_for(self._done)

    def result(self) -> A:
        """Wait for the answer."""
        self.wait(Deadline())
        if self._failure is not None:
            raise self._failure
        return self._answer

    def _run(self, think: Callable[[Limit], A], limit: Limit) -> None:
        try:
            self._answer = think(limit)
        except BaseException as failure:
            self._failure = failure
        _running.discard(self)
        self._done.set()


class Stream(Thought[None], Generic[A]):
    """A thought whose answers can be read in `so_far` while more are coming."""

    def __init__(
        self, think: Callable[[Limit], Iterable[A]], seconds: float | None, about: object
    ) -> None:
        self.so_far: list[A] = []

        def gather(limit: Limit) -> None:
            for answer in think(limit):
                self.so_far.append(answer)

        super().__init__(gather, seconds, about)

    def latest(self) -> A | None:
        """It never waits. What the thinking raised is raised here, once."""
        if failure := self._failure:
            self._failure = None
            raise failure
        return self.so_far[-1] if self.so_far else None


@atexit.register
def _stop_thinking() -> None:
    """Let each search leave its table before the program frees it. A user's bot may never stop."""
    thoughts, deadline = list(_running), Deadline().within(0.1)
    for thought in thoughts:
        thought.cancel()
    for thought in thoughts:
        thought.wait(deadline)
