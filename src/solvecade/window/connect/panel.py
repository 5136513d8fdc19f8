"""The cards beside the board: the two seats with the tally, and what there is to say."""

from pygame import FRect

from solvecade.play.connect.game import Game
from solvecade.play.connect.series import Series
from solvecade.play.games.connect.seats import Seat
from solvecade.window.connect.drawing import draw_disc
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.layout import cut_left, cut_right, cut_top, inset
from solvecade.window.toolkit.theme import BODY, HEADING, SMALL, TAG, TITLE
from solvecade.window.toolkit.ui import Ui

SIDE_WIDTH = 236

_HURRY = 3


def page_width(ui: Ui, width: int, height: int) -> float:
    """Enough for a board of this size and the panel, so that the two stay together."""
    return max(760, (ui.area.h - 140) / (height + 1.3) * (width + 0.3) + SIDE_WIDTH + 110)


def draw_seats(ui: Ui, side: FRect, series: Series, game: Game, notes: dict[Seat, str]) -> None:
    """`notes` say what each seat is doing."""
    tally = series.tally()
    for seat in series.seats:
        card = cut_top(side, 70, 8)
        ui.card(card)
        inner = inset(card, 12, 14)
        is_red = game.side_of(seat) is game.record.red
        draw_disc(ui, cut_left(inner, 40, 9).center, 46, is_red)
        wins = cut_right(inner, 34, 2)
        ui.text(str(tally[seat]), cut_top(wins, 25), TITLE, align=Align.CENTRE)
        ui.text("won", wins, TAG, ui.theme.muted, Align.CENTRE)
        ui.text(seat.name, cut_top(inner, 23), HEADING)
        ui.text(notes[seat], inner, SMALL, ui.theme.muted)
        if seat is game.mover and not game.outcome:
            ui.box(card, ui.theme.accent, 14, outline=2)
    number = tally.total() + (not game.outcome)
    facts = f"{game.board.connect} in a row  ·  Game {number}  ·  {tally[None]} drawn"
    ui.text(facts, cut_top(side, 18, 10), SMALL, ui.theme.muted, Align.CENTRE)


def draw_countdown(ui: Ui, side: FRect, left: float, limit: float) -> None:
    card = cut_top(side, 58, 8)
    ui.card(card)
    inner, colour = inset(card, 14, 10), ui.theme.bad if left < _HURRY else ui.theme.accent
    words = cut_top(inner, 24, 6)
    ui.text("Time left", words, BODY, ui.theme.muted)
    ui.text(f"{left:.1f} s", words, HEADING, align=Align.RIGHT)
    ui.box(inner, ui.theme.button, 4)
    ui.box(inner.move_to(w=inner.w * left / limit), colour, 4)
    ui.again(0.05)


def draw_remark(ui: Ui, side: FRect, heading: str, text: str) -> None:
    height = min(side.h, 46 + ui.height_of(text, side.w - 28))
    if height > 64:
        card = cut_top(side, height, 8)
        ui.card(card)
        inner = inset(card, 14, 12)
        ui.text(heading, cut_top(inner, 20, 2), TAG._replace(size=13), ui.theme.muted)
        ui.paragraph(text, inner)
