"""A game's moves in a list, each with its verdict and the other moves that were tried there."""

import functools
from collections.abc import Callable

from pygame import FRect

from solvecade.app.view import Verdict, View
from solvecade.window.panels import draw_piece
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.controls import Control
from solvecade.window.toolkit.layout import centred, cut_left, cut_right, cut_top, inset
from solvecade.window.toolkit.theme import BODY, LABEL, SMALL, TAG
from solvecade.window.toolkit.ui import Ui

_ROW = 26


def verdict_colour(ui: Ui, verdict: Verdict) -> str:
    return (ui.theme.muted, ui.theme.good, ui.theme.bad)[verdict.tone]


class MoveList:
    def __init__(self, send: Callable[[str], object]) -> None:
        self._send, self._top = send, 0

    def draw(self, ui: Ui, area: FRect, view: View) -> None:
        """It scrolls to keep the move that is shown, and its neighbours, in view."""
        count, rows = len(view.moves), max(1, int((area.h - 14) / _ROW))
        inner = centred(ui.card(area, 7), area.w, rows * _ROW)
        self._top = max(0, min(max(self._top, view.ply + 1 - rows), view.ply - 2, count - rows))
        for ply in range(self._top, min(count, self._top + rows)):
            self._row(ui, cut_top(inner, _ROW), view, ply + 1)

    def _row(self, ui: Ui, row: FRect, view: View, number: int) -> None:
        name, move, is_lit = f"Move {number}", view.moves[number - 1], number == view.ply
        go = functools.partial(self._send, f"go {number}")
        ui.controls.add(Control(name, row.copy(), go, focusable=False))
        if is_lit or ui.is_hovered(name):
            ui.box(row, ui.theme.hover, 7, outline=0 if is_lit else 1)
        if move.is_aside:
            ui.box(row.move_to(w=3), ui.theme.focus, 0)
        ui.text(str(number), cut_left(row, 28, 8), SMALL, ui.theme.muted, Align.RIGHT)
        draw_piece(ui, cut_left(row, 18, 7).center, 20, view.seats[move.seat])
        cut_right(row, 9)
        ui.text(move.words, cut_left(row, ui.width_of(move.words) + 2, 4), BODY)
        if verdict := move.verdict:
            style = LABEL if verdict.tone < 0 else SMALL
            label = verdict.sign if move.others else verdict.label
            place = cut_right(row, min(row.w, ui.width_of(label, style) + 2), 4)
            ui.text(label, place, style, verdict_colour(ui, verdict), Align.RIGHT)
        for other in move.others[-int(row.w / 25) :]:
            chip, name = inset(cut_left(row, 22, 3), 0, 3), f"Move {number}: {other}"
            switch = functools.partial(self._send, f"go {number - 1} {other}")
            ui.controls.add(Control(name, chip, switch, focusable=False))
            ui.box(chip, ui.theme.accent_hover if ui.is_hovered(name) else ui.theme.accent, 6)
            ui.text(other, chip, TAG, ui.theme.on_accent, Align.CENTRE)
