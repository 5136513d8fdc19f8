"""A game's moves in a list, each with its verdict."""

import functools
from collections.abc import Callable

from pygame import FRect

from solvecade.play.view import Verdict, View
from solvecade.window.panels import draw_piece
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.controls import Control
from solvecade.window.toolkit.layout import centred, cut_left, cut_right, cut_top
from solvecade.window.toolkit.theme import BODY, LABEL, SMALL
from solvecade.window.toolkit.ui import Ui

_ROW = 26


def verdict_colour(ui: Ui, verdict: Verdict) -> str:
    return (ui.theme.muted, ui.theme.good, ui.theme.bad)[verdict.tone]


class MoveList:
    def __init__(self, go_to: Callable[[int], None]) -> None:
        self._go_to, self._top = go_to, 0

    def draw(self, ui: Ui, area: FRect, view: View) -> None:
        """It scrolls to keep the move that is shown, and its neighbours, in view."""
        count, rows = len(view.moves), max(1, int((area.h - 14) / _ROW))
        inner = centred(ui.card(area, 7), area.w, rows * _ROW)
        self._top = max(0, min(max(self._top, view.ply + 1 - rows), view.ply - 2, count - rows))
        for ply in range(self._top, min(count, self._top + rows)):
            self._row(ui, cut_top(inner, _ROW), view, ply + 1)

    def _row(self, ui: Ui, row: FRect, view: View, number: int) -> None:
        name, move, is_lit = f"Move {number}", view.moves[number - 1], number == view.ply
        go = functools.partial(self._go_to, number)
        ui.controls.add(Control(name, row.copy(), go, focusable=False))
        if is_lit or ui.is_hovered(name):
            ui.box(row, ui.theme.hover, 7, outline=0 if is_lit else 1)
        ui.text(str(number), cut_left(row, 28, 8), SMALL, ui.theme.muted, Align.RIGHT)
        draw_piece(ui, cut_left(row, 18, 7).center, 20, view.seats[move.seat])
        cut_right(row, 9)
        ui.text(move.words, row, BODY)
        if verdict := move.verdict:
            style = LABEL if verdict.tone < 0 else SMALL
            ui.text(verdict.label, row, style, verdict_colour(ui, verdict), Align.RIGHT)
