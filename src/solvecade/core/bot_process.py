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
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline, OutOfTimeError

_LONGEST_REPLY = 1 << 20


class BotError(Exception):
    """What a bot did wrong. The message completes a sentence that starts with "it"."""

    def __init__(self, message: str, traceback: str = "") -> None:
        super().__init__(message)
        self.traceback = traceback


class BotProcess:
    """What the child prints is passed to `log`. With no log, it goes to our standard error."""

    def __init__(self, command: list[str], log: Callable[[bytes], None] | None = None) -> None:
        environment = {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8:replace", **os.environ}
        stderr = subprocess.PIPE if log else None
        try:
            self._process: Any = children.start(command, environment, stderr=stderr, bufsize=-1)
        except OSError as error:
            raise InputError(f"can't run {command[0]}: {error.strerror}") from error
        self.is_closed = False
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._logger = threading.Thread(target=self._copy_printing, args=(log,), daemon=True)
        self._logger.start()
        threading.Thread(target=self._read_replies, daemon=True).start()

    def ask(self, request: object, deadline: Deadline, late: str = "ran out of time") -> Any:
        """The child's reply. Any failure ends the child, so that no late reply can be mistaken.

        It raises `BotError` if the child fails, with the message `late` if the deadline passes.
        It raises `OutOfTimeError` if the deadline's stop is set, or another thread calls `close`.
        """
        try:
            with contextlib.suppress(OSError, ValueError):  # If it has ended, no reply will come.
                self._process.stdin.write(json.dumps(request).encode() + b"\n")
                self._process.stdin.flush()
            reply = self._next_reply(deadline, late)
            if isinstance(reply, dict) and reply.keys() == {"error", "traceback"}:
                error = reply["error"]
                did = f"exited ({error})" if error.startswith("SystemExit") else f"raised {error}"
                raise BotError(did, reply["traceback"])
        except BaseException:
            self.close()
            raise
        return reply

    def close(self) -> None:
        """End the child and all that it started, and wait for its last output to be logged."""
        if not self.is_closed:
            self.is_closed = True
            children.end(self._process)
            with contextlib.suppress(OSError):  # Part of a request may be left unsent.
                self._process.stdin.close()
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
        with contextlib.suppress(ValueError):
            return json.loads(line)
        try:
            status = self._process.wait(1)
        except subprocess.TimeoutExpired:
            raise BotError("stopped answering") from None
        if status < 0:
            raise BotError(f"crashed ({signal.strsignal(-status)})")
        raise BotError(f"exited with status {status}")

    def _read_replies(self) -> None:
        with self._process.stdout as replies:
            while line := replies.readline(_LONGEST_REPLY):
                self._replies.put(line)
        self._replies.put(b"")

    def _copy_printing(self, log: Callable[[bytes], None] | None) -> None:
        if log:
            with self._process.stderr as printed:
                while chunk := printed.read1():
                    log(chunk)
