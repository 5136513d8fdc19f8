"""The first screen: a card for each game, and the way to everything else."""

import functools
from collections.abc import Callable

import pygame
from pygame import FRect

from solvecade.looks.shapes import LOGO
from solvecade.app import history, wording
from solvecade.app.catalog import FRIEND, GAMES, Listing
from solvecade.window.app import App, Screen
from solvecade.window.boards.kinds import BOARDS
from solvecade.window.screens.help import Help
from solvecade.window.screens.history import History
from solvecade.window.screens.learn import Learn
from solvecade.window.screens.scores import Scores
from solvecade.window.screens.set_up import SetUp
from solvecade.window.screens.settings import SettingsScreen
from solvecade.window.toolkit import sprites
from solvecade.window.toolkit.buttons import Button, draw_row
from solvecade.window.toolkit.controls import COMMAND, Control
from solvecade.window.toolkit.layout import (
    GAP,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from solvecade.window.toolkit.theme import BANNER, BODY, HEADING, SMALL
from solvecade.window.toolkit.ui import Ui

_PLACES = {
    "learn": Learn,
    "scores": Scores,
    "history": History,
    "settings": SettingsScreen,
    "help": Help,
}


Browse = Callable[[str], str]
"""It opens a place of the page in a browser, and gives its link."""


class Menu(Screen):
    def __init__(self, app: App, browse: Browse) -> None:
        super().__init__(app)
        self._browse = browse

    def enter(self) -> None:
        self._unfinished = self.app.room.store.last_unfinished()
        self._summary = history.summary_of(self._unfinished) if self._unfinished else None

    def draw(self, ui: Ui) -> None:
        app, page = self.app, centred(inset(ui.area, 28), 940, 580)
        head = cut_top(page, 68, 22)
        places, resume = cut_bottom(page, 48, GAP), cut_bottom(page, 68, GAP)
        for game, area in zip(GAMES, columns(page, len(GAMES)), strict=True):
            self._card(ui, area, game)
        self._continue(ui, resume)
        for (name, screen), area in zip(
            _PLACES.items(), columns(places, len(_PLACES)), strict=True
        ):
            Button(wording.PLACES[name], name, functools.partial(self._open, screen)).draw(ui, area)
        buttons = [
            Button(FRIEND.title, "friend", self._invite, key=pygame.K_f),
            Button("Quit", "quit", app.quit, key=pygame.K_ESCAPE),
        ]
        draw_row(ui, centred(head, head.w, 40), buttons, 8)
        ui.picture(sprites.svg(LOGO, ui.pixels(64)), cut_left(head, 64, 18).center)
        ui.text("Solvecade", cut_top(head, 44), BANNER)
        ui.text(wording.TAGLINE, head, BODY, ui.theme.muted)
        ui.controls.shortcuts[pygame.K_v | COMMAND] = app.paste

    def _open(self, screen: Callable[[App], Screen]) -> None:
        self.app.push(screen(self.app))

    def _invite(self) -> None:
        link = self._browse(f"new/{FRIEND.kind}")
        print(f"If no browser opens, go to {link}", flush=True)
        self.app.notices.add("It opens in your browser. Keep this window open while you play.")

    def _card(self, ui: Ui, area: FRect, game: Listing) -> None:
        set_up = functools.partial(self._open, functools.partial(SetUp, listing=game))
        ui.controls.add(Control(game.title, area, set_up, default=True))
        ui.ring(game.title, area, 14)
        inner = ui.card(area, 14)
        if ui.is_hovered(game.title) and not ui.controls.by_keyboard:
            ui.box(area, ui.theme.accent, 14, outline=2)
        ui.paragraph(game.blurb, cut_bottom(inner, 72), SMALL, ui.theme.muted)
        ui.text(game.title, cut_bottom(inner, 30, 8), HEADING)
        side = min(inner.size)
        BOARDS[game.kind].emblem(ui, centred(inner, side, side))

    def _continue(self, ui: Ui, area: FRect) -> None:
        inner, saved, summary = ui.card(area, 14), self._unfinished, self._summary
        resume = Button("Continue", "next", self._resume, key=pygame.K_c, enabled=bool(saved))
        resume.draw(ui, cut_right(inner, 150, GAP))
        cut_left(inner, 10)
        if summary:
            ui.titled(inner, summary.title, f"{summary.board}  ·  {summary.status}")
        else:
            ui.text(wording.NOTHING_TO_CONTINUE, inner, BODY, ui.theme.muted)

    def _resume(self) -> None:
        self.enter()  # Another copy of the program may have played on.
        if self._unfinished:
            self.app.open(history.resume(self.app.room, self._unfinished))
