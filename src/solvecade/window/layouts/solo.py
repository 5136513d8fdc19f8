"""A game for one seat being played, or a solver to watch."""

from dataclasses import replace

import pygame
from pygame import FRect

from solvecade.app.controls import Group, Remark
from solvecade.app.view import Ending
from solvecade.window.chrome import TIGHT_GAP, TIGHT_ROW
from solvecade.window.layouts import panels
from solvecade.window.layouts.base import BoardLayout
from solvecade.window.toolkit import fields
from solvecade.window.toolkit.buttons import draw_row
from solvecade.window.toolkit.layout import cut_bottom, cut_right, cut_top
from solvecade.window.toolkit.ui import Ui


class SoloLayout(BoardLayout):
    def draw(self, ui: Ui) -> None:
        view = self.view
        page = self.one_column(ui, self.buttons(Group.MAIN))
        self.add_undo_keys(ui)
        row = cut_top(page, TIGHT_ROW, TIGHT_GAP)
        if view.ending:
            self._draw_end(ui, row, page, view.ending)
        else:
            if view.speed:
                field, choose = self.speed_field(view.speed, "Speed: ")
                fields.stepper(ui, cut_right(row, 164, 6), field, choose, 28)
            pace = [replace(button, default=button.primary) for button in self.buttons(Group.PACE)]
            draw_row(ui, row, [*self.board.tools(), *pace], 6)
            self._draw_advice(ui, cut_bottom(page, panels.FOOT_HEIGHT, TIGHT_GAP))
        panels.draw_counters(ui, row, view)
        below_the_board = page.x + 44, page.bottom
        self.board.draw(ui, page)
        if view.play and view.play.is_practice:
            panels.draw_practice_tag(ui, below_the_board)
        if view.clock and view.clock.is_running:
            ui.again(max(1 / 30, 10**-view.clock.digits))

    def _overlay_in_words(self) -> str:
        mark, overlay = self.board.pointed_mark(), self.view.board.overlay
        return mark.words if mark else overlay.words if overlay else ""

    def _draw_advice(self, ui: Ui, foot: FRect) -> None:
        view, buttons = self.view, self.buttons(Group.ASIDE)
        advice, chance = view.advice or Remark(view.variant, ""), self._overlay_in_words()
        words = chance or self.board.help() or advice.words
        remark = self.remarks[-1] if self.remarks else Remark(advice.heading, words)
        panels.draw_foot(ui, foot, remark, buttons, muted=not (self.remarks or chance))

    def _draw_end(self, ui: Ui, row: FRect, page: FRect, ending: Ending) -> None:
        draw_row(ui, row, buttons := self.next_buttons(), 6)
        ui.controls.shortcuts[pygame.K_KP_ENTER] = buttons[0].action
        words, aside = f"{ending.words} {ending.note}".strip(), self.buttons(Group.ASIDE)
        room = page.w - sum(button.width(ui) + TIGHT_GAP for button in aside)
        foot = cut_bottom(page, panels.height_of_foot(ui, room, words), TIGHT_GAP)
        for button in aside:
            button.draw(ui, cut_right(foot, button.width(ui), TIGHT_GAP))
        remark = Remark(ending.headline, self._overlay_in_words() or words)
        colour = ui.theme.good if ending.result > 0 else ui.theme.bad
        panels.draw_foot(ui, foot, remark, self.buttons(Group.STEPS), ending.figures, colour)
