"""Connect-N's board: aiming, dropping, and the fall."""

import math

import pygame
from pygame import FRect

from solvecade.app.boards import Discs, Mark, Role
from solvecade.app.view import View
from solvecade.looks.colours import THEMES
from solvecade.looks.shapes import RED, YELLOW
from solvecade.window.boards.board import Board
from solvecade.window.boards.disc_drawing import Grid, draw_board, draw_disc
from solvecade.window.boards.values import draw_values
from solvecade.window.toolkit.canvas import Align, Canvas
from solvecade.window.toolkit.controls import CONFIRM, DOUBLE_CLICK, Control
from solvecade.window.toolkit.layout import centred, inset
from solvecade.window.toolkit.theme import Style
from solvecade.window.toolkit.ui import Ui

NAME = "Board"

_NUMBERS = 30
_FALL, _BOUNCE, _GLIDE = 0.34, 0.13, 0.07
"""In seconds. `_FALL` is for a fall of the board's whole height."""

_TWO_DIGITS = 1.0
"""The most seconds between the two digits of a column's number."""
_EMBLEM = Discs((".......", ".......", "...X...", "..OXO..", "..XOXX.", ".OOXXO."))


class DiscBoard(Board[Discs]):
    """`aim` is the column under the next disc."""

    def set_out(self) -> None:
        self._width, self._height = len(self.contents.rows[0]), len(self.contents.rows)
        self.aim = (self._width - 1) // 2
        self._glide = float(self.aim), 0.0
        self._fall: tuple[float, float, float] | None = None
        self._typed = 0, 0.0
        self._last_click = -1, 0.0

    @property
    def may_drop(self) -> bool:
        """Whether a disc may be dropped. In a game, the one before must have landed."""
        return self.view.board.may_move and not (self._fall and not self.view.review)

    @staticmethod
    def emblem(canvas: Canvas, area: FRect) -> None:
        draw_board(canvas, Grid.fit(canvas, area, _EMBLEM), _EMBLEM, [Mark(Role.LAST, (3, 2))])

    def follow(self, before: View) -> float:
        view, marks = self.view, {mark.role: mark for mark in self.view.board.marks}
        if (self._width, self._height) != (len(self.contents.rows[0]), len(self.contents.rows)):
            self.set_out()
        if Role.HINT in marks and marks[Role.HINT] not in before.board.marks:
            self._aim_at(marks[Role.HINT].at[0])
        if view.board.position == before.board.position:
            return 0
        self._fall = None
        if not (view.board.last_move and isinstance(before.board.contents, Discs)):
            return 0
        if self.contents.rows == before.board.contents.rows:
            self.host.play("refuse")  # The turn was lost.
            return 0
        cells = marks[Role.LAST].at[1] + 1.2
        seconds = _FALL * math.sqrt(cells / min(self._height, 9)) if self.is_animated else 0
        self._fall = self.host.now(), seconds, cells
        return seconds + _BOUNCE if seconds else 0

    def update(self) -> bool:
        if self._fall is None:
            return False
        started, seconds, _ = self._fall
        if self.host.now() < started + (seconds + _BOUNCE if seconds else 0):
            return False
        self._fall = None
        self.host.play("tap")
        return True

    def snapshot(self) -> pygame.Surface:
        theme = THEMES[self.host.screen.preferences.theme]
        canvas = Canvas(pygame.Surface((960, 840), pygame.SRCALPHA), theme)
        grid = Grid.fit(canvas, canvas.area, self.contents)
        draw_board(canvas, grid, self.contents, self.view.board.marks)
        return canvas.surface.subsurface(canvas.surface.get_bounding_rect())

    def width_for(self, height: float) -> float:
        return height / (self._height + 1.3) * (self._width + 0.3) + 28

    def pointed_mark(self) -> Mark | None:
        marks = self.view.board.overlay.marks if self.view.board.overlay else ()
        return next((mark for mark in marks if mark.at == (self.aim,)), None)

    def draw(self, ui: Ui, area: FRect) -> None:
        view, contents, may_drop = self.view, self.contents, self.may_drop
        is_roomy = min(area.w / self._width, area.h / self._height) > 30
        below = _NUMBERS + (0 if view.board.overlay is None else 46 if is_roomy else 34)
        is_played = view.board.is_playable and not view.review
        grid = Grid.fit(ui, inset(area, 14, 0), contents, above=is_played, below=below)
        if may_drop and is_played:
            above = grid.centre(self._shown_aim(), self._height + 0.16)
            draw_disc(ui, above, grid.cell, contents.turn == contents.red)
        draw_board(ui, grid, contents, view.board.marks, self._height_left(ui.now))
        if self._fall or (may_drop and self._shown_aim() != self.aim):
            ui.again()
        for (column,) in (mark.at for mark in view.board.marks if mark.role is Role.HINT):
            landing = grid.centre(column, sum(row[column] != "." for row in contents.rows))
            ui.icon("dot", landing, ui.theme.hole, grid.cell * 1.05, filled=True)
            ui.icon("hint", landing, ui.theme.good, grid.cell * 0.52)
        strip = FRect(grid.cells.x, grid.frame.bottom + 6, grid.cells.w, below - 6)
        self._draw_numbers(ui, grid, strip.move_to(h=_NUMBERS - 8), may_drop)
        if view.board.overlay:
            place = strip.move_to(h=below - _NUMBERS, bottom=strip.bottom)
            draw_values(ui, place, self._width, view.board.overlay)
        ui.controls.add(
            Control(
                NAME,
                grid.frame.move_to(y=area.y, h=area.h),
                mouse=self._mouse,
                hover=lambda point: self._aim_at(grid.column_at(point.x)),
                key=self._take_key if view.board.is_playable else None,
                default=not is_played
                or view.board.may_move
                or bool(view.clock and not view.ending),
            )
        )
        ui.ring(NAME, grid.frame, grid.corner)

    def _aim_at(self, column: int) -> None:
        if column != self.aim:
            self._glide, self.aim = (self._shown_aim(), self.host.now()), column

    def _drop(self) -> None:
        if self.may_drop:
            self.send(str(self.aim + 1))

    def _mouse(self, button: int, is_down: bool) -> None:
        """A disc drops where the button is released, and a double click drops only one."""
        if is_down or button != pygame.BUTTON_LEFT or self.host.controls.hovered != NAME:
            return
        (column, when), now = self._last_click, self.host.now()
        is_double = column == self.aim and now < when + DOUBLE_CLICK
        # In Set up a position nobody takes turns, so each quick click is meant as another disc.
        is_being_set_up = self.view.command("remove") is not None
        if self.may_drop and (is_being_set_up or not is_double):
            self._last_click = self.aim, now
            self._drop()

    def _take_key(self, key: int) -> bool:
        steps = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_HOME: -99, pygame.K_END: 99}
        if key in steps and not self.view.review:
            self._aim_at(min(max(0, self.aim + steps[key]), self._width - 1))
        elif pygame.K_0 <= key <= pygame.K_9:
            self._take_digit(key - pygame.K_0)
        elif key in CONFIRM and self.may_drop:
            self._typed = 0, 0.0
            self._drop()
        else:
            return False
        return True

    def _take_digit(self, digit: int) -> None:
        """With over 9 columns, a digit may be the first of two, so it only aims."""
        (tens, when), now = self._typed, self.host.now()
        joined = 10 * tens + digit
        number = joined if now < when + _TWO_DIGITS and joined <= self._width else digit
        if 1 <= number <= self._width:
            self._aim_at(number - 1)
            self._typed = number, now
            if self._width <= 9:
                self._drop()

    def _shown_aim(self) -> float:
        start, when = self._glide
        part = (self.host.now() - when) / _GLIDE
        if part >= 1 or not self.is_animated:
            return self.aim
        return start + (self.aim - start) * part

    def _height_left(self, now: float) -> float | None:
        if self._fall is None:
            return None
        started, seconds, cells = self._fall
        if now < started + seconds:
            return cells * (1 - ((now - started) / seconds) ** 2)
        part = min(1, (now - started - seconds) / _BOUNCE) if seconds else 1
        return 0.6 * part * (1 - part)

    def _draw_numbers(self, ui: Ui, grid: Grid, strip: FRect, may_drop: bool) -> None:
        """In a review no disc waits above the board, so the aim has the mover's colour."""
        style, fill, ink = (
            Style(min(14, grid.cell * 0.66), True),
            ui.theme.accent,
            ui.theme.on_accent,
        )
        if self.view.review:
            fill, ink = (
                (RED, ink) if self.contents.turn == self.contents.red else (YELLOW, "#000000")
            )
        for column in range(self._width):
            place = FRect(strip.x + column * grid.cell - 2, strip.y, grid.cell + 4, strip.h)
            is_aimed = may_drop and column == self.aim
            if is_aimed:
                ui.box(centred(place, min(30, grid.cell + 2), 21), fill, 7)
            ui.text(
                str(column + 1), place, style, ink if is_aimed else ui.theme.muted, Align.CENTRE
            )
        for row in range(self._height):
            place = FRect(0, 0, 18, 16).move_to(
                right=grid.frame.x - 7, centery=grid.centre(0, row)[1]
            )
            ui.text(
                str(row + 1), place, Style(min(12, grid.cell * 0.66)), ui.theme.muted, Align.RIGHT
            )
