"""The players of a match or a grading: how they are checked, built in a job, and timed."""

import contextlib
import copy
import functools
import math
import numbers
import os
import random
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from solvecade.connect import Board, Limit, Player, player
from solvecade.connect.players.base import FromFunction, InAProcess
from solvecade.connect.players.kaggle.process import find_python
from solvecade.connect.players.names import is_in_a_module, located, players_code
from solvecade.connect.players.searching import Searching
from solvecade.connect.players.seat import Seat, decide
from solvecade.connect.shape import Shape
from solvecade.core.bot_log import Log
from solvecade.core.errors import InputError, wrong_type
from solvecade.core.jobs import Executor
from solvecade.lab import bots
from solvecade.lab.bots import RemoteBot, global_random_restored, seed_global_random
from solvecade.lab.executors import ThisThread

AnyPlayer = str | Player | type[Player] | Callable[[Board], int]

_DEFAULT_MOVE_TIME = 1.0


@dataclass(frozen=True)
class Conditions:
    """The settings of every game. With no `move_time`, a bot file has Kaggle's clock."""

    shape: Shape
    seed: int
    move_time: float | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.seed, numbers.Integral):
            raise wrong_type("seed", "a whole number", self.seed)
        object.__setattr__(self, "seed", int(self.seed))
        if Limit(time=self.move_time).time in (0, math.inf):
            raise InputError(f"move_time must be a number of seconds above 0, not {self.move_time}")


def as_player(given: AnyPlayer) -> Player:
    if isinstance(given, str):
        return player(given)
    if isinstance(given, type):
        return as_player(given())
    if isinstance(given, Player):
        return given
    if not callable(given):
        raise wrong_type("a player", "a name, a Player or a function from a Board", given)
    return FromFunction(given)


def is_built_in(given: object) -> bool:
    """Whether `player` made it from a built-in name, or from a bot file that seeds itself."""
    return isinstance(given, Player) and "_given_name" in vars(given)


class TimedPlayer:
    """Seeds a player and times its moves. A user's own may draw on `random` or NumPy."""

    def __init__(self, make: Callable[[], Player], is_users: bool, name: str) -> None:
        self._name = name
        self.player, self._is_users, self._global_seeds = make(), is_users, random.Random()

    def start_game(self, seed: str) -> None:
        self.player.rng, self._global_seeds = random.Random(seed), random.Random(f"global {seed}")
        if isinstance(self.player, InAProcess):
            self.player.end_game()

    def ask(self, board: Board, move_time: float | None) -> tuple[int, float]:
        """Its column, and the seconds that it thought. It may raise `ForfeitError`."""
        if isinstance(self.player, InAProcess):
            return self.player.choose(board, Limit(time=move_time)), self.player.seconds_thinking
        if self._is_users:
            seed_global_random(self._global_seeds.getrandbits(32))
        seat, limit = Seat(self._name, self.player), Limit(time=move_time or _DEFAULT_MOVE_TIME)
        started = time.perf_counter()
        column, _ = decide(seat, board, limit, may_forfeit=True)
        return column, time.perf_counter() - started


@dataclass(frozen=True)
class RemotePlayer:
    """A `TimedPlayer` in a child process."""

    bot: RemoteBot

    def start_game(self, seed: str) -> None:
        self.bot.call("start_game", seed)

    def ask(self, board: Board, move_time: float | None) -> tuple[int, float]:
        move_time = move_time or _DEFAULT_MOVE_TIME
        column, seconds = self.bot.call("ask", board, move_time, move_time=move_time)
        return column, seconds


@dataclass(frozen=True)
class Entrant:
    """A player in the form that a job carries.

    A user's player is built once, in a child process or in the caller's own. A built-in player or
    a bot file is a function that makes a new one for each job.
    """

    name: str
    source: RemoteBot | TimedPlayer | Callable[[], Player]

    @classmethod
    def of(cls, given: AnyPlayer, executor: Executor, python: str | None) -> Self:
        if isinstance(given, str) and not is_in_a_module(given):
            player(given, python=python)
            # The paths are made absolute, as a worker may be in another folder.
            found = None if python is None else find_python(python)
            return cls(given, functools.partial(player, located(given), python=found))
        if isinstance(given, Player) and is_built_in(given):
            return cls(vars(given)["_given_name"], functools.partial(copy.deepcopy, given))
        if isinstance(given, str):
            players_code(given.strip())
        elif not isinstance(given, type):
            as_player(given)
        name = given if isinstance(given, str) else getattr(given, "__name__", type(given).__name__)
        make = functools.partial(TimedPlayer, functools.partial(as_player, given), True, name)
        if isinstance(given, str) or not isinstance(executor, ThisThread):
            return cls(name, RemoteBot(name, make))
        with global_random_restored():
            seed_global_random(0)  # As it is in a child process.
            return cls(name, make())

    @contextlib.contextmanager
    def playing(self, shape: Shape) -> Iterator[TimedPlayer | RemotePlayer]:
        if isinstance(self.source, RemoteBot):
            yield RemotePlayer(self.source)
        elif isinstance(self.source, TimedPlayer):
            with global_random_restored():
                yield self.source
        else:
            # It is new, so that a result doesn't depend on what its worker did before.
            timed = TimedPlayer(self.source, is_users=False, name=self.name)
            if isinstance(timed.player, Searching):
                timed.player.prepare_for_a_match(shape)
            try:
                yield timed
            finally:
                if isinstance(timed.player, InAProcess):
                    timed.player.close()


class Lineup:
    """All of the players, and the workers that they play on. Making it checks each player."""

    def __init__(
        self,
        players: Iterable[AnyPlayer],
        executor: Executor,
        python: str | None,
        warn: Callable[[str], None],
    ) -> None:
        self.entrants = [Entrant.of(given, executor, python) for given in players]
        self.executor, self.warn, self.forfeits = executor, warn, bots.ForfeitReporter(warn)
        made = {one.name: one.source() for one in self.entrants if callable(one.source)}
        self.needs_the_solver = any(isinstance(one, Searching) for one in made.values())
        self._logs = {name: one.log for name, one in made.items() if isinstance(one, InAProcess)}
        self._log_sizes = {name: _size_of(log) for name, log in self._logs.items()}

    def running(self) -> contextlib.AbstractContextManager[None]:
        remote = [one.source for one in self.entrants if isinstance(one.source, RemoteBot)]
        return bots.running(self.executor, remote)

    def report_logs(self) -> None:
        """Name the log of each bot file or program that has written to it."""
        for name, log in self._logs.items():
            if _size_of(log) != self._log_sizes[name]:
                self.warn(f"The log of {name} is {log.path}")


def _size_of(log: Log) -> int:
    return os.path.getsize(log.path) if os.path.isfile(log.path) else 0
