"""A game on the clipboard. A board's size follows as the flags that a command would take."""

import dataclasses
import urllib.parse

from solvecade.connect.board import Board, grid_of, shape_in_use, text_of
from solvecade.connect.reading.batch import read_one
from solvecade.connect.reading.entries import Entry, Flags
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError


def to_clipboard(board: Board) -> str:
    flags = f" --size {board.width}x{board.height} --connect {board.connect}"
    return text_of(board) + ("" if shape_in_use(board) == Shape() else flags)


def to_query(board: Board) -> str:
    """What follows the ? in a link."""
    shape = shape_in_use(board)
    size = {} if shape == Shape() else dataclasses.asdict(shape)
    return urllib.parse.urlencode({"pos": text_of(board), **size}, safe="/,")


def to_emoji(board: Board, is_x_red: bool) -> str:
    """A picture that any chat can show."""
    discs = "⚪🔴🟡" if is_x_red else "⚪🟡🔴"
    return "\n".join("".join(discs[disc] for disc in row) for row in grid_of(board))


def is_a_game(text: str) -> bool:
    try:
        read_one(text, Flags(note=lambda note: None))
    except InputError:
        return False
    return True


def from_clipboard(text: str, shapes: list[Shape]) -> Entry:
    """Where the text doesn't give its own shape, it gets the first of these that it fits."""
    if not text.strip():
        raise InputError("the clipboard is empty: copy some moves first, such as 4453")
    for shape in shapes:
        try:
            return read_one(text, Flags(usual=shape))
        except InputError as error:
            cause = f"the clipboard doesn't hold a game on {shape.width}x{shape.height}: {error}"
    raise InputError(cause)
