"""The screen and the keyboard."""

import functools
import os
import queue
import sys
import threading
from collections.abc import Callable
from typing import BinaryIO, TypeVar

from rich.console import Console as RichConsole
from rich.text import Text

from solvecade.core.children import standard_input
from solvecade.core.errors import InputError, sentence
from solvecade.core.limit import Deadline, Limit
from solvecade.core.text import LONGEST_LINE
from solvecade.terminal.windows_console import press_enter

T = TypeVar("T")

Piece = str | Text | tuple[str, str]
"""Plain text, or text and its style. Nothing is ever read as markup."""


class QuitError(Exception):
    """The player asked to leave, or the input ended."""


class Console:
    def __init__(self) -> None:
        self._screen = RichConsole(markup=False, highlight=False, emoji=False, soft_wrap=True)
        self._screen.on_broken_pipe = _raise_broken_pipe  # type: ignore[method-assign]
        self.interactive = os.isatty(0)
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._arrived: threading.Event | None = None

    def say(self, *pieces: Piece, end: str = "\n") -> None:
        self._screen.print(Text.assemble(*pieces), end=end)

    def ask(self, *pieces: Piece, seconds: float | None = None) -> str | None:
        """The next line, or None if it doesn't come in time."""
        self.say(*pieces, end=" ")
        if self._arrived is None:
            # No portable read has a timeout, hence the thread. A late line serves the next prompt.
            self._arrived = threading.Event()
            threading.Thread(target=self._read, args=(self._arrived,), daemon=True).start()
        if not Deadline.start(Limit(time=seconds)).wait_for(self._arrived):
            if self.interactive:
                self._drop_typing()
            self.say()
            return None
        self._arrived, line = None, self._lines.get()
        answer = line.decode(errors="replace").replace("\ufeff", "").strip()
        if not line or not (self.interactive and self._screen.is_terminal):
            self.say(answer if answer.isprintable() else repr(answer))  # Nothing else echoes it.
        if not line or answer.lower() in ("quit", "exit"):
            raise QuitError
        return answer

    def ask_for(self, question: str, default: T, parse: Callable[[str], T], about: str) -> T:
        """Ask until the answer is good. Enter takes the default, and `help` shows `about`."""
        while answer := self.ask(f"{question} [{default}]:"):
            try:
                if answer.lower() not in ("help", "?"):
                    return parse(answer)
                self.say(about)
            except InputError as error:
                self.say(sentence(error))
        return default

    @functools.cached_property
    def _keyboard(self) -> BinaryIO:
        """Unlike `os.read`, this gives UTF-8 from a console on Windows, whatever its code page."""
        return open(standard_input(), "rb", closefd=False)

    def _read(self, arrived: threading.Event) -> None:
        try:
            self._lines.put(self._keyboard.readline(LONGEST_LINE))
        except OSError:
            self._lines.put(b"")
        arrived.set()

    def _drop_typing(self) -> None:
        """A half-typed entry must not become the start of the next player's."""
        if sys.platform != "win32":
            import termios

            termios.tcflush(0, termios.TCIFLUSH)
        elif press_enter():  # The console holds the entry in the read that is under way.
            self._arrived, _ = None, self._lines.get()


def _raise_broken_pipe() -> None:
    raise BrokenPipeError
