"""The strips above and below a board: its counters, and what there is to say."""

from collections.abc import Sequence

from pygame import FRect

from solvecade.window.app import App
from solvecade.window.toolkit import fields
from solvecade.window.toolkit.buttons import HEIGHT, Button
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.layout import cut_left, cut_right, cut_top, inset
from solvecade.window.toolkit.theme import BODY, HEADING, LABEL, SMALL, TAG
from solvecade.window.toolkit.ui import Ui

FOOT_HEIGHT = 100
PAGE_WIDTH = 1300

_SPEEDS = ("Slow", "Normal", "Fast", "Fastest")
_LONGEST_LAG = 0.25
"""After a longer wait than this, the moves that were missed are not made up."""


class Pace:
    """When the next move is due, while a solver plays on. `rates` are moves a second, by speed."""

    def __init__(self, app: App, name: str, rates: tuple[float, float, float, float]) -> None:
        self._app, self._rates = app, dict(zip(_SPEEDS, rates, strict=True))
        self.speed = app.preferences.option(f"{name}.speed", "Normal", _SPEEDS)
        self.is_running = False
        self._due, self._last = 0.0, 0.0

    @property
    def rate(self) -> float:
        return self._rates[self.speed.value]

    def toggle(self) -> None:
        self.is_running, self._due, self._last = not self.is_running, 1.0, self._app.now()

    def stop(self) -> None:
        self.is_running = False

    def take_due(self) -> int:
        if not self.is_running:
            return 0
        now = self._app.now()
        self._due += min(now - self._last, _LONGEST_LAG) * self.rate
        due, self._due, self._last = int(self._due), self._due % 1, now
        return due

    def draw(self, ui: Ui, row: FRect, buttons: Sequence[Button]) -> None:
        """At the right of the row: the buttons, and then the speed."""
        fields.stepper(ui, inset(cut_right(row, 132, 6), 0, 1), "Speed", self.speed)
        places = cut_right(row, sum(button.width(ui) + 6 for button in buttons) - 6, 6)
        for button in buttons:
            button.draw(ui, cut_left(places, button.width(ui), 6))


def draw_counters(ui: Ui, row: FRect, counters: Sequence[tuple[str, str, float]]) -> None:
    """Each is a label, a value and a least width. They go at the left of the row."""
    for label, value, width in counters:
        card = cut_left(row, min(row.w, max(width, ui.width_of(value, LABEL) + 16)), 6)
        ui.box(card, ui.theme.card)
        inner = inset(card, 4, 3)
        ui.text(label, cut_top(inner, 14), TAG._replace(size=11), ui.theme.muted, Align.CENTRE)
        style = HEADING if ui.width_of(value, HEADING) <= inner.w else LABEL
        ui.text(value, inner, style, align=Align.CENTRE)


def draw_foot(
    ui: Ui,
    area: FRect,
    heading: str,
    words: str,
    buttons: Sequence[Button] = (),
    figures: Sequence[str] = (),
    colour: str | None = None,
    muted: bool = False,
) -> None:
    ui.card(area)
    inner = inset(area, 16, 10)
    if buttons:
        column = cut_right(inner, max(button.width(ui) for button in buttons), 14)
        column.inflate_ip(0, len(buttons) * (HEIGHT + 2) - 6 - column.h)
        for button in buttons:
            button.draw(ui, cut_top(column, HEIGHT - 2, 4))
    head = cut_top(inner, 24, 2)
    ui.text(
        heading, cut_left(head, min(head.w, ui.width_of(heading, HEADING) + 2), 16), HEADING, colour
    )
    for figure in figures:
        if (width := ui.width_of(figure, LABEL) + 2) <= head.w:
            ui.text(figure, cut_left(head, width, 16).move(0, 1), LABEL)
    style = BODY if ui.height_of(words, inner.w) <= inner.h else SMALL
    ui.paragraph(words, inner, style, ui.theme.muted if muted else None)
