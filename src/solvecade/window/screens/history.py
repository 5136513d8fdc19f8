"""The saved games."""

import functools

import pygame
from pygame import FRect

from solvecade.play.kinds import summary_of, when_played
from solvecade.play.saving.records import SavedGame, Summary, Wanted
from solvecade.window.app import App
from solvecade.window.chrome import Pager, empty_page, top_bar
from solvecade.window.screen import Screen
from solvecade.window.screens.confirm import Confirm
from solvecade.window.toolkit import clipboard
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.controls import COMMAND
from solvecade.window.toolkit.layout import cut_left, cut_right, cut_top, inset
from solvecade.window.toolkit.theme import HEADING, SMALL
from solvecade.window.toolkit.ui import Ui

_ROW, _GAP = 68, 8


class History(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager = Pager()

    def enter(self) -> None:
        self._numbers = self.app.store.numbers(Wanted())
        self._count, self._shown = len(self._numbers), range(0)
        self._rows: list[tuple[SavedGame, Summary]] = []

    def draw(self, ui: Ui) -> None:
        paste = Button("Paste moves", "paste", self.app.paste, key=pygame.K_v | COMMAND)
        page = top_bar(ui, self, "History", [paste])
        if not self._count:
            advice = "Every game is saved here as you play it, in the window or the terminal."
            empty_page(ui, page, "history", "No games yet", advice)
        shown = self._pager.draw(ui, page, self._count, _ROW + _GAP)
        if shown != self._shown:
            games = filter(None, map(self.app.store.game, self._numbers[shown.start : shown.stop]))
            self._shown, self._rows = shown, [(saved, summary_of(saved)) for saved in games]
        for saved, summary in self._rows:
            self._row(ui, cut_top(page, _ROW, _GAP), saved, summary)

    def _row(self, ui: Ui, area: FRect, saved: SavedGame, summary: Summary) -> None:
        ui.card(area)
        inner = inset(area, 14)
        buttons = cut_right(inner, 330 if not saved.finished else 222, 8)
        actions = (
            ("Resume", "play", 100, self._resume),
            ("Replay", "review", 94, self._replay),
            ("Copy", None, 68, self._copy),
            ("Delete", "delete", 44, self._delete),
        )
        for label, icon, width, action in actions[saved.finished :]:
            Button(
                "" if label == "Delete" else label,
                icon,
                functools.partial(action, saved),
                name=f"{label} {saved.id}",
                primary=label == "Resume",
                default=True,
            ).draw(ui, cut_left(buttons, width, 8))
        cut_left(inner, 4)
        first = cut_top(inner, 21, 1)
        board = cut_right(first, first.w - min(ui.width_of(summary.title, HEADING), first.w - 140))
        ui.text(summary.title, first, HEADING)
        ui.text(summary.board, inset(board, 10, 0).move(0, 2), SMALL, ui.theme.muted)
        ui.text(f"{when_played(saved)}  ·  {summary.status}", inner, SMALL, ui.theme.muted)

    def _resume(self, saved: SavedGame) -> None:
        self.app.game_of(saved).resume(self.app, saved)

    def _replay(self, saved: SavedGame) -> None:
        self.app.game_of(saved).replay(self.app, saved)

    def _copy(self, saved: SavedGame) -> None:
        clipboard.copy(summary_of(saved).clipboard)
        self.app.notices.add("It is on the clipboard.")

    def _delete(self, saved: SavedGame) -> None:
        detail = f"{summary_of(saved).title}, {when_played(saved)}. Its score stays."
        delete = functools.partial(self.app.store.delete, saved.id)
        self.app.push(Confirm(self.app, "Delete this game?", detail, "Delete", delete))
