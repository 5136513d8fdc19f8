"""What a game must give to be practised."""

import abc
import random
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from solvecade.core.limit import Limit
from solvecade.play.coach import Task
from solvecade.play.game import Game
from solvecade.play.learning.charts import Progress
from solvecade.play.options import Chosen, Option
from solvecade.play.saving.records import Score
from solvecade.play.saving.store import Store


class Puzzle(NamedTuple):
    """`start` is its position, as `Game.to_text` writes it. An own mistake has no rating."""

    start: str
    task: Task
    themes: Sequence[str] = ()
    rating: int | None = None


class Wish(NamedTuple):
    """For puzzles on the board that is empty at `start`, with one of the `themes`, or any."""

    start: str
    themes: Sequence[str] = ()


class Lesson(NamedTuple):
    """The coach marks the `example`, which is a position."""

    title: str
    words: str
    example: str
    themes: tuple[str, ...]


class Trainer(abc.ABC):
    THEMES: ClassVar[Mapping[str, str]]
    """The words for each."""
    LESSONS: ClassVar[Sequence[Lesson]]
    OPTIONS: ClassVar[tuple[Option, ...]]
    """Those that choose the board."""
    USUAL_START: ClassVar[str]
    IS_A_DUEL: ClassVar[bool] = True
    """Only then are there named players, and an analysis board."""

    @abc.abstractmethod
    def start_for(self, chosen: Chosen) -> str: ...

    @abc.abstractmethod
    def check(self, wish: Wish) -> Wish:
        """With its themes by their own names. It raises `InputError` for one that can't be met."""

    @abc.abstractmethod
    def game_at(self, start: str) -> Game[Any]: ...

    @abc.abstractmethod
    def pick(
        self, wish: Wish, rating: float, seen: Collection[str], rng: random.Random
    ) -> Puzzle | None:
        """One that is ready-made, and rated about so."""

    @abc.abstractmethod
    def make(
        self, wish: Wish, rating: float, seen: Collection[str], rng: random.Random, limit: Limit
    ) -> Puzzle: ...

    def next_level(self, scores: Sequence[Score], rating: float) -> int | None:
        """Of opponent: from a player's scores, or if those don't tell, from their rating."""
        return None

    def levels(self, store: Store) -> tuple[Progress, ...]:
        """For a game with one seat, how the games have gone on each kind of board."""
        return ()

    def lesson_after(self, lesson: Lesson | None) -> Lesson | None:
        return (
            dict(zip(self.LESSONS, self.LESSONS[1:], strict=False)).get(lesson) if lesson else None
        )
