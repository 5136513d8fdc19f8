"""A game's value, as a bar for each move. Red is ahead above the line, and yellow below."""

from collections.abc import Callable

from pygame import FRect, Vector2

from solvecade.looks.shapes import RED, YELLOW
from solvecade.app.view import Counter, Player, Verdict, View
from solvecade.window.boards.disc_drawing import draw_disc
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.controls import Control
from solvecade.window.toolkit.layout import centred, columns, cut_bottom, cut_left, cut_top
from solvecade.window.toolkit.theme import LABEL, SMALL, TAG
from solvecade.window.toolkit.ui import Ui

_FEWEST = 8


def draw_chart(ui: Ui, area: FRect, view: View, go_to: Callable[[int], None]) -> None:
    """An estimate's bar is hollow. A move that changed the outcome has a frame."""
    count, shown = len(view.moves), view.ply
    is_x_red = any((s.symbol, s.colour) == ("X", "red") for s in view.seats)
    plot = ui.card(area, 12, 8)
    if view.advice:
        words = f"{view.advice.heading}: {view.advice.words}"
        ui.paragraph(words, cut_bottom(plot, 36, 2), SMALL, ui.theme.muted)
    legend = cut_left(plot, 96, 4)
    for seat, accuracy in sorted(zip(view.seats, view.counters, strict=True), key=_by_colour):
        row = cut_top(legend, plot.h / 2)
        draw_disc(ui, cut_left(row, 24, 5).center, 24, seat.colour == "red")
        ui.text(accuracy.value, cut_top(row, 19), LABEL)
        ui.text("accuracy", row.move(0, -3), TAG._replace(bold=False), ui.theme.muted)
    slots = columns(plot, max(count, _FEWEST), 0)
    if shown:
        ui.box(slots[shown - 1].inflate(2, 6), ui.theme.hover, 5)
    ui.box(centred(plot, plot.w, 1.2), ui.theme.faint, 0)
    for slot, move in zip(slots, view.moves, strict=False):
        if (verdict := move.verdict) and verdict.standing is not None:
            _draw_bar(ui, slot, verdict, verdict.standing if is_x_red else -verdict.standing)

    def press(point: Vector2) -> None:
        go_to(1 + int((point.x - plot.x) / plot.w * len(slots)))

    ui.controls.add(Control("Chart", plot, press=press, focusable=False))


def _by_colour(pair: tuple[Player, Counter]) -> str:
    return pair[0].colour


def _draw_bar(ui: Ui, slot: FRect, verdict: Verdict, lead: float) -> None:
    bar = centred(slot, min(max(1, slot.w * 0.64), 18), max(3, abs(lead) * slot.h / 2))
    if lead:
        bar = bar.move_to(bottom=slot.centery) if lead > 0 else bar.move_to(top=slot.centery)
    colour = RED if lead > 0 else YELLOW if lead < 0 else ui.theme.muted
    ui.box(bar, colour, 2, outline=0 if verdict.is_proved else 1)
    if verdict.sign:
        ui.box(slot.inflate(1, 6), ui.theme.bad, 4, outline=1.5)
        place = centred(slot, slot.w, 18).inflate(20, 0).move(0, 13 if lead > 0 else -13)
        ui.text(
            verdict.sign, place, LABEL if slot.w > 18 else TAG._replace(size=10), align=Align.CENTRE
        )
