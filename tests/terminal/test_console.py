"""Reading the keyboard, with stand-ins for what Windows does."""

import ctypes
import io
import queue
import subprocess
import sys
from unittest import mock

import pytest

from solvecade.terminal import console


class WindowsConsole(io.RawIOBase):
    """Keys go into the read that is under way, which gives nothing until Enter."""

    def __init__(self):
        self._entry, self._lines, self._bytes = "", queue.SimpleQueue(), b""

    def type(self, keys):
        *lines, self._entry = (self._entry + keys).split("\r")
        for line in lines:
            self._lines.put(f"{line}\r\n".encode())

    def readable(self):
        return True

    def readinto(self, buffer):
        line = self._lines.get(timeout=60)
        buffer[: len(line)] = line
        return len(line)

    def read_a_byte(self, descriptor, count):
        self._bytes = self._bytes or self._lines.get(timeout=60).decode().encode("cp850")
        byte, self._bytes = self._bytes[:1], self._bytes[1:]
        return byte

    def write_input(self, handle, record, count, written):
        is_a_key_going_down = (record[0], record[4], len(record)) == (1, 1, 20)
        self.type(record[14:16].decode("utf-16-le") * is_a_key_going_down)
        return True


@pytest.fixture
def keyboard(monkeypatch):
    """Python's `open` gives a console's text as UTF-8, but `os.read` gives it in a code page."""
    keys = WindowsConsole()
    windows = mock.Mock(WriteConsoleInputW=keys.write_input, **{"GetStdHandle.return_value": 3})
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: windows, raising=False)
    monkeypatch.setattr(console, "sys", mock.Mock(platform="win32"))
    monkeypatch.setattr(console, "open", lambda *_, **__: io.BufferedReader(keys), raising=False)
    monkeypatch.setattr(console, "standard_input", lambda: 0, raising=False)
    monkeypatch.setattr(console, "os", mock.Mock(isatty=lambda _: True, read=keys.read_a_byte))
    return keys


def test_on_windows_a_name_with_an_accent_is_read_as_typed(keyboard):
    keyboard.type("José\r")
    assert console.Console().ask("Name?") == "José"


def test_on_windows_what_a_late_player_half_typed_is_dropped(keyboard):
    screen = console.Console()
    keyboard.type("7")
    assert screen.ask("Ann?", seconds=0) is None
    keyboard.type("2\r")
    assert screen.ask("Bob?") == "2"


def test_a_library_that_loads_while_a_line_is_awaited_finds_no_pipe_as_its_input():
    """On Windows, NumPy's or SciPy's would hang until the line came."""
    program = """if True:
        import os
        from solvecade.terminal.console import Console
        screen = Console()
        print(screen.ask(), os.path.samestat(os.fstat(0), os.stat(os.devnull)), screen.ask())
    """
    done = subprocess.run([sys.executable, "-c", program], input=b"4\n5\n", capture_output=True)
    assert done.stdout.splitlines()[-1] == b"4 True 5"
