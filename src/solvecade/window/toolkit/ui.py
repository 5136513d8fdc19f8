"""One frame in the making: a canvas that also takes controls."""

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
        self._rings: dict[str, tuple[FRect, float]] = {}
        controls.clear()

    def again(self, seconds: float = 0) -> None:
        """Ask for another frame. Without that, the next one waits for something to happen."""
        self.next_frame = min(self.next_frame, self.now + seconds)

    def is_hovered(self, name: str) -> bool:
        return self.controls.hovered == name

    def has_focus(self, name: str) -> bool:
        return self.controls.focused is not None and self.controls.focused.name == name

    def ring(self, name: str, area: FRect, radius: float) -> None:
        """Show this control's focus around an area other than its own."""
        self._rings[name] = area, radius

    def finish(self) -> None:
        controls = self.controls
        before = controls.hovered, controls.focused and controls.focused.name
        controls.settle()
        focused = controls.focused
        if before != (controls.hovered, focused and focused.name):
            self.again()
        if focused and (controls.by_keyboard or focused.type):
            area, radius = self._rings.get(focused.name, (focused.area, 10))
            self.box(area.inflate(8, 8), self.theme.focus, radius + 4, outline=2)
