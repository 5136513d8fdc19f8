"""What a player can see, and its `.mine` format."""

import re
from dataclasses import dataclass

from solvecade.core.clues.deduction import Clue
from solvecade.core.display import count_of
from solvecade.core.errors import InputError, quote
from solvecade.core.grids import Cell, block, check_size
from solvecade.core.sizes import BY, SIZE
from solvecade.core.text import Line, board_lines

HIDDEN, FLAG = b"HF"

_HEADER = rf"{SIZE}{BY}\s*([0-9]{{1,9}})[\s,;]*"
DATA = rf"{_HEADER}|[0-9HhFfMm?\s]+"
"""A line of the format, as against a title."""

Marks = tuple[int, list[str]]
"""The mine count, and the rows as they are written."""

_AS_SEEN = str.maketrans("h?mfM", "HHHFF")


class InvalidPositionError(InputError):
    """Text that is not a position, or a position that no layout of mines fits."""


@dataclass(frozen=True)
class Position:
    """The `rows` have `0` to `8` for an open cell, `H` for a hidden one and `F` for a flag."""

    mine_count: int
    rows: tuple[str, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "rows", tuple(self.rows))
        check_size(len(self.rows[0]) if self.rows else 0, len(self.rows))
        if len(set(map(len, self.rows))) > 1 or not re.fullmatch("[0-8HF]*", "".join(self.rows)):
            raise InvalidPositionError("the rows must be equally long, and of 0 to 8, H and F")
        if not 0 <= self.mine_count <= self.width * self.height:
            raise InvalidPositionError(
                f"{self.width}x{self.height} can't have {count_of(self.mine_count, 'mine')}"
            )

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Read the `.mine` format. Marks that give a hidden mine away are read as plain cells."""
        try:
            return seen_in(read_marks(board_lines(text, DATA)))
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


def seen_in(marks: Marks) -> Position:
    return Position(marks[0], tuple(row.translate(_AS_SEEN) for row in marks[1]))


def cells_showing(rows: tuple[str, ...] | list[str], marks: str) -> list[Cell]:
    """In reading order."""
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


def read_marks(lines: list[Line]) -> Marks:
    if not lines:
        raise InputError("there is no position: it starts with a line such as 30x16x99")
    if not (header := re.fullmatch(_HEADER, lines[0].text)):
        raise InputError(
            f"line {lines[0].number}: a position starts with WIDTHxHEIGHTxMINES, such as 30x16x99, "
            f"not {quote(lines[0].text)}"
        )
    width, height, mine_count = map(int, header.groups())
    check_size(width, height)
    rows: list[str] = []
    for number, written, _ in lines[1:]:
        row = re.sub(r"[\s,;]", "", written)
        if len(rows) == height:
            raise InputError(f"line {number}: there are more than the {height} rows of the header")
        if odd := re.search("[^0-8HhFfMm?]", row):
            raise InputError(
                f"line {number}, column {odd.start() + 1}: {quote(odd[0])} is not 0 to 8, H or F"
            )
        if len(row) != width:
            cut = ", so the file may be cut off" * (number == lines[-1].number and len(row) < width)
            raise InputError(
                f"line {number}: the row has {count_of(len(row), 'cell')}, not {width}{cut}"
            )
        rows.append(row)
    if len(rows) < height:
        raise InputError(f"the position is cut off: it has {len(rows)} of its {height} rows")
    return mine_count, rows
