"""Looking back over a game for one player, move by move or at the pace that it was played."""

import bisect
import functools
import itertools
from collections.abc import Callable
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from solvecade.core.display import clock_time
from solvecade.play.solo import SoloGame
from solvecade.window.app import App
from solvecade.window.chrome import top_bar
from solvecade.window.screen import Screen
from solvecade.window.solo.panels import PAGE_WIDTH
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.controls import Control
from solvecade.window.toolkit.layout import centred, cut_bottom, cut_top, inset
from solvecade.window.toolkit.theme import BODY, HEADING
from solvecade.window.toolkit.ui import Ui

S = TypeVar("S")

_LONGEST_PAUSE = 1.5


class ReplayScreen(Screen, Generic[S]):
    """`paint` draws a state, given the move that led to it."""

    def __init__(
        self, app: App, game: SoloGame[S], paint: Callable[[Ui, FRect, S, str | None], None]
    ) -> None:
        super().__init__(app)
        self._game, self._paint, self._steps = game, paint, game.log.steps
        self.shown, self.state = 0, game.opening()
        self._times = [0.0, *itertools.accumulate(step.seconds for step in self._steps)]
        pauses = (min(step.seconds, _LONGEST_PAUSE) for step in self._steps)
        self._cues = [0.0, *itertools.accumulate(pauses)]
        self._started: float | None = None

    def go_to(self, shown: int) -> None:
        self._started = None
        self._show(shown)

    def update(self) -> bool:
        if self._started is None:
            return False
        before = self.shown
        self._show(bisect.bisect(self._cues, self.app.now() - self._started) - 1)
        if self.shown == len(self._steps):
            self._started = None
        return self.shown != before

    def draw(self, ui: Ui) -> None:
        count, shown = len(self._steps), self.shown
        label, icon = ("Play", "play") if self._started is None else ("Pause", "pause")
        buttons = [Button(label, icon, self._play, key=pygame.K_p, name="Play", default=True)]
        places = (("first", 0, pygame.K_HOME), ("back", shown - 1, pygame.K_LEFT))
        onward = (("next", shown + 1, pygame.K_RIGHT), ("last", count, pygame.K_END))
        for icon, to, key in places + onward:
            go = ui.controls.shortcuts[key] = functools.partial(self.go_to, to)
            enabled = to != shown and 0 <= to <= count
            buttons.append(Button("", icon, go, name=f"Go {icon}", enabled=enabled))
        page = top_bar(ui, self, f"{self._game.TITLE}: replay", buttons, PAGE_WIDTH)
        self._draw_track(ui, cut_bottom(page, 74, 10))
        self._paint(ui, page, self.state, self._steps[self.shown - 1].move if self.shown else None)

    def _draw_track(self, ui: Ui, card: FRect) -> None:
        ui.card(card)
        inner, count = inset(card, 18, 10), len(self._steps)
        head, track = cut_top(inner, 26, 2), centred(inner, inner.w, 8)
        ui.controls.add(Control("Track", inner, mouse=lambda *_: None, focusable=False))
        if ui.controls.buttons_on("Track"):
            along = (ui.controls.pointer.x - track.x) / track.w
            self.go_to(round(min(max(along, 0), 1) * count))
        last = self._game.in_words(self._steps[self.shown - 1].move) if self.shown else "The start"
        ui.text(last, head, HEADING)
        when = clock_time(self._times[self.shown], self._game.TIME_DIGITS)
        ui.text(
            f"Move {self.shown:,} of {count:,}  ·  {when}", head, BODY, ui.theme.muted, Align.RIGHT
        )
        done = track.move_to(w=track.w * self.shown / max(1, count))
        ui.box(track, ui.theme.button, 4)
        ui.box(done, ui.theme.accent, 4)
        ui.icon("dot", done.midright, ui.theme.text, 26, filled=True)

    def _play(self) -> None:
        if self._started is not None:
            self._started = None
            return
        if self.shown == len(self._steps):
            self._show(0)
        self._started = self.app.now() - self._cues[self.shown]

    def _show(self, shown: int) -> None:
        shown = min(max(0, shown), len(self._steps))
        if shown < self.shown:
            self.shown, self.state = 0, self._game.opening()
        for step in self._steps[self.shown : shown]:
            self.state = self._game.after(self.state, step.move)
        self.shown = shown
