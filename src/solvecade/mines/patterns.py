"""The deductions that players know by name, such as 1-2-1 for those numbers in a row."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from solvecade.core.clues.deduction import Clue, Deduction, Reasoner
from solvecade.core.clues.hints import in_words
from solvecade.core.grids import Cell, place

MINE_COUNT = "mine-count"

_WALL_PATTERNS = {(1, 2, 2, 1): (1, 2), (1, 2, 1): (0, 2)}
"""For each row of numbers along a wall of hidden cells, the indexes of those that face a mine."""


class Pattern(NamedTuple):
    """A pattern `is_reduced` if it shows only once the known mines are taken off its numbers."""

    shape: str
    is_reduced: bool
    deduction: Deduction

    @property
    def name(self) -> str:
        return f"reduced-{self.shape}" if self.is_reduced else self.shape

    @property
    def title(self) -> str:
        return f"reduced {self.shape} pattern" if self.is_reduced else f"{self.shape} pattern"

    def in_words(self, reasoner: Reasoner, clues: Mapping[Cell, Clue]) -> str:
        """The reasoner must not yet know the cells that the pattern settles."""
        if len(row := self.deduction.clues) == 2:
            why = in_words(self.deduction, reasoner, lambda clue: clues[clue].mines)
            return f"It is a {self.title}. {why}"
        less = ", once the known mines are taken off" if self.is_reduced else ""
        mined = "the two ends" if len(row) == 3 else "the middle two"
        return (
            f"From {place(row[0])} runs a {self.title}{less}. The cells that face {mined} are "
            "mines, and the rest that it touches are safe."
        )


def patterns_in(reasoner: Reasoner, clues: Mapping[Cell, Clue]) -> list[Pattern]:
    """Every pattern in a position, the longest first."""
    found = []
    for start, free in reasoner.free.items():
        if reasoner.need[start] == 1 and len(free) > 1:
            for needs, deduction in (*_along_a_wall(reasoner, start), *_in_pairs(reasoner, start)):
                is_reduced = any(clues[at].mines != reasoner.need[at] for at in deduction.clues)
                found.append(Pattern("-".join(map(str, needs)), is_reduced, deduction))
    return sorted(found, key=lambda pattern: -len(pattern.shape))


def _along_a_wall(reasoner: Reasoner, start: Cell) -> Iterator[tuple[tuple[int, ...], Deduction]]:
    for needs, facing in _WALL_PATTERNS.items():
        for dx, dy in (1, 0), (0, 1):
            row = tuple((start[0] + n * dx, start[1] + n * dy) for n in range(len(needs)))
            if tuple(map(reasoner.need.get, row)) != needs:
                continue
            for side in -1, 1:
                wall = [(x + side * dy, y + side * dx) for x, y in row]
                if all(reasoner.free[at] == {*wall[n : n + 3]} for n, at in enumerate(row[1:-1])):
                    mines = frozenset(wall[n] for n in facing)
                    touched = frozenset(cell for at in row for cell in reasoner.free[at])
                    yield needs, Deduction(touched - mines, mines, row)


def _in_pairs(reasoner: Reasoner, one: Cell) -> Iterator[tuple[tuple[int, ...], Deduction]]:
    (x, y), cells = one, frozenset(reasoner.free[one])
    for other in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
        need, others = reasoner.need.get(other), frozenset(reasoner.free.get(other, ()))
        if need == 1 and cells < others:
            yield (1, 1), Deduction(others - cells, frozenset(), (one, other))
        elif need == 2 < len(others) and len(others - cells) == 1:
            yield (1, 2), Deduction(cells - others, others - cells, (other, one))
