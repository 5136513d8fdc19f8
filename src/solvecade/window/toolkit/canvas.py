"""Painting in units that are the same on every display, at the display's own sharpness."""

import bisect
import enum
import functools

import pygame
from pygame import FRect, Rect

from solvecade.looks.colours import Theme
from solvecade.window.toolkit import fonts, sprites
from solvecade.window.toolkit.layout import cut_top, inset
from solvecade.window.toolkit.theme import BODY, HEADING, SMALL, Style

SMALLEST = (800, 600)
"""Every screen fits in this many units. A smaller window shrinks them."""

_GROWTH = 0.7
"""A bigger window gives partly bigger type, and partly more room."""

_LINE_SPACING = 1.36
_LONGEST = 400


class Align(enum.Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Canvas:
    """A surface to draw on. Its area leaves out `reserved` units at the bottom, for a notice."""

    def __init__(self, surface: pygame.Surface, theme: Theme, reserved: float = 0) -> None:
        self.surface, self.theme, self._reserved = surface, theme, reserved
        fit = min(surface.width / SMALLEST[0], surface.height / SMALLEST[1])
        self.scale: float = min(fit, fit**_GROWTH, surface.height / (SMALLEST[1] + reserved))
        """Pixels to a unit."""

    @property
    def area(self) -> FRect:
        width, height = (side / self.scale for side in self.surface.size)
        return FRect(0, 0, width, height - self._reserved)

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def pixel_box(self, area: FRect) -> Rect:
        scale = self.scale
        left, top = round(area.left * scale), round(area.top * scale)
        return Rect(left, top, round(area.right * scale) - left, round(area.bottom * scale) - top)

    def box(self, area: FRect, colour: str, radius: float = 10, outline: float = 0) -> None:
        thickness = self.pixels(outline) if outline else 0
        sprites.rounded_box(
            self.surface, self.pixel_box(area), colour, round(radius * self.scale), thickness
        )

    def card(self, area: FRect, across: float, down: float | None = None) -> FRect:
        """Draw a card, and return the area inside these margins."""
        self.box(area, self.theme.card, 14)
        return inset(area, across, down)

    def titled(self, area: FRect, title: str, detail: str) -> None:
        self.text(title, cut_top(area, 22, 1), HEADING)
        self.text(detail, area, SMALL, self.theme.muted)

    def picture(self, picture: pygame.Surface, centre: tuple[float, float]) -> None:
        x, y = (
            centre[0] * self.scale - picture.width / 2,
            centre[1] * self.scale - picture.height / 2,
        )
        self.surface.blit(picture, (round(x), round(y)))

    def icon(
        self,
        name: str,
        centre: tuple[float, float],
        colour: str,
        size: float = 18,
        filled: bool = False,
    ) -> None:
        self.picture(sprites.icon(name, self.pixels(size), colour, filled), centre)

    def line(
        self, start: tuple[float, float], end: tuple[float, float], colour: str, width: float
    ) -> None:
        a, b = (pygame.Vector2(point) * self.scale for point in (start, end))
        pygame.draw.aaline(self.surface, colour, a, b, self.pixels(width))

    def width_of(self, text: str, style: Style = BODY) -> float:
        return fonts.width_of(text[:_LONGEST], self.pixels(style.size), style.bold) / self.scale

    def text(
        self,
        text: str,
        area: FRect,
        style: Style = BODY,
        colour: str | None = None,
        align: Align = Align.LEFT,
    ) -> None:
        """One line, in the middle of the area's height. What doesn't fit ends in an ellipsis."""
        size, box = self.pixels(style.size), self.pixel_box(area)
        shown = _shortened(text[:_LONGEST], size, style.bold, box.w + 1)
        line = fonts.render(shown, size, style.bold, colour or self.theme.text)
        x = box.x + round((box.w - line.width) * align.value)
        self.surface.blit(line, (x, box.y + (box.h - line.height + 1) // 2))

    def height_of(self, text: str, width: float, style: Style = BODY) -> float:
        return len(self._lines(text, width, style)) * style.size * _LINE_SPACING

    def paragraph(
        self,
        text: str,
        area: FRect,
        style: Style = BODY,
        colour: str | None = None,
        align: Align = Align.LEFT,
    ) -> float:
        """Draw as many lines as fit, from the top of the area, and return their height."""
        step, lines = style.size * _LINE_SPACING, self._lines(text, area.w, style)
        room = max(1, int((area.h + 1) / step))
        lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))[: len(lines)]
        for number, line in enumerate(lines):
            self.text(
                line, FRect(area.x, area.y + number * step, area.w, step), style, colour, align
            )
        return len(lines) * step

    def _lines(self, text: str, width: float, style: Style) -> tuple[str, ...]:
        return _wrapped(text, self.pixels(style.size), style.bold, int(width * self.scale))


def _fitting(text: str, size: int, bold: bool, width: int, ending: str = "") -> int:
    """How many of the text's characters fit."""
    lengths = range(1, min(len(text), _LONGEST) + 1)
    return bisect.bisect(
        lengths, width, key=lambda n: fonts.width_of(text[:n] + ending, size, bold)
    )


@functools.lru_cache(maxsize=1024)
def _shortened(text: str, size: int, bold: bool, width: int) -> str:
    if fonts.width_of(text, size, bold) <= width:
        return text
    return text[: _fitting(text, size, bold, width, "…")].rstrip() + "…"


@functools.lru_cache(maxsize=256)
def _wrapped(text: str, size: int, bold: bool, width: int) -> tuple[str, ...]:
    lines, text = [], text[: 4 * _LONGEST]
    while text:
        end = max(1, _fitting(text, size, bold, width))
        if end < len(text) and (space := text.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(text[:end])
        text = text[end:].lstrip(" ")
    return tuple(lines)
