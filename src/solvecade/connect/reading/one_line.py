"""Reading back a position that Solvecade has stored on one line."""

from solvecade.connect.formats.documents import starts_json
from solvecade.connect.formats.fields import describe_field
from solvecade.connect.formats.listed import describe_line
from solvecade.connect.reading.entries import Entry, Flags, read_one


def read_field(number: int, text: str, flags: Flags) -> Entry:
    """The opening of a saved game: moves, or a grid and the moves since."""
    return Entry.described(number, describe_field(text, flags), flags)


def read_line(number: int, text: str, flags: Flags, scored: bool = True) -> Entry:
    """A game of a match, in JSON, or the start of a puzzle, as `to_clipboard` writes it."""
    if starts_json(text):
        return read_one(text, flags)._replace(line=number)
    return Entry.described(number, describe_line(text, flags, scored), flags)
