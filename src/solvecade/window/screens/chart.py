"""A game's value, as a bar for each move. Red is ahead above the line, and yellow below."""

from collections.abc import Callable

from pygame import FRect, Vector2

from solvecade.looks.shapes import RED, YELLOW
from solvecade.play.view import Verdict, View
from solvecade.window.boards.disc_drawing import draw_disc
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.controls import Control
from solvecade.window.toolkit.layout import centred, columns, cut_left, cut_top
from solvecade.window.toolkit.theme import LABEL, TAG
from solvecade.window.toolkit.ui import Ui


def draw_chart(ui: Ui, area: FRect, view: View, go_to: Callable[[int], None]) -> None:
    """An estimate's bar is hollow."""
    count, shown = len(view.moves), view.ply
    is_x_red = any((s.symbol, s.colour) == ("X", "red") for s in view.seats)
    plot = ui.card(area, 12, 8)
    legend = cut_left(plot, 24, 8)
    draw_disc(ui, cut_top(legend, legend.h / 2).center, 24, red=True)
    draw_disc(ui, legend.center, 24, red=False)
    slots = columns(plot, count, 0)
    if shown:
        ui.box(slots[shown - 1].inflate(2, 6), ui.theme.hover, 5)
    ui.box(centred(plot, plot.w, 1), ui.theme.faint, 0)
    for slot, move in zip(slots, view.moves, strict=True):
        if (verdict := move.verdict) and verdict.standing is not None:
            _draw_bar(ui, slot, verdict, verdict.standing if is_x_red else -verdict.standing)

    def press(point: Vector2) -> None:
        go_to(1 + int((point.x - plot.x) / plot.w * count))

    ui.controls.add(Control("Chart", plot, press=press, focusable=False))


def _draw_bar(ui: Ui, slot: FRect, verdict: Verdict, lead: float) -> None:
    bar = centred(slot, min(max(1, slot.w * 0.64), 18), max(3, abs(lead) * slot.h / 2))
    if lead:
        bar = bar.move_to(bottom=slot.centery) if lead > 0 else bar.move_to(top=slot.centery)
    colour = RED if lead > 0 else YELLOW if lead < 0 else ui.theme.muted
    ui.box(bar, colour, 2, outline=0 if verdict.is_proved else 1)
    if verdict.sign:
        place = centred(slot, slot.w, 18).inflate(20, 0).move(0, 13 if lead > 0 else -13)
        ui.text(verdict.sign, place, LABEL if slot.w > 18 else TAG, align=Align.CENTRE)
