"""Mosaic's board: a mine is white and a safe cell cyan, and a drag paints them."""

import dataclasses
from collections.abc import Mapping, Sequence

import pygame
from pygame import FRect, Vector2

from solvecade.app.boards import Mark, Role, Tiles
from solvecade.core.grids import Cell
from solvecade.window.boards.grid import BOARD, GridBoard
from solvecade.window.boards.tiles import Looks, Tile, blend, paint_board
from solvecade.window.toolkit.canvas import Canvas
from solvecade.window.toolkit.ui import Ui

_FILLS = {"m": "#ffffff", "s": "#22c3dc", "c": "#46567f"}
_FAINT = {"m": "#8a93a8", "s": "#127c8e"}
_RING, _BLANK_INK, _INK, _RED = "#ffb400", "#f2f5fc", "#101a30", "#d81f2a"
_LAST = "#d946ef"
_BRUSHES = {pygame.BUTTON_LEFT: "m", pygame.BUTTON_RIGHT: "s"}
_OVERSHOOT = 48
"""How many units off the board a stroke may end, and still be made."""
_EMBLEM = Tiles(
    ("02342", "14552", "35542", "45532", "33322"),
    ("ssmms", "ssmsm", "smmsc", "mmscc", "smccc"),
    ("." * 5,) * 5,
)


@dataclasses.dataclass
class _Stroke:
    """The cells that a held button has crossed. They are marked when it is released."""

    replaces: str
    mark: str
    last: Cell | None
    """The cell that it is on, if it is on the board."""
    cells: dict[Cell, str]


class MosaicBoard(GridBoard[Tiles]):
    _stroke: _Stroke | None = None

    @property
    def rows(self) -> tuple[str, ...]:
        return self.contents.marks

    @property
    def shows_a_picture(self) -> bool:
        return bool(self.contents.colours)

    @staticmethod
    def emblem(canvas: Canvas, area: FRect) -> None:
        paint_board(canvas, area, 5, _looks(_EMBLEM, (), {}))

    def looks(self, ui: Ui) -> Looks:
        is_held = ui.controls.buttons_on(BOARD) and self.is_pointer_within(_OVERSHOOT)
        stroke = self._stroke if is_held else None
        return _looks(self.contents, self.view.board.marks, stroke.cells if stroke else {})

    def cursor_ring(self, ui: Ui) -> tuple[FRect, str]:
        """It is inside the tile, in a colour that stands out from the tile's own."""
        area, (x, y) = self.area_of(self.cursor), self.cursor
        inset = 8 + area.w / 4
        return area.inflate(-inset, -inset), _BLANK_INK if self.rows[y][x] == "c" else _INK

    def mouse(self, button: int, is_down: bool) -> None:
        """A stroke that ends well off the board marks nothing."""
        stroke, self._stroke = self._stroke, None
        if not is_down:
            if stroke and self.is_pointer_within(_OVERSHOOT):
                self._mark(stroke.mark, list(stroke.cells))
        elif (cell := self.pointed) and self.view.board.may_move:
            if brush := _BRUSHES.get(button):
                before = self.rows[cell[1]][cell[0]]
                mark = "c" if before == brush else brush
                self._stroke = _Stroke(before, mark, cell, {cell: mark})
            else:
                self._mark("a", [cell])

    def hover(self, point: Vector2) -> None:
        """A quick pointer skips cells, so all those on the way from the last one are painted."""
        stroke, controls = self._stroke, self.host.controls
        if not (stroke and controls.buttons_on(BOARD) and controls.is_dragging):
            return
        start, end, stroke.last = stroke.last or self.pointed, self.nearest_cell, self.pointed
        if start:
            steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
            for step in range(steps + 1):
                x, y = map(round, Vector2(start).lerp(end, step / steps))
                if self.rows[y][x] == stroke.replaces:
                    stroke.cells[x, y] = stroke.mark

    def key(self, key: int) -> bool:
        before = self.rows[self.cursor[1]][self.cursor[0]]
        letters = {
            pygame.K_SPACE: {"c": "m", "m": "s", "s": "c"}[before],
            pygame.K_f: "c" if before == "m" else "m",
            pygame.K_x: "c" if before == "s" else "s",
            pygame.K_BACKSPACE: "c",
            pygame.K_DELETE: "c",
            pygame.K_a: "a",
        }
        if key in letters:
            self._mark(letters[key], [self.cursor])
        return key in letters

    def _mark(self, letter: str, cells: list[Cell]) -> None:
        if self.view.board.may_move:
            self.cursor = cells[-1]
            self.send(";".join(f"{letter} {x} {y}" for x, y in cells))


def _looks(contents: Tiles, marks: Sequence[Mark], painted: Mapping[Cell, str]) -> Looks:
    """A clue that can't be met is ringed in red, and one whose block is done fades."""
    advised = {m.at: _FILLS[m.role[0]] for m in marks if m.role in (Role.MINE, Role.SAFE)}
    ringed = {mark.at: mark.role for mark in marks if mark.role in (Role.REASON, Role.LAST)}

    def look(cell: Cell) -> Tile:
        x, y = cell
        if contents.colours:
            return Tile(f"#{contents.colours[y][6 * x : 6 * x + 6]}")
        mark, standing = painted.get(cell, contents.marks[y][x]), contents.standing[y][x]
        tile = Tile(
            _FILLS[mark], contents.clues[y][x].strip("."), _BLANK_INK if mark == "c" else _INK
        )
        if standing == "!":
            tile = tile._replace(ink=tile.ink if mark == "c" else _RED, edge=_RED)
        elif standing == "d" and mark in _FAINT:
            tile = tile._replace(ink=_FAINT[mark])
        if role := ringed.get(cell):
            lit = "#ffd23f" if mark == "c" else _INK
            is_a_reason = role is Role.REASON
            tile = tile._replace(ink=lit, edge=_RING) if is_a_reason else tile._replace(edge=_LAST)
        if colour := advised.get(cell):
            tile = tile._replace(fill=blend(tile.fill, colour, 0.3), edge=colour)
        return tile

    return look
