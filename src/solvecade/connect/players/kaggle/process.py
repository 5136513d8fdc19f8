"""The process that a bot runs in."""

import contextlib
import json
import os
import queue
import shutil
import subprocess
import threading
from pathlib import Path
from typing import IO, Any

from solvecade.connect.players.kaggle.log import Log
from solvecade.core import children
from solvecade.core.errors import InputError, quote
from solvecade.core.limit import Deadline, OutOfTimeError

_RUNNER = Path(__file__).with_name("runner.py")
_SECONDS_TO_START = 60
_LONGEST_REPLY = 1 << 20


class EndedError(Exception):
    """The process has gone. The message says how."""


def find_python(given: str) -> str:
    """A command, a path or a virtual environment. A link is kept, as it may be an environment's."""
    path = os.path.expanduser(given)
    for candidate in (path, f"{path}/bin/python", f"{path}/Scripts/python.exe"):
        if given and (found := shutil.which(candidate)):
            return os.path.abspath(found)
    raise InputError(f"there is no Python at {quote(given, 200)} to run a bot in")


class BotProcess:
    def __init__(self, python: str, log: Log) -> None:
        environment = {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8:replace", **os.environ}
        try:
            self._process = children.start([python, "-u", str(_RUNNER)], environment)
        except OSError as error:
            raise InputError(f"can't run {python}: {error.strerror}") from error
        self._python, self._log, self._is_closed = python, log, False
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._copier = threading.Thread(
            target=self._copy, args=(self._process.stderr,), daemon=True
        )
        self._copier.start()
        threading.Thread(target=self._listen, args=(self._process.stdout,), daemon=True).start()

    def wait_until_ready(self, stop: threading.Event | None) -> None:
        """Starting Python is not the bot's doing, so it has a clock of its own."""
        with contextlib.suppress(EndedError):
            reply = self.ask({}, Deadline(stop=stop).within(_SECONDS_TO_START))
            if reply == {} or (stop and stop.is_set()):
                return
        self.close()
        self._log.note(f"{self._python} did not start.")
        raise InputError(
            f"{self._python} did not start as Python 3.8 or later: see {self._log.path}"
        )

    def ask(self, request: dict[str, Any], deadline: Deadline) -> dict[str, Any] | None:
        """None means that the deadline passed. If `close` ends it, that is `OutOfTimeError`."""
        assert self._process.stdin
        with contextlib.suppress(OSError, ValueError):  # If it has gone, the reply shows that.
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
        while True:
            has_ended = self._process.poll() is not None
            try:
                reply: dict[str, Any] = json.loads(self._replies.get(timeout=0.02))
            except queue.Empty:
                if has_ended:
                    raise self._ending() from None
                if deadline.passed:
                    return None
            except ValueError:
                raise self._ending() from None
            else:
                return reply

    def close(self) -> None:
        """End it, with all that it started, and let its last words reach the log."""
        assert self._process.stdin
        if self._is_closed:
            return
        self._is_closed = True
        children.end(self._process)
        self._process.stdin.close()
        if self._copier is not threading.current_thread():
            self._copier.join(1)

    def _ending(self) -> Exception:
        if self._is_closed:  # By another thread, as the program ends. The bot is not at fault.
            return OutOfTimeError()
        try:
            status = self._process.wait(1)
        except subprocess.TimeoutExpired:
            return EndedError("stopped answering")
        return EndedError(children.ending(status))

    def _listen(self, replies: IO[bytes]) -> None:
        with replies, open(replies.fileno(), "rb", closefd=False) as lines:
            while line := lines.readline(_LONGEST_REPLY):
                self._replies.put(line)
        self._replies.put(b"")

    def _copy(self, printed: IO[bytes]) -> None:
        with printed:
            while chunk := printed.read(1 << 16):
                self._log.add_printed(chunk)
