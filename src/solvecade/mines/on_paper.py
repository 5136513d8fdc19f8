"""A puzzle for paper, where no cell can be opened: the numbers that are shown give every mine."""

import random

from solvecade.core.clues.deduction import Clue, Reasoner
from solvecade.core.clues.logic import Logic
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.grids import Cell, block, cells_of
from solvecade.core.limit import Deadline
from solvecade.mines.board import Board
from solvecade.mines.rules import Rules

_MOST_BOARDS = 200


def paper_puzzle(rules: Rules, rng: random.Random, deadline: Deadline) -> tuple[Board, set[Cell]]:
    """A board, and the safe cells whose numbers are shown. With no grade, it is easy or medium."""
    if rules.logic in (Logic.HARD, Logic.EVIL):
        raise InputError("on paper, Minesweeper's logic is easy or medium")
    cells = cells_of(rules.width, rules.height)
    for _ in range(_MOST_BOARDS):
        board = Board(rules.width, rules.height, frozenset(rng.sample(cells, rules.mines)))
        shown = _numbers_to_show(board, rules.logic is not Logic.EASY, rng, deadline)
        if shown and (rules.logic is not Logic.MEDIUM or _unknown(board, shown, {}, False)):
            return board, shown
    size = f"{rules.width}x{rules.height} with {count_of(rules.mines, 'mine')}"
    raise InputError(f"no such puzzle was found for {size}: try another size or number of mines")


def _numbers_to_show(
    board: Board, may_pair: bool, rng: random.Random, deadline: Deadline
) -> set[Cell] | None:
    """Wherever deduction is stuck, a number is added. None means that mines wall a cell off."""
    shown, known = set[Cell](), dict[Cell, bool]()
    while unknown := _unknown(board, shown, known, may_pair):
        deadline.check()
        # Numbers that are far apart can be added at once, and each still be needed.
        for stuck in rng.sample(unknown, 1 + len(unknown) // 100):
            near = block(stuck, board.width, board.height)
            if not (
                spare := [cell for cell in near if cell not in board.mines and cell not in shown]
            ):
                if board.mines.issuperset(near) or len(unknown) < 10:
                    return None
                continue
            shown.add(rng.choice(spare))
    return shown


def _unknown(board: Board, shown: set[Cell], known: dict[Cell, bool], may_pair: bool) -> list[Cell]:
    """The cells that these numbers leave open. What they give is added to `known`."""
    size = board.width, board.height
    clues = {(x, y): Clue(board.numbers[y][x], block((x, y), *size)) for x, y in sorted(shown)}
    reasoner = Reasoner(clues, known | dict.fromkeys(shown, False))
    for _ in reasoner.run(may_pair):
        pass
    known |= reasoner.known
    return [cell for cell in cells_of(*size) if cell not in known]
