"""A game for one seat being played, or a solver to watch."""

import pygame
from pygame import FRect

from solvecade.play.view import Ending, Group, Remark
from solvecade.window import panels
from solvecade.window.chrome import top_bar
from solvecade.window.screens.activity import ActivityScreen
from solvecade.window.toolkit import fields
from solvecade.window.toolkit.buttons import HEIGHT, draw_row
from solvecade.window.toolkit.layout import cut_bottom, cut_right, cut_top, inset
from solvecade.window.toolkit.ui import Ui


class SoloScreen(ActivityScreen):
    def draw(self, ui: Ui) -> None:
        view = self.view
        page = top_bar(ui, self, view.title, self.buttons(Group.MAIN), panels.WIDE_PAGE)
        self.take_undo_keys(ui)
        page.top, page.h = page.top - 8, page.h + 8
        row, foot = cut_top(page, HEIGHT, 10), cut_bottom(page, panels.FOOT_HEIGHT, 10)
        place = inset(cut_right(row, 164, 6), 0, 1)
        pace = [self.button(a, default=bool(a.is_on)) for a in self.actions(Group.PACE)]
        if view.ending and (steps := self.buttons(Group.STEPS)):
            row.w, pace = row.w + place.w + 6, steps
        else:
            fields.stepper(ui, place, "Speed", self.speed("Speed: {}"), 28)
        draw_row(ui, row, [*self.board.tools(), *pace], 6)
        panels.draw_counters(ui, row, view)
        self.board.draw(ui, page)
        if view.ending:
            self._draw_end(ui, foot, view.ending)
        else:
            self._draw_advice(ui, foot)
        if view.clock and view.clock.is_running:
            ui.again(max(1 / 30, 10**-view.clock.digits))

    def _draw_advice(self, ui: Ui, foot: FRect) -> None:
        view, buttons = self.view, self.buttons(Group.ASIDE)
        advice, chance = view.advice or Remark(view.variant, ""), self._overlay_in_words()
        remark = (
            self.remarks[-1] if self.remarks else Remark(advice.heading, chance or advice.words)
        )
        panels.draw_foot(ui, foot, remark, buttons, muted=not (self.remarks or chance))

    def _draw_end(self, ui: Ui, foot: FRect, ending: Ending) -> None:
        buttons = self.next_buttons()
        ui.controls.shortcuts[pygame.K_KP_ENTER] = buttons[0].action
        words = self._overlay_in_words() or f"{ending.words} {ending.note}".strip()
        colour = ui.theme.good if ending.result > 0 else ui.theme.bad
        panels.draw_foot(ui, foot, Remark(ending.headline, words), buttons, ending.figures, colour)

    def _overlay_in_words(self) -> str:
        mark, overlay = self.board.pointed_mark(), self.view.overlay
        return mark.words if mark else overlay.words if overlay else ""
