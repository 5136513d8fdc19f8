"""Running kernels off the calling thread, which stays free for Ctrl-C and the clock."""

import ctypes
import os
import threading
from collections.abc import Callable, Sequence

from solvecade.core.errors import SolvecadeError
from solvecade.core.limit import Deadline

_STACK_BYTES = 64 << 20  # Reserved, not touched. The deepest search on the widest board needs it.
_starting = threading.Lock()


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def start_thread(thread: threading.Thread) -> None:
    try:
        thread.start()
    except RuntimeError as error:
        cause = "the system refused to start a thread, so it may be short of memory"
        raise SolvecadeError(cause) from error


def race(calls: Sequence[Callable[[], int]], stop: ctypes.c_int64, deadline: Deadline) -> list[int]:
    """Make each call in a thread, and give their results.

    The flag `stop`, which the calls must heed, is set once one of them ends, the deadline passes,
    or the caller is interrupted.
    """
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
