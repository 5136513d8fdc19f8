"""A game of Minesweeper being played."""

import contextlib
import functools

import pygame
from pygame import FRect

from solvecade.core.clues.hints import Hint
from solvecade.core.display import clock_time, percent
from solvecade.core.errors import NoEffectError
from solvecade.core.grids import Cell, block, place
from solvecade.core.limit import Deadline
from solvecade.mines.analysis import Analysis
from solvecade.mines.engine.engine import mines_kernel
from solvecade.play.mines import MinesGame
from solvecade.play.thought import Thought
from solvecade.window.app import App
from solvecade.window.mines.looks import field_looks
from solvecade.window.mosaic.demonstration import Demonstration
from solvecade.window.solo.grid import BOARD, GridView
from solvecade.window.solo.panels import draw_foot
from solvecade.window.solo.screen import GLANCE, SoloScreen
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.options import ON_OFF, Option
from solvecade.window.toolkit.ui import Ui

_LEFT, _MIDDLE, _RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT

_SLOW_AT_FIRST = "The first time, the solver takes some seconds to compile."


class MinesScreen(SoloScreen[MinesGame]):
    RATES = (1.5, 7, 40, 1000)

    hint: Hint | None
    chances: Analysis | None

    def __init__(self, app: App, game: MinesGame) -> None:
        self.view = GridView(app.controls, game.rules.width, game.rules.height)
        self.shows_chances, self.flag_mode = Option(False, ON_OFF), Option(False, ON_OFF)
        self._counting: Thought[Analysis] | None = None
        self._is_chording = self._has_chorded = False
        super().__init__(app, game)
        mines_kernel()  # It compiles while the player thinks.

    def begin(self, game: MinesGame) -> None:
        self._plan: Hint | None = None
        super().begin(game)
        if game.board and game.board.opened:
            self.view.go_to(game.board.opened[0])

    def forget(self) -> None:
        super().forget()
        self._stop_counting()
        self.hint = self.chances = None

    def leave(self) -> None:
        super().leave()
        self._stop_counting()

    def update(self) -> bool:
        has_news, game = super().update(), self.game
        if game.outcome == -1 and not (self.hint or self.is_thinking):
            self.ask(game.verdict(), functools.partial(setattr, self, "hint"))
            has_news = True
        if self.shows_chances.value and game.is_timed and not (self.chances or game.outcome):
            if not self._counting:
                self._counting = game.analysis()
                self._counting.wait(Deadline().within(GLANCE))
            if self._counting.done:
                self.chances, has_news = self._counting.result(), True
        return has_news

    def buttons(self) -> list[Button]:
        shows = self.shows_chances
        return [Button("Chances", "values", shows.cycle, key=pygame.K_v, primary=shows.value)]

    def tools(self) -> list[Button]:
        mode = self.flag_mode
        return [Button("Flag mode", "flag", mode.cycle, key=pygame.K_m, primary=mode.value)]

    def counters(self) -> list[tuple[str, str, float]]:
        return [
            ("Mines left", f"{self.game.state.mines_left:,}", 84),
            ("Time", clock_time(self.game.seconds, 3), 108),
        ]

    def draw_board(self, ui: Ui, area: FRect) -> None:
        is_on = self.game.outcome is None
        chances = self.chances if self.shows_chances.value else None
        pointed = self.view.pointed if is_on and not ui.controls.by_keyboard else None
        pressed = self._pressed() if is_on else []
        looks = field_looks(ui.theme, self.game.state, self.hint, chances, pressed, pointed)
        self.view.draw(ui, area, looks, self._mouse, self._key)
        ui.controls.shortcuts[pygame.K_a] = self._open_mosaic

    def draw_advice(self, ui: Ui, foot: FRect) -> None:
        words = (
            "Click to open a cell, and right-click to flag it. Click a number that has all its "
            "flags to open the rest around it. Arrows, Space and F do the same."
        )
        if self.shows_chances.value and self.game.is_timed:
            words = self._chance_in_words(
                self.view.cursor if ui.controls.by_keyboard else self.view.pointed
            )
        mosaic = Button("Mosaic", "grid", self._open_mosaic, key=pygame.K_a)
        draw_foot(ui, foot, self.game.variant, words, [mosaic], muted=not self.shows_chances.value)

    def ending(self) -> tuple[str, tuple[str, ...], str]:
        if self.game.state.is_won:
            return "You win!", self.game.figures, "Every safe cell is open."
        words = self.hint.words if self.hint else "Was there a safe cell to find? Thinking…"
        return "A mine!", self.game.figures, words

    def restart(self) -> None:
        self.begin(self.game.another())

    def play_the_same(self) -> None:
        self.begin(self.game.same_again())

    def ask_for_hint(self) -> None:
        self.ask(self.game.hint(), self._show_hint, _SLOW_AT_FIRST)

    def take_step(self) -> None:
        def follow(hint: Hint) -> None:
            self.game.follow(hint)
            self.moved()
            if self.game.outcome is None:
                self._show_hint(hint, "The solver's step")

        if self.game.board is None:
            self.game.mark_helped()
            self._reveal(self.game.rules.best_start)
        else:
            self.ask(self.game.hint(), follow, _SLOW_AT_FIRST)

    def play_on(self, moves: int) -> None:
        if self.game.board is None:
            self._reveal(self.game.rules.best_start)
        elif not (self._plan and self.game.follow(self._plan, moves)):
            self._plan = None
            self.ask(self.game.plan(), functools.partial(self._take_up, moves), _SLOW_AT_FIRST)

    def _take_up(self, moves: int, plan: Hint) -> None:
        self._plan = None if plan.guess else plan
        if self.pace.is_running:
            self.game.follow(plan, None if plan.guess else moves)
            self.view.go_to(plan.cell)

    def _show_hint(self, hint: Hint, heading: str = "Hint") -> None:
        self.hint, self.remark = hint, (heading, hint.words)
        self.view.go_to(hint.cell)

    def _chance_in_words(self, cell: Cell | None) -> str:
        if self.chances is None:
            return f"Counting the layouts… {_SLOW_AT_FIRST}"
        kind = (
            "exact" if self.chances.exact else "an estimate, as the position is too hard to count"
        )
        chance = self.chances.probabilities[cell[1]][cell[0]] if cell else None
        if cell is None or chance is None:
            return f"Each hidden cell shows its chance of a mine, in percent. It is {kind}."
        return f"At {place(cell)}, the chance of a mine is {percent(chance)}. That is {kind}."

    def _pressed(self) -> list[Cell]:
        """The cells that letting go would open."""
        cell, held = self.view.pointed, self.app.controls.buttons_on(BOARD)
        if cell is None or self._has_chorded or not (held and (self._is_chording or _LEFT in held)):
            return []
        if self._is_chording or self.game.state.shown(cell).isdigit():
            return block(cell, *self.view.size)
        return [] if self.flag_mode.value else [cell]

    def _mouse(self, button: int, is_down: bool) -> None:
        cell, held = self.view.pointed, self.app.controls.buttons_on(BOARD)
        if is_down:
            self._is_chording, self._has_chorded = button == _MIDDLE or len(held) > 1, False
            if cell and held == {_RIGHT}:
                self._click(cell, flags=True)
        elif self._is_chording:
            if cell and not self._has_chorded and self.game.state.shown(cell).isdigit():
                self._click(cell, flags=False)
            self._has_chorded = True
        elif cell and button == _LEFT:
            self._click(cell, self.flag_mode.value and not self.game.state.shown(cell).isdigit())

    def _key(self, key: int) -> bool:
        if key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.restart()
        elif key in (pygame.K_SPACE, pygame.K_f):
            self._click(self.view.cursor, flags=key == pygame.K_f)
        else:
            return False
        return True

    def _click(self, cell: Cell, flags: bool) -> None:
        if self.game.outcome is not None:
            return
        self.pace.stop()
        self.view.cursor = cell
        with contextlib.suppress(NoEffectError):
            (self.game.flag if flags else self._reveal)(cell)
            self.app.play("tap")
        self.moved()

    def _reveal(self, cell: Cell) -> None:
        def lay(mines: frozenset[Cell]) -> None:
            self.game.lay(mines)
            self.game.reveal(cell)

        if self.game.board or not self.game.rules.no_guess:
            self.game.reveal(cell)
        else:
            self.ask(self.game.start_laying(cell), lay, f"Laying the mines. {_SLOW_AT_FIRST}")

    def _stop_counting(self) -> None:
        if self._counting:
            self._counting.cancel()
        self._counting = None

    def _open_mosaic(self) -> None:
        self.app.push(Demonstration(self.app, *self.view.size))
