"""What games on a grid share. A move is saved as a letter, and then x and y from 0."""

import functools
import re
from collections.abc import Iterable, Mapping
from typing import ClassVar, TypeVar

from solvecade.core.clues.hints import Hint
from solvecade.core.errors import InputError, quote
from solvecade.core.grids import Cell, check_cell, check_size, place, reading_order
from solvecade.play.game import Finding, Game
from solvecade.play.options import Chosen, Option, whole_number
from solvecade.play.view import Mark, Role

S = TypeVar("S")


class CellGame(Game[S]):
    SECRET: ClassVar[str]
    WORDS: ClassVar[Mapping[str, str]]
    """For each letter of a saved move."""

    @functools.cached_property
    def secret(self) -> tuple[str, str] | None:
        """The size and the cells in its id, without any first click between them."""
        size, _, rest = (self.settings[self.SECRET] or "").partition(":")
        return (f'"{size}:', f'{rest.rpartition(",")[2]}"') if rest else None

    def marks(self, state: S, move: str | None) -> tuple[Mark, ...]:
        return (Mark(Role.LAST, cell_of(move)),) if move else ()

    def in_words(self, move: str) -> str:
        return f"{self.WORDS[move[0]]} at {place(cell_of(move))}"


def cell_move(letter: str, cell: Cell) -> str:
    return f"{letter} {cell[0]} {cell[1]}"


def read_cell_move(move: str, letters: str) -> tuple[str, Cell]:
    if not (found := re.fullmatch(f"([{letters}]) ([0-9]{{1,3}}) ([0-9]{{1,3}})", move)):
        raise InputError(f"{quote(move)} is not a move")
    return found[1], (int(found[2]), int(found[3]))


def cell_of(move: str | None) -> Cell:
    return read_cell_move(move, "a-z")[1] if move else (0, 0)


def typed_cell(entry: str, letters: str, example: str, size: tuple[int, int]) -> tuple[str, Cell]:
    """A letter, if any, and then a column and a row, from 1."""
    number = "([0-9]{1,9})"
    found = re.fullmatch(rf"(?:([{letters}])[a-z]*)?[\s,]*{number}[\s,]+{number}", entry.lower())
    if not found:
        raise InputError(f"{quote(entry)} is not a move: type {example}, or help")
    check_cell(cell := (int(found[2]) - 1, int(found[3]) - 1), *size)
    return found[1] or "", cell


def size_options(columns: str, rows: str, when: Chosen) -> Iterable[Option]:
    yield Option(
        "columns", "Columns", columns, {}, "Up to 255 by 255.", when=when, check=custom_size
    )
    yield Option("rows", "Rows", rows, when=when, check=custom_size)


def custom_size(chosen: Chosen) -> tuple[int, int]:
    width, height = (whole_number(chosen[name], name) for name in ("columns", "rows"))
    check_size(width, height)
    return width, height


def finding(hint: Hint, moves: Iterable[str] = ()) -> Finding:
    """The mark to look at comes first."""
    guess = [hint.guess] if hint.guess else []
    roles = {Role.HINT: guess, Role.SAFE: hint.safe, Role.MINE: hint.mines, Role.REASON: hint.clues}
    marks = (
        Mark(role, at) for role, cells in roles.items() for at in sorted(cells, key=reading_order)
    )
    return Finding(hint.words, tuple(marks), tuple(moves))
