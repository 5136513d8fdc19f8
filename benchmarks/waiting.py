"""What a person waits for: start-up, the first move with nothing compiled, and Ctrl-C."""

import os
import signal
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from unittest import mock

from benchmarks.contestant import SOLVECADE


def start(arguments: str) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [*SOLVECADE, *arguments.split()], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )


def seconds_until(process: "subprocess.Popen[bytes]", text: str) -> float:
    assert process.stdout
    started, seen = time.perf_counter(), b""
    while not seen.endswith(text.encode()):
        if not (byte := process.stdout.read(1)):
            raise SystemExit(f"it ended before {text!r}")
        seen += byte
    return time.perf_counter() - started


def first_output(arguments: str, text: str, after: str = "") -> float:
    with start(arguments) as process:
        seconds_until(process, after)
        seconds = seconds_until(process, text)
        process.kill()
        return seconds


def with_nothing_cached(arguments: str, text: str, after: str = "") -> float:
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, SOLVECADE_HOME=home):
        return first_output(arguments, text, after)


def interrupt(size: str) -> float:
    """From Ctrl-C in the middle of a search, to the end of the process."""
    first_output(f"connect solve --size {size} --time 0.01", "\n")
    with start(f"connect solve --size {size}") as process:
        time.sleep(2)
        started = time.perf_counter()
        process.send_signal(signal.SIGINT)
        process.wait()
        return time.perf_counter() - started


WAITS: dict[str, Callable[[], float]] = {
    "--help": lambda: first_output("--help", "Commands"),
    "the menu's first question": lambda: first_output("--terminal", "Game ["),
    "a game's first prompt": lambda: first_output("connect play --start first", "1-7:"),
    "the computer's first move on 11x9, nothing cached, 1 s allowed": lambda: with_nothing_cached(
        "connect play --size 11x9 --second perfect --start second", "plays column", after="10 11"
    ),
    "compiling 7x6 and solving": lambda: with_nothing_cached("connect solve 44444433355", "\n"),
    "the same from the cache": lambda: first_output("connect solve 44444433355", "\n"),
    "Ctrl-C in a 10x6 search": lambda: interrupt("10x6"),
    "Ctrl-C in a 26x26 search": lambda: interrupt("26x26"),
}

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job would ignore it.
    first_output("connect solve 44444433355", "\n")
    for name, wait in WAITS.items():
        seconds = [wait() for _ in range(5)]
        print(
            f"{name}: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s",
            flush=True,
        )
