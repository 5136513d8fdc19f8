"""Wins, losses, draws and best times."""

from pygame import FRect

from solvecade.app import history, wording
from solvecade.app.storage.types import Score
from solvecade.window.app import App, Screen
from solvecade.window.chrome import Pager, empty_page, top_bar
from solvecade.window.screens.confirm import Confirm
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.layout import columns, cut_right, cut_top, inset
from solvecade.window.toolkit.theme import HEADING, SMALL, TITLE
from solvecade.window.toolkit.ui import Ui

_ROW, _GAP = 64, 8
_FIGURES = 340


class Scores(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager = Pager()

    def enter(self) -> None:
        self._scores = self.app.room.store.scores()

    def draw(self, ui: Ui) -> None:
        reset = Button("Reset", "delete", self._reset, enabled=bool(self._scores))
        page = top_bar(ui, self, "Scores", [reset])
        if not self._scores:
            empty_page(ui, page, "scores", wording.NO_SCORES)
            return
        first, *names = wording.SCORE_HEADS
        heads = inset(cut_top(page, 22, 4), 18, 0)
        for head, area in zip(names, columns(cut_right(heads, _FIGURES), 4, 0), strict=True):
            ui.text(head, area, SMALL, ui.theme.muted, Align.CENTRE)
        ui.text(first, heads, SMALL, ui.theme.muted)
        for index in self._pager.draw(ui, page, len(self._scores), _ROW + _GAP):
            _row(ui, cut_top(page, _ROW, _GAP), self._scores[index])

    def _reset(self) -> None:
        reset = self.app.room.store.clear_scores
        self.app.push(Confirm(self.app, wording.RESET, "Reset", reset))


def _row(ui: Ui, area: FRect, score: Score) -> None:
    inner = ui.card(area, 18, 12)
    *places, best = columns(cut_right(inner, _FIGURES, 8), 4, 0)
    for count, place in zip((score.wins, score.losses, score.draws), places, strict=True):
        ui.text(str(count), place, TITLE, None if count else ui.theme.faint, Align.CENTRE)
    colour = ui.theme.faint if score.best_seconds is None else None
    ui.text(history.best_time(score), best, HEADING, colour, Align.CENTRE)
    ui.titled(inner, *history.name_of(score))
