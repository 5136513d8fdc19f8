"""Minesweeper puzzles on paper."""

import random

from solvecade.app.games.mines.set_up import rules_from
from solvecade.app.options import Chosen
from solvecade.app.paper import PaperPuzzle, check_that_it_fits, grid_drawing, sheet_of
from solvecade.core.display import count_of
from solvecade.core.grids import Cell, put
from solvecade.core.limit import Deadline, Limit
from solvecade.mines.board import Board
from solvecade.mines.on_paper import paper_puzzle
from solvecade.mines.rules import Rules

_RULES = (
    "Find every mine. A number counts the mines in the eight cells around it, and has none under "
    "it. No guess is needed."
)
_SHAPES = {"*": '<circle class="solid" cx=".5" cy=".5" r=".3"/>'}


def sheet_for(chosen: Chosen, rng: random.Random, count: int, limit: Limit) -> str:
    return mines_sheet(rules_from(chosen), rng, count, limit)


def mines_sheet(rules: Rules, rng: random.Random, count: int, limit: Limit) -> str:
    check_that_it_fits(rules.width, rules.height)
    puzzles = (paper_puzzle(rules, rng, Deadline.start(limit)) for _ in range(count))
    return sheet_of("mines", [_on_paper(*puzzle) for puzzle in puzzles], _RULES)


def _on_paper(board: Board, shown: set[Cell]) -> PaperPuzzle:
    rows = ["." * board.width] * board.height
    for x, y in shown:
        put(rows, (x, y), str(board.numbers[y][x]))
    question = grid_drawing(rows, _SHAPES)
    for cell in board.mines:
        put(rows, cell, "*")
    task = f"It has {count_of(len(board.mines), 'mine')}."
    return PaperPuzzle(question, task, grid_drawing(rows, _SHAPES))
