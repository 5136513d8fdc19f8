"""Another program's Minesweeper replay, as a record to review. It is never saved."""

import os

from solvecade.app.games.cells import cell_move
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.record import Record
from solvecade.app.storage.types import Step
from solvecade.core.errors import InputError
from solvecade.core.text import TextFile
from solvecade.mines.field import Field
from solvecade.mines.replays import reading
from solvecade.mines.rules import Rules as BoardRules

_LETTERS = {"left": "wr", "double": "cr", "right": "xf"}
"""For each mouse button, the letter of a click that had no effect, and of one that had."""


def replay_bytes(path: str) -> bytes:
    try:
        reading.format_of(path, os.path.getsize(path))
    except OSError as error:
        raise InputError(f"can't read {path}: {error.strerror}") from error
    return TextFile(path).read_board()


def read_replay(name: str, content: bytes) -> Record[Field]:
    """Its clicks must have the effects under our rules that they had under its program's."""
    board, clicks, seconds = reading.read_replay(name, content)
    size = BoardRules(board.width, board.height, len(board.mines))
    record, clock = Record(MinesGame(size, free_flags=True, board=board)), 0.0
    for button, cell, time, has_effect in clicks:
        move = cell_move(_LETTERS[button][has_effect], cell)
        try:
            record.add(Step(move, max(0.0, round(time - clock, 3))))
        except InputError as error:
            raise reading.damaged(name) from error
        clock = max(clock, time)
        if record.outcome:
            break
    if not (record.state.open_count or record.state.exploded):
        raise reading.damaged(name)
    record.seconds = seconds
    return record
