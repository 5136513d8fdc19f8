"""A Mosaic being solved by hand."""

import functools
import itertools
import random
from collections.abc import Iterator

import pygame
from pygame import FRect

from solvecade.core.clues.hints import Hint
from solvecade.core.clues.search import Change
from solvecade.core.display import clock_time
from solvecade.core.grids import Cell
from solvecade.mosaic.solver import steps
from solvecade.play.mosaic import MosaicGame
from solvecade.play.thought import Thought
from solvecade.window.app import App
from solvecade.window.mosaic.looks import sheet_looks
from solvecade.window.solo.grid import BOARD, GridView
from solvecade.window.solo.panels import draw_foot
from solvecade.window.solo.screen import SoloScreen
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.ui import Ui

_MARKS = {pygame.BUTTON_LEFT: True, pygame.BUTTON_RIGHT: False}
_NEXT_MARK = {None: True, True: False, False: None}

_ADVICE = (
    "A number counts the mines in its 3x3 block, itself included. Click or drag for mines (white), "
    "and right-click for safe cells (cyan). A middle click, or A, marks what a number settles."
)


class MosaicScreen(SoloScreen[MosaicGame]):
    RATES = (3, 15, 90, 3000)

    hint: Hint | None

    def __init__(self, app: App, game: MosaicGame, rng: random.Random) -> None:
        self.view, self._rng = GridView(app.controls, game.puzzle.width, game.puzzle.height), rng
        self._brush: tuple[bool | None, bool | None] = None, None
        """While a button is down: the mark that is being replaced, and with what."""
        self._changes: Iterator[Change] = iter(())
        self._solver_is_at: object = None
        super().__init__(app, game)

    def forget(self) -> None:
        super().forget()
        self.hint = None

    def buttons(self) -> list[Button]:
        has_begun = bool(self.game.log.steps) and self.game.outcome is None
        return [Button("Restart", "first", self.play_the_same, key=pygame.K_r, enabled=has_begun)]

    def counters(self) -> list[tuple[str, str, float]]:
        puzzle, sheet = self.game.puzzle, self.game.state
        left = 0 if sheet.is_solved else puzzle.width * puzzle.height - len(sheet.marks)
        return [("Cells left", f"{left:,}", 84), ("Time", clock_time(self.game.seconds), 92)]

    def draw_board(self, ui: Ui, area: FRect) -> None:
        looks = sheet_looks(self.game.state, self.hint)
        self.view.draw(ui, area, looks, self._mouse, self._key, lambda _: self._paint())

    def draw_advice(self, ui: Ui, foot: FRect) -> None:
        draw_foot(ui, foot, self.game.variant, _ADVICE, muted=True)

    def ending(self) -> tuple[str, tuple[str, ...], str]:
        figures = f"Time {clock_time(self.game.seconds)}", f"Marks {len(self.game.log.steps):,}"
        return "Solved!", figures, "Every number is met."

    def restart(self) -> None:
        make = functools.partial(MosaicGame.new, *self.view.size, self.game.clues, self._rng)
        self.pace.stop()
        self.ask(Thought(make, None, self), self.begin, "Making a puzzle.")

    def play_the_same(self) -> None:
        self.begin(self.game.same_again())

    def ask_for_hint(self) -> None:
        self.ask(self.game.hint(), self._show_hint, "Looking for the simplest reason.")

    def take_step(self) -> None:
        def follow(hint: Hint) -> None:
            self.game.follow(hint)
            self.moved()
            self._show_hint(hint, "The solver's step")

        self.ask(self.game.hint(), follow, "Looking for the simplest reason.")

    def play_on(self, moves: int) -> None:
        """It goes through its own steps from the start, and passes over marks that are there."""
        if self._solver_is_at != self.game.version:
            self._changes = itertools.chain.from_iterable(steps(self.game.puzzle))
        marks = self.game.state.marks
        news = (change for change in self._changes if marks.get(change[0]) is not change[1])
        self.game.mark(itertools.islice(news, moves))
        self._solver_is_at = self.game.version

    def _show_hint(self, hint: Hint, heading: str = "Hint") -> None:
        if self.game.outcome is None:
            self.hint, self.remark = hint, (heading, hint.words)
            self.view.go_to(hint.cell)

    def _mouse(self, button: int, is_down: bool) -> None:
        if not (is_down and (cell := self.view.pointed)):
            return
        if button in _MARKS:
            before = self.game.state.marks.get(cell)
            self._brush = before, None if before is _MARKS[button] else _MARKS[button]
            self._paint()
        else:
            self._fill_around(cell)

    def _paint(self) -> None:
        cell, (before, mark) = self.view.pointed, self._brush
        is_painting = self.app.controls.buttons_on(BOARD) & _MARKS.keys()
        if cell and is_painting and self.game.state.marks.get(cell) is before:
            self._mark(cell, mark)

    def _key(self, key: int) -> bool:
        cell = self.view.cursor
        before = self.game.state.marks.get(cell)
        marks = {
            pygame.K_SPACE: _NEXT_MARK[before],
            pygame.K_f: None if before else True,
            pygame.K_x: None if before is False else False,
            pygame.K_BACKSPACE: None,
            pygame.K_DELETE: None,
        }
        if key in marks:
            self._mark(cell, marks[key])
        elif key == pygame.K_a:
            self._fill_around(cell)
        return key in marks or key == pygame.K_a

    def _mark(self, cell: Cell, mark: bool | None) -> None:
        self.pace.stop()
        self.view.cursor = cell
        self.game.mark([(cell, mark)])
        self.moved()

    def _fill_around(self, clue: Cell) -> None:
        if self.game.outcome is None:
            self.pace.stop()
            self.game.fill_around(clue)
            self.moved()
