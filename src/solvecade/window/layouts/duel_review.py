"""Looking back over a game for two seats, with the coach's verdicts once it is called."""

import functools
import math
from collections.abc import Callable
from dataclasses import replace

import pygame
from pygame import FRect, Vector2

from solvecade.app.controls import Command, Effect, Group, Remark
from solvecade.app.view import ReviewView, Verdict, View
from solvecade.looks.shapes import RED, YELLOW
from solvecade.window.layouts.base import BoardLayout
from solvecade.window.layouts.panels import draw_buttons, draw_piece, verdict_colour
from solvecade.window.toolkit import clipboard, dialogs
from solvecade.window.toolkit.buttons import HEIGHT, Button
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.controls import Control
from solvecade.window.toolkit.layout import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from solvecade.window.toolkit.theme import BODY, HEADING, LABEL, SMALL, TAG
from solvecade.window.toolkit.ui import Ui

_MOVE_ROW = 26
_FEWEST_BARS = 8


class DuelReviewLayout(BoardLayout):
    _first_listed = 0
    """The ply at the top of the list of moves."""

    def draw(self, ui: Ui) -> None:
        view, review = self.view, self.view.review
        assert review

        def go_to(ply: int) -> None:
            self.send(f"go {min(max(0, ply), len(review.moves))}")

        tools = self.buttons(Group.STEPS, Group.MAIN)
        if review.is_coached:
            show_more = functools.partial(self.host.open_dialog, self._draw_more)
            tools.append(Button("", "menu", show_more, key=pygame.K_m, name="More"))
        page, side = self.two_columns(ui, view.title, tools, 264)
        if review.is_coached:
            _draw_chart(ui, cut_bottom(page, 122 if view.advice else 84, 6), view, review, go_to)
        self.board.draw(ui, page)
        ui.controls.scroll = lambda up: go_to(review.ply - up)
        for key, by in ((pygame.K_UP, -1), (pygame.K_DOWN, 1)):
            ui.controls.shortcuts[key] = functools.partial(go_to, review.ply + by)
        for button in reversed(self.buttons(Group.NEXT)):
            button.draw(ui, cut_bottom(side, HEIGHT, 8))
        if aside := self.buttons(Group.ASIDE):
            draw_buttons(ui, cut_bottom(side, HEIGHT, 8), aside)
        height = 68.0
        if review.is_coached or self.remarks:
            needed = 74 + sum(_height_of(ui, remark, side.w - 28) for remark in self.remarks)
            height = min(max(needed, min(side.h - 100, 290)), side.h - 48)
        self._draw_verdict(ui, cut_top(side, height, 8), review)
        self._draw_moves(ui, side, review)

    def _draw_verdict(self, ui: Ui, card: FRect, review: ReviewView) -> None:
        inner, view = ui.card(card, 14, 13), self.view
        move, head = review.moves[review.ply - 1] if review.ply else None, cut_top(inner, 42, 6)
        player = view.seats[move.seat if move else view.board.mover or 0]
        draw_piece(ui, cut_left(head, 36, 9).center, 42, player)
        ui.titled(head, player.name, review.progress)
        for remark in self.remarks:
            if remark.heading:
                verdict = move and remark is self.remarks[0] and move.verdict
                colour = verdict_colour(ui, verdict) if verdict else None
                ui.text(remark.heading, cut_top(inner, 22), HEADING, colour)
                cut_top(inner, ui.paragraph(remark.words, inner, SMALL, ui.theme.muted), 6)
            else:
                style = BODY if ui.height_of(remark.words, inner.w) <= inner.h else SMALL
                style = style if remark is self.remarks[-1] else SMALL
                cut_top(inner, ui.paragraph(remark.words, inner.move_to(h=inner.h + 8), style), 6)

    def _draw_moves(self, ui: Ui, area: FRect, review: ReviewView) -> None:
        """The list scrolls to keep the move that is shown, and its neighbours, in view."""
        count, rows = len(review.moves), max(1, int((area.h - 14) / _MOVE_ROW))
        inner = centred(ui.card(area, 7), area.w, rows * _MOVE_ROW)
        before = review.ply - min(2, rows)
        first = min(max(self._first_listed, review.ply + 1 - rows), before, count - rows)
        self._first_listed = first = max(0, first)
        for ply in range(first, min(count, first + rows)):
            self._draw_move(ui, cut_top(inner, _MOVE_ROW), review, ply + 1)

    def _draw_move(self, ui: Ui, row: FRect, review: ReviewView, number: int) -> None:
        """A row has the move, its verdict, and the other moves that were tried in its place."""
        name, move, is_lit = f"Move {number}", review.moves[number - 1], number == review.ply
        go = functools.partial(self.send, f"go {number}")
        ui.controls.add(Control(name, row.copy(), go, focusable=False))
        if is_lit or ui.is_hovered(name):
            ui.box(row, ui.theme.hover, 7, outline=0 if is_lit else 1)
        if move.is_aside:
            ui.box(row.move_to(w=3), ui.theme.focus, 0)
        ui.text(str(number), cut_left(row, 28, 8), SMALL, ui.theme.muted, Align.RIGHT)
        draw_piece(ui, cut_left(row, 18, 7).center, 20, self.view.seats[move.seat])
        cut_right(row, 9)
        ui.text(move.words, cut_left(row, ui.width_of(move.words) + 2, 4), BODY)
        if move.note:
            ui.icon("note", cut_left(row, 16, 2).center, ui.theme.muted, 14)
        if verdict := move.verdict:
            style = LABEL if verdict.tone < 0 else SMALL
            label = verdict.sign if move.others else verdict.label
            place = cut_right(row, min(row.w, ui.width_of(label, style) + 2), 4)
            ui.text(label, place, style, verdict_colour(ui, verdict), Align.RIGHT)
        for other in move.others[-int(row.w / 25) :]:
            chip, name = inset(cut_left(row, 22, 3), 0, 3), f"Move {number}: {other}"
            switch = functools.partial(self.send, f"go {number - 1} {other}")
            ui.controls.add(Control(name, chip, switch, focusable=False))
            ui.box(chip, ui.theme.accent_hover if ui.is_hovered(name) else ui.theme.accent, 6)
            ui.text(other, chip, TAG, ui.theme.on_accent, Align.CENTRE)

    def _draw_more(self, ui: Ui) -> None:
        """The dialog with the commands that the screen has no room for."""
        commands = [command for command in self.view.commands if command.group is Group.MORE]
        levels = [command for command in self.view.commands if command.group is Group.LEVELS]
        rows = math.ceil(len(commands) / 2)
        inner = dialogs.draw_card(ui, 500, (rows + 1) * (HEIGHT + 8) + (110 if levels else 36))
        places = [half for _ in range(rows) for half in columns(cut_top(inner, HEIGHT, 8), 2, 8)]
        for command, place in zip(commands, places, strict=False):
            button = self.host.button(command)
            if command.effect is Effect.COPY_PICTURE:
                button = replace(button, action=functools.partial(self._copy_a_picture, command))
            button.draw(ui, place)
        if levels:
            ui.text(levels[0].about, cut_top(inner, 22, 4), SMALL, ui.theme.muted)
            places = columns(cut_top(inner, HEIGHT, 8), len(levels), 4)
            for level, place in zip(levels, places, strict=True):
                self.host.button(level).draw(ui, place)
        close = Button("Close", "", self.host.close_dialog, key=pygame.K_ESCAPE)
        close.draw(ui, cut_top(inner, HEIGHT))

    def _copy_a_picture(self, command: Command) -> None:
        self.host.use(command)
        if image := self.board.snapshot():
            self.host.notices.add(f"Copied as emoji, and saved as {clipboard.save(image)}")


def _height_of(ui: Ui, remark: Remark, width: float) -> float:
    """The room that it needs in small letters."""
    return (22 if remark.heading else 0) + ui.height_of(remark.words, width, SMALL) + 6


def _draw_chart(
    ui: Ui, area: FRect, view: View, review: ReviewView, go_to: Callable[[int], None]
) -> None:
    """The game's value, as a bar for each move. Red is ahead above the line, and yellow below.

    An estimate's bar is hollow. A move that changed the outcome has a frame.
    """
    count, shown = len(review.moves), review.ply
    is_x_red = any((s.symbol, s.colour) == ("X", "red") for s in view.seats)
    plot = ui.card(area, 12, 8)
    if view.advice:
        words = f"{view.advice.heading}: {view.advice.words}"
        ui.paragraph(words, cut_bottom(plot, 36, 2), SMALL, ui.theme.muted)
    legend = cut_left(plot, 96, 4)
    accuracies = zip(view.seats, review.accuracies, strict=True)
    for seat, accuracy in sorted(accuracies, key=lambda pair: pair[0].colour):
        row = cut_top(legend, plot.h / 2)
        draw_piece(ui, cut_left(row, 24, 5).center, 24, seat)
        ui.text(accuracy.value, cut_top(row, 19), LABEL)
        ui.text("accuracy", row.move(0, -3), TAG._replace(bold=False), ui.theme.muted)
    slots = columns(plot, max(count, _FEWEST_BARS), 0)
    if shown:
        ui.box(slots[shown - 1].inflate(2, 6), ui.theme.hover, 5)
    ui.box(centred(plot, plot.w, 1.2), ui.theme.faint, 0)
    for slot, move in zip(slots, review.moves, strict=False):
        if (verdict := move.verdict) and verdict.standing is not None:
            _draw_bar(ui, slot, verdict, verdict.standing if is_x_red else -verdict.standing)

    def press(point: Vector2) -> None:
        go_to(1 + int((point.x - plot.x) / plot.w * len(slots)))

    ui.controls.add(Control("Chart", plot, press=press, focusable=False))


def _draw_bar(ui: Ui, slot: FRect, verdict: Verdict, lead: float) -> None:
    bar = centred(slot, min(max(1, slot.w * 0.64), 18), max(3, abs(lead) * slot.h / 2))
    if lead:
        bar = bar.move_to(bottom=slot.centery) if lead > 0 else bar.move_to(top=slot.centery)
    colour = RED if lead > 0 else YELLOW if lead < 0 else ui.theme.muted
    ui.box(bar, colour, 2, outline=0 if verdict.is_proved else 1)
    if verdict.sign:
        ui.box(slot.inflate(1, 6), ui.theme.bad, 4, outline=1.5)
        place = centred(slot, slot.w, 18).inflate(20, 0).move(0, 13 if lead > 0 else -13)
        ui.text(
            verdict.sign, place, LABEL if slot.w > 18 else TAG._replace(size=10), align=Align.CENTRE
        )
