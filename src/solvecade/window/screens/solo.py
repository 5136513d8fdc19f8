"""A game for one seat being played, or a solver to watch."""

import pygame
from pygame import FRect

from solvecade.app.view import Ending, Group, Remark
from solvecade.window import panels
from solvecade.window.chrome import TIGHT_GAP, TIGHT_ROW, top_bar
from solvecade.window.screens.activity import ActivityScreen
from solvecade.window.toolkit import fields
from solvecade.window.toolkit.buttons import draw_row
from solvecade.window.toolkit.layout import cut_bottom, cut_right, cut_top
from solvecade.window.toolkit.ui import Ui


class SoloScreen(ActivityScreen):
    def draw(self, ui: Ui) -> None:
        view = self.view
        page = top_bar(ui, self, view.title, self.buttons(Group.MAIN), panels.WIDE_PAGE, True)
        self.take_undo_keys(ui)
        row = cut_top(page, TIGHT_ROW, TIGHT_GAP)
        if view.ending:
            self._draw_end(ui, row, page, view.ending)
        else:
            fields.stepper(ui, cut_right(row, 164, 6), "Speed", self.speed("Speed: {}"), 28)
            pace = [self.button(a, default=bool(a.is_on)) for a in self.actions(Group.PACE)]
            draw_row(ui, row, [*self.board.tools(), *pace], 6)
            self._draw_advice(ui, cut_bottom(page, panels.FOOT_HEIGHT, TIGHT_GAP))
        panels.draw_counters(ui, row, view)
        self.board.draw(ui, page)
        if view.clock and view.clock.is_running:
            ui.again(max(1 / 30, 10**-view.clock.digits))

    def _draw_advice(self, ui: Ui, foot: FRect) -> None:
        view, buttons = self.view, self.buttons(Group.ASIDE)
        advice, chance = view.advice or Remark(view.variant, ""), self.overlay_in_words()
        words = chance or self.board.help() or advice.words
        remark = self.remarks[-1] if self.remarks else Remark(advice.heading, words)
        panels.draw_foot(ui, foot, remark, buttons, muted=not (self.remarks or chance))

    def _draw_end(self, ui: Ui, row: FRect, page: FRect, ending: Ending) -> None:
        draw_row(ui, row, buttons := self.next_buttons(), 6)
        ui.controls.shortcuts[pygame.K_KP_ENTER] = buttons[0].action
        words = f"{ending.words} {ending.note}".strip()
        foot = cut_bottom(page, panels.height_of_foot(ui, page.w, words), TIGHT_GAP)
        remark = Remark(ending.headline, self.overlay_in_words() or words)
        colour = ui.theme.good if ending.result > 0 else ui.theme.bad
        panels.draw_foot(ui, foot, remark, self.buttons(Group.STEPS), ending.figures, colour)
