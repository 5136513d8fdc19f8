"""Child processes that Ctrl-C doesn't reach, and that end with their parent however it ends.

The parent holds one end of a pipe, and the child waits for that to close. A bot's own Python runs
this file too, so it may use only the standard library of Python 3.8.
"""

from __future__ import annotations

import contextlib
import functools
import json
import os
import queue
import signal
import struct
import subprocess
import sys
import threading
import traceback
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


def guard(child: subprocess.Popen[bytes]) -> subprocess.Popen[bytes]:
    """Start a process that ends another's program if we are killed, as that knows no such pipe."""
    return start([sys.executable, "-I", "-S", __file__, str(child.pid)], dict(os.environ))


def end_after(wait: Callable[[], object]) -> None:
    """For a child: once `wait` returns or fails, end this process with all that it started."""
    _start_windows_job()

    def watch() -> None:
        try:
            wait()
        finally:
            _kill_group(os.getpid())
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def serve(answer: Callable[[Any], object]) -> None:
    """For a child: answer the requests of a `BotProcess`. What it prints goes to standard error."""
    lines, replies = os.fdopen(standard_input(), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def read_requests() -> None:
        for line in lines:
            requests.put(line)

    end_after(read_requests)
    while True:
        try:
            reply = answer(json.loads(requests.get()))
        except BaseException as error:
            reply = _error_reply(error)
        print(json.dumps(reply), file=replies, flush=True)


def _error_reply(error: BaseException) -> dict[str, str]:
    name = type(error).__name__
    words = f"{name}: {str(error)[:200]}" if str(error) else name
    return {"error": words, "traceback": users_traceback(error)}


def users_traceback(error: BaseException) -> str:
    """It starts at the user's own code."""
    frames, package = error.__traceback__, os.path.dirname(os.path.dirname(__file__)) + os.sep
    while frames and frames.tb_frame.f_code.co_filename.startswith(package):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))[-20_000:]


@functools.lru_cache(1)
def standard_input() -> int:
    """A descriptor for standard input that a thread can wait on. Unless it is a terminal, it is
    moved away from descriptor 0.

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
        with contextlib.suppress(OSError):  # It leads no group, or the group has gone.
            os.killpg(leader, signal.SIGKILL)


def _start_windows_job() -> None:
    """Windows can't kill a group, but a process's children join its job object and end with it."""
    if sys.platform == "win32":
        import ctypes
        from ctypes.wintypes import HANDLE

        windows = ctypes.WinDLL("kernel32")
        windows.CreateJobObjectW.restype = windows.GetCurrentProcess.restype = HANDLE
        job = HANDLE(windows.CreateJobObjectW(None, None))  # It closes as this process ends.
        limits = struct.pack(_JOB_LIMITS, _KILL_ON_JOB_CLOSE)
        windows.SetInformationJobObject(job, _EXTENDED_LIMIT_INFORMATION, limits, len(limits))
        windows.AssignProcessToJobObject(job, HANDLE(windows.GetCurrentProcess()))


if __name__ == "__main__":  # A guard.
    sys.stdin.read()
    _kill_group(int(sys.argv[1]))
    os.kill(int(sys.argv[1]), signal.SIGTERM)  # Windows has no groups.
