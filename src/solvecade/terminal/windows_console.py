"""What Python has no call for in a console on Windows."""

import ctypes
import struct
from typing import Any

_STANDARD_INPUT, _KEY_EVENT, _ENTER = -10, 1, 13
_KEY_RECORD = "H I 4H I"
"""An INPUT_RECORD: its kind, whether the key is down, its repeats, key code, scan code and
character, and the modifier keys."""


def press_enter() -> bool:
    """End the line that is being read, as a read can't be cancelled. It says whether it could."""
    windows: Any = ctypes.WinDLL("kernel32")  # type: ignore[attr-defined, unused-ignore]
    windows.GetStdHandle.restype = ctypes.c_void_p
    console, written = ctypes.c_void_p(windows.GetStdHandle(_STANDARD_INPUT)), ctypes.c_uint32()
    key = struct.pack(_KEY_RECORD, _KEY_EVENT, True, 1, _ENTER, 0, _ENTER, 0)
    return bool(windows.WriteConsoleInputW(console, key, 1, ctypes.byref(written)))
