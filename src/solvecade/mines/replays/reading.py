"""From a replay's file to its board and clicks."""

import importlib.util
import json
import subprocess
import sys
import tempfile
from pathlib import Path, PurePath

from solvecade.core.errors import InputError, quote
from solvecade.core.extras import install_command
from solvecade.core.limit import IN_A_BROWSER
from solvecade.core.text import decode
from solvecade.mines.board import Board
from solvecade.mines.replays.clicks import Click, Replay
from solvecade.mines.replays.rawvf import read_rawvf

PROGRAMS = {
    "avf": "Arbiter",
    "rmv": "Viennasweeper",
    "mvf": "Minesweeper Clone",
    "evf": "Metasweeper",
    "rawvf": "LlamaSweeper",
}
"""Each file ending, and a program that writes it. ms-toollib reads all but the last."""
LARGEST = 4 << 20

_SECONDS = 20


def format_of(name: str, size: int) -> str:
    """The format that a file's name gives. A file that can't be read is refused, unread."""
    shown, format = quote(PurePath(name).name), PurePath(name).suffix[1:].lower()
    if format not in PROGRAMS:
        endings = ", ".join(f".{ending}" for ending in PROGRAMS)
        raise InputError(f"{shown} is not a replay, whose name ends in one of {endings}")
    if not 0 < size <= LARGEST:
        fault = f"larger than the limit of {LARGEST >> 20} MiB for a replay" if size else "empty"
        raise InputError(f"{shown} is {fault}")
    if format != "rawvf" and IN_A_BROWSER:
        raise InputError(f"reading .{format} needs the installed program, though .rawvf doesn't")
    if format != "rawvf" and not importlib.util.find_spec("ms_toollib"):
        raise InputError(
            f"reading .{format} needs the library ms-toollib, though .rawvf doesn't. Install it "
            f"with `{install_command('replays')}`, which needs Rust on a platform that has no "
            "wheel, such as Windows on ARM"
        )
    return format


def read_replay(name: str, content: bytes) -> Replay:
    format = format_of(name, len(content))
    if format == "rawvf":
        try:
            return read_rawvf(decode(content))
        except InputError as error:
            raise InputError(f"{quote(PurePath(name).name)} can't be read: {error}") from error
    # -P keeps this folder's modules from hiding any of the standard library's.
    command = [sys.executable, "-P", str(Path(__file__).with_name("decoder.py")), format]
    try:
        # When the library panics, it writes a crash.log in the folder that it runs in.
        with tempfile.TemporaryDirectory() as folder:
            done = subprocess.run(
                command,
                input=content,
                cwd=folder,
                capture_output=True,
                timeout=_SECONDS,
                check=True,
            )
        found = json.loads(done.stdout.splitlines()[-1])
        board = Board(found["size"][0], found["size"][1], frozenset(map(tuple, found["mines"])))
    except (subprocess.SubprocessError, InputError) as error:
        raise damaged(name) from error
    clicks = [Click(button, (x, y), *rest) for button, x, y, *rest in found["clicks"]]
    return Replay(board, clicks, found["seconds"])


def damaged(name: str) -> InputError:
    path = PurePath(name)
    program = PROGRAMS[path.suffix[1:].lower()]
    return InputError(
        f"{quote(path.name)} can't be read as a replay from {program}: it may be damaged, cut off, "
        "or from an unknown version"
    )
