"""A player's rating and accuracy over time, and what to work on."""

import itertools

from pygame import FRect

from solvecade.play import wording
from solvecade.play.learning.progress import Chart
from solvecade.play.learning.study import Study
from solvecade.window.app import App, Screen
from solvecade.window.chrome import top_bar
from solvecade.window.toolkit import fields
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.choices import Choice
from solvecade.window.toolkit.layout import GAP, columns, cut_bottom, cut_left, cut_top, inset
from solvecade.window.toolkit.theme import HEADING, LABEL, SMALL, TITLE
from solvecade.window.toolkit.ui import Ui


class ProgressScreen(Screen):
    def __init__(self, app: App, study: Study) -> None:
        super().__init__(app)
        self._study, names = study, study.players()
        self._player = Choice(names[0], {name: name for name in names}, lambda _: self.enter())

    def enter(self) -> None:
        self.progress = self._study.progress(self._player.value)

    def draw(self, ui: Ui) -> None:
        page, progress = top_bar(ui, self, wording.PROGRESS), self.progress
        page.h = min(page.h, 560)
        fields.stepper(ui, cut_top(page, fields.HEIGHT, GAP), "Player", self._player)
        facts = columns(cut_bottom(page, 86, GAP), len(progress.facts))
        for chart, card in zip(progress.charts, columns(page, len(progress.charts)), strict=True):
            _draw_chart(ui, ui.card(card, 18, 16), chart)
        for fact, card in zip(progress.facts, facts, strict=True):
            inner = ui.card(card, 14, 11)
            ui.text(fact.heading, cut_top(inner, 20, 2), SMALL, ui.theme.muted)
            ui.paragraph(fact.words, inner, LABEL)


def _draw_chart(ui: Ui, area: FRect, chart: Chart) -> None:
    head, theme = cut_top(area, 30), ui.theme
    ui.text(chart.heading, head, HEADING)
    ui.text(chart.figure, head, TITLE, align=Align.RIGHT)
    ui.paragraph(chart.words, cut_top(area, 40, 10), SMALL, theme.muted)
    scale, plot = cut_left(area, 32, 8), inset(area, 4, 8)
    for part in (0, 0.5, 1):
        y, value = plot.bottom - part * plot.h, chart.low + part * (chart.high - chart.low)
        ui.box(FRect(plot.x, y, plot.w, 1), theme.line, 0)
        ui.text(f"{value:.0f}", scale.move_to(h=16, centery=y), SMALL, theme.muted, Align.RIGHT)
    step, rise = plot.w / max(1, len(chart.points) - 1), plot.h / (chart.high - chart.low)
    heights = (plot.bottom - (value - chart.low) * rise for value in chart.points)
    points = [(plot.x + n * step, y) for n, y in enumerate(heights)]
    for start, end in itertools.pairwise(points):
        ui.line(start, end, theme.focus, 2)
    for point in points if step > 12 else points[-1:]:
        ui.icon("dot", point, theme.focus, 13, filled=True)
