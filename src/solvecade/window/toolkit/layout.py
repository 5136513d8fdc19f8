"""Laying out by cutting: each `cut` takes a piece off a rectangle, which keeps the rest."""

from collections.abc import Sequence

from pygame import FRect

GAP = 12


def cut_top(area: FRect, height: float, gap: float = 0) -> FRect:
    piece = FRect(area.x, area.y, area.w, height)
    area.update(area.x, area.y + height + gap, area.w, area.h - height - gap)
    return piece


def cut_bottom(area: FRect, height: float, gap: float = 0) -> FRect:
    piece = FRect(area.x, area.bottom - height, area.w, height)
    area.h -= height + gap
    return piece


def cut_left(area: FRect, width: float, gap: float = 0) -> FRect:
    piece = FRect(area.x, area.y, width, area.h)
    area.update(area.x + width + gap, area.y, area.w - width - gap, area.h)
    return piece


def cut_right(area: FRect, width: float, gap: float = 0) -> FRect:
    piece = FRect(area.right - width, area.y, width, area.h)
    area.w -= width + gap
    return piece


def columns(area: FRect, count: int, gap: float = GAP) -> list[FRect]:
    return shares(area, [1] * count, gap)


def shares(area: FRect, weights: Sequence[float], gap: float = GAP) -> list[FRect]:
    """Columns whose widths are in these proportions."""
    rest, unit = area.copy(), (area.w - gap * (len(weights) - 1)) / sum(weights)
    return [cut_left(rest, weight * unit, gap) for weight in weights]


def inset(area: FRect, across: float, down: float | None = None) -> FRect:
    return area.inflate(-2 * across, -2 * (across if down is None else down))


def centred(area: FRect, width: float, height: float) -> FRect:
    """A rectangle of at most this size, in the middle."""
    return FRect(0, 0, min(width, area.w), min(height, area.h)).move_to(center=area.center)
