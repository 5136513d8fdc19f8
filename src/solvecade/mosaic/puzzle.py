"""A puzzle's clues. Each counts the mines in its 3x3 block, its own cell included."""

import functools
from collections.abc import Collection
from dataclasses import dataclass

from solvecade.core.clues.deduction import Clue
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.grids import Cell, block, block_sums, place


@dataclass(frozen=True)
class Puzzle:
    """Each of the `rows` has a digit for a clue, and `.` for none."""

    rows: tuple[str, ...]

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
