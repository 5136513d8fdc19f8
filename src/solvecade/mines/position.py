"""What a player can see."""

import operator
import re
from collections.abc import Iterable
from dataclasses import dataclass

from solvecade.core.clues.deduction import Clue
from solvecade.core.display import count_of
from solvecade.core.errors import InputError, named, wrong_type
from solvecade.core.grids import Cell, block, check_size
from solvecade.mines.marks import Format
from solvecade.mines.reading import as_seen, read_text


class InvalidPositionError(InputError):
    """Text that is not a position, or a position that no layout of mines fits."""


@dataclass(frozen=True)
class Position:
    """The `rows` have `0` to `8` for an open cell, `H` for a hidden one and `F` for a flag."""

    mine_count: int
    rows: tuple[str, ...]

    def __post_init__(self) -> None:
        if not hasattr(self.mine_count, "__index__"):
            raise wrong_type("mine_count", "a whole number", self.mine_count)
        wanted = "a list of strings, such as ['01H', '01F'] (Position.parse reads text)"
        if isinstance(self.rows, str) or not isinstance(self.rows, Iterable):
            raise wrong_type("rows", wanted, self.rows)
        object.__setattr__(self, "mine_count", operator.index(self.mine_count))
        object.__setattr__(self, "rows", tuple(self.rows))
        for row in self.rows:
            if not isinstance(row, str):
                raise wrong_type("each of the rows", "a string of 0 to 8, H and F", row)
        check_size(len(self.rows[0]) if self.rows else 0, len(self.rows))
        if len(set(map(len, self.rows))) > 1 or not re.fullmatch("[0-8HF]*", "".join(self.rows)):
            raise InvalidPositionError("the rows must be equally long, and of 0 to 8, H and F")
        if not 0 <= self.mine_count <= self.width * self.height:
            raise InvalidPositionError(
                f"{self.width}x{self.height} can't have {count_of(self.mine_count, 'mine')}"
            )

    @classmethod
    def parse(cls, text: str, *, format: str | None = None) -> "Position":
        """Read any form that docs/formats.md lists. Only what the player sees is kept."""
        try:
            return cls(*as_seen(read_text(text, named(Format, format))))
        except InputError as error:
            raise InvalidPositionError(str(error)) from None

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def __str__(self) -> str:
        return "\n".join((f"{self.width}x{self.height}x{self.mine_count}", *self.rows))


def cells_showing(rows: tuple[str, ...] | list[str], marks: str) -> list[Cell]:
    """The cells that show one of these marks, such as "HF" or "0-8", in reading order."""
    pattern = re.compile(f"[{marks}]")
    return [(found.start(), y) for y, row in enumerate(rows) for found in pattern.finditer(row)]


def clues_of(position: Position) -> dict[Cell, Clue]:
    """The numbers that touch a hidden cell or lack a mine. A flag is only a hidden cell."""
    rows, size = position.rows, (position.width, position.height)
    hidden = set(cells_showing(rows, "HF"))
    return {
        (x, y): Clue(int(rows[y][x]), cells)
        for x, y in cells_showing(rows, "0-8")
        if (cells := hidden.intersection(block((x, y), *size))) or rows[y][x] != "0"
    }
