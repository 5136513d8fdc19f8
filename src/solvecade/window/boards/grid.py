"""A board of cells, with a cursor for the keyboard. It fits its area, or else scrolls in it."""

import abc
import dataclasses
import functools

import pygame
from pygame import FRect, Vector2

from solvecade.app.boards import Place, Role
from solvecade.app.view import View
from solvecade.core.grids import Cell
from solvecade.window.boards.board import Board, P
from solvecade.window.boards.tiles import Looks, paint_cells
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.controls import COMMAND, Control
from solvecade.window.toolkit.layout import centred
from solvecade.window.toolkit.theme import TAG
from solvecade.window.toolkit.ui import Ui

BOARD = "Board"

_SMALLEST, _LEAST_FITTED, _SCROLLED, _LARGEST = 14, 19, 26, 46
"""Sizes of a cell, in units."""
_RIM, _BAR, _ZOOM, _WHEEL = 4, 10, 1.2, 3
_RULER, _FIGURES = Vector2(24, 15), TAG._replace(size=11, bold=False)

_STEPS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
    pygame.K_HOME: (-999, 0),
    pygame.K_END: (999, 0),
    pygame.K_PAGEUP: (0, -10),
    pygame.K_PAGEDOWN: (0, 10),
}
_ZOOMS = {
    pygame.K_PLUS: 1,
    pygame.K_EQUALS: 1,
    pygame.K_KP_PLUS: 1,
    pygame.K_MINUS: -1,
    pygame.K_KP_MINUS: -1,
}


class GridBoard(Board[P]):
    def set_out(self) -> None:
        self._controls, self.size = self.host.controls, (len(self.rows[0]), len(self.rows))
        self.cursor: Cell = (self.size[0] // 2, self.size[1] // 2)
        self._middle = Vector2(self.size) / 2
        """The point of the board, in cells, that is in the middle of the view."""
        self._zoom, self._cell_size = 1.0, 1.0
        self._seen, self._corner = FRect(), Vector2()

    @property
    @abc.abstractmethod
    def rows(self) -> tuple[str, ...]: ...

    @abc.abstractmethod
    def looks(self, ui: Ui) -> Looks: ...

    @abc.abstractmethod
    def mouse(self, button: int, is_down: bool) -> None: ...

    @abc.abstractmethod
    def key(self, key: int) -> bool: ...

    @property
    def shows_a_picture(self) -> bool:
        """A picture is shown whole, however small its cells then are."""
        return False

    def width_for(self, height: float) -> float:
        return height * self.size[0] / self.size[1]

    def hover(self, point: Vector2) -> None:
        """The pointer has moved."""

    def is_pointer_within(self, margin: float) -> bool:
        """Whether the pointer is on the board, or at most so many units off it."""
        return self._seen.inflate(2 * margin, 2 * margin).collidepoint(self._controls.pointer)

    @property
    def nearest_cell(self) -> Cell:
        inside = FRect(self._controls.pointer, (1, 1)).clamp(self._seen)
        x, y = (inside.topleft - self._corner) / self._cell_size
        return min(max(0, int(x)), self.size[0] - 1), min(max(0, int(y)), self.size[1] - 1)

    @property
    def pointed(self) -> Cell | None:
        return self.nearest_cell if self._controls.hovered == BOARD else None

    @property
    def attended(self) -> Cell | None:
        """The cell at the cursor or under the pointer, whichever was used last."""
        return (
            self.cursor
            if self._controls.by_keyboard and self.view.board.is_playable
            else self.pointed
        )

    def cells_in_the_text(self) -> list[Place]:
        """The cells that the view's own text is about. The main one is first."""
        marks = self.view.board.marks
        moves = [mark.at for mark in marks if mark.role in (Role.LAST, Role.HINT)]
        if moves and self.view.board.overlay and not self.view.remarks:
            return moves[:1]
        if self.view.play and self.view.ending:  # The text names a better cell, if there was one.
            marks = tuple(mark for mark in marks if mark.role is not Role.LAST) or marks
        reasons = [mark.at for mark in marks if mark.role is Role.REASON]
        return [*(mark.at for mark in marks[:1]), *reasons[:2]]

    def follow(self, before: View) -> float:
        if self.size != (len(self.rows[0]), len(self.rows)):
            self.set_out()
        was_switched = (self.view.board.overlay is None) != (before.board.overlay is None)
        if self.view.board.marks != before.board.marks or (
            was_switched and not self.pointed_mark()
        ):
            for x, y in self.cells_in_the_text()[:1]:
                self.go_to((x, y))
        elif was_switched and self.attended == self.cursor:
            self.go_to(self.cursor)
        return 0

    def cursor_ring(self, ui: Ui) -> tuple[FRect, str]:
        """The area that the cursor's ring goes around, and the ring's colour."""
        return self.area_of(self.cursor).inflate(-5, -5), ui.theme.focus

    def area_of(self, cell: Cell) -> FRect:
        return FRect(self._corner + Vector2(cell) * self._cell_size, [self._cell_size] * 2)

    def go_to(self, cell: Cell) -> None:
        """Put the cursor there, and scroll as little as brings it into view."""
        self.cursor = cell
        for axis in (0, 1):
            reach = max(0, self._seen.size[axis] / self._cell_size / 2 - 1.5)
            low, high = cell[axis] + 0.5 - reach, cell[axis] + 0.5 + reach
            self._middle[axis] = min(max(self._middle[axis], low), high)

    def draw(self, ui: Ui, area: FRect) -> None:
        """A board that is only looked at gets no cursor."""
        area = FRect(area.topleft + _RULER, area.size - _RULER - (_RULER.x, 0))
        pixels = self._lay_out(ui, area)
        ui.box(self._seen.inflate(2 * _RIM, 2 * _RIM), ui.theme.grout, 8)
        box = ui.pixel_box(self._seen)
        left, top = (round(edge * ui.scale) for edge in self._corner)
        across = range(
            max(0, (box.x - left) // pixels), min(self.size[0], -((left - box.right) // pixels))
        )
        down = range(
            max(0, (box.y - top) // pixels), min(self.size[1], -((top - box.bottom) // pixels))
        )
        ui.surface.set_clip(box)
        paint_cells(ui, (left, top), pixels, [(x, y) for y in down for x in across], self.looks(ui))
        ui.surface.set_clip(None)
        self._draw_ruler(ui, 0, across)
        self._draw_ruler(ui, 1, down)
        board = Control(BOARD, self._seen, mouse=self.mouse, hover=self.hover, key=self._take_key)
        if self.view.board.is_playable:
            ui.controls.add(dataclasses.replace(board, default=True))
        cursor, colour = self.cursor_ring(ui)
        if self._seen.collidepoint(cursor.center):
            ui.ring(BOARD, cursor, 2, colour)
        else:
            ui.ring(BOARD, self._seen, 2)
        ui.controls.wheel = self._turn_wheel
        for key_code, by in _ZOOMS.items():
            zoom = functools.partial(self._zoom_by, by)
            ui.controls.shortcuts[key_code] = ui.controls.shortcuts[key_code | COMMAND] = zoom
        for axis in (0, 1):
            self._draw_bar(ui, axis)

    def _lay_out(self, ui: Ui, area: FRect) -> int:
        """Place the board, and return a cell's size. It is in whole pixels, so all are alike."""
        room = Vector2(area.size) - Vector2(2 * _RIM)
        fit = min(room.x / self.size[0], room.y / self.size[1], _LARGEST)
        usual = fit if fit >= _LEAST_FITTED or self.shows_a_picture else _SCROLLED
        if self.shows_a_picture:
            self._zoom = 1
        self._zoom = min(max(self._zoom, min(_SMALLEST, usual) / usual), 1.5 * _LARGEST / usual)
        pixels = max(1, int(usual * self._zoom * ui.scale))
        self._cell_size = pixels / ui.scale
        whole, space = Vector2(self.size) * self._cell_size, area.inflate(-2 * _RIM, -2 * _RIM)
        if whole.x > room.x + 0.5 or whole.y > room.y + 0.5:
            space.size = space.w - _BAR - _RIM, space.h - _BAR - _RIM
        self._seen = centred(space, *whole)
        for axis in (0, 1):
            if self._controls.buttons_on(f"Scroll {axis}") and self._seen.size[axis] > 0:
                along = self._controls.pointer[axis] - self._seen.topleft[axis]
                self._middle[axis] = along / self._seen.size[axis] * self.size[axis]
            half = self._seen.size[axis] / self._cell_size / 2
            self._middle[axis] = min(max(self._middle[axis], half), self.size[axis] - half)
        self._corner = self._seen.center - self._middle * self._cell_size
        return pixels

    def _draw_ruler(self, ui: Ui, axis: int, indexes: range) -> None:
        """Light the numbers of the cells in the text. Where cells are small, count in fives."""
        view = self.view
        # During a game, a remark takes the place of the overlay's words.
        shows_a_chance = self.pointed_mark() and (view.ending or view.review or not view.remarks)
        cells = [self.attended] if shows_a_chance else [self.attended, *self.cells_in_the_text()]
        lit = {cell[axis] for cell in cells if cell}
        needed = _FIGURES.size if axis else ui.width_of(str(indexes.stop), _FIGURES) + 3
        is_tight = needed > self._cell_size
        for index in indexes:
            is_clear = (index + 1) % 5 == 0 and not lit & {index - 1, index + 1}
            if index in lit or is_clear or not is_tight:
                cell, seen = self.area_of((index, index)), self._seen
                above = FRect(cell.centerx - 20, seen.y - _RIM - _RULER.y, 40, _RULER.y)
                beside = FRect(seen.x - _RIM - 44, cell.y, 40, cell.h)
                style = _FIGURES._replace(bold=index in lit)
                ink = ui.theme.lit if index in lit else ui.theme.muted
                place, align = (beside, Align.RIGHT) if axis else (above, Align.CENTRE)
                ui.text(str(index + 1), place, style, ink, align)

    def _draw_bar(self, ui: Ui, axis: int) -> None:
        view, name = self._seen, f"Scroll {axis}"
        share = view.size[axis] / (self.size[axis] * self._cell_size)
        if share > 0.999:
            return
        below = FRect(view.x, view.bottom + 2 * _RIM, view.w, _BAR)
        track = FRect(view.right + 2 * _RIM, view.y, _BAR, view.h) if axis else below
        thumb = track.copy()
        thumb[axis] += (self._middle[axis] / self.size[axis] - share / 2) * track.size[axis]
        thumb[axis + 2] *= share
        ui.controls.add(Control(name, track.inflate(6, 6), mouse=lambda *_: None, focusable=False))
        ui.box(track, ui.theme.button, 5)
        ui.box(thumb, ui.theme.muted if ui.is_hovered(name) else ui.theme.faint, 5)

    def _take_key(self, key: int) -> bool:
        if key not in _STEPS:
            return self.key(key)
        x, y = (min(max(0, self.cursor[i] + _STEPS[key][i]), self.size[i] - 1) for i in (0, 1))
        self.go_to((x, y))
        return True

    def _turn_wheel(self, turn: Vector2, modifiers: int) -> None:
        if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self._zoom_by(turn.y)
        else:
            across, down = (-turn.y, 0) if modifiers & pygame.KMOD_SHIFT else (turn.x, -turn.y)
            self._middle += Vector2(across, down) * _WHEEL

    def _zoom_by(self, steps: float) -> None:
        self._zoom *= _ZOOM**steps
