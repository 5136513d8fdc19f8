"""The board and its discs."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect

from solvecade.app.boards import Discs, Mark, Place, Role
from solvecade.looks import shapes
from solvecade.window.toolkit import sprites
from solvecade.window.toolkit.canvas import Align, Canvas
from solvecade.window.toolkit.theme import Style

_LARGEST_CELL = 120
_RIM = 0.14
"""The width of the frame around the cells, as a fraction of a cell."""


@dataclass(frozen=True)
class Grid:
    """Where a board's cells are. Their size is a whole number of pixels, so that they tile."""

    cells: FRect
    cell: float

    @classmethod
    def fit(
        cls, canvas: Canvas, area: FRect, contents: Discs, above: float = 0, below: float = 0
    ) -> "Grid":
        """Centre it in the area, with `above` cells free over it and `below` units under it."""
        width, height = len(contents.rows[0]), len(contents.rows)
        across, down = width + 2 * _RIM, height + 2 * _RIM + above
        cell = min(area.w / across, (area.h - below) / down, _LARGEST_CELL)
        cell = max(1, int(cell * canvas.scale)) / canvas.scale
        left = area.centerx - width * cell / 2
        top = area.centery - (down * cell + below) / 2 + (above + _RIM) * cell
        left, top = (round(edge * canvas.scale) / canvas.scale for edge in (left, top))
        return cls(FRect(left, top, width * cell, height * cell), cell)

    @property
    def frame(self) -> FRect:
        return self.cells.inflate(2 * _RIM * self.cell, 2 * _RIM * self.cell)

    @property
    def corner(self) -> float:
        return self.cell * 0.3

    def centre(self, column: float, row: float) -> tuple[float, float]:
        return (
            self.cells.left + (column + 0.5) * self.cell,
            self.cells.bottom - (row + 0.5) * self.cell,
        )

    def column_at(self, x: float) -> int:
        return int(min(max(0, x - self.cells.left), self.cells.w - self.cell / 2) / self.cell)


def draw_disc(canvas: Canvas, centre: tuple[float, float], cell: float, red: bool) -> None:
    canvas.picture(_disc(canvas.pixels(cell), red), centre)


def draw_board(
    canvas: Canvas, grid: Grid, contents: Discs, marks: Sequence[Mark], fall: float | None = None
) -> None:
    """With `fall`, the last disc is still that many cells above its place."""
    theme, size, cells = canvas.theme, canvas.pixels(grid.cell), canvas.pixel_box(grid.cells)
    last = {mark.at for mark in marks if mark.role is Role.LAST}
    line = {mark.at for mark in marks if mark.role is Role.LINE and fall is None}
    canvas.surface.fill(theme.hole, cells)
    for y, row in enumerate(contents.rows):
        for x, disc in enumerate(row):
            if disc != ".":
                fade = theme.hole if line and (x, y) not in line else None
                lift = fall if fall and (x, y) in last else 0
                corner = cells.x + x * size, cells.y + round((y - lift) * size)
                canvas.surface.blit(_disc(size, disc == contents.red, fade), corner)
    face = _face(len(contents.rows[0]), len(contents.rows), size, theme.board)
    canvas.surface.blit(face, face.get_rect(center=cells.center))
    for x, y in line or (last if fall is None else ()):
        canvas.surface.blit(_halo(size, bool(line)), (cells.x + x * size, cells.y + y * size))
    _draw_the_coachs_marks(canvas, grid, contents, marks)


def _draw_the_coachs_marks(
    canvas: Canvas, grid: Grid, contents: Discs, marks: Sequence[Mark]
) -> None:
    def centre(place: Place) -> tuple[float, float]:
        return grid.centre(place[0], len(contents.rows) - 1 - place[1])

    for mark in marks:
        if mark.role is Role.STROKE:
            canvas.line(centre(mark.at), centre(mark.to), canvas.theme.text, grid.cell / 24)
    marks = [
        m for m in marks if m.role in shapes.CELL_MARKS and contents.rows[m.at[1]][m.at[0]] == "."
    ]
    for mark in marks:
        if mark.label:  # No stroke may cross it.
            canvas.icon("dot", centre(mark.at), canvas.theme.hole, grid.cell * 1.2, filled=True)
    for mark in marks:
        shape = shapes.mark(mark.role, mark.side == contents.red)
        canvas.picture(sprites.svg(shape, canvas.pixels(grid.cell)), centre(mark.at))
        place = FRect(0, 0, grid.cell, grid.cell).move_to(center=centre(mark.at))
        if mark.is_useless:
            canvas.icon("cross", place.center, canvas.theme.muted, grid.cell * 0.4)
        elif mark.label:
            style = Style(grid.cell * (0.22 if mark.role is Role.THREAT else 0.4), bold=True)
            canvas.text(mark.label, place, style, align=Align.CENTRE)


@functools.lru_cache(maxsize=32)
def _disc(size: int, red: bool, fade: str | None = None) -> pygame.Surface:
    veil = f'<circle cx="50" cy="50" r="43" fill="{fade}" opacity="0.5"/>' if fade else ""
    return sprites.svg(shapes.disc(red) + veil, size)


def _halo(size: int, winning: bool) -> pygame.Surface:
    ring = '<circle cx="50" cy="50" r="{}" fill="none" stroke="#fff" stroke-width="{}"/>'
    return sprites.svg(ring.format(43, 9) if winning else ring.format(42, 4.5), size)


@functools.lru_cache(maxsize=3)
def _face(width: int, height: int, size: int, colour: str) -> pygame.Surface:
    """The front of the board, with holes that the discs show through."""
    rim = round(_RIM * size)
    face = pygame.Surface((width * size + 2 * rim, height * size + 2 * rim), pygame.SRCALPHA)
    sprites.rounded_box(face, face.get_rect(), colour, round(0.3 * size))
    face.fill((0, 0, 0, 0), face.get_rect().inflate(-2 * rim, -2 * rim))
    square_less_a_circle = "M-9-9h118v118h-118zM10 50a40 40 0 1 0 80 0a40 40 0 1 0-80 0z"
    tile = sprites.svg(
        f'<path d="{square_less_a_circle}" fill="{colour}" fill-rule="evenodd"/>'
        '<circle cx="50" cy="50" r="41" fill="none" stroke="#001" stroke-width="3" opacity=".22"/>',
        size,
    )
    face.fblits(
        [(tile, (rim + x * size, rim + y * size)) for x in range(width) for y in range(height)]
    )
    return face
