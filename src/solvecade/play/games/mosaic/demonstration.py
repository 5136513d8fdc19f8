"""Backtracking on a Mosaic, to watch. It opens over a game of Minesweeper, which waits."""

import itertools
import random
from collections.abc import Iterator

from solvecade.core.grids import Cell, place
from solvecade.core.limit import Deadline
from solvecade.mosaic.backtracking import DeadEnd, backtrack, dead_end_at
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
    "Each number counts the mines still to place in its 3x3 block",
    "It goes through the cells in order, and tries a mine (white) where every number around is "
    "still above zero, or else a safe cell (cyan). When a cell can be neither, it rings the "
    "numbers that failed, and undoes its last try.",
)
_DONE = Remark(
    "Solved by backtracking",
    "Mines are white, safe cells are cyan, and every number is down to zero. A starts another, "
    "and C goes back.",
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
            picture=Tiles(_mines_to_place(sheet), tuple(sheet.rows), standing),
            position=self.version,
            marks=self._marks(),
            actions=self._actions(seat),
            speed=self.pace.speed,
            speeds=self.pace.speeds,
            remarks=(self._remark(),),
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
        self._last: Cell | None = None
        self._dead_end: DeadEnd | None = None
        """What set off the undoing. It is None while the last change was a try."""
        self.pace.stop()

    def _step(self) -> None:
        self.pace.stop()
        self._advance(1)

    def _advance(self, steps: int) -> None:
        for cell, is_mine in itertools.islice(self._changes, steps):
            if is_mine is None:
                self._dead_end = self._dead_end or dead_end_at(self._sheet, self._cell_after(cell))
                self._undone += 1
            else:
                self._dead_end = None
                self._tries += 1
            self._sheet.mark(cell, is_mine)
            self._last, self.version = cell, self.version + 1
        if not self._sheet.blank_count:
            self.pace.stop()

    def _cell_after(self, cell: Cell) -> Cell:
        x, y = cell
        return (x + 1, y) if x + 1 < self._size[0] else (0, y + 1)

    def _marks(self) -> tuple[Mark, ...]:
        if not (self._last and self._sheet.blank_count):
            return ()
        failed = (self._dead_end.full_clue, self._dead_end.short_clue) if self._dead_end else ()
        return Mark(Role.LAST, self._last), *(Mark(Role.REASON, clue) for clue in failed)

    def _remark(self) -> Remark:
        """Each undo is explained only while paused, as the words would flash by otherwise."""
        if not self._sheet.blank_count:
            return _DONE
        if self.pace.is_running or not (self._last and self._dead_end):
            return _METHOD
        stuck, full, short = map(place, self._dead_end)
        following = self._cell_after(self._last)
        if following == self._dead_end.cell:
            words = (
                f"With it, {stuck} could not be a mine, as the number at {full} was down to zero. "
                f"Nor could it be safe, as the number at {short} needed every blank cell."
            )
        else:
            words = (
                f"Nothing is left to try at {place(following)}, so it goes back another cell. "
                f"The ringed numbers caused the dead end, at {stuck}."
            )
        return Remark(f"Undoing the try at {place(self._last)}", words)


def _mines_to_place(sheet: Sheet) -> tuple[str, ...]:
    """Each number, less the mines that are in its block. Every cell here has a number."""
    columns, rows = range(sheet.puzzle.width), range(sheet.puzzle.height)
    return tuple("".join(str(sheet.need_and_room((x, y))[0]) for x in columns) for y in rows)
