"""Talking to a user's player in a child process, which can be ended at any moment.

Each request is a line of JSON on the child's standard input, and its reply is a line of JSON on
its standard output. A reply with the keys `error` and `traceback` reports an exception.
`children.serve` is the other side, for a child that is written in Python.
"""

import contextlib
import json
import os
import queue
import signal
import subprocess
import threading
from collections.abc import Callable
from typing import Any

from solvecade.core import children
from solvecade.core.errors import InputError, quote
from solvecade.core.limit import Deadline, OutOfTimeError

_LONGEST_REPLY = 1 << 20
_MOST_LINES_UNASKED = 8


class BotError(Exception):
    """What a bot did wrong. The message completes a sentence that starts with "it"."""

    def __init__(self, message: str, traceback: str = "") -> None:
        super().__init__(message)
        self.traceback = traceback


class BotProcess:
    """What the child prints is passed to `log`. With no log, it goes to our standard error.

    A child that `is_foreign` doesn't use `children.serve`, and so needs a guard.
    """

    def __init__(
        self,
        command: list[str],
        log: Callable[[bytes], None] | None = None,
        is_foreign: bool = False,
    ) -> None:
        environment = {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8:replace", **os.environ}
        stderr = subprocess.PIPE if log else None
        try:
            self._process: Any = children.start(command, environment, stderr=stderr, bufsize=-1)
        except OSError as error:
            raise InputError(f"can't run {command[0]}: {error.strerror}") from error
        self._guard = children.guard(self._process) if is_foreign else None
        self.is_closed = False
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._logger = threading.Thread(target=self._copy_printing, args=(log,), daemon=True)
        self._logger.start()
        threading.Thread(target=self._read_replies, daemon=True).start()
        threading.Thread(target=self._send_requests, daemon=True).start()

    def ask(self, request: object, deadline: Deadline, late: str = "ran out of time") -> Any:
        """The child's reply. Any failure ends the child, so that no late reply can be mistaken.

        It raises `BotError` if the child fails, with the message `late` if the deadline passes.
        It raises `OutOfTimeError` if the deadline's stop is set, or another thread calls `close`.
        """
        try:
            if not self._replies.empty() and (unasked := self._replies.get()):
                raise BotError(f"printed {_shown(unasked)} when it was not asked")
            self._requests.put(json.dumps(request).encode() + b"\n")
            reply = self._next_reply(deadline, late)
            if isinstance(reply, dict) and reply.keys() == {"error", "traceback"}:
                error = str(reply["error"])
                did = f"exited ({error})" if error.startswith("SystemExit") else f"raised {error}"
                raise BotError(did, str(reply["traceback"]))
        except BaseException:
            self.close()
            raise
        return reply

    def close(self) -> None:
        """End the child and all that it started, and wait for its last output to be logged."""
        if not self.is_closed:
            self.is_closed = True
            children.end(self._process)
            self._requests.put(b"")
            if self._guard:
                self._guard.kill()
                self._guard.communicate()
            if self._logger is not threading.current_thread():
                self._logger.join(1)

    def _next_reply(self, deadline: Deadline, late: str) -> Any:
        line = None
        while line is None:
            has_ended = self._process.poll() is not None
            try:
                line = self._replies.get(timeout=0.02)
            except queue.Empty:
                line = b"" if has_ended else None  # Its own children may hold the pipe open.
            if self.is_closed or (deadline.stop and deadline.stop.is_set()):
                raise OutOfTimeError
            if line is None and deadline.passed:
                raise BotError(late)
        if line:
            try:
                return json.loads(line)
            except (ValueError, RecursionError):
                raise BotError(f"answered {_shown(line)}, which is not JSON") from None
        try:
            status = self._process.wait(1)
        except subprocess.TimeoutExpired:
            raise BotError("stopped answering") from None
        if status < 0:
            raise BotError(f"crashed ({signal.strsignal(-status)})")
        raise BotError(f"exited with status {status}")

    def _send_requests(self) -> None:
        """This has a thread, as a child that doesn't read would make a write wait for ever."""
        with contextlib.suppress(OSError), self._process.stdin as requests:
            while request := self._requests.get():
                requests.write(request)
                requests.flush()

    def _read_replies(self) -> None:
        with self._process.stdout as replies:
            while line := replies.readline(_LONGEST_REPLY):
                self._replies.put(line)
                if self._replies.qsize() > _MOST_LINES_UNASKED:
                    break
        self._replies.put(b"")

    def _copy_printing(self, log: Callable[[bytes], None] | None) -> None:
        if log:
            with self._process.stderr as printed:
                while chunk := printed.read1():
                    log(chunk)


def seconds_until_stopped(move_time: float) -> float:
    """Keeping to its time is up to a user's player, which is stopped only when far past it."""
    return 10 * move_time + 5


def _shown(line: bytes) -> str:
    return quote(line.decode(errors="replace").strip())
