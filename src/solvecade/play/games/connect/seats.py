"""Who is playing."""

import dataclasses
import operator
from typing import NamedTuple

from solvecade.connect import Board, ForfeitError, Limit, Player
from solvecade.connect.players.kaggle.bot import KaggleBot
from solvecade.connect.players.kaggle.process import find_python
from solvecade.connect.players.names import located, usual_name
from solvecade.connect.players.perfect import Perfect
from solvecade.core.errors import SolvecadeError, describe
from solvecade.play.games.connect.settings import HUMAN, Settings
from solvecade.play.saving.records import YOU


class Seat(NamedTuple):
    name: str
    computer: Player

    @property
    def is_bot_file(self) -> bool:
        return isinstance(self.computer, KaggleBot)


def human_name(kind: str) -> str | None:
    """The name in `human:NAME`, exactly as given. It is empty for `human`, None for a computer."""
    head, _, name = kind.partition(":")
    if head.strip().lower() != HUMAN:
        return None
    return name if name.strip() else ""


def seat_names(players: tuple[str, str]) -> tuple[str, str]:
    """Two names that tell the seats apart."""
    humans = [human_name(kind) for kind in players]
    first, second = (
        usual_name(kind) if name is None else name or YOU
        for kind, name in zip(players, humans, strict=True)
    )
    if first != second:
        return first, second
    name = "Player" if first == YOU else first
    return f"{name} 1", f"{name} 2"


def with_whole_paths(settings: Settings) -> Settings:
    """So that a game against a bot file can be resumed from any folder."""
    first, second = (located(k) if human_name(k) is None else k for k in settings.players)
    python = None if settings.python is None else find_python(settings.python)
    return dataclasses.replace(settings, players=(first, second), python=python)


def decide(seat: Seat, board: Board, limit: Limit, may_forfeit: bool = False) -> tuple[int, str]:
    """The computer's column, and any claim to be right. A user's own code is not trusted.

    A bot file that fails always forfeits. Another player's failure does if `may_forfeit` is set.
    """
    computer = seat.computer
    name, failure = ("it", ForfeitError) if may_forfeit else (seat.name, SolvecadeError)
    if seat.is_bot_file:
        return computer.choose(board, limit), ""
    if type(computer) is Perfect:
        choice = computer.consider(board, limit)
        return choice.column, "proved best" if choice.proved else "not proved"
    try:
        column = computer.choose(board.copy(), limit)
    except (Exception, SystemExit) as error:
        raise failure(f"{name} failed to choose a move: {describe(error)}") from error
    if not hasattr(column, "__index__") or column not in board.legal_moves:
        raise failure(f"{name} chose {column!r}, but the legal moves are {board.legal_moves}")
    return operator.index(column), ""
