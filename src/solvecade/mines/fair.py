"""The fair rule: a guess is safe if no cell could be proved safe, and loses if one could.

The mines that the player can't see are laid again to make that so. The new layout fits every number
that has been shown, so none of them ever changes.
"""

import dataclasses
import random

from solvecade.core.grids import Cell
from solvecade.core.limit import Deadline, Limit
from solvecade.mines.analysis import analyze, counted
from solvecade.mines.board import Board
from solvecade.mines.field import Field

SECONDS = 2.0
"""In a position that can't be counted in this time, the mines stay where they are."""


def board_after_a_guess(field: Field, cell: Cell) -> Board | None:
    """The board on which a click here does what the rule says. None if the present one will do."""
    board, position, targets = field.board, field.position, field.targets(cell)
    if not (board and field.open_count):
        return None
    found = analyze(position, Limit(time=SECONDS))
    guesses = [(x, y) for x, y in targets if found.probabilities[y][x]]
    is_needless, hits_a_mine = bool(found.safe), not board.mines.isdisjoint(targets)
    if not (guesses and found.exact) or is_needless == hits_a_mine:
        return None
    safe, mined = ((), guesses[:1]) if is_needless else (guesses, ())
    with counted(position, Deadline().within(SECONDS), safe, mined) as engine:
        if engine is None:  # The click was sure to hit a mine.
            return None
        engine.lay_mines_to_fit(random.Random(str(sorted(board.mines))).getrandbits(62))
        return dataclasses.replace(board, mines=engine.mines)
