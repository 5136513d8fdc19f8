"""A game's settings: its size, its mine count, and what the first click is promised."""

import enum
from dataclasses import dataclass

from solvecade.core.clues.logic import Logic
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.grids import Cell, check_size


class Level(enum.StrEnum):
    BEGINNER = "beginner"
    INTERMEDIATE = "intermediate"
    EXPERT = "expert"
    EVIL = "evil"


SIZES = {
    Level.BEGINNER: (9, 9, 10),
    Level.INTERMEDIATE: (16, 16, 40),
    Level.EXPERT: (30, 16, 99),
    Level.EVIL: (30, 20, 130),
}


class FirstClick(enum.StrEnum):
    SAFE = "safe"
    ZERO = "zero"


def usual_mines(width: int, height: int) -> int:
    """The mine count of the level with this size, or else one as dense as Intermediate's."""
    standard = (size[2] for size in SIZES.values() if size[:2] == (width, height))
    return next(standard, width * height * 5 // 32)


def most_mines(width: int, height: int, first_click: FirstClick) -> int:
    """The most mines that leave room for the first click, wherever it falls."""
    clear = min(3, width) * min(3, height) if first_click is FirstClick.ZERO else 1
    return width * height - clear


@dataclass(frozen=True)
class Rules:
    width: int = 9
    height: int = 9
    mines: int = 10
    first_click: FirstClick = FirstClick.SAFE
    no_guess: bool = False
    logic: Logic | None = None
    """It implies `no_guess`."""
    fair: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "no_guess", self.no_guess or self.logic is not None)
        check_size(self.width, self.height)
        most = most_mines(self.width, self.height, self.first_click)
        if not 0 <= self.mines <= most:
            to = "open a zero" if self.first_click is FirstClick.ZERO else "be safe"
            raise InputError(
                f"{self.width}x{self.height} can't have {count_of(self.mines, 'mine')}: the limit "
                f"is 0 to {most:,}, for the first click to {to}"
            )

    @property
    def best_start(self) -> Cell:
        """The best first click. A corner is likeliest to be a zero, but if a zero is promised, a
        cell further in opens more."""
        if self.first_click is FirstClick.SAFE and not self.no_guess:
            return 0, 0
        inset = 3 if self.width * self.height > 16 * 16 else 2
        return min(inset, self.width // 2), min(inset, self.height // 2)

    @property
    def size_in_words(self) -> str:
        size = self.width, self.height, self.mines
        named = (level.capitalize() for level in Level if SIZES[level] == size)
        return next(named, f"{self.width}x{self.height}, {count_of(self.mines, 'mine')}")

    def __str__(self) -> str:
        """Saved best times are grouped by this text, so it must never change."""
        more = {"no-guess": self.no_guess, f"{self.logic} logic": self.logic, "fair": self.fair}
        parts = (words for words, applies in more.items() if applies)
        return ", ".join([self.size_in_words, f"{self.first_click} start", *parts])
