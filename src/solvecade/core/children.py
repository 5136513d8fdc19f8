"""Child processes that are out of Ctrl-C's way, and end with their parent however it ends.

The parent holds one end of a pipe, and the child waits for that to close. A bot's own Python runs
this file too, so it needs only the standard library of Python 3.8.
"""

from __future__ import annotations

import contextlib
import functools
import os
import signal
import struct
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any

_EXTENDED_LIMIT_INFORMATION, _KILL_ON_JOB_CLOSE = 9, 0x2000
_JOB_LIMITS = "16x I 124x" if sys.maxsize > 1 << 32 else "16x I 92x"
"""Windows's JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with nothing set but its flags."""


def start(
    command: list[str], environment: dict[str, str], **streams: Any
) -> subprocess.Popen[bytes]:
    """Start a child in a group of its own, which Ctrl-C doesn't reach.

    It has three pipes with no buffer, unless `streams` has other arguments for Popen.
    """
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(
        command,
        **{**pipes, "bufsize": 0, **streams},
        env=environment,
        start_new_session=True,  # Windows ignores this, and takes the flag.
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def end(child: subprocess.Popen[bytes]) -> None:
    """End a child, with all that it started."""
    _kill_group(child.pid)
    child.kill()
    child.wait()


def ending(status: int) -> str:
    """How a child with this return code ended."""
    if status < 0:
        return f"crashed ({signal.strsignal(-status)})"
    return f"exited with status {status}"


def end_after(wait: Callable[[], object]) -> None:
    """For a child: once `wait` returns or fails, end this process with all that it started."""
    _lead_a_job()

    def watch() -> None:
        try:
            wait()
        finally:
            _kill_group(os.getpid())
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@functools.lru_cache(1)
def standard_input() -> int:
    """The descriptor for a thread to wait on. Unless it is a terminal, 0 is left with nothing.

    On Windows, SciPy's DLLs and others look at descriptor 0 as they load. If it is a pipe that a
    thread is reading, they hang until that read ends.
    """
    if os.isatty(0):
        return 0
    moved = os.dup(0)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    return moved


def _kill_group(leader: int) -> None:
    if sys.platform != "win32":
        with contextlib.suppress(OSError):  # It leads none, or the group has gone.
            os.killpg(leader, signal.SIGKILL)


def _lead_a_job() -> None:
    """Windows has no group to kill. But this process's children join its job, and end with it."""
    if sys.platform == "win32":
        import ctypes
        from ctypes.wintypes import HANDLE

        windows = ctypes.WinDLL("kernel32")
        windows.CreateJobObjectW.restype = windows.GetCurrentProcess.restype = HANDLE
        job = HANDLE(windows.CreateJobObjectW(None, None))  # It closes as this process ends.
        limits = struct.pack(_JOB_LIMITS, _KILL_ON_JOB_CLOSE)
        windows.SetInformationJobObject(job, _EXTENDED_LIMIT_INFORMATION, limits, len(limits))
        windows.AssignProcessToJobObject(job, HANDLE(windows.GetCurrentProcess()))
