"""The screen and the keyboard."""

import ctypes
import functools
import os
import queue
import struct
import sys
import threading
from typing import Any, BinaryIO

from rich.console import Console as RichConsole
from rich.text import Text

from solvecade.core.children import standard_input
from solvecade.core.limit import Deadline, Limit
from solvecade.core.native.threads import start_thread
from solvecade.core.text import LONGEST_LINE

HELP = "help", "?"
"""The answers that ask for help."""

Piece = str | Text | tuple[str, str]
"""Plain text, or text and its style. Nothing is ever read as markup."""

_STANDARD_INPUT, _KEY_EVENT, _ENTER = -10, 1, 13
_KEY_RECORD = "H I 4H I"
"""Windows' INPUT_RECORD: its kind, whether the key is down, its repeats, key code, scan code and
character, and the modifier keys."""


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
            # No portable read has a timeout, so a thread does the reading. If the line comes too
            # late, it answers the next question.
            self._arrived = threading.Event()
            start_thread(threading.Thread(target=self._read, args=(self._arrived,), daemon=True))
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

    def confirm(self, question: str) -> bool:
        return (self.ask(f"{question} [y/N]") or "").lower() in ("y", "yes")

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
        elif (
            _press_enter_on_windows()
        ):  # The console holds the entry in the read that is under way.
            self._arrived, _ = None, self._lines.get()


def _press_enter_on_windows() -> bool:
    """End the line that is being read, as a read can't be cancelled. Return whether that worked."""
    windows: Any = ctypes.WinDLL("kernel32")  # type: ignore[attr-defined, unused-ignore]
    windows.GetStdHandle.restype = ctypes.c_void_p
    console, written = ctypes.c_void_p(windows.GetStdHandle(_STANDARD_INPUT)), ctypes.c_uint32()
    key = struct.pack(_KEY_RECORD, _KEY_EVENT, True, 1, _ENTER, 0, _ENTER, 0)
    return bool(windows.WriteConsoleInputW(console, key, 1, ctypes.byref(written)))


def _raise_broken_pipe() -> None:
    raise BrokenPipeError
