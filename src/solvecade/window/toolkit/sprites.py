"""Smooth shapes. pygame's own are jagged or slow, so these are SVG, drawn once and kept."""

import functools
import io

import pygame

_STROKED = {
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "first": "M18 5l-7 7 7 7M6 5v14",
    "last": "M6 5l7 7-7 7M18 5v14",
    "less": "M6 12h12",
    "more": "M6 12h12M12 6v12",
    "restart": "M19.5 13a7.5 7.5 0 1 1-2.2-6.3L20 9.5M20 4.5v5h-5",
    "undo": "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
    "redo": "M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H14",
    "hint": "M10 21h4M9.5 17c0-3-3.5-3.6-3.5-7.8a6 6 0 0 1 12 0c0 4.2-3.5 4.8-3.5 7.8z",
    "values": "M6 20v-7M12 20V4M18 20V9",
    "play": "M7 4.5v15l12.5-7.5z",
    "pause": "M8.5 5v14M15.5 5v14",
    "scores": "M7 4h10v6a5 5 0 0 1-10 0zM12 15v5M8 20h8M7 6H3c0 3 1 5 4 5M17 6h4c0 3-1 5-4 5",
    "history": "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3.5 2.5",
    "settings": "M4 8h16M4 16h16M9 5v6M15 13v6",
    "help": "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.1",
    "quit": "M12 3v9M7 6a8 8 0 1 0 10 0",
    "paste": "M8.5 5H5v16h14V5h-3.5M9 3h6v4H9z",
    "delete": "M4 7h16M9.5 3.5h5M6.5 7l1 13.5h9l1-13.5",
    "review": "M3 17l6-7 4 4 8-9",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "tick": "M5 12.5l5 5 9-11",
    "step": "M6 5l9 7-9 7zM19 5v14",
    "flag": "M7 21V3.5l11.5 4.7L7 13",
    "mine": "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0M12 3v18M3 12h18M6 6l12 12M18 6L6 18",
    "cross": "M6 6l12 12M18 6L6 18",
    "grid": "M4 4h16v16H4zM4 12h16M12 4v16",
    "up": "M12 5l8 14H4z",
    "down": "M12 19L4 5h16z",
    "level": "M4 9h16v6H4z",
    "dot": "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
}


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
    return svg(
        f'<path d="{_STROKED[name]}" fill="{colour if filled else "none"}" {pen}/>', size, 24
    )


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
