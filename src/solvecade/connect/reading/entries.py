"""What every reader is told, and what it gives."""

import enum
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from solvecade.connect.board import Board, grid_of, text_of
from solvecade.connect.errors import ColumnZeroError, InvalidPositionError
from solvecade.connect.grid import format_grid
from solvecade.connect.shape import Shape, shape_of
from solvecade.core.errors import InputError, quote
from solvecade.core.text import warn

ZERO_BASED = "zero_based"
"""The key that marks moves which count from 0."""

_NAMES = {
    "width": ("width", "columns"),
    "height": ("height", "rows"),
    "connect": ("connect", "inarow"),
}


class Format(enum.StrEnum):
    MOVES = "moves"
    GRID = "grid"
    CSV = "csv"
    JSON = "json"
    UCI = "uci"


@dataclass(frozen=True)
class Flags:
    """What the user said of the input. The `usual` shape serves where neither they nor it say."""

    size: tuple[int, int] | None = None
    connect: int | None = None
    zero_based: bool = False
    format: Format | None = None
    usual: Shape = field(default_factory=Shape)
    note: Callable[[str], None] = warn
    is_one: bool = False
    """Whether only one position is wanted."""
    shape: Shape = field(init=False)
    """That of a position which doesn't give its own."""

    def __post_init__(self) -> None:
        size = self.size or (self.usual.width, self.usual.height)
        connect = self.usual.connect if self.connect is None else self.connect
        object.__setattr__(self, "shape", shape_of(*size, connect))

    def insists_on(self, key: str) -> bool:
        return (self.connect if key == "connect" else self.size) is not None

    def counting(self, zero_based: object) -> "Flags":
        """These flags, for moves that say themselves how they count."""
        if (said := str(zero_based).lower()) not in ("true", "false"):
            raise InputError(f"its {ZERO_BASED} is {quote(said)}, not true or false")
        is_so = said == "true"
        return self if is_so == self.zero_based else replace(self, zero_based=is_so)

    def shape_in(self, fields: Mapping[str, Any]) -> Shape:
        """The shape that a form's own fields give. They must agree with the flags."""
        numbers = []
        for key, names in _NAMES.items():
            wanted = getattr(self.shape, key)
            own = next((fields[name] for name in names if fields.get(name) is not None), wanted)
            if isinstance(own, str) and own.removesuffix(".0").isdecimal() and len(own) < 9:
                own = float(own)
            if type(own) not in (int, float) or own % 1:
                raise InvalidPositionError(
                    f"its {key} is {quote(json.dumps(own))}, not a whole number"
                )
            if own != wanted and self.insists_on(key):
                flag = "--connect" if key == "connect" else "--size"
                raise InvalidPositionError(f"its {key} is {own:g}, not {wanted} as {flag} says")
            numbers.append(int(own))
        return shape_of(*numbers)


class Entry(NamedTuple):
    """A position, with its `text` for JSON: moves as they were given, or else as we write them."""

    line: int
    board: Board
    text: str
    zero_based: bool = False
    first_colour: str | None = None
    """Red or yellow, if the input shows which of them moved first."""

    @classmethod
    def of(cls, line: int, board: Board) -> "Entry":
        return cls(line, board, text_of(board))

    @classmethod
    def drawn(cls, line: int, board: Board) -> "Entry":
        """An empty grid is written as a grid too, which keeps its size."""
        return cls(line, board, text_of(board) if board.moves else format_grid(grid_of(board)))

    @property
    def is_grid(self) -> bool:
        return "/" in self.text or (self.text.strip() not in ("", ".") and not self.board.moves)

    @property
    def written(self) -> str:
        """As a plain answer names it."""
        return self.text if self.is_grid else text_of(self.board)

    @property
    def fields(self) -> dict[str, Any]:
        """How the JSON of an answer names it, so that it reads back with no flag."""
        return {"moves": self.text, ZERO_BASED: True} if self.zero_based else {"moves": self.text}

    def counted_as(self, flags: Flags) -> "Entry":
        """An answer's moves count from 0 only if the flags say so."""
        return Entry.of(self.line, self.board) if self.zero_based and not flags.zero_based else self


class Fault(NamedTuple):
    line: int
    error: InputError

    def __str__(self) -> str:
        cause = str(self.error)
        return f"line {self.line}{',' if cause.startswith('move ') else ':'} {cause}"


def attempt(line: int, read: Callable[..., Entry], *arguments: Any) -> Entry | Fault:
    """Call a reader with the line's number and the arguments. A bad line spoils no other."""
    try:
        return read(line, *arguments)
    except ColumnZeroError as error:
        raise ColumnZeroError(
            f"line {line}, {error}. Earlier lines may have been misread. "
            "If this file counts columns from 0, read it with --zero-based"
        ) from error
    except InputError as error:
        return Fault(line, error)
