"""Looking back over a game for two seats, with the coach's verdicts once it is called."""

import functools

import pygame
from pygame import FRect

from solvecade.app import wording
from solvecade.app.activity import Activity
from solvecade.app.view import Group
from solvecade.window.app import App
from solvecade.window.panels import draw_buttons, draw_piece
from solvecade.window.screens.activity import ActivityScreen
from solvecade.window.screens.chart import draw_chart
from solvecade.window.screens.more import More
from solvecade.window.screens.move_list import MoveList, verdict_colour
from solvecade.window.toolkit.buttons import HEIGHT, Button
from solvecade.window.toolkit.layout import cut_bottom, cut_left, cut_top
from solvecade.window.toolkit.theme import BODY, HEADING, SMALL
from solvecade.window.toolkit.ui import Ui


class ReviewScreen(ActivityScreen):
    def __init__(self, app: App, activity: Activity) -> None:
        super().__init__(app, activity)
        self._moves = MoveList(self.send)

    def draw(self, ui: Ui) -> None:
        view, is_coached = self.view, bool(self.view.prompt)
        more = Button(
            "", "menu", lambda: self.app.push(More(self)), key=pygame.K_m, name=wording.MORE
        )
        tools = self.buttons(Group.STEPS, Group.MAIN) + [more] * is_coached
        page, side = self.two_columns(ui, view.title, tools, 264)
        if is_coached:
            draw_chart(ui, cut_bottom(page, 122 if view.advice else 84, 6), view, self._go_to)
        self.board.draw(ui, page)
        ui.controls.scroll = lambda up: self._go_to(view.ply - up)
        for key, by in ((pygame.K_UP, -1), (pygame.K_DOWN, 1)):
            ui.controls.shortcuts[key] = functools.partial(self._go_to, view.ply + by)
        for button in reversed(self.buttons(Group.NEXT)):
            button.draw(ui, cut_bottom(side, HEIGHT, 8))
        if aside := self.buttons(Group.ASIDE):
            draw_buttons(ui, cut_bottom(side, HEIGHT, 8), aside)
        self._draw_move(ui, cut_top(side, min(side.h - 100, 290) if is_coached else 68, 8))
        self._moves.draw(ui, side, view)

    def _go_to(self, ply: int) -> None:
        self.send(f"go {min(max(0, ply), len(self.view.moves))}")

    def _draw_move(self, ui: Ui, card: FRect) -> None:
        inner, view = ui.card(card, 14, 13), self.view
        move, head = view.moves[view.ply - 1] if view.ply else None, cut_top(inner, 42, 6)
        player = view.seats[move.seat if move else view.mover or 0]
        draw_piece(ui, cut_left(head, 36, 9).center, 42, player)
        ui.titled(head, player.name, view.progress)
        for remark in self.remarks:
            if remark.heading:
                colour = verdict_colour(ui, move.verdict) if move and move.verdict else None
                ui.text(remark.heading, cut_top(inner, 22), HEADING, colour)
                cut_top(inner, ui.paragraph(remark.words, inner, SMALL, ui.theme.muted), 6)
            else:
                style = BODY if ui.height_of(remark.words, inner.w) <= inner.h else SMALL
                ui.paragraph(remark.words, inner.move_to(h=inner.h + 8), style)
