"""A player that is named as `run:COMMAND`: a program in any language. See docs/programs.md."""

import json
import os
import shlex
import shutil
import sys
import threading
import time
import weakref
from collections.abc import Callable
from typing import Any, TypeVar

from solvecade.core.bot_log import Log
from solvecade.core.bot_process import BotError, BotProcess, seconds_until_stopped
from solvecade.core.display import printable
from solvecade.core.errors import InputError, quote
from solvecade.core.limit import Deadline

M = TypeVar("M")

PREFIX = "run:"


def names_a_program(name: str) -> bool:
    return name.strip().startswith(PREFIX)


def words_of(name: str) -> list[str]:
    """The command, split as a shell would split it. No shell is run."""
    command = name.strip().removeprefix(PREFIX)
    try:
        words = shlex.split(command.replace("\\", "/") if sys.platform == "win32" else command)
    except ValueError as error:
        raise InputError(f"can't read the command {quote(command)}: {error}") from None
    if not words:
        raise InputError("give a command after run:, as in run:./bot")
    return words


def with_whole_paths(name: str) -> str:
    """A name that means the same program from any folder."""
    words = map(os.path.expanduser, words_of(name))
    return PREFIX + shlex.join(os.path.abspath(w) if os.path.isfile(w) else w for w in words)


class Program:
    """It starts when it is first asked, and again after a forfeit."""

    def __init__(self, name: str) -> None:
        self.name = with_whole_paths(name)
        self._command = words_of(self.name)
        if not shutil.which(self._command[0]):
            raise InputError(f"there is no program {quote(words_of(name)[0], 200)} that can be run")
        self.log = Log(self.name)
        self._process: BotProcess | None = None

    def ask(
        self,
        request: dict[str, Any],
        checked: Callable[[Any], M],
        stop: threading.Event | None = None,
    ) -> tuple[M, float]:
        """Its move, and the seconds that it took. `checked` raises `BotError` for a bad answer."""
        if not self._process or self._process.is_closed:
            self._process = BotProcess(self._command, self.log.add_printed, is_foreign=True)
            self._end_process = weakref.finalize(self, self._process.close)
        seconds, started = seconds_until_stopped(request["seconds"]), time.perf_counter()
        late = f"gave no answer in {seconds:g} s, and was stopped (it must flush each line)"
        try:
            answer = self._process.ask(request, Deadline(stop=stop).within(seconds), late)
            return checked(answer), time.perf_counter() - started
        except BotError as fault:
            self.close()
            self.log.note(f"It {fault}. It was asked:\n{json.dumps(request)}")
            raise BotError(printable(f"{fault} (see {self.log.path})")) from None

    def close(self) -> None:
        if self._process:
            self._end_process()
