"""Backtracking on a Mosaic, to watch. It opens over a game of Minesweeper, which waits."""

import itertools
import random
from collections.abc import Iterator

from solvecade.core.limit import Deadline
from solvecade.mosaic.backtracking import backtrack
from solvecade.mosaic.generation import Clues, generate
from solvecade.mosaic.sheet import Sheet
from solvecade.play.activity import Activity, Offer
from solvecade.play.pace import Pace
from solvecade.play.pictures import Tiles
from solvecade.play.room import Room
from solvecade.play.view import Action, Counter, Group, Mark, Remark, Role, View

_LARGEST_SIDE = 16
"""A wrong try in the first row may show only in the second, so each column adds much work."""
_DENSITY = 0.2
_RATES = {"Slow": 8, "Normal": 80, "Fast": 800, "Fastest": 20_000}

_METHOD = Remark(
    "Each number counts the mines in its 3x3 block, itself included",
    "It goes through the cells in order, and tries a mine (white) where every number around is "
    "still above zero, or else a safe cell (cyan). When a number can no longer be met, it undoes "
    "its last try.",
)
_DONE = Remark(
    "Solved by backtracking",
    "Mines are white, and safe cells cyan. A starts another, and C goes back.",
)


class Demonstration(Activity):
    pace: Pace

    def __init__(self, size: tuple[int, int], room: Room) -> None:
        super().__init__(room)
        self._size = min(size[0], _LARGEST_SIDE), min(size[1], _LARGEST_SIDE)
        self._rng, self.pace = random.Random(room.seed), Pace(room, "backtracking", _RATES)
        self._new_board()

    def view(self, seat: int | None) -> View:
        sheet = self._sheet
        standing = tuple(row.replace("d", ".") for row in sheet.standing)
        return View(
            game="mosaic",
            title="Mosaic",
            picture=Tiles(sheet.puzzle.rows, tuple(sheet.rows), standing),
            position=self.version,
            marks=self._last if sheet.blank_count else (),
            actions=self._actions(seat),
            speed=self.pace.speed,
            speeds=self.pace.speeds,
            remarks=(_METHOD if sheet.blank_count else _DONE,),
            counters=(Counter("Tries", f"{self._tries:,}"), Counter("Undone", f"{self._undone:,}")),
            is_playing_itself=self.pace.is_running,
        )

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        no = "" if self._sheet.blank_count else "it is solved"
        yield Action("new", "New board", "a"), self._new_board
        yield Action("leave", "Minesweeper", "c"), self.close
        yield Action("step", "Step", "s", Group.PACE, refusal=no), self._step
        label = "Pause" if self.pace.is_running else "Solve"
        yield Action("solve", label, "b", Group.PACE, refusal=no, is_on=True), self.pace.toggle

    def _follow_the_clock(self) -> float | None:
        if self.pace.is_running:
            self._advance(self.pace.take_due())
        return self.pace.wait if self.pace.is_running else None

    def _new_board(self) -> None:
        puzzle = generate(*self._size, Clues.ALL, self._rng, Deadline(), _DENSITY)
        self._sheet, self._changes = Sheet(puzzle), backtrack(puzzle)
        self._tries = self._undone = 0
        self._last: tuple[Mark, ...] = ()
        self.pace.stop()

    def _step(self) -> None:
        self.pace.stop()
        self._advance(1)

    def _advance(self, steps: int) -> None:
        for cell, is_mine in itertools.islice(self._changes, steps):
            self._sheet.mark(cell, is_mine)
            self._last, self.version = (Mark(Role.LAST, cell),), self.version + 1
            self._tries += is_mine is not None
            self._undone += is_mine is None
        if not self._sheet.blank_count:
            self.pace.stop()
