"""Smooth shapes. pygame's own are jagged or slow, so these are SVG, drawn once and kept."""

import functools
import io

import pygame

from solvecade.looks.shapes import ICONS


@functools.lru_cache(maxsize=512)
def svg(body: str, size: int, extent: int = 100) -> pygame.Surface:
    """A square picture, `size` pixels across, of shapes drawn on a square of `extent`."""
    size = max(1, size)
    head = f'<svg width="{size}" height="{size}" viewBox="0 0 {extent} {extent}">'
    picture = pygame.image.load(io.BytesIO(f"{head}{body}</svg>".encode()), "shape.svg")
    # Only pygame's own order of colour channels takes its fast path for blending.
    return picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def icon(name: str, size: int, colour: str, filled: bool = False) -> pygame.Surface:
    pen = f'stroke="{colour}" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"'
    return svg(f'<path d="{ICONS[name]}" fill="{colour if filled else "none"}" {pen}/>', size, 24)


def circle(radius: int, colour: str, thickness: int) -> pygame.Surface:
    """A thickness of 0 fills it."""
    paint = f'fill="none" stroke="{colour}" stroke-width="{thickness}"'
    paint = paint if thickness else f'fill="{colour}"'
    shape = f'<circle cx="{radius}" cy="{radius}" r="{radius - thickness / 2}" {paint}/>'
    return svg(shape, 2 * radius, 2 * radius)


def rounded_box(
    target: pygame.Surface, box: pygame.Rect, colour: str, radius: int, thickness: int = 0
) -> None:
    """Four quarters of a circle, and the straight parts between them."""
    r = min(radius, box.w // 2, box.h // 2)
    if r > 0:
        corners = circle(r, colour, thickness)
        for x, from_x in ((box.left, 0), (box.right - r, r)):
            for y, from_y in ((box.top, 0), (box.bottom - r, r)):
                target.blit(corners, (x, y), (from_x, from_y, r, r))
    tall, wide = box.inflate(-2 * r, 0), box.inflate(0, -2 * r)
    top, side = tall.move_to(h=thickness or r), wide.move_to(w=thickness or wide.w)
    parts = [top, top.move_to(bottom=box.bottom), side]
    if thickness:
        parts.append(side.move_to(right=box.right))
    for part in parts:
        if part.w > 0 and part.h > 0:
            target.fill(colour, part.clip(target.get_rect()))
