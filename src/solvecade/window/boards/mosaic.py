"""Mosaic's board: a mine is white and a safe cell cyan, and a drag paints them."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Vector2

from solvecade.core.grids import Cell
from solvecade.play.pictures import Tiles
from solvecade.play.view import Mark, Role
from solvecade.window.boards.grid import BOARD, GridBoard
from solvecade.window.boards.tiles import Looks, Tile, blend, paint_board
from solvecade.window.toolkit.canvas import Canvas
from solvecade.window.toolkit.ui import Ui

_FILLS = {"m": "#ffffff", "s": "#22c3dc", "c": "#46567f"}
_FAINT = {"m": "#8a93a8", "s": "#127c8e"}
_RING, _BLANK_INK, _INK, _RED = "#ffb400", "#f2f5fc", "#101a30", "#d81f2a"
_LAST = "#d946ef"
_BRUSHES = {pygame.BUTTON_LEFT: "m", pygame.BUTTON_RIGHT: "s"}
_EMBLEM = Tiles(
    ("02342", "14552", "35542", "45532", "33322"),
    ("ssmms", "ssmsm", "smmsc", "mmscc", "smccc"),
    ("." * 5,) * 5,
)


class MosaicBoard(GridBoard[Tiles]):
    _stroke: tuple[str, str, Cell, bool] | None = None
    """While a button is down: the mark to replace, with what, where, and whether any was made."""

    @property
    def rows(self) -> tuple[str, ...]:
        return self.picture.marks

    @staticmethod
    def emblem(canvas: Canvas, area: FRect) -> None:
        paint_board(canvas, area, 5, _looks(_EMBLEM, ()))

    def looks(self, ui: Ui) -> Looks:
        return _looks(self.picture, self.view.marks)

    def mouse(self, button: int, is_down: bool) -> None:
        self._stroke = None
        if not (is_down and (cell := self.pointed)):
            return
        if brush := _BRUSHES.get(button):
            before = self.rows[cell[1]][cell[0]]
            self._stroke = before, "c" if before == brush else brush, cell, False
            self.hover(self.app.controls.pointer)
        else:
            self._mark("a", [cell])

    def hover(self, point: Vector2) -> None:
        """A quick pointer skips cells, so all those on the way from the last one are painted."""
        if not (self._stroke and self.app.controls.buttons_on(BOARD)):
            return
        (before, mark, (x, y), joins), end = self._stroke, self.nearest_cell
        steps = max(abs(end[0] - x), abs(end[1] - y), 1)
        way = (Vector2(x, y).lerp(end, step / steps) for step in range(steps + 1))
        cells = [(round(i), round(j)) for i, j in way if self.rows[round(j)][round(i)] == before]
        self._stroke = before, mark, end, self._mark(mark, cells, joins) or joins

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

    def _mark(self, letter: str, cells: list[Cell], joins: bool = False) -> bool:
        if not (cells and self.view.may_move):
            return False
        self.cursor = cells[-1]
        return self.send("+" * joins + ";".join(f"{letter} {x} {y}" for x, y in cells))


def _looks(picture: Tiles, marks: Sequence[Mark]) -> Looks:
    """A clue that can't be met is ringed in red, and one whose block is done fades."""
    advised = {m.at: _FILLS[m.role[0]] for m in marks if m.role in (Role.MINE, Role.SAFE)}
    ringed = {mark.at: mark.role for mark in marks if mark.role in (Role.REASON, Role.LAST)}

    def look(cell: Cell) -> Tile:
        x, y = cell
        mark, standing = picture.marks[y][x], picture.standing[y][x]
        tile = Tile(
            _FILLS[mark], picture.clues[y][x].strip("."), _BLANK_INK if mark == "c" else _INK
        )
        if standing == "!":
            tile = tile._replace(ink=tile.ink if mark == "c" else _RED, edge=_RED)
        elif standing == "d":
            tile = tile._replace(ink=_FAINT[mark])
        if role := ringed.get(cell):
            lit = "#ffd23f" if mark == "c" else _INK
            is_a_reason = role is Role.REASON
            tile = tile._replace(ink=lit, edge=_RING) if is_a_reason else tile._replace(edge=_LAST)
        if colour := advised.get(cell):
            tile = tile._replace(fill=blend(tile.fill, colour, 0.3), edge=colour)
        return tile

    return look
