"""A puzzle's clues. Each counts the mines in its 3x3 block, its own cell included."""

import functools
import re
from collections.abc import Collection
from dataclasses import dataclass

from solvecade.core.clues.deduction import Clue
from solvecade.core.display import count_of
from solvecade.core.errors import InputError, named, wrong_type
from solvecade.core.grids import Cell, block, block_sums, check_size, place
from solvecade.mosaic.reading import Format, read_text


@dataclass(frozen=True)
class Puzzle:
    """Each of the `rows` has a digit for a clue, and `.` for none."""

    rows: tuple[str, ...]

    def __post_init__(self) -> None:
        if isinstance(self.rows, str) or not all(isinstance(row, str) for row in self.rows):
            raise wrong_type("rows", "a list of strings (Puzzle.parse reads text)", self.rows)
        object.__setattr__(self, "rows", tuple(self.rows))
        check_size(len(self.rows[0]) if self.rows else 0, len(self.rows))
        if len(set(map(len, self.rows))) > 1 or not re.fullmatch("[0-9.]*", "".join(self.rows)):
            raise InputError("the rows must be equally long, and of digits and dots")

    @classmethod
    def parse(cls, text: str, *, format: str | None = None) -> "Puzzle":
        """Read any form that docs/formats.md lists."""
        return cls(read_text(text, named(Format, format)))

    @classmethod
    def of(cls, picture: list[list[int]], shown: Collection[Cell] | None = None) -> "Puzzle":
        """The clues for rows of 0 and 1: all of them, or those at the cells in `shown`."""
        return cls(
            tuple(
                "".join(
                    str(n) if shown is None or (x, y) in shown else "." for x, n in enumerate(row)
                )
                for y, row in enumerate(block_sums(picture))
            )
        )

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def has_every_clue(self) -> bool:
        return not any("." in row for row in self.rows)

    @functools.cached_property
    def clues(self) -> dict[Cell, Clue]:
        width, height = self.width, self.height
        return {
            (x, y): Clue(int(shown), block((x, y), width, height))
            for y, row in enumerate(self.rows)
            for x, shown in enumerate(row)
            if shown != "."
        }

    def cannot_meet(self, clue: Cell) -> InputError:
        number, room = int(self.rows[clue[1]][clue[0]]), len(block(clue, self.width, self.height))
        why = "it contradicts the other clues"
        if number > room:
            why = f"its block has only {count_of(room, 'cell')}"
        return InputError(
            f"there is no solution: the {number} at {place(clue)} can't be met, as {why}"
        )

    def __str__(self) -> str:
        return "\n".join(self.rows)
