"""A game of Mosaic."""

import functools
import random
from collections.abc import Iterable
from typing import Any, Self

from solvecade.app.games.cells import identity_of
from solvecade.app.games.game import Game
from solvecade.app.games.mosaic.coach import MosaicCoach
from solvecade.app.games.mosaic.rules import MosaicPresentation, MosaicRules, MosaicSolver
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline, Limit, OutOfTimeError
from solvecade.mosaic.formats import write_id
from solvecade.mosaic.generation import Clues, generate
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.sheet import Sheet
from solvecade.mosaic.solver import solve

_SECONDS_TO_CHECK = 10


class MosaicGame(Game[Sheet]):
    KIND = "mosaic"
    solver: MosaicSolver

    def __init__(
        self, puzzle: Puzzle, rng: random.Random | None = None, is_known: bool = False
    ) -> None:
        self.puzzle, self._rng, self.is_known = puzzle, rng or random.Random(), is_known
        self._clues = Clues.ALL if puzzle.has_every_clue else Clues.FEWEST
        self.rules, self.presentation = MosaicRules(puzzle), MosaicPresentation(self.variant)
        self.solver = MosaicSolver(puzzle)
        self.coach = MosaicCoach(self.rules, self.solver)

    @classmethod
    def new(cls, width: int, height: int, clues: Clues, rng: random.Random, limit: Limit) -> Self:
        return cls(generate(width, height, clues, rng, Deadline.start(limit)), rng)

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
        return {**size, "clues": self._clues, "puzzle": write_id(self.puzzle)}

    @property
    def variant(self) -> str:
        return f"{self.puzzle.width}x{self.puzzle.height}, {self._clues} clues"

    @functools.cached_property
    def puzzle_identity(self) -> tuple[str, str]:
        return identity_of(self.settings["puzzle"])

    def to_text(self, moves: Iterable[str]) -> str:
        return str(self.settings["puzzle"])

    def another(self, limit: Limit) -> Self:
        return self.new(self.puzzle.width, self.puzzle.height, self._clues, self._rng, limit)

    def same_again(self, moves: Iterable[str]) -> Self:
        return type(self)(self.puzzle, self._rng, is_known=True)
