"""Backtracking on a Mosaic, to watch. It opens over a game of Minesweeper, which waits below."""

import itertools
import random
from collections.abc import Iterator

import pygame

from solvecade.core.clues.search import Change
from solvecade.core.grids import Cell
from solvecade.core.limit import Deadline
from solvecade.mosaic.backtracking import backtrack
from solvecade.mosaic.generation import Clues, generate
from solvecade.mosaic.sheet import Sheet
from solvecade.window.app import App
from solvecade.window.chrome import top_bar
from solvecade.window.mosaic.looks import RING, sheet_looks
from solvecade.window.screen import Screen
from solvecade.window.solo.grid import GridView
from solvecade.window.solo.panels import FOOT_HEIGHT, PAGE_WIDTH, Pace, draw_counters, draw_foot
from solvecade.window.toolkit.buttons import HEIGHT, Button
from solvecade.window.toolkit.layout import cut_bottom, cut_top
from solvecade.window.toolkit.ui import Ui

_LARGEST_SIDE = 16
"""A wrong try in the first row may show only in the second, so each column adds much work."""
_DENSITY = 0.2

_METHOD = (
    "It goes through the cells in order, and tries a mine (white) where every number around is "
    "still above zero, or else a safe cell (cyan). When a number can no longer be met, it undoes "
    "its last try."
)


class Demonstration(Screen):
    def __init__(self, app: App, width: int, height: int) -> None:
        super().__init__(app)
        self._size = min(width, _LARGEST_SIDE), min(height, _LARGEST_SIDE)
        self._rng, self.view = random.Random(app.seed), GridView(app.controls, *self._size)
        self.pace = Pace(app, "backtracking", (8, 80, 800, 20_000))
        self._new_board()

    @property
    def is_done(self) -> bool:
        return len(self.sheet.marks) == self._size[0] * self._size[1]

    def update(self) -> bool:
        due = self.pace.take_due()
        self._advance(due)
        return due > 0

    def draw(self, ui: Ui) -> None:
        new = Button("New board", "restart", self._new_board, key=pygame.K_a)
        back = Button("Minesweeper", "flag", self.app.back, key=pygame.K_c)
        page = top_bar(ui, self, "Mosaic", [new, back], PAGE_WIDTH)
        row, foot = cut_top(page, HEIGHT, 10), cut_bottom(page, FOOT_HEIGHT, 10)
        is_on = not self.is_done
        label, icon = ("Pause", "pause") if self.pace.is_running else ("Solve", "play")
        step = Button("Step", "step", self._step, key=pygame.K_s, enabled=is_on)
        solve = Button(
            label,
            icon,
            self.pace.toggle,
            key=pygame.K_b,
            name="Solve",
            enabled=is_on,
            primary=True,
            default=True,
        )
        self.pace.draw(ui, row, [step, solve])
        draw_counters(
            ui, row, [("Tries", f"{self.tries:,}", 84), ("Undone", f"{self.undone:,}", 84)]
        )
        if is_on:
            draw_foot(
                ui, foot, "Each number counts the mines in its 3x3 block, itself included", _METHOD
            )
        else:
            words = "Mines are white, and safe cells cyan. A starts another, and C goes back."
            draw_foot(ui, foot, "Solved by backtracking", words, colour=ui.theme.good)
        looks = sheet_looks(self.sheet, fades=False)
        self.view.draw(ui, page, self.view.ringing(self._last if is_on else None, looks, RING))

    def _new_board(self) -> None:
        puzzle = generate(*self._size, Clues.ALL, self._rng, Deadline(), _DENSITY)
        self.sheet, self.tries, self.undone = Sheet(puzzle), 0, 0
        self._changes: Iterator[Change] = backtrack(puzzle)
        self._last: Cell | None = None
        self.pace.stop()

    def _step(self) -> None:
        self.pace.stop()
        self._advance(1)

    def _advance(self, steps: int) -> None:
        for cell, is_mine in itertools.islice(self._changes, steps):
            self.sheet.mark(cell, is_mine)
            self._last = cell
            self.tries += is_mine is not None
            self.undone += is_mine is None
        if self.is_done:
            self.pace.stop()
