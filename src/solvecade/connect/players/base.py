"""What every computer player is."""

import abc
import functools
import random
from collections.abc import Callable

from solvecade.connect.board import Board
from solvecade.core.bot_log import Log
from solvecade.core.limit import Limit


class Player(abc.ABC):
    """A strategy. Subclass it, and name the subclass as `module:Class` wherever a player goes."""

    @abc.abstractmethod
    def choose(self, board: Board, limit: Limit) -> int:
        """A column to play, counted from 0, within the limit. The game is not over."""

    @functools.cached_property
    def rng(self) -> random.Random:
        """The source of chance to use, so that a seed repeats a game."""
        return random.Random()


class FromFunction(Player):
    def __init__(self, function: Callable[[Board], int]) -> None:
        self._function = function

    def choose(self, board: Board, limit: Limit) -> int:
        return self._function(board)


class InAProcess(Player):
    """A user's player with a process of its own. Whatever it does wrong is a `ForfeitError`."""

    log: Log
    seconds_thinking = 0.0
    """The time that it took for the last move."""

    @abc.abstractmethod
    def end_game(self) -> None: ...

    @abc.abstractmethod
    def close(self) -> None:
        """End its process. Another move would start a new one."""
