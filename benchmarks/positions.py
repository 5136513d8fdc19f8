"""Positions to measure on."""

import random
from pathlib import Path

from solvecade.connect import Board
from solvecade.connect.board import position_of, text_of
from solvecade.connect.engine.compiled import tuned_recipe
from solvecade.connect.engine.weights import find_weights
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline
from solvecade.core.native.kernels import kernel_for


def read_set(path: Path, width: int, height: int) -> tuple[list[str], list[int]]:
    """A published set's positions, in our notation, and their scores."""
    lines = [line.split() for line in path.read_text().splitlines()]
    return [text_of(Board.from_moves(moves, width, height)) for moves, _ in lines], [
        int(s) for _, s in lines
    ]


def random_opening(
    rng: random.Random, discs: int, width: int = 7, height: int = 6, connect: int = 4
) -> Board:
    """Random play that leaves no win at once, as that would take no search."""
    board = Board(width, height, connect)
    while len(board.moves) < discs:
        position = position_of(board)
        if quiet := [
            column for column in board.legal_moves if not position.play(column).winning_cells()
        ]:
            board.push(rng.choice(quiet))
        else:
            board = Board(width, height, connect)
    return board


def compile_for(width: int = 7, height: int = 6, connect: int = 4) -> None:
    """Wait for the compiler, so that what gets measured is the shape's tuned kernel."""
    shape = Shape(width, height, connect)
    kernel_for(tuned_recipe(shape, learned=find_weights(shape) is not None)).wait(Deadline())


def warm_up(width: int, height: int, connect: int = 4) -> str:
    """A late position that takes a short search, and so makes a solver load all that it needs."""
    compile_for(width, height, connect)
    discs = width * height * 3 // 5
    return text_of(random_opening(random.Random(0), discs, width, height, connect))
