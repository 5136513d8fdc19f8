"""Boards of cells as text, and their cells as they are typed."""

import re
from collections.abc import Callable

from rich.text import Text

from solvecade.core.clues.hints import Hint
from solvecade.core.errors import InputError, quote
from solvecade.core.grids import Cell

Look = tuple[str, str]
"""A cell's text and its style."""


def draw_grid(width: int, height: int, look: Callable[[Cell], Look], cell_width: int = 2) -> Text:
    """Column numbers of several digits are written downwards, so that 30 columns fit a screen."""
    margin, digits = len(str(height)), len(str(width))
    numbers = [str(column).rjust(digits) for column in range(1, width + 1)]
    text = Text()
    for digit in range(digits):
        heads = "".join(number[digit].rjust(2).ljust(cell_width) for number in numbers)
        text.append(f"{' ' * (margin + 2)}{heads.rstrip()}\n", "dim")
    text.append(f"{' ' * margin} +{'-' * (cell_width * width + 1)}", "dim")
    for y in range(height):
        text.append(f"\n{y + 1:>{margin}} |", "dim")
        text.append_tokens(look((x, y)) for x in range(width))
    return text


def lit(look: Look, cell: Cell, hint: Hint | None) -> Look:
    """A hint's numbers are lit, and marked with `>` for where there is no colour."""
    text, style = look
    return (f">{text[1:]}", f"{style} reverse") if hint and cell in hint.clues else look


def read_cell(entry: str, letters: str, example: str) -> tuple[str, Cell]:
    """A letter, if any, and then a column and a row, from 1."""
    found = re.fullmatch(
        rf"(?:([{letters}])[a-z]*)?[\s,]*([0-9]{{1,9}})[\s,]+([0-9]{{1,9}})", entry.lower()
    )
    if not found:
        raise InputError(f"{quote(entry)} is not a move: type {example}, or help")
    return found[1] or "", (int(found[2]) - 1, int(found[3]) - 1)
