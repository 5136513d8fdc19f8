"""A move as text, and a puzzle as the flags that a command would take."""

import re

from solvecade.core.errors import InputError, quote
from solvecade.hanoi.rules import NAMES, Move

Recipe = tuple[int | None, int | None, str | None, str | None]
"""The disks, pegs, start and goal, as `Puzzle.read` takes them."""

_FLAG = re.compile(r"--(disks|pegs|from|to)\b")
_COMMAND = re.compile(r"(?:\$ *)?(?:(?:solvecade )?hanoi \w+)?")
_EXAMPLE = "--disks 5 --pegs 4, or --from CCA --to BBB"


def is_hanoi(text: str) -> bool:
    return bool(_FLAG.search(text))


def recipe_in(text: str) -> Recipe:
    """Read pasted flags. The command that they were copied from may come before them."""
    command, *flags = re.split(r"(?:^| )--", " ".join(text.split()).strip("`"))
    if not flags or not _COMMAND.fullmatch(command):
        raise InputError(f"{quote(text)} is not a Tower of Hanoi: paste flags such as {_EXAMPLE}")
    values: dict[str, str] = {}
    for flag in flags:
        name, _, value = flag.replace("=", " ", 1).partition(" ")
        if name not in ("disks", "pegs", "from", "to"):
            raise InputError(f"{quote('--' + name)} is not one of --disks, --pegs, --from and --to")
        if name in values:
            raise InputError(f"--{name} is given twice")
        values[name] = value.strip("'\" ")
        if name in ("disks", "pegs") and not re.fullmatch("[0-9]{1,9}", values[name]):
            raise InputError(f"--{name} must be a whole number, not {quote(values[name])}")
    disks, pegs = (int(values[name]) if name in values else None for name in ("disks", "pegs"))
    return disks, pegs, values.get("from"), values.get("to")


def read_move(text: str, pegs: int) -> Move:
    """Two pegs, as letters or as numbers from 1."""
    names = [mark for mark in text.upper().replace("TO", "") if mark not in " \t,->"]
    known = NAMES[:pegs] + "12345678"[:pegs]
    if len(names) != 2 or not all(name in known for name in names):
        raise InputError(
            f"{quote(text)} is not a move: give two pegs from A to {NAMES[pegs - 1]}, as in A C"
        )
    return known.index(names[0]) % pegs, known.index(names[1]) % pegs


def write_move(move: Move) -> str:
    return f"{NAMES[move[0]]} {NAMES[move[1]]}"
