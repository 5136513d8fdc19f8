"""The positions in a text, as boards."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from solvecade.connect.board import Board, board_described, grid_of, text_of
from solvecade.connect.errors import ColumnZeroError
from solvecade.connect.grid import format_grid
from solvecade.connect.notation import are_cells
from solvecade.connect.reading.batch import describe_all, describe_one
from solvecade.connect.reading.description import ZERO_BASED, Description, Flags, Format, ParseError
from solvecade.connect.reading.fields import describe_field
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.text import Lines

__all__ = ["ZERO_BASED", "Entry", "Flags", "Format", "ParseError"]


class Entry(NamedTuple):
    """A position that has been read, and the number of the line that it starts on."""

    line: int
    board: Board
    text: str
    """The position for JSON: moves as they were given, and any other form as we write it."""
    zero_based: bool = False
    first_colour: str | None = None
    """Red or yellow, if the input shows which of them moved first."""
    json_object: Mapping[str, Any] | None = None
    """The whole object, if the position came from JSON."""

    @classmethod
    def of(cls, line: int, board: Board) -> "Entry":
        return cls(line, board, text_of(board))

    @classmethod
    def described(cls, line: int, found: Description, flags: Flags) -> "Entry":
        board, text, zero_based = board_described(found), found.moves, found.zero_based
        if found.rows and not board.moves:  # Even an empty grid stays one, which keeps its size.
            text = format_grid(grid_of(board))
        elif found.rows or are_cells(text) or (zero_based and not flags.zero_based):
            text, zero_based = text_of(board), False
        return cls(line, board, text, zero_based, found.first_colour, found.json_object)

    @property
    def is_grid(self) -> bool:
        return "/" in self.text or (self.text.strip() not in ("", ".") and not self.board.moves)

    @property
    def written(self) -> str:
        """The position as a plain answer names it."""
        return self.text if self.is_grid else text_of(self.board)

    @property
    def fields(self) -> dict[str, Any]:
        """The position as an answer's JSON names it, so that it reads back with no flag."""
        return {"moves": self.text, ZERO_BASED: True} if self.zero_based else {"moves": self.text}


def read_one(text: str, flags: Flags) -> Entry:
    """The one position in an argument, on the clipboard or in a file."""
    return Entry.described(1, describe_one(text, flags), flags)


def read_opening(text: str, shape: Shape) -> Board:
    """The opening of a saved game: moves, or a grid and the moves since."""
    return board_described(describe_field(text, Flags(usual=shape)))


def read_batch(lines: Lines, flags: Flags) -> Iterator[Entry | ParseError]:
    """Each position in turn, or what is wrong with it."""
    for found in describe_all(lines, flags):
        yield found if isinstance(found, ParseError) else _played(*found, flags)


def _played(line: int, found: Description, flags: Flags) -> Entry | ParseError:
    try:
        return Entry.described(line, found, flags)
    except ColumnZeroError as error:
        raise ColumnZeroError(
            f"line {line}, {error}. Earlier lines may have been misread. "
            "If this file counts columns from 0, read it with --zero-based"
        ) from error
    except InputError as error:
        return ParseError(line, error)
