"""Looking back over a game for two seats, with the coach's verdicts once it is called."""

import functools

import pygame
from pygame import FRect

from solvecade.play.activity import Activity
from solvecade.play.view import Group
from solvecade.window.app import App
from solvecade.window.panels import draw_piece
from solvecade.window.screens.activity import ActivityScreen
from solvecade.window.screens.chart import draw_chart
from solvecade.window.screens.move_list import MoveList, verdict_colour
from solvecade.window.toolkit.buttons import HEIGHT
from solvecade.window.toolkit.layout import cut_bottom, cut_left, cut_top, inset
from solvecade.window.toolkit.theme import BODY, HEADING, SMALL
from solvecade.window.toolkit.ui import Ui


class ReviewScreen(ActivityScreen):
    def __init__(self, app: App, activity: Activity) -> None:
        super().__init__(app, activity)
        self._moves = MoveList(self._go_to)

    def draw(self, ui: Ui) -> None:
        view, is_coached = self.view, bool(self.view.action("retry"))
        page, side = self.two_columns(ui, view.title, self.buttons(Group.STEPS, Group.MAIN))
        if is_coached and view.moves:
            draw_chart(ui, cut_bottom(page, 104, 6), view, self._go_to)
        self.board.draw(ui, page)
        ui.controls.scroll = lambda up: self._go_to(view.ply - up)
        for key, by in ((pygame.K_UP, -1), (pygame.K_DOWN, 1)):
            ui.controls.shortcuts[key] = functools.partial(self._go_to, view.ply + by)
        self._draw_move(ui, cut_top(side, 132 if is_coached else 68, 8))
        for action in reversed(self.actions(Group.NEXT, Group.ASIDE)):
            self.button(action, action.group is Group.NEXT).draw(ui, cut_bottom(side, HEIGHT, 8))
        if is_coached and not view.turning_point:
            ui.text(view.summary, inset(cut_bottom(side, HEIGHT, 8), 14, 0), BODY, ui.theme.muted)
        self._moves.draw(ui, side, view)

    def _go_to(self, ply: int) -> None:
        self.send(f"go {min(max(0, ply), len(self.view.moves))}")

    def _draw_move(self, ui: Ui, card: FRect) -> None:
        inner, view = ui.card(card, 14, 13), self.view
        move, head = view.moves[view.ply - 1] if view.ply else None, cut_top(inner, 42, 8)
        player = view.seats[move.seat if move else view.mover or 0]
        draw_piece(ui, cut_left(head, 36, 9).center, 42, player)
        ui.titled(head, player.name, view.progress)
        for remark in view.remarks:
            if move and move.verdict:
                colour = verdict_colour(ui, move.verdict)
                ui.text(remark.heading, cut_top(inner, 22), HEADING, colour)
                ui.paragraph(remark.words, inner.inflate(0, 4).move(0, 2), SMALL)
            else:
                ui.paragraph(remark.words, inner, BODY, ui.theme.muted)
