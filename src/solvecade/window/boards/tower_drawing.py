"""Pegs and disks, fitted to an area."""

import colorsys
import itertools
from collections.abc import Collection
from dataclasses import dataclass

from pygame import FRect, Vector2

from solvecade.window.toolkit.canvas import Align, Canvas
from solvecade.window.toolkit.theme import LABEL, SMALL, TAG

State = tuple[int, ...]

_INK = "#141a2b"
_THICKEST = 34


@dataclass(frozen=True)
class Stand:
    """Where everything is. `area` ends at the top of the base, and has room to lift a disk."""

    area: FRect
    pegs: int
    disks: int

    @classmethod
    def fit(cls, area: FRect, pegs: int, disks: int) -> "Stand":
        room = FRect(0, 0, min(area.w, pegs * 330), area.h - 50)
        spare = room.h - min(room.h, _THICKEST * (max(disks, 4) + 3))
        room.h -= spare
        return cls(room.move_to(centerx=area.centerx, y=area.y + spare / 2), pegs, disks)

    @property
    def thickness(self) -> float:
        return min(_THICKEST, self.area.h / (max(self.disks, 4) + 3))

    def column(self, peg: int) -> FRect:
        width = self.area.w / self.pegs
        return FRect(self.area.x + peg * width, self.area.y, width, self.area.h)

    def peg_at(self, x: float) -> int | None:
        peg = (x - self.area.x) / max(1, self.area.w) * self.pegs
        return int(peg) if 0 <= peg < self.pegs else None

    def resting(self, state: State, disk: int) -> Vector2:
        level = state[disk + 1 :].count(state[disk])
        return Vector2(
            self.column(state[disk]).centerx, self.area.bottom - (level + 0.5) * self.thickness
        )

    def above(self, peg: int) -> Vector2:
        return Vector2(self.column(peg).centerx, self.area.top + 0.9 * self.thickness)

    def shape(self, disk: int, centre: Vector2) -> FRect:
        widest = self.area.w / self.pegs * 0.94
        narrowest = min(widest * 0.34, max(20, widest * 0.2)) if self.disks > 6 else widest * 0.34
        share = disk / (self.disks - 1) if self.disks > 1 else 0.5
        height = self.thickness - min(2, self.thickness / 8)
        return FRect(0, 0, narrowest + (widest - narrowest) * share, height).move_to(center=centre)


def draw_stand(canvas: Canvas, stand: Stand, names: str = "", lit: Collection[int] = ()) -> None:
    theme, area = canvas.theme, stand.area
    width = min(10, area.w / stand.pegs / 12)
    for peg in range(stand.pegs):
        column, top = stand.column(peg), area.top + 2 * stand.thickness
        pole = FRect(column.centerx - width / 2, top, width, area.bottom - top + 4)
        canvas.box(pole, theme.lit if peg in lit else theme.faint, width / 2)
        if names:
            name = FRect(column.x, area.bottom + 14, column.w, 24)
            ink = theme.lit if peg in lit else theme.muted
            canvas.text(names[peg], name, LABEL._replace(size=17), ink, Align.CENTRE)
    canvas.box(FRect(area.x, area.bottom + 1, area.w, 9 if names else 6), theme.faint, 5)


def draw_arrow(canvas: Canvas, stand: Stand, source: int, target: int) -> None:
    """Draw a hint's arrow, which arches over the pegs."""
    low, high = stand.area.top + 1.7 * stand.thickness, stand.area.top + 0.3 * stand.thickness
    start, end = (stand.column(peg).centerx for peg in (source, target))
    points = [
        Vector2(start + (end - start) * t, high + (low - high) * (2 * t - 1) ** 2)
        for t in (n / 24 for n in range(25))
    ]
    back = (points[-3] - points[-1]).normalize() * 15
    barbs = ((points[-1], points[-1] + back.rotate(angle)) for angle in (-28, 28))
    for a, b in (*itertools.pairwise(points), *barbs):
        canvas.line((a.x, a.y), (b.x, b.y), canvas.theme.lit, 3)


def draw_goal(canvas: Canvas, stand: Stand, goal: State) -> None:
    """An outline where each disk belongs. Disks may hide those, so a mixed goal is listed too."""
    for disk in range(stand.disks):
        shape = stand.shape(disk, stand.resting(goal, disk))
        canvas.box(shape, canvas.theme.faint, shape.h / 2, outline=1)
    for peg in set(goal) if len(set(goal)) > 1 else ():
        disks = ", ".join(
            str(disk + 1) for disk in reversed(range(stand.disks)) if goal[disk] == peg
        )
        place = stand.column(peg).move_to(y=stand.area.bottom + 36, h=16)
        canvas.text(f"Goal: {disks}", place, SMALL, canvas.theme.muted, Align.CENTRE)


def draw_disks(
    canvas: Canvas,
    stand: Stand,
    state: State,
    aloft: tuple[int, Vector2] | None = None,
    labels: bool = True,
) -> None:
    """`aloft` is a disk that is off its peg, and where it is."""
    places = {disk: stand.resting(state, disk) for disk in reversed(range(stand.disks))}
    if aloft:
        del places[aloft[0]]
        places[aloft[0]] = aloft[1]
    for disk, centre in places.items():
        shape = stand.shape(disk, centre)
        canvas.box(shape, _colour(disk, stand.disks), shape.h / 2)
        if labels and shape.h >= 12 and shape.w >= 16:
            style = TAG._replace(size=min(16, shape.h * 0.78))
            canvas.text(str(disk + 1), shape, style, _INK, Align.CENTRE)


def _colour(disk: int, disks: int) -> str:
    """The colours follow the rainbow. Every other disk is paler than its neighbours."""
    hue = 0.78 * disk / max(disks - 1, 4)
    lightness = 0.72 if disk % 2 and disks > 8 else 0.62
    lightness += 0.1 * (hue > 0.58)  # Blue and violet look too dark for the number on them.
    red, green, blue = colorsys.hls_to_rgb(hue, lightness, 0.86)
    return f"#{round(red * 255):02x}{round(green * 255):02x}{round(blue * 255):02x}"
