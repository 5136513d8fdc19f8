"""The players in a match or a grading, as a job makes and times them."""

import contextlib
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from solvecade.connect import Board, Limit, player
from solvecade.connect.players.kaggle.bot import KaggleBot
from solvecade.connect.players.kaggle.process import find_python
from solvecade.connect.players.searching import Searching
from solvecade.connect.players.seat import Seat, decide
from solvecade.connect.shape import Shape
from solvecade.play.games.connect.settings import Settings


@dataclass(frozen=True)
class Conditions:
    """With no `move_time`, a bot file has Kaggle's clock, and other players the usual time."""

    shape: Shape
    seed: int
    move_time: float | None = None
    python: str | None = None

    @classmethod
    def here(cls, shape: Shape, seed: int, move_time: float | None, python: str | None) -> Self:
        """With the Python found from this folder, as a worker may be in another."""
        return cls(shape, seed, move_time, None if python is None else find_python(python))

    @contextlib.contextmanager
    def seat(self, name: str) -> Iterator[Seat]:
        """A new player, so that a result doesn't depend on what its worker did before."""
        computer = player(name, python=self.python)
        if isinstance(computer, Searching):
            computer.prepare_for_a_match(self.shape)
        try:
            yield Seat(name, computer)
        finally:
            if isinstance(computer, KaggleBot):
                computer.close()

    def reseed(self, seat: Seat, occasion: str) -> None:
        seat.computer.rng = random.Random(f"{self.seed} {occasion}")

    def ask(self, seat: Seat, board: Board) -> int:
        """It raises `ForfeitError` if the player fails to give a legal column."""
        has_own_clock = seat.is_bot_file and self.move_time is None
        seconds = None if has_own_clock else self.move_time or Settings.move_time
        return decide(seat, board, Limit(time=seconds), may_forfeit=True)[0]
