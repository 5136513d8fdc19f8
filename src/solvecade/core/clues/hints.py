"""A deduction as a hint, in words."""

from collections.abc import Callable
from dataclasses import dataclass

from solvecade.core.clues.deduction import Deduction, Reasoner
from solvecade.core.display import count_of
from solvecade.core.grids import Cell, distance, place, reading_order


@dataclass(frozen=True)
class Hint:
    """`clues` are the numbers to light up. A `guess` is a cell that is advised but not proved.
    `pattern` is the name of the pattern that the hint uses, if any."""

    words: str
    safe: frozenset[Cell] = frozenset()
    mines: frozenset[Cell] = frozenset()
    clues: frozenset[Cell] = frozenset()
    guess: Cell | None = None
    pattern: str = ""

    @property
    def cell(self) -> Cell:
        """The cell to look at first."""
        return self.guess or min(self.safe or self.mines, key=reading_order)


def nearest(deductions: list[Deduction], to: Cell) -> Deduction:
    return min(deductions, key=lambda d: distance(d.clues[0], to))


def in_words(deduction: Deduction, reasoner: Reasoner, number_at: Callable[[Cell], int]) -> str:
    """Explain a deduction. The reasoner must not have learnt it yet."""
    names = [f"{number_at(clue)} at {place(clue)}" for clue in deduction.clues]
    safe, mines = len(deduction.safe), len(deduction.mines)
    if len(names) == 1 and mines:
        room = "the one cell left" if mines == 1 else f"all {mines} cells left"
        return f"The {names[0]} needs {count_of(mines, 'more mine')}, so it takes {room}."
    if len(names) == 1:
        has = "has all its mines" if number_at(deduction.clues[0]) else "touches no mine"
        return f"The {names[0]} {has}, so {_others_are_safe(safe)}."
    if len(names) == 2 and safe + mines == len(_unshared(deduction, reasoner)):
        more, less = (reasoner.need[clue] for clue in deduction.clues)
        if not mines:
            return (
                f"The {names[0]} needs {count_of(more, 'mine')} in cells that it shares with the "
                f"{names[1]}. That is all that the second needs, so {_others_are_safe(safe)}."
            )
        own = "its other cell is a mine" if mines == 1 else f"its other {mines} cells are mines"
        rest = f" The shared cells then fill the second, so {_others_are_safe(safe)}."
        return (
            f"The {names[0]} needs {count_of(more, 'mine')}, but the {names[1]} allows only {less} "
            f"in the cells that they share. So {own}.{rest if safe else ''}"
        )
    [(cell, is_mine)] = deduction.facts.items()
    supposed, truth = ("safe", "a mine") if is_mine else ("a mine", "safe")
    return (
        f"If {place(cell)} were {supposed}, the {len(names)} lit numbers could not all be met. "
        f"So it is {truth}."
    )


def _unshared(deduction: Deduction, reasoner: Reasoner) -> set[Cell]:
    one, other = deduction.clues
    return reasoner.free[one] ^ reasoner.free[other]


def _others_are_safe(count: int) -> str:
    return "its other cell is safe" if count == 1 else f"its other {count} cells are safe"
