"""Wins, losses, draws and best times."""

from pygame import FRect

from solvecade.play.catalog import title_of
from solvecade.play.history import best_time, players_of
from solvecade.play.saving.records import Score
from solvecade.window.app import App, Screen
from solvecade.window.chrome import Pager, empty_page, top_bar
from solvecade.window.screens.confirm import Confirm
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.layout import columns, cut_right, cut_top, inset
from solvecade.window.toolkit.theme import HEADING, SMALL, TITLE
from solvecade.window.toolkit.ui import Ui

_ROW, _GAP = 64, 8
_HEADS = ("Won", "Lost", "Drawn", "Best time")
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
            advice = "Each game that is played from the start, with no help, is counted here."
            empty_page(ui, page, "scores", "No scores yet", advice)
            return
        heads = inset(cut_top(page, 22, 4), 18, 0)
        for head, area in zip(_HEADS, columns(cut_right(heads, _FIGURES), 4, 0), strict=True):
            ui.text(head, area, SMALL, ui.theme.muted, Align.CENTRE)
        ui.text("Counted for the player named first", heads, SMALL, ui.theme.muted)
        for index in self._pager.draw(ui, page, len(self._scores), _ROW + _GAP):
            _row(ui, cut_top(page, _ROW, _GAP), self._scores[index])

    def _reset(self) -> None:
        detail = "Every win, loss, draw and best time goes back to nothing. The history stays."
        reset = self.app.room.store.clear_scores
        self.app.push(Confirm(self.app, "Reset all scores?", detail, "Reset", reset))


def _row(ui: Ui, area: FRect, score: Score) -> None:
    inner = ui.card(area, 18, 12)
    *places, best = columns(cut_right(inner, _FIGURES, 8), 4, 0)
    for count, place in zip((score.wins, score.losses, score.draws), places, strict=True):
        ui.text(str(count), place, TITLE, None if count else ui.theme.faint, Align.CENTRE)
    colour = ui.theme.faint if score.best_seconds is None else None
    ui.text(best_time(score), best, HEADING, colour, Align.CENTRE)
    game, players = title_of(score.kind), players_of(score)
    heading, detail = (players, game) if len(score.players) > 1 else (game, score.variant)
    ui.titled(inner, heading, detail)
