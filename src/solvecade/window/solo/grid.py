"""A board of cells that fits its area, or else scrolls in it, with a cursor for the keyboard."""

import functools
from collections.abc import Callable

import pygame
from pygame import FRect, Vector2

from solvecade.core.grids import Cell
from solvecade.window.solo.tiles import Looks, paint_cells
from solvecade.window.toolkit.controls import COMMAND, Control, Controls
from solvecade.window.toolkit.layout import centred
from solvecade.window.toolkit.ui import Ui

BOARD = "Board"

_SMALLEST, _LEAST_FITTED, _SCROLLED, _LARGEST = 14, 19, 26, 46
"""Sizes of a cell, in units."""
_RIM, _BAR, _ZOOM, _WHEEL = 4, 10, 1.2, 3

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


class GridView:
    def __init__(self, controls: Controls, width: int, height: int) -> None:
        self._controls, self.size = controls, (width, height)
        self.cursor: Cell = (width // 2, height // 2)
        self._middle = Vector2(self.size) / 2
        """The point of the board, in cells, that is in the middle of the view."""
        self._zoom, self._cell_size = 1.0, 1.0
        self._view, self._corner = FRect(), Vector2()

    @property
    def pointed(self) -> Cell | None:
        """The cell under the pointer."""
        if self._controls.hovered != BOARD:
            return None
        x, y = (self._controls.pointer - self._corner) / self._cell_size
        return (int(x), int(y)) if 0 <= x < self.size[0] and 0 <= y < self.size[1] else None

    def area_of(self, cell: Cell) -> FRect:
        return FRect(self._corner + Vector2(cell) * self._cell_size, [self._cell_size] * 2)

    def go_to(self, cell: Cell) -> None:
        """Put the cursor there, and scroll as little as brings it into view."""
        self.cursor = cell
        for axis in (0, 1):
            reach = max(0, self._view.size[axis] / self._cell_size / 2 - 1.5)
            low, high = cell[axis] + 0.5 - reach, cell[axis] + 0.5 + reach
            self._middle[axis] = min(max(self._middle[axis], low), high)

    def ringing(self, cell: Cell | None, looks: Looks, colour: str) -> Looks:
        """The same looks with a ring round one cell, which is scrolled to if it is a new one."""
        if cell and cell != self.cursor:
            self.go_to(cell)
        return lambda other: looks(other)._replace(edge=colour) if other == cell else looks(other)

    def draw(
        self,
        ui: Ui,
        area: FRect,
        looks: Looks,
        mouse: Callable[[int, bool], object] | None = None,
        keys: Callable[[int], bool] | None = None,
        hover: Callable[[Vector2], object] | None = None,
    ) -> None:
        """With no `keys`, it can only be looked at, and has no cursor."""
        pixels = self._lay_out(ui, area)
        ui.box(self._view.inflate(2 * _RIM, 2 * _RIM), ui.theme.grout, 8)
        box = ui.pixel_box(self._view)
        left, top = (round(edge * ui.scale) for edge in self._corner)
        across = range(
            max(0, (box.x - left) // pixels), min(self.size[0], -((left - box.right) // pixels))
        )
        down = range(
            max(0, (box.y - top) // pixels), min(self.size[1], -((top - box.bottom) // pixels))
        )
        ui.surface.set_clip(box)
        paint_cells(ui, (left, top), pixels, [(x, y) for y in down for x in across], looks)
        ui.surface.set_clip(None)
        key = functools.partial(self._obey, keys)
        ui.controls.add(
            Control(
                BOARD,
                self._view,
                mouse=mouse,
                hover=hover,
                key=key,
                default=True,
                focusable=bool(keys),
            )
        )
        cursor = self.area_of(self.cursor)
        ui.ring(
            BOARD,
            cursor.inflate(-5, -5) if self._view.collidepoint(cursor.center) else self._view,
            2,
        )
        ui.controls.wheel = self._turn_wheel
        for key_code, by in _ZOOMS.items():
            zoom = functools.partial(self._zoom_by, by)
            ui.controls.shortcuts[key_code] = ui.controls.shortcuts[key_code | COMMAND] = zoom
        for axis in (0, 1):
            self._draw_bar(ui, axis)

    def _lay_out(self, ui: Ui, area: FRect) -> int:
        """It gives a cell's size in whole pixels, so that all cells are alike."""
        room = Vector2(area.size) - Vector2(2 * _RIM)
        fit = min(room.x / self.size[0], room.y / self.size[1], _LARGEST)
        usual = fit if fit >= _LEAST_FITTED else _SCROLLED
        self._zoom = min(max(self._zoom, min(_SMALLEST, usual) / usual), 1.5 * _LARGEST / usual)
        pixels = max(1, int(usual * self._zoom * ui.scale))
        self._cell_size = pixels / ui.scale
        whole, space = Vector2(self.size) * self._cell_size, area.inflate(-2 * _RIM, -2 * _RIM)
        if whole.x > room.x + 0.5 or whole.y > room.y + 0.5:
            space.size = space.w - _BAR - _RIM, space.h - _BAR - _RIM
        self._view = centred(space, *whole)
        for axis in (0, 1):
            if self._controls.buttons_on(f"Scroll {axis}") and self._view.size[axis] > 0:
                along = self._controls.pointer[axis] - self._view.topleft[axis]
                self._middle[axis] = along / self._view.size[axis] * self.size[axis]
            half = self._view.size[axis] / self._cell_size / 2
            self._middle[axis] = min(max(self._middle[axis], half), self.size[axis] - half)
        self._corner = self._view.center - self._middle * self._cell_size
        return pixels

    def _draw_bar(self, ui: Ui, axis: int) -> None:
        view, name = self._view, f"Scroll {axis}"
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

    def _obey(self, keys: Callable[[int], bool] | None, key: int) -> bool:
        if key not in _STEPS:
            return bool(keys and keys(key))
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
