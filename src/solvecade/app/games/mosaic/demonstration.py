"""Backtracking on a Mosaic, to watch. It opens over a game of Minesweeper, which waits."""

import itertools
import random
from collections.abc import Iterator

from solvecade.app.activities.activity import Activity, Offer, offer_only
from solvecade.app.activities.timing import Pace
from solvecade.app.boards import Mark, Role, Tiles
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Effect, Group, Remark
from solvecade.app.registry import Visitor
from solvecade.app.view import BoardView, Counter, Layout, View
from solvecade.core.grids import Cell, check_size, place
from solvecade.core.limit import Deadline
from solvecade.core.sizes import parse_size
from solvecade.mosaic.backtracking import DeadEnd, backtrack, dead_end_at
from solvecade.mosaic.generation import Clues, generate
from solvecade.mosaic.sheet import Sheet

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


def open_demonstration(visitor: Visitor, address: str) -> "Demonstration":
    size = parse_size(address.partition("/")[2])
    check_size(*size)
    return Demonstration(visitor.registry.context, size)


class Demonstration(Activity):
    def __init__(self, context: AppContext, size: tuple[int, int]) -> None:
        super().__init__(context)
        self._size = min(size[0], _LARGEST_SIDE), min(size[1], _LARGEST_SIDE)
        self._rng, self._pace = random.Random(context.seed), Pace(context, "backtracking", _RATES)
        self._new_board()

    def view(self, seat: int | None) -> View:
        sheet = self._sheet
        standing = tuple(row.replace("d", ".") for row in sheet.standing)
        tiles = Tiles(_mines_to_place(sheet), tuple(sheet.rows), standing)
        return View(
            layout=Layout.SOLO,
            title="Mosaic",
            board=BoardView(
                game="mosaic", contents=tiles, position=self.version, marks=self._marks()
            ),
            commands=self._commands(seat),
            speed=self._pace.speed,
            remarks=(self._remark(),),
            counters=(Counter("Tries", f"{self._tries:,}"), Counter("Undone", f"{self._undone:,}")),
            is_playing_itself=self._pace.is_running,
        )

    @property
    def is_busy(self) -> bool:
        return self._pace.is_running

    def close(self) -> None:
        super().close()
        self._pace.stop()

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        is_solved = not self._sheet.blank_count
        yield Command("new", "New board", "a", icon="restart"), self._new_board
        yield offer_only(Command("leave", "Minesweeper", "c", icon="back", effect=Effect.BACK))
        step = Command("step", "Step", "s", Group.PACE, icon="step")
        yield step.unless(is_solved, "it is solved"), self._step
        label, icon = ("Pause", "pause") if self._pace.is_running else ("Solve", "play")
        solve = Command("solve", label, "b", Group.PACE, icon=icon, is_primary=True)
        yield solve.unless(is_solved, "it is solved"), self._pace.toggle

    def _take_input(self, seat: int | None, text: str) -> None:
        if not text.startswith("speed "):
            return super()._take_input(seat, text)
        return self._pace.set_speed(text.removeprefix("speed "))

    def _do_what_is_due(self) -> float | None:
        if self._pace.is_running:
            self._advance(self._pace.take_due())
        return self._pace.seconds_to_next if self._pace.is_running else None

    def _new_board(self) -> None:
        puzzle = generate(*self._size, Clues.ALL, self._rng, Deadline(), _DENSITY)
        self._sheet, self._changes = Sheet(puzzle), backtrack(puzzle)
        self._tries = self._undone = 0
        self._last: Cell | None = None
        self._dead_end: DeadEnd | None = None
        """What set off the undoing. It is None while the last change was a try."""
        self._pace.stop()

    def _step(self) -> None:
        self._pace.stop()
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
            self._pace.stop()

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
        if self._pace.is_running or not (self._last and self._dead_end):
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
