"""A game on the clipboard. A board's size follows as the flags that a command would take."""

import dataclasses
import urllib.parse

from solvecade.connect.board import Board, grid_of, shape_in_use, text_of
from solvecade.connect.errors import TurnNeededError
from solvecade.connect.reading.batch import read_one
from solvecade.connect.reading.entries import Entry, Flags
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.links import parameters_of


def to_clipboard(board: Board) -> str:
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


def is_a_game(text: str) -> bool:
    try:
        read_one(text, Flags(note=lambda note: None))
    except InputError:
        return False
    return True


def read_pasted(text: str, usual: Shape, turn: str | None = None) -> Entry:
    """The one position in a pasted text. `usual` is the shape for text that gives none."""
    if not text.strip():
        raise InputError("the clipboard is empty: copy some moves first, such as 4453")
    entry = read_one(text, Flags(usual=usual, note=lambda note: None))
    if first := parameters_of(text).get("first"):
        return entry._replace(first_colour=first.strip())
    red, yellow = (sum(map(text.count, discs)) for discs in ("R🔴", "Y🟡"))
    if not (entry.is_grid and red):
        return entry
    if red != yellow:
        return entry._replace(first_colour="red" if red > yellow else "yellow")
    if turn is None:
        raise TurnNeededError("red and yellow have as many discs, so say who is to move")
    if turn == "yellow":
        swapped = text.translate(str.maketrans("RY🔴🟡", "YR🟡🔴"))
        entry = read_one(swapped, Flags(usual=usual, note=lambda note: None))
    return entry._replace(first_colour=turn)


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
