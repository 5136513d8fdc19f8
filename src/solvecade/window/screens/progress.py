"""A player's rating and accuracy over time, and what to work on."""

import itertools

from pygame import FRect

from solvecade.app import wording
from solvecade.app.learning.charts import Chart
from solvecade.app.learning.study import Study
from solvecade.window.app import App, Screen
from solvecade.window.chrome import top_bar
from solvecade.window.toolkit import fields
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.choices import Choice
from solvecade.window.toolkit.layout import (
    GAP,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from solvecade.window.toolkit.theme import HEADING, LABEL, SMALL, TITLE
from solvecade.window.toolkit.ui import Ui


class ProgressScreen(Screen):
    def __init__(self, app: App, study: Study) -> None:
        super().__init__(app)
        self._study, names = study, study.players()
        self._player = Choice(names[0], {name: name for name in names}, lambda _: self.enter())

    def enter(self) -> None:
        self.progress = own = self._study.progress(self._player.value)
        self._page = Choice(int(bool(own.levels)), own.pages)

    def draw(self, ui: Ui) -> None:
        page, own = top_bar(ui, self, wording.PROGRESS), self.progress
        page.h, progress = min(page.h, 560), (own, *own.levels)[self._page.value]
        row = cut_top(page, fields.HEIGHT, GAP)
        if own.levels:
            fields.stepper(ui, cut_right(row, 0.6 * row.w, GAP), "Level", self._page)
        fields.stepper(ui, row, "Player", self._player)
        facts = columns(cut_bottom(page, 66 if self._page.value else 86, GAP), len(progress.facts))
        height = (page.h + GAP) / -(-len(progress.charts) // 2) - GAP
        cards = (card for _ in progress.charts for card in columns(cut_top(page, height, GAP), 2))
        for chart, card in zip(progress.charts, cards, strict=False):
            _draw_chart(ui, ui.card(card, 18, 12), chart)
        for fact, card in zip(progress.facts, facts, strict=True):
            inner = ui.card(card, 14, 11)
            ui.text(fact.heading, cut_top(inner, 20, 2), SMALL, ui.theme.muted)
            ui.paragraph(fact.words, inner, LABEL)


def _draw_chart(ui: Ui, area: FRect, chart: Chart) -> None:
    head, theme = cut_top(area, 30), ui.theme
    ui.text(chart.heading, head, HEADING)
    ui.text(chart.figure, head, TITLE, align=Align.RIGHT)
    cut_top(area, ui.paragraph(chart.words, area, SMALL, theme.muted), 8)
    scale, plot = cut_left(area, 32, 8), inset(area, 4, 8)
    for part in (0, 0.5, 1):
        y, value = plot.bottom - part * plot.h, chart.low + part * (chart.high - chart.low)
        ui.box(FRect(plot.x, y, plot.w, 1), theme.line, 0)
        ui.text(f"{value:g}", scale.move_to(h=16, centery=y), SMALL, theme.muted, Align.RIGHT)
    step, rise = plot.w / max(1, len(chart.points) - 1), plot.h / (chart.high - chart.low)
    heights = (plot.bottom - (value - chart.low) * rise for value in chart.points)
    points = [(plot.x + n * step, y) for n, y in enumerate(heights)]
    for start, end in itertools.pairwise(points):
        ui.line(start, end, theme.focus, 2)
    for point in points if step > 12 else points[-1:]:
        ui.icon("dot", point, theme.focus, 13, filled=True)
