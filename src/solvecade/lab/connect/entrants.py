"""The players in a match or a grading, as a job makes and times them."""

import contextlib
import copy
import functools
import math
import numbers
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

from solvecade.connect import Board, ForfeitError, Limit, Player, player
from solvecade.connect.players.kaggle.bot import KaggleBot
from solvecade.connect.players.kaggle.process import find_python
from solvecade.connect.players.names import is_a_class, located, player_class
from solvecade.connect.players.searching import Searching
from solvecade.connect.players.seat import Seat, decide
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError, wrong_type
from solvecade.lab.child import ChildEndedError
from solvecade.lab.guests import Guest, global_chance_kept, patience_for, seed_global_chance
from solvecade.lab.jobs import Where
from solvecade.play.games.connect.settings import Settings

AnyPlayer = str | Player | type[Player] | Callable[[Board], int]


class _Function(Player):
    def __init__(self, function: Callable[[Board], int]) -> None:
        self._function = function

    def choose(self, board: Board, limit: Limit) -> int:
        return self._function(board)


def as_player(given: AnyPlayer) -> Player:
    if isinstance(given, str):
        return player(given)
    if isinstance(given, type):
        return as_player(given())
    if isinstance(given, Player):
        return given
    if not callable(given):
        raise wrong_type("a player", "a name, a Player or a function from a Board", given)
    return _Function(given)


def is_built_in(given: object) -> bool:
    """A bot's file counts, as it has a process and seeds of its own."""
    return isinstance(given, Player) and "_named" in vars(given)


class Timed:
    """A player at work. `is_users` says that it may draw on the global sources of chance."""

    def __init__(self, make: Callable[[], Player], is_users: bool) -> None:
        self.computer, self._is_users, self._seeds = make(), is_users, random.Random()

    def start(self, seed: str) -> None:
        self.computer.rng, self._seeds = random.Random(seed), random.Random(f"global {seed}")
        if isinstance(self.computer, KaggleBot):
            self.computer.end_game()

    def ask(self, board: Board, move_time: float | None) -> tuple[int, float]:
        """Its column, and the seconds that it thought. It may raise `ForfeitError`."""
        computer = self.computer
        if isinstance(computer, KaggleBot):
            return computer.choose(board, Limit(time=move_time)), computer.seconds_thinking
        if self._is_users:
            seed_global_chance(self._seeds.getrandbits(32))
        seat, limit = Seat("it", computer), Limit(time=move_time or Settings.move_time)
        started = time.perf_counter()
        column, _ = decide(seat, board, limit, may_forfeit=True)
        return column, time.perf_counter() - started


@dataclass(frozen=True)
class _Hosted:
    """A `Timed` in another process."""

    guest: Guest

    def start(self, seed: str) -> None:
        self.guest.call("start", seed)

    def ask(self, board: Board, move_time: float | None) -> tuple[int, float]:
        patience = patience_for(move_time or Settings.move_time)
        try:
            answer: tuple[int, float] = self.guest.call("ask", board, move_time, seconds=patience)
        except ChildEndedError as error:
            raise ForfeitError(f"it {error}") from None
        return answer


Contender = Timed | _Hosted


@dataclass(frozen=True)
class Entrant:
    """It plays as a guest, in its caller's own process, or as a new one of ours for each job."""

    name: str
    source: Guest | Timed | Callable[[], Player]

    @classmethod
    def of(cls, given: AnyPlayer, where: Where, python: str | None) -> Self:
        """This checks a name, before any work starts."""
        if isinstance(given, str) and not is_a_class(given):
            player(given, python=python)
            # These are found from this folder, as a worker may be in another.
            found = None if python is None else find_python(python)
            return cls(given, functools.partial(player, located(given), python=found))
        if isinstance(given, Player) and is_built_in(given):
            return cls(vars(given)["_named"], functools.partial(copy.deepcopy, given))
        if isinstance(given, str):
            player_class(given.strip())
        elif not isinstance(given, type):
            as_player(given)
        name = given if isinstance(given, str) else getattr(given, "__name__", type(given).__name__)
        make = functools.partial(Timed, functools.partial(as_player, given), is_users=True)
        if isinstance(given, str) or not where.in_place:
            return cls(name, Guest.made_by(name, make))
        with global_chance_kept():
            seed_global_chance(0)  # As in a guest's process.
            return cls(name, make())

    @property
    def sample(self) -> Player | None:
        """If it is one of ours, or a bot's file."""
        return self.source() if callable(self.source) else None

    @contextlib.contextmanager
    def seated(self, shape: Shape) -> Iterator[Contender]:
        if isinstance(self.source, Guest):
            yield _Hosted(self.source)
        elif isinstance(self.source, Timed):
            with global_chance_kept():
                yield self.source
        else:
            # It is new, so that a result doesn't depend on what its worker did before.
            timed = Timed(self.source, is_users=False)
            if isinstance(timed.computer, Searching):
                timed.computer.prepare_for_a_match(shape)
            try:
                yield timed
            finally:
                if isinstance(timed.computer, KaggleBot):
                    timed.computer.close()


@dataclass(frozen=True)
class Conditions:
    """With no `move_time`, a bot file has Kaggle's clock, and other players the usual time."""

    shape: Shape
    seed: int
    move_time: float | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.seed, numbers.Integral):
            raise wrong_type("seed", "a whole number", self.seed)
        object.__setattr__(self, "seed", int(self.seed))
        if Limit(time=self.move_time).time in (0, math.inf):
            raise InputError(f"move_time must be a number of seconds above 0, not {self.move_time}")
