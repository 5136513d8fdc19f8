"""A game for one player being played: the parts that are the same for all of them."""

import abc
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

import pygame
from pygame import FRect

from solvecade.core.limit import Deadline
from solvecade.play.solo import SoloGame
from solvecade.play.thought import Thought
from solvecade.window.app import App
from solvecade.window.chrome import top_bar
from solvecade.window.screen import Screen
from solvecade.window.solo.panels import FOOT_HEIGHT, PAGE_WIDTH, Pace, draw_counters, draw_foot
from solvecade.window.toolkit.buttons import HEIGHT, Button
from solvecade.window.toolkit.controls import COMMAND
from solvecade.window.toolkit.layout import cut_bottom, cut_top
from solvecade.window.toolkit.ui import Ui

A = TypeVar("A")
G = TypeVar("G", bound=SoloGame[Any])

GLANCE = 0.006
"""An answer that comes within this many seconds is waited for, so that nothing flickers."""


class SoloScreen(Screen, Generic[G]):
    RATES: ClassVar[tuple[float, float, float, float]]
    SAME: ClassVar[str] = "Same board"

    game: G
    remark: tuple[str, str] | None

    def __init__(self, app: App, game: G) -> None:
        super().__init__(app)
        self.pace = Pace(app, game.KIND, self.RATES)
        self.hint_key = pygame.K_h
        self._question: tuple[Thought[Any], Callable[[Any], object]] | None = None
        self.begin(game)

    @abc.abstractmethod
    def draw_board(self, ui: Ui, area: FRect) -> None: ...

    @abc.abstractmethod
    def counters(self) -> Sequence[tuple[str, str, float]]: ...

    @abc.abstractmethod
    def draw_advice(self, ui: Ui, foot: FRect) -> None:
        """For while there is no remark."""

    @abc.abstractmethod
    def ending(self) -> tuple[str, Sequence[str], str]:
        """A headline, figures and some words."""

    @abc.abstractmethod
    def restart(self) -> None: ...

    @abc.abstractmethod
    def play_the_same(self) -> None: ...

    @abc.abstractmethod
    def ask_for_hint(self) -> None: ...

    @abc.abstractmethod
    def take_step(self) -> None:
        """Have the solver make one move."""

    @abc.abstractmethod
    def play_on(self, moves: int) -> None:
        """Have the solver make up to so many, without waiting for it to think."""

    def buttons(self) -> list[Button]:
        """More for the top bar."""
        return []

    def tools(self) -> list[Button]:
        """More for the row above the board."""
        return []

    def begin(self, game: G) -> None:
        self.game = game.kept_in(self.app.store, self.app.now)
        self.pace.stop()
        self._seen = game.version
        self.forget()

    def forget(self) -> None:
        """Drop all that was about the position before."""
        self._drop_question()
        self.remark = None

    def moved(self) -> None:
        """Call it after the game may have changed."""
        if self._seen == self.game.version:
            return
        self._seen = self.game.version
        self.forget()
        if self.game.outcome is not None:
            self.pace.stop()
            self.app.play("win" if self.game.outcome > 0 else "lose")

    def ask(self, thought: Thought[A], then: Callable[[A], object], waiting: str = "") -> None:
        """The answer is dropped if the game moves on first."""
        self._drop_question()
        self._question = thought, then
        if not (thought.wait(Deadline().within(GLANCE)) and self._take_answer()) and waiting:
            self.remark = "Thinking…", waiting

    @property
    def is_thinking(self) -> bool:
        return self._question is not None

    def enter(self) -> None:
        self.game.go_on()

    def leave(self) -> None:
        self.game.pause()
        self.pace.stop()
        self._drop_question()

    def update(self) -> bool:
        has_news = self._take_answer()
        if (due := self.pace.take_due()) and not self.is_thinking:
            try:
                self.play_on(due)
            except BaseException:
                self.pace.stop()
                raise
            has_news = True
        self.moved()
        return has_news

    def draw(self, ui: Ui) -> None:
        game, is_on = self.game, self.game.outcome is None
        buttons = [
            Button("New", "restart", self.restart, key=pygame.K_F2),
            Button("Undo", "undo", self._undo, key=pygame.K_u, enabled=bool(game.log.steps)),
            Button("Redo", "redo", self._redo, key=pygame.K_y, enabled=bool(game.log.undone)),
            Button("Hint", "hint", self.ask_for_hint, key=self.hint_key, enabled=is_on),
        ]
        page = top_bar(ui, self, game.TITLE, buttons + self.buttons(), PAGE_WIDTH)
        ui.controls.shortcuts[pygame.K_z | COMMAND] = self._undo
        ui.controls.shortcuts[pygame.K_y | COMMAND] = self._redo
        page.top, page.h = page.top - 8, page.h + 8
        row, foot = cut_top(page, HEIGHT, 10), cut_bottom(page, FOOT_HEIGHT, 10)
        label, icon = ("Pause", "pause") if self.pace.is_running else ("Solve", "play")
        step = Button("Step", "step", self._step, key=pygame.K_s, enabled=is_on)
        solve = Button(label, icon, self._solve, key=pygame.K_p, name="Solve", enabled=is_on)
        self.pace.draw(ui, row, [*self.tools(), step, solve])
        draw_counters(ui, row, self.counters())
        if not is_on:
            self._draw_end(ui, foot)
        elif self.remark:
            draw_foot(ui, foot, *self.remark)
        else:
            self.draw_advice(ui, foot)
        self.draw_board(ui, page)
        if is_on and game.is_timed:
            ui.again(max(1 / 30, 10**-game.TIME_DIGITS))

    def _draw_end(self, ui: Ui, foot: FRect) -> None:
        headline, figures, words = self.ending()
        is_won = self.game.outcome == 1
        if is_won and self.game.log.helped:
            words += " With help, or on a board seen before, it sets no best time."
        again = Button("Play again", "restart", self.restart, key=pygame.K_RETURN, primary=True)
        ui.controls.shortcuts[pygame.K_KP_ENTER] = self.restart
        same = Button(self.SAME, "undo", self.play_the_same, key=pygame.K_r)
        colour = ui.theme.good if is_won else ui.theme.bad
        draw_foot(ui, foot, headline, words.strip(), (again, same), figures, colour)

    def _take_answer(self) -> bool:
        if not (self._question and self._question[0].done):
            return False
        (thought, then), self._question = self._question, None
        self.remark = None
        try:
            then(thought.result())
        except BaseException:
            self.pace.stop()
            raise
        return True

    def _drop_question(self) -> None:
        if self._question:
            self._question[0].cancel()
            self._question = self.remark = None

    def _step(self) -> None:
        self.pace.stop()
        self.take_step()

    def _solve(self) -> None:
        self.game.mark_helped()
        self.pace.toggle()

    def _undo(self) -> None:
        self.pace.stop()
        self.game.undo()
        self.moved()

    def _redo(self) -> None:
        self.pace.stop()
        self.game.redo()
        self.moved()
