"""A series of games for two seats being played."""

import functools

import pygame
from pygame import FRect

from solvecade.app.view import Ending, Group, Remark
from solvecade.window import panels
from solvecade.window.screens.activity import ActivityScreen
from solvecade.window.toolkit import fields
from solvecade.window.toolkit.buttons import HEIGHT, Button
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.layout import columns, cut_bottom, cut_top
from solvecade.window.toolkit.theme import HEADING, LABEL, SMALL, TITLE
from solvecade.window.toolkit.ui import Ui


class DuelScreen(ActivityScreen):
    def draw(self, ui: Ui) -> None:
        view, clock = self.view, self.view.clock
        page, side = self.two_columns(ui, view.variant, self.buttons(Group.MAIN))
        self.take_undo_keys(ui)
        self.board.draw(ui, page)
        panels.draw_seats(ui, side, view)
        if view.ending:
            return self._draw_end(ui, side, view.ending)
        switches = [self.button(a) for a in self.actions(Group.ASIDE) if a.is_on is not None]
        if switches:
            panels.draw_buttons(ui, cut_bottom(side, HEIGHT, 8), switches)
        if show := view.action("show"):
            self.button(show).draw(ui, cut_bottom(side, HEIGHT, 8))
        if clock and clock.limit and clock.left is not None:
            panels.draw_countdown(ui, side, clock.left, clock.limit)
            if clock.is_running:
                ui.again(0.05)
        for pause in self.buttons(Group.PACE):
            pause.draw(ui, cut_top(side, HEIGHT, 8))
        if view.speeds:
            ui.controls.shortcuts[pygame.K_SPACE] = functools.partial(self.send, "pause")
            place = fields.labelled(ui, cut_top(side, fields.LABELLED_HEIGHT, 8), "Speed")
            fields.segments(ui, place, "Speed", self.speed("{}"))
        for remark in self.remarks or filter(None, [view.advice]):
            panels.draw_remark(ui, side, remark)
        if mark := self.board.pointed_mark():
            panels.draw_remark(ui, side, Remark(f"Column {mark.at[0] + 1}", mark.words))
        return None

    def _draw_end(self, ui: Ui, side: FRect, ending: Ending) -> None:
        buttons, theme = self.next_buttons(), ui.theme
        inner = ui.card(cut_top(side, 140 + 49 * len(buttons) + 22 * bool(ending.note)), 14)
        style = TITLE if ui.width_of(ending.headline, TITLE) <= inner.w else HEADING
        ui.text(ending.headline, cut_top(inner, 32), style, align=Align.CENTRE)
        ui.text(ending.detail, cut_top(inner, 24), SMALL, theme.muted, Align.CENTRE)
        if ending.note:
            style = LABEL if ui.width_of(ending.note, LABEL) <= inner.w else SMALL
            ui.text(ending.note, cut_top(inner, 22).inflate(20, 0), style, align=Align.CENTRE)
        cut_top(inner, 16)
        for button in buttons:
            button.draw(ui, cut_top(inner, HEIGHT, 9))
        menu, leave = columns(cut_top(inner, HEIGHT), 2, 9)
        Button("Menu", "menu", self.app.home, name="End: Menu").draw(ui, menu)
        Button("Quit", "quit", self.app.quit).draw(ui, leave)
