"""A Mosaic puzzle being solved."""

import functools
import random
import time
from collections.abc import Callable, Iterable
from typing import Any, Self

from solvecade.core.clues.hints import Hint
from solvecade.core.clues.search import Change
from solvecade.core.errors import InputError
from solvecade.core.grids import Cell, check_cell, place
from solvecade.core.limit import Deadline, Limit, OutOfTimeError
from solvecade.mosaic.formats import puzzle_in, write_id
from solvecade.mosaic.generation import Clues, generate
from solvecade.mosaic.hints import find_hint
from solvecade.mosaic.linear import Rows
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.sheet import Sheet
from solvecade.mosaic.solver import solve
from solvecade.play.games.cells import cell_move, cell_of, read_cell_move
from solvecade.play.saving.store import Store
from solvecade.play.solo import SoloGame
from solvecade.play.thought import Thought

_MARKS = {"m": True, "s": False, "c": None}
_WORDS = {"m": "Mine", "s": "Safe", "c": "Cleared"}
_LETTERS = {mark: letter for letter, mark in _MARKS.items()}

_SECONDS_TO_THINK = 2.0
_SECONDS_TO_CHECK = 10


class MosaicGame(SoloGame[Sheet]):
    KIND, TITLE = "mosaic", "Mosaic"

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        super().__init__()

    @classmethod
    def new(cls, width: int, height: int, clues: Clues, rng: random.Random, limit: Limit) -> Self:
        return cls(generate(width, height, clues, rng, Deadline.start(limit)))

    @classmethod
    def on(cls, puzzle: Puzzle) -> Self:
        """For a puzzle from elsewhere, whose solution could have been looked at."""
        try:
            unique = solve(puzzle, Deadline().within(_SECONDS_TO_CHECK)).unique
        except OutOfTimeError:
            unique = None
        if not unique:
            fault = "is too hard to check" if unique is None else "has more than one solution"
            raise InputError(f"that puzzle {fault}, so it can't be solved by hand")
        return cls(puzzle).same_again()

    def kept_in(self, store: Store, clock: Callable[[], float] = time.monotonic) -> Self:
        super().kept_in(store, clock)
        if not self.log.steps and not self.saved:
            self.mark_if_seen("puzzle")
        return self

    def same_again(self) -> Self:
        game = type(self)(self.puzzle)
        game.log.helped = True
        return game

    @property
    def clues(self) -> Clues:
        return Clues.ALL if self.puzzle.has_every_clue else Clues.FEWEST

    @classmethod
    def from_settings(cls, settings: dict[str, Any]) -> Self:
        return cls(puzzle_in(settings["puzzle"]))

    @property
    def settings(self) -> dict[str, Any]:
        size = {"width": self.puzzle.width, "height": self.puzzle.height}
        return {**size, "clues": self.clues, "puzzle": self.clipboard}

    def opening(self) -> Sheet:
        return Sheet(self.puzzle)

    def after(self, state: Sheet, move: str) -> Sheet:
        letter, cell = read_cell_move(move, "".join(_MARKS))
        state.mark(cell, _MARKS[letter])
        return state

    @property
    def outcome(self) -> int | None:
        return 1 if self.state.is_solved else None

    @property
    def variant(self) -> str:
        return f"{self.puzzle.width}x{self.puzzle.height}, {self.clues} clues"

    @functools.cached_property
    def clipboard(self) -> str:
        return write_id(self.puzzle)

    def in_words(self, move: str) -> str:
        letter, cell = read_cell_move(move, "".join(_MARKS))
        return f"{_WORDS[letter]} at {place(cell)}"

    def mark(self, changes: Iterable[Change]) -> None:
        """Those that change nothing are left out."""
        with self.saving_once():
            for cell, is_mine in changes:
                check_cell(cell, self.puzzle.width, self.puzzle.height)
                if self.outcome is None and self.state.marks.get(cell) is not is_mine:
                    self.play(cell_move(_LETTERS[is_mine], cell))

    def fill_around(self, clue: Cell) -> None:
        """Make the marks that one clue leaves no choice about."""
        check_cell(clue, self.puzzle.width, self.puzzle.height)
        if not (forced := self.state.forced_around(clue)):
            raise InputError(f"there is no clue at {place(clue)} that settles its block by itself")
        self.mark(forced.items())

    def hint(self) -> Thought[Hint]:
        self.mark_helped()
        marks, steps = dict(self.state.marks), self.log.steps
        near = cell_of(steps[-1].move) if steps else (0, 0)

        def think(limit: Limit) -> Hint:
            return find_hint(self.puzzle, self._solution, marks, Deadline.start(limit), near)

        return Thought(think, _SECONDS_TO_THINK, self.version)

    def follow(self, hint: Hint) -> None:
        self.mark((cell, cell in hint.mines) for cell in sorted(hint.mines | hint.safe))

    @functools.cached_property
    def _solution(self) -> Rows:
        return solve(self.puzzle, Deadline()).rows
