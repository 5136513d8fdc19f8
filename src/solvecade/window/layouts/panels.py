"""The cards around a board: counters above it, text below it, and seats and remarks beside it."""

from collections.abc import Sequence

from pygame import FRect

from solvecade.app.controls import Remark
from solvecade.app.view import Player, Verdict, View
from solvecade.core.display import clock_time
from solvecade.window.boards.disc_drawing import draw_disc
from solvecade.window.toolkit.buttons import HEIGHT, Button
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.layout import centred, cut_left, cut_right, cut_top, inset, shares
from solvecade.window.toolkit.theme import BODY, HEADING, LABEL, SMALL, TAG, TITLE
from solvecade.window.toolkit.ui import Ui

FOOT_HEIGHT = 66

_LAST_SECONDS = 3
_FOOT_MARGIN, _FOOT_HEAD = 14, 22
_CAPTION = TAG._replace(size=11)


def draw_counters(ui: Ui, row: FRect, view: View) -> None:
    """Draw them at the left of the row. The clock's card is wide enough never to change size."""
    counters = [(counter.label, counter.value, 62) for counter in view.counters]
    if clock := view.clock:
        counters.append(("Time", clock_time(clock.seconds, clock.digits), 62 + 12 * clock.digits))
    for label, value, least in counters:
        width = max(least, ui.width_of(label, _CAPTION) + 14, ui.width_of(value, LABEL) + 16)
        card = cut_left(row, min(row.w, width), 6)
        ui.box(card, ui.theme.card)
        inner = inset(card, 4, 1)
        ui.text(label, cut_top(inner, 14), _CAPTION, ui.theme.muted, Align.CENTRE)
        style = HEADING if ui.width_of(value, HEADING) <= inner.w else LABEL
        ui.text(value, inner, style, align=Align.CENTRE)


def draw_foot(
    ui: Ui,
    area: FRect,
    remark: Remark,
    buttons: Sequence[Button] = (),
    figures: Sequence[str] = (),
    colour: str | None = None,
    muted: bool = False,
) -> None:
    """Draw the card below a board. If the words need all the room, the heading joins them."""
    inner = ui.card(area, _FOOT_MARGIN, 5)
    if buttons:
        column = cut_right(inner, max(button.width(ui) for button in buttons), 12)
        height = min(HEIGHT, (column.h + 4) / len(buttons)) - 4
        column = centred(column, column.w, len(buttons) * (height + 4) - 4)
        for button in buttons:
            button.draw(ui, cut_top(column, height, 4))
    ink = ui.theme.muted if muted else None
    if not figures and ui.height_of(remark.words, inner.w, SMALL) > inner.h - _FOOT_HEAD + 1:
        ui.paragraph(f"{remark.heading}: {remark.words}", inset(inner, 0, 1), SMALL, ink)
        return
    head = cut_top(inner, _FOOT_HEAD)
    width = min(head.w, ui.width_of(remark.heading, HEADING) + 2)
    ui.text(remark.heading, cut_left(head, width, 14), HEADING, colour)
    style = LABEL if ui.width_of("     ".join(figures), LABEL) <= head.w else TAG._replace(size=13)
    for figure in figures:
        if (width := ui.width_of(figure, style) + 2) <= head.w:
            ui.text(figure, cut_left(head, width, 12).move(0, 1), style)
    style = BODY if ui.height_of(remark.words, inner.w) <= inner.h else SMALL
    ui.paragraph(remark.words, inner, style, ink)


def height_of_foot(ui: Ui, width: float, words: str) -> float:
    """The height that the card below a board needs for a heading and words, with no buttons."""
    return max(FOOT_HEIGHT, ui.height_of(words, width - 2 * _FOOT_MARGIN, SMALL) + _FOOT_HEAD + 10)


def draw_practice_tag(ui: Ui, centre: tuple[float, float]) -> None:
    tag = FRect(0, 0, 62, 17).move_to(center=centre)
    ui.box(tag, ui.theme.page, 9)
    ui.box(tag, ui.theme.lit, 9, outline=1)
    ui.text("Practice", tag, TAG, align=Align.CENTRE)


def draw_buttons(ui: Ui, row: FRect, buttons: Sequence[Button]) -> None:
    for button, place in zip(buttons, shares(row, [b.width(ui) for b in buttons], 6), strict=True):
        button.draw(ui, place)


def verdict_colour(ui: Ui, verdict: Verdict) -> str:
    return (ui.theme.muted, ui.theme.good, ui.theme.bad)[verdict.tone]


def draw_piece(ui: Ui, centre: tuple[float, float], size: float, player: Player) -> None:
    draw_disc(ui, centre, size, player.colour == "red")


def draw_seats(ui: Ui, side: FRect, view: View) -> None:
    between_the_seats = side.centerx, side.y + 74
    for number, seat in enumerate(view.seats):
        card = cut_top(side, 70, 8)
        inner = ui.card(card, 12, 14)
        draw_piece(ui, cut_left(inner, 40, 9).center, 46, seat)
        wins = cut_right(inner, 34, 2)
        ui.text(str(seat.wins), cut_top(wins, 25), TITLE, align=Align.CENTRE)
        ui.text("won", wins, TAG, ui.theme.muted, Align.CENTRE)
        ui.titled(inner, seat.name, seat.note)
        if number == view.board.mover:
            ui.box(card, ui.theme.accent, 14, outline=2)
    if view.play:
        if view.play.is_practice:
            draw_practice_tag(ui, between_the_seats)
        facts = f"{view.variant} · {view.play.summary}"
        ui.text(facts, cut_top(side, 18, 10), SMALL, ui.theme.muted, Align.CENTRE)


def draw_countdown(ui: Ui, side: FRect, left: float, limit: float) -> None:
    inner = ui.card(cut_top(side, 58, 8), 14, 10)
    colour = ui.theme.bad if left < _LAST_SECONDS else ui.theme.accent
    words = cut_top(inner, 24, 6)
    ui.text("Time left", words, BODY, ui.theme.muted)
    ui.text(f"{left:.1f} s", words, HEADING, align=Align.RIGHT)
    ui.box(inner, ui.theme.button, 4)
    ui.box(inner.move_to(w=inner.w * left / limit), colour, 4)


def draw_remark(ui: Ui, side: FRect, remark: Remark) -> None:
    style = BODY if 46 + ui.height_of(remark.words, side.w - 28) <= side.h else SMALL
    height = min(side.h, 46 + ui.height_of(remark.words, side.w - 28, style))
    if height > (62 if remark.words else 44):
        inner = ui.card(cut_top(side, height, 8), 14, 12)
        ui.text(remark.heading, cut_top(inner, 20, 2), TAG._replace(size=13), ui.theme.muted)
        ui.paragraph(remark.words, inner, style)
