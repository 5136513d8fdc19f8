"""The positions in a text, as boards."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from solvecade.connect.board import Board, board_described, grid_of, text_of
from solvecade.connect.errors import ColumnZeroError
from solvecade.connect.formats.batch import describe_all, describe_one
from solvecade.connect.formats.description import ZERO_BASED, Description, Fault, Flags, Format
from solvecade.connect.grid import format_grid
from solvecade.connect.notation import are_cells
from solvecade.core.errors import InputError
from solvecade.core.text import Lines

__all__ = ["ZERO_BASED", "Entry", "Fault", "Flags", "Format", "read_batch", "read_one"]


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


def read_batch(lines: Lines, flags: Flags) -> Iterator[Entry | Fault]:
    """Each position in turn, or what is wrong with it."""
    for found in describe_all(lines, flags):
        yield found if isinstance(found, Fault) else _played(*found, flags)


def _played(line: int, found: Description, flags: Flags) -> Entry | Fault:
    try:
        return Entry.described(line, found, flags)
    except ColumnZeroError as error:
        raise ColumnZeroError(
            f"line {line}, {error}. Earlier lines may have been misread. "
            "If this file counts columns from 0, read it with --zero-based"
        ) from error
    except InputError as error:
        return Fault(line, error)
