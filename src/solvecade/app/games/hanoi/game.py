"""A game of the Tower of Hanoi."""

import functools
import random
from collections.abc import Iterable, Iterator
from typing import Any, Self

from solvecade.app.controls import Command, Group
from solvecade.app.games.game import Game
from solvecade.app.games.hanoi.coach import HanoiCoach
from solvecade.app.games.hanoi.rules import HanoiPresentation, HanoiRules, HanoiSolver, Standing
from solvecade.app.tasks import Job
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.limit import Limit
from solvecade.hanoi.formats import Recipe
from solvecade.hanoi.rules import MOST_DISKS, NAMES, Puzzle, format_state


class HanoiGame(Game[Standing]):
    KIND, SAME_AGAIN_LABEL = "hanoi", "Same start"
    presentation: HanoiPresentation

    def __init__(self, recipe: Recipe, rng: random.Random | None = None) -> None:
        self._recipe, self._rng = recipe, rng
        self.puzzle = puzzle = Puzzle.read(*recipe, rng)
        if puzzle.start == puzzle.goal:
            raise InputError("the start is the goal already, so there is nothing to play")
        # Other states differ too much in how far they are from their goals.
        self.sets_a_best_time = puzzle.is_whole_tower
        self.rules, self.solver = HanoiRules(puzzle), (solver := HanoiSolver(puzzle))
        self.presentation, self.coach = HanoiPresentation(solver), HanoiCoach(self.rules, solver)

    @functools.cached_property
    def settings(self) -> dict[str, Any]:
        puzzle = self.puzzle
        states = {"from": format_state(puzzle.start), "to": format_state(puzzle.goal)}
        return {"disks": puzzle.disks, "pegs": puzzle.pegs, **states}

    @property
    def variant(self) -> str:
        size = f"{count_of(self.puzzle.disks, 'disk')}, {self.puzzle.pegs} pegs"
        return size if self.puzzle.is_whole_tower else f"{size}, mixed"

    def to_text(self, moves: Iterable[str]) -> str:
        return "--pegs {pegs} --from {from} --to {to}".format_map(self.settings)

    def another(self, limit: Limit, recipe: Recipe | None = None) -> Self:
        return type(self)(recipe or self._recipe, self._rng)

    def alternatives(self) -> Iterator[tuple[Command, Job[Self]]]:
        """One disk fewer, or one more. A typed state has a fixed number, so a tower replaces it."""
        puzzle, (start, goal) = self.puzzle, self._recipe[2:]
        if puzzle.is_whole_tower:
            start, goal = NAMES[puzzle.start[0]], NAMES[puzzle.goal[0]]
        else:
            start, goal = (end if str(end).lower() == "random" else None for end in (start, goal))
        for name, key, icon, by in (("fewer", "left", "less", -1), ("more", "right", "more", 1)):
            disks = puzzle.disks + by
            command = Command(name, count_of(disks, "disk"), key, Group.STEPS, icon=icon)
            command = command.unless(
                not 1 <= disks <= MOST_DISKS, f"the limit is 1 to {MOST_DISKS} disks"
            )
            yield command, functools.partial(self.another, recipe=(disks, puzzle.pegs, start, goal))
