"""The game ids, links and saved files of Simon Tatham's puzzles, which has Mines and Mosaic."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solvecade.core.errors import InputError, quote
from solvecade.core.grids import check_size
from solvecade.core.links import fragment_of, is_link, parameters_of
from solvecade.core.text import Line

ID = (
    r"([0-9]{1,9}) ?[xX\xd7] ?([0-9]{1,9})((?:[nNXYhH][0-9]++|[aA])*+)"
    r"(#[0-9]++| ?:(?: (?=\S*?[0-9]))?(?:[0-9]++, ?){0,2}+\w[^\s<>()\[\]\"'`*|;]*+)"
)
"""The width, the height and other settings. Then a colon and the board, or # and a random seed."""

_MOVES = ("MOVE", "SOLVE", "RESTART")


class GameId(NamedTuple):
    """The `description` holds the board, in a way that is each game's own."""

    width: int
    height: int
    description: str


class Save(NamedTuple):
    """`moves` are those that have not been undone, each as its kind and its text."""

    id: str
    moves: list[tuple[str, str]]


def game_of(reference: str) -> str | None:
    """Whether an id or a link is of "Mines" or of "Mosaic". None means that it holds no board."""
    if is_link(reference):
        if page := re.search(r"/(mines|mosaic)\.html#\w", reference.lower()):
            return page[1].capitalize()
        if parameters_of(reference).get("b", "").isdigit():
            return "Mines"
        reference = fragment_of(reference)
    if not (found := re.fullmatch(ID, reference)):
        return None
    hex_digits = -(-int(found[1]) * int(found[2]) // 4)
    is_bitmap = re.fullmatch(r": ?[mu]([0-9a-f]*)", found[4].lower())
    is_mines = "n" in found[3].lower() or "," in found[4]
    return "Mines" if is_mines or (is_bitmap and len(is_bitmap[1]) == hex_digits) else "Mosaic"


def parse_id(reference: str, game: str) -> GameId:
    """The id of that game, bare or after the # of a link."""
    page = re.search(r"/(mines|mosaic)\.html", reference.lower())
    if page and page[1] != game.lower():
        raise InputError(f"this is a link to a game of {page[1].capitalize()}, not of {game}")
    text = fragment_of(reference) if is_link(reference) else reference
    if not (found := re.fullmatch(ID, text)):
        raise InputError(f"{quote(reference)} holds no game id of {game}")
    if found[4].startswith("#"):
        raise InputError(
            f"{quote(text)} holds no board: only the game itself can make one from a random seed, "
            "so copy its game id, or its link by game id"
        )
    width, height = int(found[1]), int(found[2])
    check_size(width, height)
    return GameId(width, height, found[4].replace(" ", "").lower()[1:])


def is_save(text: str) -> bool:
    return text.lstrip().upper().startswith("SAVEFILE:")


def read_save(lines: Sequence[Line], game: str) -> Save:
    """A save has a line `NAME:LENGTH:VALUE` for each fact."""
    facts: dict[str, str] = {}
    moves = []
    for line in lines:
        found = re.fullmatch(r"(\w+) *:([0-9]{1,9}):(.*)", line.raw.strip())
        if not found or int(found[2]) != len(found[3]):
            raise InputError(f"line {line.number}: {quote(line.text)} is cut off, or not of a save")
        name, value = found[1].upper(), found[3]
        if name in _MOVES:
            moves.append((name, value))
        elif name in facts:
            raise InputError(f"line {line.number}: a second {name} line: give one save at a time")
        else:
            facts[name] = value
    if facts.get("GAME", game).lower() != game.lower():
        raise InputError(f"this is a save of {quote(facts['GAME'])}, not of {game}")
    for name in ("GAME", "CPARAMS", "DESC", "STATEPOS"):
        if name not in facts:
            raise InputError(f"the save has no {name} line, so it may be cut off")
    shown = facts["STATEPOS"]
    if not (re.fullmatch("[0-9]{1,9}", shown) and 1 <= int(shown) <= len(moves) + 1):
        raise InputError(f"the save is cut off: it lacks the moves up to its state {quote(shown)}")
    return Save(f"{facts['CPARAMS']}:{facts['DESC']}", moves[: int(shown) - 1])
