"""What every reader is told, and what it gives."""

import enum
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from solvecade.connect.errors import InvalidPositionError
from solvecade.connect.shape import Shape, shape_of
from solvecade.core.errors import InputError, quote
from solvecade.core.text import Line, warn

ZERO_BASED = "zero_based"
"""The key that marks moves which count from 0."""

_SHAPE_KEYS = {
    "width": ("width", "columns"),
    "height": ("height", "rows"),
    "connect": ("connect", "inarow", "x_in_row"),
}


class Format(enum.StrEnum):
    MOVES = "moves"
    SPACED = "spaced"
    """Moves, where the line `4 5` is two moves."""
    SCORED = "scored"
    """Moves, where the line `4 5` is one move and its score."""
    GRID = "grid"
    CSV = "csv"
    JSON = "json"
    UCI = "uci"
    OPENSPIEL = "openspiel"


@dataclass(frozen=True)
class Flags:
    """What the user has said about the input."""

    size: tuple[int, int] | None = None
    connect: int | None = None
    zero_based: bool = False
    format: Format | None = None
    turn: str | None = None
    usual: Shape = field(default_factory=Shape)
    """The shape to use where neither the flags nor the input give one."""
    note: Callable[[str], None] = warn
    is_one: bool = False
    """Whether the input must hold exactly one position."""
    shape: Shape = field(init=False)
    """The shape of a position that doesn't give its own."""

    def __post_init__(self) -> None:
        size = self.size or (self.usual.width, self.usual.height)
        connect = self.usual.connect if self.connect is None else self.connect
        object.__setattr__(self, "shape", shape_of(*size, connect))

    def insists_on(self, key: str) -> bool:
        return (self.connect if key == "connect" else self.size) is not None

    def counting(self, zero_based: object) -> "Flags":
        """These flags, for moves that say themselves whether they count from 0."""
        if (said := str(zero_based).lower()) not in ("true", "false"):
            raise InputError(f"its {ZERO_BASED} is {quote(said)}, not true or false")
        is_so = said == "true"
        return self if is_so == self.zero_based else replace(self, zero_based=is_so)

    def shaped_by(self, fields: Mapping[str, Any]) -> "Flags":
        """These flags, with the shape that a form's own fields give. The two must agree."""
        numbers = []
        for key, names in _SHAPE_KEYS.items():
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
                raise InvalidPositionError(f"its {key} is {int(own)}, not {wanted} as {flag} says")
            numbers.append(int(own))
        shape = shape_of(*numbers)
        return self if shape == self.shape else replace(self, usual=shape)


class Fact(NamedTuple):
    """Something that a title, a comment, a field or a flag says about a position."""

    about: str
    """One of size, width, height, connect, turn and first."""
    value: Any
    source: str
    """Where it is said, for a message."""
    is_clear: bool = True
    """An unclear fact is never obeyed. If it would matter, the user is asked."""


class Description(NamedTuple):
    """A position as a text gives it: a grid, moves, or a grid and the moves made since."""

    shape: Shape
    moves: str = ""
    zero_based: bool = False
    rows: list[list[int]] | None = None
    """The top row comes first. A cell is 0 if it is empty, and 1 or 2 for a disc."""
    sides: tuple[str, str] = ("x", "o")
    """What the text calls the sides 1 and 2."""
    first_colour: str | None = None
    facts: Sequence[Fact] = ()
    json_object: Mapping[str, Any] | None = None
    """The whole object, if the position came from JSON."""


class Block(NamedTuple):
    """Lines that belong together, and a function to read each position that they hold."""

    lines: list[Line]
    positions: Sequence[Callable[[Flags], Description]]

    @classmethod
    def refused(cls, lines: list[Line], cause: str) -> "Block":
        def refuse(flags: Flags) -> Description:
            raise InputError(cause)

        return cls(lines, [refuse])


class Fault(NamedTuple):
    """A bad line in a batch. It spoils no other line."""

    line: int
    error: InputError

    def __str__(self) -> str:
        cause = str(self.error)
        return f"line {self.line}{',' if cause.startswith('move ') else ':'} {cause}"
