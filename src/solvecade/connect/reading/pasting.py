"""Copying a game to the clipboard, and reading what is pasted."""

import dataclasses
import re
import urllib.parse

from solvecade.connect.board import Board, grid_of, shape_in_use, text_of
from solvecade.connect.errors import IllegalMoveError, InvalidMoveError, TurnNeededError
from solvecade.connect.reading.batch import WHAT_CAN_BE_READ
from solvecade.connect.reading.entries import Entry, Flags, read_one
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError

_NAMES = re.compile(
    r"\s*([^:\n]{1,60}?) (?:vs?|versus)\.? ([^:\n]{1,60}?)\s*[:\n](.*)", re.I | re.S
)


def to_clipboard(board: Board) -> str:
    """The moves. Unless the board is the standard one, flags after them give its shape."""
    flags = f" --size {board.width}x{board.height} --connect {board.connect}"
    return text_of(board) + ("" if shape_in_use(board) == Shape() else flags)


def to_query(board: Board, is_x_red: bool = True) -> str:
    """What follows the ? in a link."""
    shape = shape_in_use(board)
    size = {} if shape == Shape() else dataclasses.asdict(shape)
    first = {} if is_x_red else {"first": "yellow"}
    return urllib.parse.urlencode({"pos": text_of(board), **size, **first}, safe="/,")


def to_emoji(board: Board, is_x_red: bool) -> str:
    """A picture that any chat can show."""
    discs = "⚪🔴🟡" if is_x_red else "⚪🟡🔴"
    return "\n".join("".join(discs[disc] for disc in row) for row in grid_of(board))


def split_names(text: str) -> tuple[tuple[str, ...], str]:
    """The names in `Ann vs Ben: 4453`, with the one who began first, and the rest of the text.

    Colours are left to the reader, which knows what they say about the position.
    """
    found = _NAMES.fullmatch(text)
    if not found or re.search(r"\b(red|yellow|x|o)\b", f"{found[1]} {found[2]}", re.I):
        return (), text
    return (found[1], found[2]), found[3]


def is_a_game(text: str) -> bool:
    """Whether the text holds a position, even if it doesn't say who is to move."""
    try:
        read_pasted(text, Shape())
    except InputError as error:
        return isinstance(error, TurnNeededError)
    return True


def read_pasted(text: str, usual: Shape, turn: str | None = None) -> Entry:
    """The one position in a pasted text. `usual` is the shape for text that gives none."""
    if not text.strip():
        raise InputError("the clipboard is empty: copy some moves first, such as 4453")
    try:
        return read_one(text, Flags(turn=turn, usual=usual, note=lambda note: None))
    except (InvalidMoveError, IllegalMoveError) as error:
        raise type(error)(
            f"this is no position on {usual.width}x{usual.height} ({error}). "
            f"You can paste {WHAT_CAN_BE_READ}"
        ) from error
