"""A game's moves in a list, each with its verdict."""

import functools
from collections.abc import Callable, Mapping

from pygame import FRect

from solvecade.connect.coach.review import Judgement, Verdict
from solvecade.play.connect.record import Record
from solvecade.window.connect.chart import MARKS
from solvecade.window.connect.drawing import draw_disc
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.controls import Control
from solvecade.window.toolkit.layout import centred, cut_left, cut_right, cut_top, inset
from solvecade.window.toolkit.theme import BODY, LABEL, SMALL
from solvecade.window.toolkit.ui import Ui

_ROW = 26


def verdict_colour(ui: Ui, judgement: Judgement) -> str:
    if judgement.changed_the_outcome:
        return ui.theme.bad
    return ui.theme.good if judgement.verdict is Verdict.BEST else ui.theme.muted


class MoveList:
    def __init__(self, record: Record, go_to: Callable[[int], None]) -> None:
        self._record, self._go_to = record, go_to
        self._top = 0

    def draw(self, ui: Ui, area: FRect, judgements: Mapping[int, Judgement], shown: int) -> None:
        """It scrolls to keep the move that is shown, and its neighbours, in view."""
        ui.card(area)
        count, rows = len(self._record.steps), max(1, int((area.h - 14) / _ROW))
        inner = centred(inset(area, 7), area.w, rows * _ROW)
        self._top = min(max(self._top, shown + 1 - rows), shown - 2, count - rows)
        self._top = max(0, self._top)
        for ply in range(self._top, min(count, self._top + rows)):
            self._row(ui, cut_top(inner, _ROW), ply, judgements.get(ply), ply == shown - 1)

    def _row(self, ui: Ui, row: FRect, ply: int, judgement: Judgement | None, lit: bool) -> None:
        name, move = f"Move {ply + 1}", self._record.steps[ply].move
        go = functools.partial(self._go_to, ply + 1)
        ui.controls.add(Control(name, row.copy(), go, focusable=False))
        if lit or ui.is_hovered(name):
            ui.box(row, ui.theme.hover, 7, outline=0 if lit else 1)
        ui.text(str(ply + 1), cut_left(row, 28, 8), SMALL, ui.theme.muted, Align.RIGHT)
        is_red = self._record.side_at(ply) is self._record.red
        draw_disc(ui, cut_left(row, 18, 7).center, 20, is_red)
        cut_right(row, 9)
        ui.text("No move" if move is None else f"Column {move + 1}", row, BODY)
        if judgement:
            verdict = judgement.verdict
            words = f"{verdict} {MARKS.get(verdict, '')}".strip() if verdict else "unproved"
            style = LABEL if judgement.changed_the_outcome else SMALL
            ui.text(words, row, style, verdict_colour(ui, judgement), Align.RIGHT)
