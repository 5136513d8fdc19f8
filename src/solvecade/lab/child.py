"""A Python process that makes calls for this one, and can be ended in the middle of any."""

import contextlib
import functools
import os
import pickle
import queue
import sys
import threading
import traceback
from collections.abc import Callable
from typing import IO, TypeVar

import cloudpickle

from solvecade.core import children
from solvecade.core.errors import SolvecadeError

R = TypeVar("R")

# It finds the same modules as its parent, but doesn't run the parent's script again.
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as child; child.serve()"


class ChildEndedError(Exception):
    """The message says how."""


class Child:
    """It serves one thread. What it prints goes to this program's standard error."""

    def __init__(self) -> None:
        command = [sys.executable, "-c", _PROGRAM, *sys.path]
        self._process = children.start(command, dict(os.environ), stderr=None, bufsize=-1)
        assert self._process.stdin
        assert self._process.stdout
        self._calls, self._replies = self._process.stdin, self._process.stdout
        self._is_late = False

    def call(self, function: Callable[[], R], seconds: float | None = None) -> R:
        """What the function gives or raises. Past `seconds`, the child is ended."""
        watch = None
        if seconds is not None:
            watch = threading.Timer(min(seconds, threading.TIMEOUT_MAX), self._give_up)
            watch.start()
        try:
            _send(self._calls, function)
            reply = pickle.load(self._replies)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.close()
            late = f"gave no answer in {seconds:g} s, and was stopped" if self._is_late else ""
            raise ChildEndedError(late or children.ending(self._process.returncode)) from None
        finally:
            if watch:
                watch.cancel()
        result: R
        result, error = pickle.loads(reply)
        if error:
            raise error
        return result

    @property
    def is_running(self) -> bool:
        return self._process.returncode is None

    def close(self) -> None:
        """Any thread may end it."""
        if self.is_running:
            children.end(self._process)

    def __del__(self) -> None:
        self.close()
        with contextlib.suppress(OSError):  # Part of a call may be left unsent.
            self._calls.close()
        self._replies.close()

    def _give_up(self) -> None:
        self._is_late = True
        self.close()


def serve() -> None:
    """The child's side. The calls stop coming however the parent ends."""
    calls, replies = os.fdopen(children.standard_input(), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    waiting: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    children.end_after(functools.partial(_listen, calls, waiting))
    reply: tuple[object, Exception | None]
    while True:
        try:
            reply = pickle.loads(waiting.get())(), None
        except Exception as error:
            if not isinstance(error, SolvecadeError):
                error.add_note(f"In a worker:\n{traceback.format_exc()}")
            reply = None, error
        _send(replies, reply)


def _listen(calls: IO[bytes], waiting: queue.SimpleQueue[bytes]) -> None:
    while True:
        waiting.put(pickle.load(calls))


def _send(stream: IO[bytes], content: object) -> None:
    """It is pickled twice, so that a fault in unpickling it can't leave the stream out of step."""
    pickle.dump(cloudpickle.dumps(content), stream)
    stream.flush()
