"""Connect-N puzzles on paper. X's discs are black, and O's are white."""

import itertools
import random

from solvecade.app.options import Chosen
from solvecade.app.paper import Drawing, PaperPuzzle, grid_drawing, sheet_of, text_at
from solvecade.connect import Board, Side
from solvecade.connect.board import grid_of
from solvecade.connect.engine.engine import Options
from solvecade.connect.puzzles.making import make_puzzles
from solvecade.connect.puzzles.puzzle import Puzzle, Theme, shipped
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline, Limit

_DISC = '<circle {} cx=".5" cy=".5" r=".38" stroke-width=".07"/>'
_SHAPES = {"X": _DISC.format('class="solid"'), "O": _DISC.format("")}
_COLOURS = {Side.FIRST: "Black", Side.SECOND: "White"}
_FOR_PAPER = {Theme.WIN_NOW, Theme.BLOCK, Theme.TWO_THREATS, Theme.STACKED, Theme.DEFENCE}
"""Unless a theme is asked for, it is one that can be seen without moving any discs."""


def sheet_for(chosen: Chosen, rng: random.Random, count: int, limit: Limit) -> str:
    shape = Shape(chosen["width"], chosen["height"], chosen["connect"])
    return connect_sheet(shape, None, rng, count, limit)


def connect_sheet(
    shape: Shape, theme: Theme | None, rng: random.Random, count: int, limit: Limit
) -> str:
    """The easiest puzzles come first."""
    ready = [p for p in shipped(shape) if ({theme} if theme else _FOR_PAPER) & {*p.themes}]
    more = make_puzzles(shape, rng, theme, Options(threads=1), Deadline.start(limit))
    puzzles = [*itertools.islice(itertools.chain(rng.sample(ready, len(ready)), more), count)]
    if len(puzzles) < count:
        raise InputError(f"only {len(puzzles)} such puzzles could be found on this board")
    puzzles.sort(key=lambda puzzle: puzzle.rating)
    rules = f"A disc falls to the lowest free cell of its column. {shape.connect} in a row wins."
    return sheet_of("connect", [_on_paper(puzzle, shape) for puzzle in puzzles], rules)


def _on_paper(puzzle: Puzzle, shape: Shape) -> PaperPuzzle:
    board = Board.from_moves(puzzle.moves, shape.width, shape.height, shape.connect)
    question, turn, numbers = _drawing(board, ""), board.turn, ""
    for number, column in enumerate(puzzle.solution, 1):
        y = board.height - board.discs_in(column) - 0.5
        numbers += text_at(column + 0.5, y, number, is_inverse=board.turn is Side.FIRST)
        board.push(column)
    task = f"{_COLOURS[turn]} to move. Find the best column."
    words = f"Column {puzzle.solution[0] + 1}. {puzzle.themes[0].words}."
    return PaperPuzzle(question, task, _drawing(board, numbers), words)


def _drawing(board: Board, more: str) -> Drawing:
    grid = grid_drawing(["".join(".XO"[disc] for disc in row) for row in grid_of(board)], _SHAPES)
    columns = (text_at(x + 0.5, board.height + 0.5, x + 1) for x in range(board.width))
    return Drawing(board.width, board.height + 1, "".join([grid.shapes, more, *columns]))
