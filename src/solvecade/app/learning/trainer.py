"""The part that a game needs in order to have puzzles and lessons."""

import abc
import functools
import itertools
import random
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from solvecade.app.controls import Command, Remark
from solvecade.app.games.coach import Task
from solvecade.app.games.game import Game
from solvecade.app.games.rules import Hint
from solvecade.app.options import Chosen, Option
from solvecade.app.screen import Chart
from solvecade.app.storage.store import Store
from solvecade.app.storage.types import Score
from solvecade.core.limit import Limit

MOST_POINTS = 100
"""A chart shows only the latest points."""


class Puzzle(NamedTuple):
    """`start` is its position, as `Trainer.game_at` reads it. A player's mistake has no rating."""

    start: str
    task: Task
    themes: Sequence[str] = ()
    rating: int | None = None


class PuzzleRequest(NamedTuple):
    """Asks for puzzles on the board that is empty at `start`, with one of the `themes` if given."""

    start: str
    themes: Sequence[str] = ()


class Lesson(NamedTuple):
    """`example` is a position, on which the coach marks what the lesson is about."""

    title: str
    words: str
    example: str
    themes: tuple[str, ...]


@dataclass(frozen=True)
class Progress:
    """`figures` are those of `progress --json`. `levels` are further pages, one for each board."""

    title: str
    charts: tuple[Chart, ...]
    facts: tuple[Remark, ...]
    figures: dict[str, Any]
    levels: tuple["Progress", ...] = ()


def chart_of(heading: str, figure: str, words: str, points: Sequence[float], step: int) -> Chart:
    """Its scale begins and ends on multiples of `step`."""
    shown = tuple(points[-MOST_POINTS:])
    low, high = (int(end(shown, default=0) // step * step) for end in (min, max))
    return Chart(heading, figure, words, shown, low, high + step)


class Trainer(abc.ABC):
    THEMES: ClassVar[Mapping[str, str]]
    """The words for each theme, by its name."""
    LESSONS: ClassVar[Sequence[Lesson]]
    OPTIONS: ClassVar[tuple[Option, ...]]
    """The options that choose the board."""
    USUAL_START: ClassVar[str]
    IS_A_DUEL: ClassVar[bool] = True
    """Only a duel has named players, and an analysis board."""
    OTHER_PRACTICE: ClassVar[tuple[Command, ...]] = ()
    """Links to show beside the puzzles."""
    TOOLS: ClassVar[tuple[Command, ...]] = ()
    """Links to other ways to study it."""

    @abc.abstractmethod
    def start_for(self, chosen: Chosen) -> str: ...

    @abc.abstractmethod
    def check(self, request: PuzzleRequest) -> PuzzleRequest:
        """The request with its themes' own names. It raises `InputError` if it can't be met."""

    @abc.abstractmethod
    def game_at(self, start: str) -> Game[Any]: ...

    def illustrate(self, lesson: Lesson, limit: Limit) -> Hint:
        """What the coach marks on a lesson's example."""
        game = self.game_at(lesson.example)
        assert game.coach
        state = functools.reduce(game.rules.after, game.first_moves, game.rules.opening())
        return game.coach.explain(state, limit)

    def pick(
        self, request: PuzzleRequest, rating: float, seen: Collection[str], rng: random.Random
    ) -> Puzzle | None:
        """A ready-made puzzle near this rating, if there is one."""
        return None

    @abc.abstractmethod
    def make(
        self,
        request: PuzzleRequest,
        rating: float,
        seen: Collection[str],
        rng: random.Random,
        limit: Limit,
    ) -> Puzzle: ...

    @abc.abstractmethod
    def puzzle_from_mistake(self, game: Any, state: Any, task: Task) -> Puzzle:
        """The puzzle that brings back a mistake which was made in this state of this game."""

    def next_level(self, scores: Sequence[Score], rating: float) -> int | None:
        """The opponent to try next, from a player's scores, or failing that, from their rating."""
        return None

    def levels(self, store: Store) -> tuple[Progress, ...]:
        """For a game with one seat, how the games have gone on each kind of board."""
        return ()

    def lesson_after(self, lesson: Lesson | None) -> Lesson | None:
        return next((b for a, b in itertools.pairwise(self.LESSONS) if a == lesson), None)
