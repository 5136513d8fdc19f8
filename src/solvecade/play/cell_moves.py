"""A move on a grid, as it is saved: a letter, and then x and y from 0."""

import re

from solvecade.core.errors import InputError, quote
from solvecade.core.grids import Cell


def cell_move(letter: str, cell: Cell) -> str:
    return f"{letter} {cell[0]} {cell[1]}"


def read_cell_move(move: str, letters: str) -> tuple[str, Cell]:
    if not (found := re.fullmatch(f"([{letters}]) ([0-9]{{1,3}}) ([0-9]{{1,3}})", move)):
        raise InputError(f"{quote(move)} is not a move")
    return found[1], (int(found[2]), int(found[3]))


def cell_of(move: str) -> Cell:
    return read_cell_move(move, "a-z")[1]
