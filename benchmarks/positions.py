"""Positions to measure on."""

import random
from pathlib import Path

from solvecade.connect import Board, Limit, Solver
from solvecade.connect.board import position_of, text_of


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
    """Wait for the compiler, so that the plain solver is not what gets measured."""
    Solver(book=False).solve(Board(width, height, connect), Limit(time=0))


def warm_up(width: int, height: int, connect: int = 4) -> str:
    """A late position that takes a short search, and so makes a solver load all that it needs."""
    compile_for(width, height, connect)
    discs = width * height * 3 // 5
    return text_of(random_opening(random.Random(0), discs, width, height, connect))
