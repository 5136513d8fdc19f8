"""Connect-N's puzzles, picked or made to suit a player."""

import dataclasses
import heapq
import random
from collections.abc import Collection, Sequence
from typing import ClassVar

from solvecade.connect import Board
from solvecade.connect.board import shape_in_use
from solvecade.connect.engine.engine import Options
from solvecade.connect.players.level import RATINGS
from solvecade.connect.players.names import level_of
from solvecade.connect.puzzles import puzzle as made
from solvecade.connect.puzzles.making import check_reach, make_puzzles
from solvecade.connect.reading import pasting
from solvecade.connect.reading.entries import Flags
from solvecade.connect.reading.one_line import read_line
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline, Limit
from solvecade.play.coach import Task
from solvecade.play.games.connect import guide
from solvecade.play.games.connect.course import LESSONS
from solvecade.play.games.connect.game import ConnectGame, Series
from solvecade.play.games.connect.settings import Settings
from solvecade.play.learning.trainer import Puzzle, Trainer, Wish
from solvecade.play.options import Chosen
from solvecade.play.saving.records import Score

_NEAREST = 8
"""The next puzzle is from the eighth whose ratings are nearest to the player's."""
_SECONDS_TO_CHOOSE, _MOST_MADE = 1.0, 8
_SIZES = "width", "height", "connect"


class ConnectTrainer(Trainer):
    THEMES: ClassVar = {str(theme): theme.words for theme in made.Theme}
    LESSONS, USUAL_START = LESSONS, "."
    OPTIONS = tuple(
        dataclasses.replace(option, name=f"practice.{option.name}")
        for option in guide.OPTIONS
        if option.name in _SIZES
    )

    def __init__(self) -> None:
        self._series = Series(Settings())

    def start_for(self, chosen: Chosen) -> str:
        return pasting.to_clipboard(Board(*(chosen[f"practice.{name}"] for name in _SIZES)))

    def check(self, wish: Wish) -> Wish:
        check_reach(_shape_of(wish))
        return wish._replace(themes=[*map(made.theme_named, wish.themes)])

    def game_at(self, start: str) -> ConnectGame:
        return ConnectGame.for_study(_board_at(start), True, self._series)

    def pick(
        self, wish: Wish, rating: float, seen: Collection[str], rng: random.Random
    ) -> Puzzle | None:
        """Its kind is drawn first, or the commonest would crowd out the rest."""
        shape, themes = _shape_of(wish), {*(wish.themes or self.THEMES)}
        new = [p for p in made.shipped(shape) if p.moves not in seen and themes & {*p.themes}]
        rng.shuffle(new)
        near = heapq.nsmallest(len(new) // _NEAREST + 1, new, key=lambda p: abs(p.rating - rating))
        kinds = {puzzle.themes[-1]: puzzle for puzzle in rng.sample(near, len(near))}
        return _as_posed(rng.choice([*kinds.values()]), shape) if near else None

    def make(
        self, wish: Wish, rating: float, seen: Collection[str], rng: random.Random, limit: Limit
    ) -> Puzzle:
        shape, until = _shape_of(wish), None
        found: list[tuple[float, int, Puzzle]] = []
        theme = made.Theme(rng.choice(wish.themes)) if wish.themes else None
        for own in make_puzzles(shape, rng, theme, Options(threads=1), Deadline.start(limit)):
            if (puzzle := _as_posed(own, shape)).start not in seen:
                found.append((abs(own.rating - rating), len(found), puzzle))
                until = until or Deadline().within(_SECONDS_TO_CHOOSE)
                if theme or until.passed or len(found) == _MOST_MADE:
                    break
        if not found:
            raise InputError("no new puzzle of that kind could be found on this board")
        return min(found)[-1]

    def next_level(self, scores: Sequence[Score], rating: float) -> int:
        """One above the best that they have beaten as often as not, or below the worst they met."""
        leads = {level_of(s.players[-1]) or 0: s.wins - s.losses + (s.wins > 0) for s in scores}
        leads.pop(0, None)
        if beaten := [level for level, lead in leads.items() if lead > 0]:
            return min(max(beaten) + 1, max(RATINGS))
        if leads:
            return max(min(leads) - 1, 1)
        return min(RATINGS, key=lambda level: abs(RATINGS[level] - rating))


def _board_at(start: str) -> Board:
    return read_line(1, start, Flags(), scored=False).board


def _shape_of(wish: Wish) -> Shape:
    return shape_in_use(_board_at(wish.start))


def _as_posed(puzzle: made.Puzzle, shape: Shape) -> Puzzle:
    board = Board.from_moves(puzzle.moves, shape.width, shape.height, shape.connect)
    task = Task("Find the best move.", [str(column + 1) for column in puzzle.solution])
    return Puzzle(pasting.to_clipboard(board), task, puzzle.themes, puzzle.rating)
