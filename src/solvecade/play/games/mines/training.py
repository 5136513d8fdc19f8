"""Minesweeper's drills, which are made on demand."""

import random
from collections.abc import Collection
from typing import ClassVar

from solvecade.core.errors import InputError, quote
from solvecade.core.limit import Limit
from solvecade.mines.drills import make_drill
from solvecade.mines.formats import board_in
from solvecade.mines.patterns import MINE_COUNT
from solvecade.play.games.mines.course import LESSONS
from solvecade.play.games.mines.game import MinesGame
from solvecade.play.games.mines.levels import levels_in
from solvecade.play.games.mines.reviewing import drill_on, start_of
from solvecade.play.learning.charts import Progress
from solvecade.play.learning.trainer import Puzzle, Trainer, Wish
from solvecade.play.options import Chosen
from solvecade.play.saving.store import Store

_PLAIN = {"1-1": 700, "1-2-1": 800, "1-2": 900, "1-2-2-1": 1000}
_RATINGS = (
    _PLAIN | {f"reduced-{n}": rating + 400 for n, rating in _PLAIN.items()} | {MINE_COUNT: 1500}
)
"""These are not measured. They only put the patterns in the order that players learn them."""
_SPREAD = 250


class MinesTrainer(Trainer):
    THEMES: ClassVar = {
        name: name.replace("d-", "d ").replace(MINE_COUNT, "the mine count").capitalize()
        for name in _RATINGS
    }
    LESSONS, OPTIONS, USUAL_START, IS_A_DUEL = LESSONS, (), "9x9:" + "0" * 20 + "8", False

    def start_for(self, chosen: Chosen) -> str:
        return self.USUAL_START

    def check(self, wish: Wish) -> Wish:
        themes = ["-".join(theme.lower().replace("_", " ").split()) for theme in wish.themes]
        for theme in {*themes} - _RATINGS.keys():
            raise InputError(f"{quote(theme)} is not a theme: they are {', '.join(_RATINGS)}")
        return wish._replace(themes=themes)

    def game_at(self, start: str) -> MinesGame:
        return MinesGame.on(board_in(start), True, random.Random())

    def pick(self, wish: Wish, rating: float, seen: Collection[str], rng: random.Random) -> None:
        return None

    def make(
        self, wish: Wish, rating: float, seen: Collection[str], rng: random.Random, limit: Limit
    ) -> Puzzle:
        aim = rng.gauss(rating, _SPREAD)
        theme = min(wish.themes or _RATINGS, key=lambda theme: abs(_RATINGS[theme] - aim))
        field, cell = make_drill(theme, rng, limit)
        while start_of(field) in seen:
            field, cell = make_drill(theme, rng, limit)
        look_for = f"Look for {self.THEMES[theme].lower()}. " * (len(wish.themes) == 1)
        task = drill_on(field, cell, limit, look_for)
        return Puzzle(start_of(field), task, [theme], _RATINGS[theme])

    def levels(self, store: Store) -> tuple[Progress, ...]:
        return levels_in(store)
