"""Each side's course, in the order that it is taught. A position stands for its mirror image."""

import functools
import json
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from solvecade.connect.board import Board, Side, position_of, shape_in_use, start_of
from solvecade.connect.shape import Shape
from solvecade.core.errors import wrong_type

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Opening:
    """After the `moves`, the column to learn is `play`, from 0. `text` says what is known there."""

    moves: str
    play: int
    text: str


class Departure(NamedTuple):
    """The move that left the course. `ply` counts the moves up to and including it."""

    ply: int
    text: str


def openings(side: Side = Side.FIRST) -> list[Opening]:
    """The course for one side on 7x6. Each position comes after the one that leads to it."""
    if not isinstance(side, Side):
        raise wrong_type("the side", "Side.FIRST or Side.SECOND", side)
    rows = (DATA / f"{side.name.lower()}.jsonl").read_bytes().splitlines()
    return [Opening(**json.loads(row)) for row in rows]


def columns_taught(board: Board) -> set[int]:
    """The course's move here, if it has one. In a symmetrical position, its mirror will do too."""
    if shape_in_use(board) != Shape() or board.outcome():
        return set()
    position = position_of(board)
    after = _positions_after(board.turn).get(position.key)
    return {column for column in position.columns if position.play(column).key == after}


def departure_from(game: Board, side: Side) -> Departure | None:
    """None if the game is still in the course, or didn't start on the empty 7x6 board."""
    board = start_of(game)
    if board != Board():
        return None
    for ply, move in enumerate(game.moves):
        if board.turn is side:
            if not (taught := columns_taught(board)):
                last = f"{side.other.symbol}'s move {ply}"
                return Departure(ply, f"{side.symbol}'s course has no reply to {last}.")
            if move not in taught:
                words = f"{side.symbol} left the course at move {ply + 1}"
                return Departure(ply + 1, f"{words}, where it plays column {min(taught) + 1}.")
        board.push(move)
    return None


@functools.cache
def _positions_after(side: Side) -> dict[int, int]:
    """By the key of each position in the course, the key of the one that its move leads to."""
    pairs = ((position_of(Board.from_moves(o.moves)), o.play) for o in openings(side))
    return {position.key: position.play(column).key for position, column in pairs}
