"""The frame that is being drawn: a canvas that also collects its controls."""

import math

import pygame
from pygame import FRect

from solvecade.looks.colours import Theme
from solvecade.window.toolkit.canvas import Canvas
from solvecade.window.toolkit.controls import Controls


class Ui(Canvas):
    def __init__(
        self, surface: pygame.Surface, theme: Theme, controls: Controls, now: float, reserved: float
    ):
        super().__init__(surface, theme, reserved)
        self.controls, self.now = controls, now
        self.next_frame = math.inf
        self.rows_that_fit = 0
        """If the screen has a list, how many of its rows there is room for."""
        self._rings: dict[str, tuple[FRect, float, str]] = {}
        controls.clear()

    def again(self, seconds: float = 0) -> None:
        """Ask for another frame. Without that, the next one waits for something to happen."""
        self.next_frame = min(self.next_frame, self.now + seconds)

    def is_hovered(self, name: str) -> bool:
        return self.controls.hovered == name

    def has_focus(self, name: str) -> bool:
        return self.controls.focused is not None and self.controls.focused.name == name

    def ring(self, name: str, area: FRect, radius: float, colour: str | None = None) -> None:
        """Show this control's focus around an area other than its own."""
        self._rings[name] = area, radius, colour or self.theme.focus

    def finish(self) -> None:
        controls = self.controls
        before = controls.hovered, controls.focused and controls.focused.name
        controls.settle()
        focused = controls.focused
        if before != (controls.hovered, focused and focused.name):
            self.again()
        if focused and (controls.by_keyboard or focused.type):
            usual = focused.area, 10, self.theme.focus
            area, radius, colour = self._rings.get(focused.name, usual)
            self.box(area.inflate(8, 8), colour, radius + 4, outline=2)
