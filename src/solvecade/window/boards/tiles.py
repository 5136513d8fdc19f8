"""The picture of one cell. Each look is painted once for each size, and kept."""

import functools
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect

from solvecade.core.grids import Cell, cells_of
from solvecade.window.toolkit import fonts, sprites
from solvecade.window.toolkit.canvas import Canvas


class Tile(NamedTuple):
    """`text` and `icon` are in the colour `ink`. `edge` is the colour of a ring."""

    fill: str
    text: str = ""
    ink: str = ""
    icon: str = ""
    edge: str = ""
    small: bool = False
    crossed: str = ""


Looks = Callable[[Cell], Tile]


def paint_cells(
    canvas: Canvas, corner: tuple[int, int], size: int, cells: list[Cell], looks: Looks
) -> None:
    """`corner` is where the board's top left is, and it and `size` are in pixels."""
    (left, top), grout = corner, canvas.theme.grout
    canvas.surface.fblits(
        [
            (_picture(looks((x, y)), size, grout), (left + x * size, top + y * size))
            for x, y in cells
        ]
    )


def paint_board(canvas: Canvas, area: FRect, side: int, looks: Looks) -> None:
    """A small square board that fills the area, as on a card of the menu."""
    box = canvas.pixel_box(area.inflate(-6, -6))
    size = max(1, box.w // side)
    box = pygame.Rect(0, 0, size * side, size * side).move_to(center=box.center)
    rim = canvas.pixels(3)
    sprites.rounded_box(canvas.surface, box.inflate(2 * rim, 2 * rim), canvas.theme.grout, 2 * rim)
    paint_cells(canvas, box.topleft, size, cells_of(side, side), looks)


def blend(one: str, other: str, share: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*pygame.Color(one).lerp(other, share)[:3])


@functools.lru_cache(maxsize=1024)
def _picture(tile: Tile, size: int, grout: str) -> pygame.Surface:
    picture = pygame.Surface((size, size))
    picture.fill(grout)
    gap, radius = max(int(size > 7), size // 26), round(size * 0.14)
    box = pygame.Rect(gap // 2, gap // 2, size - gap - size // 30, size - gap - size // 30)
    sprites.rounded_box(picture, box, tile.fill, radius)
    if tile.edge:
        sprites.rounded_box(picture, box, tile.edge, radius, max(2, round(size / 11)))
    marks = []
    if tile.icon:
        is_solid = tile.icon in ("flag", "mine", "dot")
        marks.append(sprites.icon(tile.icon, round(size * 0.66), tile.ink, is_solid))
    if tile.crossed:
        marks.append(sprites.icon("cross", size, tile.crossed))
    if tile.text:
        height = max(1, round(size * (0.46 if tile.small else 0.68)))
        marks.append(fonts.render(tile.text, height, True, tile.ink))
    for mark in marks:
        picture.blit(mark, mark.get_rect(center=box.center))
    return picture
