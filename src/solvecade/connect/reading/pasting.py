"""A game on the clipboard. A board's size follows as the flags that a command would take."""

from solvecade.connect.board import Board, shape_in_use, text_of
from solvecade.connect.reading.batch import read_one
from solvecade.connect.reading.entries import Entry, Flags
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError


def to_clipboard(board: Board) -> str:
    flags = f" --size {board.width}x{board.height} --connect {board.connect}"
    return text_of(board) + ("" if shape_in_use(board) == Shape() else flags)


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
