"""A series of games for two seats being played."""

import functools

import pygame
from pygame import FRect

from solvecade.app.controls import Group, Remark
from solvecade.app.messages import Go
from solvecade.app.view import Ending
from solvecade.window.layouts import panels
from solvecade.window.layouts.base import BoardLayout
from solvecade.window.toolkit import fields
from solvecade.window.toolkit.buttons import HEIGHT, Button
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.layout import columns, cut_bottom, cut_top
from solvecade.window.toolkit.theme import HEADING, LABEL, SMALL, TITLE
from solvecade.window.toolkit.ui import Ui


class DuelLayout(BoardLayout):
    def draw(self, ui: Ui) -> None:
        view, clock = self.view, self.view.clock
        page, side = self.two_columns(ui, view.variant, self.buttons(Group.MAIN))
        self.add_undo_keys(ui)
        self.board.draw(ui, page)
        panels.draw_seats(ui, side, view)
        if view.ending:
            return self._draw_end(ui, side, view.ending)
        aside = [command for command in view.commands if command.group is Group.ASIDE]
        if switches := [self.host.button(c) for c in aside if c.is_on is not None]:
            panels.draw_buttons(ui, cut_bottom(side, HEIGHT, 8), switches)
        for button in (self.host.button(c) for c in aside if c.is_on is None):
            button.draw(ui, cut_bottom(side, HEIGHT, 8))
        if clock and clock.limit and clock.left is not None:
            panels.draw_countdown(ui, side, clock.left, clock.limit)
            if clock.is_running:
                ui.again(0.05)
        for pause in self.buttons(Group.PACE):
            pause.draw(ui, cut_top(side, HEIGHT, 8))
        if view.speed:
            ui.controls.shortcuts[pygame.K_SPACE] = functools.partial(self.send, "pause")
            place = fields.labelled(ui, cut_top(side, fields.LABELLED_HEIGHT, 8), "Speed")
            fields.segments(ui, place, *self.speed_field(view.speed))
        for remark in self.remarks or filter(None, [view.advice]):
            panels.draw_remark(ui, side, remark)
        if mark := self.board.pointed_mark():
            panels.draw_remark(ui, side, Remark(mark.heading, mark.words))
        return None

    def _draw_end(self, ui: Ui, side: FRect, ending: Ending) -> None:
        buttons, theme = self.next_buttons(), ui.theme
        inner = ui.card(cut_top(side, (162 if ending.note else 140) + 49 * len(buttons)), 14)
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
        Button("Menu", "menu", lambda: self.host.send(Go("")), name="End: Menu").draw(ui, menu)
        Button("Quit", "quit", self.host.quit).draw(ui, leave)
