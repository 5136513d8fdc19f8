"""Running kernels off the calling thread, which stays free for Ctrl-C and the clock.

A browser has no threads. There a kernel runs on the calling one, and calls back to check the clock.
"""

import ctypes
import functools
import os
import threading
from collections.abc import Callable, Sequence
from typing import Any

from solvecade.core.errors import SolvecadeError
from solvecade.core.limit import IN_A_BROWSER, Deadline

_STACK_BYTES = 64 << 20  # Reserved, not touched. The deepest search on the widest board needs it.
_starting = threading.Lock()


class StopFlag(ctypes.Structure):
    """A kernel stops once `value` is 1. `memory.is_stopped` explains the other two words."""

    _fields_ = tuple((name, ctypes.c_int64) for name in ("value", "countdown", "callback"))


def available_cores() -> int:
    if IN_A_BROWSER:
        return 1
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def start_thread(thread: threading.Thread) -> None:
    try:
        thread.start()
    except RuntimeError as error:
        cause = "the system refused to start a thread, so it may be short of memory"
        raise SolvecadeError(cause) from error


def race(calls: Sequence[Callable[[], int]], stop: StopFlag, deadline: Deadline) -> list[int]:
    """Make each call in a thread, and give their results.

    The flag `stop`, which the calls must heed, is set once one of them ends, the deadline passes,
    or the caller is interrupted.
    """
    if IN_A_BROWSER:
        return [_call_without_a_thread(calls[0], stop, deadline)]
    results: list[int] = []
    ended = threading.Event()

    def run(call: Callable[[], int]) -> None:
        try:
            results.append(call())
        finally:
            stop.value = 1
            ended.set()

    threads = [threading.Thread(target=run, args=(call,), daemon=True) for call in calls]
    try:
        with _starting:
            usual = threading.stack_size(_STACK_BYTES)
            try:
                for thread in threads:
                    start_thread(thread)
            finally:
                threading.stack_size(usual)
        deadline.wait_for(ended)
    finally:
        stop.value = 1
        for thread in threads:
            if thread.ident is not None:
                thread.join()
    return results


_calls_under_way: list[tuple[StopFlag, Deadline]] = []
"""Checking a deadline may run another job, so there can be several. The last one is running."""


def _call_without_a_thread(call: Callable[[], int], stop: StopFlag, deadline: Deadline) -> int:
    stop.callback = ctypes.cast(_callback(), ctypes.c_void_p).value
    _calls_under_way.append((stop, deadline))
    try:
        return call()
    finally:
        _calls_under_way.pop()
        stop.callback = 0


@functools.cache
def _callback() -> Any:
    def check_the_deadline() -> None:
        stop, deadline = _calls_under_way[-1]
        stop.value = deadline.passed

    return ctypes.CFUNCTYPE(None)(check_the_deadline)
