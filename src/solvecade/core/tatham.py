"""The saved files of Simon Tatham's puzzles: a line `NAME:LENGTH:VALUE` for each fact."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solvecade.core.errors import InputError, quote
from solvecade.core.links import fragment_of
from solvecade.core.text import Line

_MOVES = ("MOVE", "SOLVE", "RESTART")


class Save(NamedTuple):
    """`moves` are those that have not been undone, each as its kind and its text."""

    id: str
    moves: list[tuple[str, str]]


def is_save(text: str) -> bool:
    return text.lstrip().upper().startswith("SAVEFILE:")


def read_save(lines: Sequence[Line], game: str) -> Save:
    pairs = [_fact(line) for line in lines]
    facts, moves = dict(pairs), [pair for pair in pairs if pair[0] in _MOVES]
    if facts.get("GAME", game).lower() != game.lower():
        raise InputError(f"this is a save of {quote(facts['GAME'])}, not of {game}")
    for name in ("GAME", "CPARAMS", "DESC", "STATEPOS"):
        if name not in facts:
            raise InputError(f"the save has no {name} line, so it may be cut off")
    shown = facts["STATEPOS"]
    if not (re.fullmatch("[0-9]{1,9}", shown) and 1 <= int(shown) <= len(moves) + 1):
        raise InputError(f"the save is cut off: it lacks the moves up to its state {quote(shown)}")
    return Save(f"{facts['CPARAMS']}:{facts['DESC']}", moves[: int(shown) - 1])


def id_in_link(link: str, game: str) -> str:
    """His pages have a game's id after the #, or else a random seed."""
    page = re.search(r"/(mines|mosaic)\.html", link.lower())
    if page and page[1] != game.lower():
        raise InputError(f"this is a link to a game of {page[1].capitalize()}, not of {game}")
    if ":" not in (fragment := fragment_of(link)):
        raise no_id("the link")
    return fragment


def no_id(what: str) -> InputError:
    return InputError(
        f"{what} has no board: only the game itself can make one from a random seed, so copy "
        "its game id, or its link by game id"
    )


def _fact(line: Line) -> tuple[str, str]:
    found = re.fullmatch(r"(\w+) *:([0-9]{1,9}):(.*)", line.raw.strip())
    if not found or int(found[2]) != len(found[3]):
        raise InputError(f"line {line.number}: {quote(line.text)} is cut off, or not of a save")
    return found[1].upper(), found[3]
