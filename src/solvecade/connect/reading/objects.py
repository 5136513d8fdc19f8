"""JSON: our own answers and games, and Kaggle's boards and episodes."""

import dataclasses
import json
from collections.abc import Callable
from typing import Any, TypeVar

from solvecade.connect.board import Board, Side, grid_of
from solvecade.connect.errors import InvalidPositionError
from solvecade.connect.reading.entries import ZERO_BASED, Entry, Flags
from solvecade.connect.reading.symbols import board_from
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError, quote

T = TypeVar("T")


def read_object(
    number: int, found: Any, flags: Flags, read_text: Callable[[int, str, Flags], Entry]
) -> Entry:
    """`read_text` reads the text of its `moves`."""
    fields = _flattened(found) if isinstance(found, dict) else {"board": found}
    if (shape := flags.shape_in(fields)) != flags.shape:
        flags = dataclasses.replace(flags, usual=shape)
    if isinstance(fields.get("moves"), str):
        # The moves of a match, or of a saved game, count from 1 whatever the flags say.
        zero_based = fields.get(ZERO_BASED, flags.zero_based and "players" not in fields)
        return read_text(number, fields["moves"], flags.counting(zero_based)).counted_as(flags)
    if isinstance(fields.get("steps"), list):
        return Entry.of(number, _episode(fields["steps"], flags))
    if isinstance(cells := fields.get("board", fields.get("grid")), list):
        board = _board(cells, flags, fields.get("mark"))
        size = {"width": board.width, "height": board.height}
        if flags.shape_in(size | fields) != flags.shape_in(fields | size):
            raise InvalidPositionError("the board doesn't have the size that is given with it")
        return Entry.drawn(number, board)
    raise InputError('the JSON needs moves, as text such as "4453", or a board, or steps')


def rows_of_flat(cells: list[T], shape: Shape) -> list[list[T]]:
    if len(cells) != shape.area:
        raise InvalidPositionError(
            f"the board has {len(cells)} cells, not the {shape.area} of "
            f"{shape.width}x{shape.height}; give its size with --size"
        )
    return [cells[start : start + shape.width] for start in range(0, len(cells), shape.width)]


def _flattened(found: dict[str, Any]) -> dict[str, Any]:
    """Kaggle keeps the size in `configuration`, and our history in `settings`."""
    inner = [found.get(key) for key in ("settings", "configuration", "observation")]
    parts = [part for part in (*inner, found) if isinstance(part, dict)]
    return {key: value for part in parts for key, value in part.items()}


def _board(cells: list[Any], flags: Flags, mark: Any = None) -> Board:
    """Kaggle's `mark` is the number of the side to move."""
    is_flat = not (cells and all(isinstance(row, list | str) and len(row) > 1 for row in cells))
    is_flat &= not (cells and all(isinstance(row, list) for row in cells))
    rows = [
        [*map(_symbol, row)] for row in (rows_of_flat(cells, flags.shape) if is_flat else cells)
    ]
    ones, twos = (sum(row.count(symbol) for row in rows) for symbol in "12")
    if mark in (1, 2) and twos - ones == (mark == 1):  # So it was 2 that moved first.
        return board_from([[{"1": "2", "2": "1"}.get(s, s) for s in row] for row in rows], flags)
    board = board_from(rows, flags)
    if mark in (1, 2) and board.turn is not Side(mark) and not board.outcome():
        raise InvalidPositionError(f"its mark is {mark}, but by the discs it is the other's turn")
    return board


def _symbol(cell: Any) -> str:
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    return (
        "" if cell is None else cell.strip().upper() if isinstance(cell, str) else json.dumps(cell)
    )


def _episode(steps: list[Any], flags: Flags) -> Board:
    """The boards tell the moves, as a step's action may be one that was refused."""
    try:
        first, *later = [[*map(_symbol, step[0]["observation"]["board"])] for step in steps]
    except (LookupError, TypeError, ValueError) as error:
        raise InputError("each step of an episode needs an observation, with a board") from error
    board, before = _board(first, flags), first
    for step, cells in enumerate(later, 1):
        changed = [
            i for i, pair in enumerate(zip(before, cells, strict=False)) if pair[0] != pair[1]
        ]
        if len(changed) == 1 and not board.outcome():
            board.push(changed[0] % board.width)
        if cells != [str(cell) for row in grid_of(board) for cell in row]:
            raise InvalidPositionError(
                f"step {step}: no move leads to its board, {quote(' '.join(cells))}"
            )
        before = cells
    return board
