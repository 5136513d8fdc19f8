"""The process that a bot runs in."""

import contextlib
import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path
from typing import IO, Any

from solvecade.connect.players.kaggle.log import Log
from solvecade.core.errors import InputError, quote
from solvecade.core.limit import Deadline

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
        try:
            self._process = subprocess.Popen(
                [python, "-u", _RUNNER],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                bufsize=0,
                env={"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8:replace", **os.environ},
                start_new_session=True,  # Ctrl-C is for the program to handle.
            )
        except OSError as error:
            raise InputError(f"can't run {python}: {error.strerror}") from error
        self._python, self._log = python, log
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
        """None means that the deadline passed."""
        assert self._process.stdin
        with contextlib.suppress(OSError):  # If it has gone, the reply shows that.
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
        while True:
            has_ended = self._process.poll() is not None
            try:
                reply: dict[str, Any] = json.loads(self._replies.get(timeout=0.02))
            except queue.Empty:
                if has_ended:
                    raise EndedError(self._ending()) from None
                if deadline.passed:
                    return None
            except ValueError:
                raise EndedError(self._ending()) from None
            else:
                return reply

    def close(self) -> None:
        """End it, with all that it started, and let its last words reach the log."""
        assert self._process.stdin
        if self._process.stdin.closed:
            return
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        self._process.stdin.close()
        if self._copier is not threading.current_thread():
            self._copier.join(1)

    def _ending(self) -> str:
        try:
            status = self._process.wait(1)
        except subprocess.TimeoutExpired:
            return "stopped answering"
        if status < 0:
            return f"crashed ({signal.strsignal(-status)})"
        return f"exited with status {status}"

    def _listen(self, replies: IO[bytes]) -> None:
        with replies, open(replies.fileno(), "rb", closefd=False) as lines:
            while line := lines.readline(_LONGEST_REPLY):
                self._replies.put(line)
        self._replies.put(b"")

    def _copy(self, printed: IO[bytes]) -> None:
        with printed:
            while chunk := printed.read(1 << 16):
                self._log.add_printed(chunk)
