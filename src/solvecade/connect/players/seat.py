"""A computer in a game or a match, and asking it for a move."""

import contextlib
import operator
from typing import NamedTuple

from solvecade.connect.board import Board
from solvecade.connect.errors import ForfeitError
from solvecade.connect.players.base import InAProcess, Player
from solvecade.connect.players.kaggle.bot import KaggleBot
from solvecade.connect.players.perfect import Perfect
from solvecade.core.bot_log import logged_traceback
from solvecade.core.errors import SolvecadeError, describe
from solvecade.core.limit import Limit


class Seat(NamedTuple):
    name: str
    computer: Player

    @property
    def is_bot_file(self) -> bool:
        return isinstance(self.computer, KaggleBot)


def decide(seat: Seat, board: Board, limit: Limit, may_forfeit: bool = False) -> tuple[int, str]:
    """The computer's column, which is checked, and a note on whether it is proved best.

    A bot file or a program that fails always forfeits. Others do if `may_forfeit` is set.
    """
    computer = seat.computer
    name, failure = ("it", ForfeitError) if may_forfeit else (seat.name, SolvecadeError)
    if isinstance(computer, InAProcess):
        return computer.choose(board, limit), ""
    if type(computer) is Perfect:
        choice = computer.consider(board, limit)
        return choice.column, "proved best" if choice.proved else "not proved"
    try:
        column = computer.choose(board.copy(), limit)
    except (Exception, SystemExit) as error:
        where = logged_traceback(seat.name, error)
        raise failure(f"{name} failed to choose a move: {describe(error)} {where}") from error
    with contextlib.suppress(TypeError):
        if operator.index(column) in board.legal_moves:
            return operator.index(column), ""
    raise failure(f"{name} chose {column!r}, but the legal moves are {board.legal_moves}")
