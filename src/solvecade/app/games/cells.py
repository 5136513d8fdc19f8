"""What games on a grid share. A move is saved as a letter, and then x and y from 0."""

import re
from collections.abc import Iterable, Mapping
from typing import ClassVar, TypeVar

from solvecade.app.boards import Mark, Role
from solvecade.app.games.game import Presentation
from solvecade.app.games.rules import Hint
from solvecade.app.options import Chosen, Option, whole_number
from solvecade.core.clues import hints
from solvecade.core.errors import InputError, quote
from solvecade.core.grids import Cell, check_cell, check_size, place, reading_order

S = TypeVar("S")


class CellPresentation(Presentation[S]):
    MOVE_WORDS: ClassVar[Mapping[str, str]]
    """The word for each letter of a saved move."""

    def marks(self, state: S, move: str | None) -> tuple[Mark, ...]:
        return (Mark(Role.LAST, cell_of(move)),) if move else ()

    def describe_move(self, move: str) -> str:
        return f"{self.MOVE_WORDS[move[0]]} at {place(cell_of(move))}"


def identity_of(game_id: str) -> tuple[str, str]:
    """How an id starts and ends in JSON: its size and its cells, without any first click."""
    size, _, rest = game_id.partition(":")
    return f'"{size}:', f'{rest.rpartition(",")[2]}"'


def cell_move(letter: str, cell: Cell) -> str:
    return f"{letter} {cell[0]} {cell[1]}"


def read_cell_move(move: str, letters: str) -> tuple[str, Cell]:
    if not (found := re.fullmatch(f"([{letters}]) ([0-9]{{1,3}}) ([0-9]{{1,3}})( m\\w+)?", move)):
        raise InputError(f"{quote(move)} is not a move")
    return found[1], (int(found[2]), int(found[3]))


def cell_of(move: str | None) -> Cell:
    return read_cell_move(move, "a-z")[1] if move else (0, 0)


def typed_cell(entry: str, letters: str, example: str, size: tuple[int, int]) -> tuple[str, Cell]:
    """Read a letter, if there is one, and then a column and a row, counted from 1."""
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


def hint_from(hint: hints.Hint, moves: Iterable[str] = ()) -> Hint:
    """The mark to look at comes first."""
    guess = [hint.guess] if hint.guess else []
    roles = {Role.HINT: guess, Role.SAFE: hint.safe, Role.MINE: hint.mines, Role.REASON: hint.clues}
    marks = (
        Mark(role, at) for role, cells in roles.items() for at in sorted(cells, key=reading_order)
    )
    return Hint(hint.words, tuple(marks), tuple(moves))
