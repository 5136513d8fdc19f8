"""A game of Mosaic."""

import functools
import random
from collections.abc import Iterable
from typing import Any, Self

from solvecade.app.games.cells import identity_of
from solvecade.app.games.game import DAILY, Game
from solvecade.app.games.mosaic.coach import MosaicCoach
from solvecade.app.games.mosaic.rules import MosaicPresentation, MosaicRules, MosaicSolver, Origin
from solvecade.core.clues.logic import Logic
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline, Limit, OutOfTimeError
from solvecade.mosaic.formats import write_id
from solvecade.mosaic.generation import Clues
from solvecade.mosaic.library import puzzle_of, random_puzzle
from solvecade.mosaic.pictures import Picture
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.sheet import Sheet
from solvecade.mosaic.solver import solve

_SECONDS_TO_CHECK = 10

Recipe = tuple[int, int, Clues, Logic | None]
"""The width, the height, the clues and the logic of a random puzzle."""


class MosaicGame(Game[Sheet]):
    KIND = "mosaic"
    solver: MosaicSolver

    def __init__(
        self,
        puzzle: Puzzle,
        rng: random.Random | None = None,
        is_known: bool = False,
        origin: Origin | None = None,
    ) -> None:
        self.puzzle, self._rng, self.is_known = puzzle, rng or random.Random(), is_known
        self._origin = origin = origin or Origin()
        self._clues = Clues.ALL if puzzle.has_every_clue else Clues.FEWEST
        self.rules, self.solver = MosaicRules(puzzle), MosaicSolver(puzzle)
        self.presentation = MosaicPresentation(self.variant, origin)
        self.coach = MosaicCoach(self.rules, self.solver)

    @classmethod
    def new(cls, recipe: Recipe, rng: random.Random, limit: Limit) -> Self:
        puzzle = random_puzzle(*recipe, rng, Deadline.start(limit))
        return cls(puzzle, rng, origin=Origin(recipe[-1]))

    @classmethod
    def of_picture(
        cls,
        grid: Picture,
        name: str,
        threshold: int | None,
        logic: Logic | None,
        rng: random.Random,
        limit: Limit,
    ) -> Self:
        puzzle, _, changed = puzzle_of(grid, threshold, logic, rng, Deadline.start(limit))
        return cls(puzzle, origin=Origin(logic, "", name, grid.pixels.hex(), changed))

    @classmethod
    def on(cls, puzzle: Puzzle, rng: random.Random) -> Self:
        """For a puzzle from elsewhere, which must be checked to have one solution."""
        try:
            unique = solve(puzzle, Deadline().within(_SECONDS_TO_CHECK)).unique
        except OutOfTimeError:
            unique = None
        if not unique:
            fault = "is too hard to check" if unique is None else "has more than one solution"
            raise InputError(f"that puzzle {fault}, so it can't be solved by hand")
        return cls(puzzle, rng, is_known=True)

    @functools.cached_property
    def settings(self) -> dict[str, Any]:
        size = {"width": self.puzzle.width, "height": self.puzzle.height}
        origin = {name: value for name, value in self._origin._asdict().items() if value}
        return {**size, "clues": self._clues, "puzzle": write_id(self.puzzle), **origin}

    @property
    def variant(self) -> str:
        if (origin := self._origin).daily:
            return f"Daily, {origin.daily}"
        kind = "a picture" if origin.colours else f"{self._clues} clues"
        logic = f", {origin.logic} logic" if origin.logic else ""
        return f"{self.puzzle.width}x{self.puzzle.height}, {kind}{logic}"

    @property
    def score_variant(self) -> str:
        return DAILY if self._origin.daily else self.variant

    @functools.cached_property
    def puzzle_identity(self) -> tuple[str, str]:
        return identity_of(self.settings["puzzle"])

    def to_text(self, moves: Iterable[str]) -> str:
        return str(self.settings["puzzle"])

    def another(self, limit: Limit) -> Self:
        recipe = self.puzzle.width, self.puzzle.height, self._clues, self._origin.logic
        return self.new(recipe, self._rng, limit)

    def same_again(self, moves: Iterable[str]) -> Self:
        return type(self)(self.puzzle, self._rng, True, self._origin)
