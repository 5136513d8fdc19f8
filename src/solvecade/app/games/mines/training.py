"""Minesweeper's drills, which are made on demand."""

import random
from collections.abc import Collection
from typing import ClassVar

from solvecade.app.controls import link
from solvecade.app.games.cells import cell_of
from solvecade.app.games.coach import Task
from solvecade.app.games.mines.coach import drill_on, start_of
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.games.mines.lessons import LESSONS
from solvecade.app.games.mines.levels import levels_in
from solvecade.app.games.mines.solver import SECONDS
from solvecade.app.learning.trainer import Progress, Puzzle, PuzzleRequest, Trainer
from solvecade.app.options import Chosen
from solvecade.app.storage.store import Store
from solvecade.core.errors import InputError, quote
from solvecade.core.limit import Limit
from solvecade.mines.analysis import analyze
from solvecade.mines.drills import cut_out, make_drill
from solvecade.mines.field import Field
from solvecade.mines.formats import board_in
from solvecade.mines.patterns import MINE_COUNT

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

    TOOLS = (link("minefield", "Analysis board", "grid", "a"),)

    def start_for(self, chosen: Chosen) -> str:
        return self.USUAL_START

    def check(self, request: PuzzleRequest) -> PuzzleRequest:
        themes = ["-".join(theme.lower().replace("_", " ").split()) for theme in request.themes]
        for theme in {*themes} - _RATINGS.keys():
            raise InputError(f"{quote(theme)} is not a theme: they are {', '.join(_RATINGS)}")
        return request._replace(themes=themes)

    def game_at(self, start: str) -> MinesGame:
        return MinesGame.on(board_in(start), True, random.Random())

    def puzzle_from_mistake(self, game: MinesGame, state: Field, task: Task) -> Puzzle:
        limit = Limit(time=SECONDS)
        part = cut_out(state, analyze(state.position, limit), cell_of(task.solution[0]), limit)
        return Puzzle(start_of(part), drill_on(part, (part.width // 2, part.height // 2), limit))

    def make(
        self,
        request: PuzzleRequest,
        rating: float,
        seen: Collection[str],
        rng: random.Random,
        limit: Limit,
    ) -> Puzzle:
        aim = rng.gauss(rating, _SPREAD)
        theme = min(request.themes or _RATINGS, key=lambda theme: abs(_RATINGS[theme] - aim))
        field, cell = make_drill(theme, rng, limit)
        while start_of(field) in seen:
            field, cell = make_drill(theme, rng, limit)
        look_for = f"Look for {self.THEMES[theme].lower()}. " if len(request.themes) == 1 else ""
        task = drill_on(field, cell, limit, look_for)
        return Puzzle(start_of(field), task, [theme], _RATINGS[theme])

    def levels(self, store: Store) -> tuple[Progress, ...]:
        return levels_in(store)
