"""A crew of processes on this machine."""

import functools
import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from solvecade.core import children
from solvecade.core.errors import SolvecadeError

T = TypeVar("T")
R = TypeVar("R")

_TRIES = 4


class Processes:
    """If one dies, the pool is started again, and the jobs that were not finished are run again."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._context = multiprocessing.get_context("spawn")  # Forking is unsafe beside threads.
        self._lifeline, self._held = self._context.Pipe(duplex=False)
        self._pool = self._new_pool()
        self._jobs: dict[Callable[[], Any], Future[Any]] = {}

    def submit(self, function: Callable[[T], R], argument: T) -> Callable[[], R]:
        job = functools.partial(function, argument)
        self._start(job)
        return functools.partial(self._result, job)

    def close(self) -> None:
        self._held.close()
        self._pool.shutdown(cancel_futures=True)
        self._lifeline.close()

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self.size, self._context, _become_a_worker, (self._lifeline,))

    def _start(self, job: Callable[[], Any]) -> None:
        # A new worker inherits this, so Ctrl-C can't catch it before it is ready.
        held_back = _mask_interrupts(signal.SIG_BLOCK) if hasattr(signal, "SIG_BLOCK") else None
        try:
            self._jobs[job] = self._pool.submit(job)
        except BrokenProcessPool as error:
            self._jobs[job] = Future()
            self._jobs[job].set_exception(error)
        finally:
            if held_back is False:
                _mask_interrupts(signal.SIG_UNBLOCK)

    def _result(self, job: Callable[[], R]) -> R:
        for _ in range(_TRIES):
            while not self._jobs[job].done():  # An endless wait would hold Ctrl-C back on Windows.
                wait([self._jobs[job]], timeout=0.1)
            if not isinstance(self._jobs[job].exception(), BrokenProcessPool):
                result: R = self._jobs.pop(job).result()
                return result
            self._pool.shutdown()
            self._pool = self._new_pool()
            for lost, future in list(self._jobs.items()):
                if not future.done() or isinstance(future.exception(), BrokenProcessPool):
                    self._start(lost)
        raise SolvecadeError(
            f"a worker died {_TRIES} times over the same job: it may have run out of memory"
        )


def _mask_interrupts(how: int) -> bool:
    """It says whether they were held back before."""
    return signal.SIGINT in signal.pthread_sigmask(how, [signal.SIGINT])


def _become_a_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the program to handle.
    if hasattr(signal, "SIG_UNBLOCK"):
        _mask_interrupts(signal.SIG_UNBLOCK)
    os.dup2(2, 1)  # What a player prints must not get among the results.
    children.end_after(functools.partial(lifeline.poll, None))
