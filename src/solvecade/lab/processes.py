"""A crew of processes on this machine."""

import contextlib
import functools
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from typing import TypeVar

from solvecade.core.errors import SolvecadeError
from solvecade.lab.child import Child, ChildEndedError

T = TypeVar("T")
R = TypeVar("R")

_TRIES = 4


class Processes:
    """A thread hands jobs to each. If one dies, its job is run again in a new one."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._threads = ThreadPoolExecutor(size)
        self._children: dict[int, Child] = {}
        self._lock, self._is_closed = threading.Lock(), False

    def submit(self, function: Callable[[T], R], argument: T) -> Callable[[], R]:
        future = self._threads.submit(self._run, functools.partial(function, argument))
        return functools.partial(_result, future)

    def on_each(self, function: Callable[[], None]) -> None:
        """None outlives it."""

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for child in list(self._children.values()):
                child.close()
        self._threads.shutdown(cancel_futures=True)

    def _run(self, job: Callable[[], R]) -> R:
        thread = threading.get_ident()
        for _ in range(_TRIES):
            with self._lock:
                if self._is_closed:
                    raise CancelledError
                if thread not in self._children:
                    self._children[thread] = Child()
            with contextlib.suppress(ChildEndedError):
                return self._children[thread].call(job)
            del self._children[thread]
        raise SolvecadeError(
            f"a worker died {_TRIES} times over the same job: it may have run out of memory"
        )


def _result(future: Future[R]) -> R:
    while not future.done():  # An endless wait would hold Ctrl-C back on Windows.
        wait([future], timeout=0.1)
    return future.result()
