"""What a person waits for: start-up, the first move with nothing compiled, and Ctrl-C."""

import argparse
import os
import signal
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from unittest import mock

from benchmarks import checkouts
from benchmarks.contestant import SOLVECADE

ROUNDS = 7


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
    "the computer's first move on 11x9, with its wait for the compiler": lambda: (
        with_nothing_cached(
            "connect play --size 11x9 --second perfect --start second",
            "plays column",
            after="10 11",
        )
    ),
    "an easy position, nothing cached": lambda: with_nothing_cached(
        "connect solve 5554224333234511764415115", "\n"
    ),
    "compiling 7x6 and solving": lambda: with_nothing_cached("connect solve 44444433355", "\n"),
    "the same from the cache": lambda: first_output("connect solve 44444433355", "\n"),
    "Ctrl-C in a 10x6 search": lambda: interrupt("10x6"),
    "Ctrl-C in a 26x26 search": lambda: interrupt("26x26"),
}


def in_checkout(folder: Path, wait: Callable[[], float]) -> float:
    with mock.patch.dict(os.environ, checkouts.environment(folder)):
        return wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=checkouts.checkout, help="another checkout, to run in turn")
    parser.add_argument("--only", default="", help="the waits with this in their names")
    options = parser.parse_args()
    both = checkouts.OURS, options.peer
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job would ignore it.
    for name, wait in WAITS.items():
        if options.only not in name:
            continue
        with tempfile.TemporaryDirectory() as home:
            os.environ["SOLVECADE_HOME"] = home
            _, *rounds = ([in_checkout(each, wait) for each in both] for _ in range(1 + ROUNDS))
        ours, theirs = map(statistics.median, zip(*rounds, strict=True))
        print(
            f"{name}: {ours:.3f} s against {theirs:.3f} s, or {ours / theirs:.2f} of it", flush=True
        )
