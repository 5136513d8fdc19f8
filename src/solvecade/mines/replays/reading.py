"""From a replay's file to its board and clicks."""

import importlib.util
import json
import subprocess
import sys
import tempfile
from pathlib import Path, PurePath
from typing import NamedTuple

from solvecade.core.errors import InputError, quote
from solvecade.core.grids import Cell
from solvecade.mines.board import Board

PROGRAMS = {
    "avf": "Arbiter",
    "rmv": "Viennasweeper",
    "mvf": "Minesweeper Clone",
    "evf": "Metasweeper",
}
LARGEST = 4 << 20

_SECONDS = 20


class Click(NamedTuple):
    """`button` is left, right or double. The `cell` may be off the board."""

    button: str
    cell: Cell
    time: float
    has_effect: bool


class Replay(NamedTuple):
    board: Board
    clicks: list[Click]
    seconds: float


def format_of(name: str, size: int) -> str:
    """It refuses a file that there is no use in reading."""
    shown, format = quote(PurePath(name).name), PurePath(name).suffix[1:].lower()
    if format not in PROGRAMS:
        endings = ", ".join(f".{ending}" for ending in PROGRAMS)
        raise InputError(f"{shown} is not a replay, whose name ends in one of {endings}")
    if not 0 < size <= LARGEST:
        fault = f"larger than the limit of {LARGEST >> 20} MiB for a replay" if size else "empty"
        raise InputError(f"{shown} is {fault}")
    if not importlib.util.find_spec("ms_toollib"):
        raise InputError("reading a replay needs an extra: pip install 'solvecade[replays]'")
    return format


def read_replay(name: str, content: bytes) -> Replay:
    format = format_of(name, len(content))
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
        "or from a version that ms-toollib doesn't know"
    )
