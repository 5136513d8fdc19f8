"""A move as text, and a puzzle as the flags that a command would take."""

import re

from solvecade.core.errors import InputError, quote
from solvecade.hanoi.rules import NAMES, Move

Recipe = tuple[int | None, int | None, str | None, str | None]
"""The disks, pegs, start and goal, as `Puzzle.read` takes them."""

_FLAG = re.compile(r"--(disks|pegs|from|to)[ =]((?:(?! --).)+)")


def is_hanoi(text: str) -> bool:
    return bool(_FLAG.search(text))


def recipe_in(text: str) -> Recipe:
    flags = {name: value.strip("'\" ") for name, value in _FLAG.findall(text)}
    disks, pegs = (
        int(flags[name]) if re.fullmatch("[0-9]{1,9}", flags.get(name, "")) else None
        for name in ("disks", "pegs")
    )
    return disks, pegs, flags.get("from"), flags.get("to")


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
