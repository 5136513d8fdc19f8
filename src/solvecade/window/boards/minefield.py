"""Minesweeper's board: how each cell looks, and clicking, flagging and chording."""

import functools

import pygame
from pygame import FRect

from solvecade.app.boards import Mark, Minefield, Overlay, Place, Role
from solvecade.core.grids import Cell, block
from solvecade.looks.colours import Theme
from solvecade.window.boards.grid import BOARD, GridBoard
from solvecade.window.boards.tiles import Looks, Tile, blend, paint_board
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.canvas import Canvas
from solvecade.window.toolkit.ui import Ui

_LEFT, _MIDDLE, _RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT
_RED, _WHITE = "#e5383f", "#ffffff"
_FLAG_MODE_HELP = (
    "Flag mode: click to flag a cell. Space still opens one. Click a number that has all its flags "
    "to open the rest around it."
)
_EMBLEM = ("001FH", "012HH", "01F3H", "1223H", "HFHHH")


class MinefieldBoard(GridBoard[Minefield]):
    def set_out(self) -> None:
        super().set_out()
        self._is_flag_mode = False
        self._is_chording = self._has_chorded = self._has_flagged = False
        self._overlay: Overlay | None = None
        self._chances_by_cell: dict[Place, Mark] = {}
        opened = ((row.index("0"), y) for y, row in enumerate(self.rows) if "0" in row)
        self.go_to(next(opened, self.cursor))

    @property
    def rows(self) -> tuple[str, ...]:
        return self.contents.rows

    @staticmethod
    def emblem(canvas: Canvas, area: FRect) -> None:
        faces = _faces(canvas.theme)
        paint_board(canvas, area, len(_EMBLEM), lambda cell: faces[_EMBLEM[cell[1]][cell[0]]])

    def tools(self) -> list[Button]:
        def toggle() -> None:
            self._is_flag_mode = not self._is_flag_mode

        return [Button("Flag mode", "flag", toggle, key=pygame.K_m, primary=self._is_flag_mode)]

    def help(self) -> str:
        return _FLAG_MODE_HELP if self._is_flag_mode else ""

    @property
    def _chances(self) -> dict[Place, Mark]:
        """The overlay's chances of a mine, by cell."""
        if (overlay := self.view.board.overlay) is not self._overlay:
            self._overlay, marks = overlay, overlay.marks if overlay else ()
            self._chances_by_cell = {mark.at: mark for mark in marks if mark.role is Role.CHANCE}
        return self._chances_by_cell

    def pointed_mark(self) -> Mark | None:
        return self._chances.get(self.attended or ())

    def looks(self, ui: Ui) -> Looks:
        theme, view, rows, faces = ui.theme, self.view, self.rows, _faces(ui.theme)
        roles, chances = {mark.at: mark.role for mark in view.board.marks}, self._chances
        pointed = self.pointed if view.board.may_move and not ui.controls.by_keyboard else None
        pressed = self._pressed() if view.board.may_move else []

        def look(cell: Cell) -> Tile:
            face = rows[cell[1]][cell[0]]
            tile = faces[face]
            if face == "H" and cell in pressed:
                return faces["0"]
            if face != "F" and (chance := chances.get(cell)):
                tile = _tinted(theme, chance.value or 0, chance.label, chance.is_proved)
                tile = tile._replace(edge=_RED) if face == "@" else tile
            elif face == "H" and cell == pointed:
                tile = Tile(theme.cover_hover)
            return _hinted(theme, tile, face, roles[cell]) if cell in roles else tile

        return look

    def mouse(self, button: int, is_down: bool) -> None:
        cell, held = self.pointed, self.host.controls.buttons_on(BOARD)
        is_open = cell is not None and self.rows[cell[1]][cell[0]].isdigit()
        if is_down:
            self._is_chording, self._has_chorded = button == _MIDDLE or len(held) > 1, False
            self._has_flagged = not is_open
            if cell and held == {_RIGHT} and not is_open:  # On a number, it may begin a chord.
                self._click("f", cell)
        elif self._is_chording:
            if cell and not self._has_chorded:
                self._click("r" if is_open else "c", cell)
            self._has_chorded = True
        elif cell and button == _LEFT:
            self._click("f" if self._is_flag_mode and not is_open else "r", cell)
        elif cell and button == _RIGHT and is_open and not self._has_flagged:
            self._click("f", cell)

    def key(self, key: int) -> bool:
        if key in (pygame.K_RETURN, pygame.K_KP_ENTER) and (new := self.view.command("new")):
            self.host.use(new, by_key=True)
        elif key in (pygame.K_SPACE, pygame.K_f):
            self._click("f" if key == pygame.K_f else "r", self.cursor)
        elif self.view.board.takes_digits and pygame.K_0 <= key <= pygame.K_8:
            self._click(chr(key), self.attended or self.cursor)
        else:
            return False
        return True

    def _click(self, letter: str, cell: Cell) -> None:
        if self.view.board.may_move:
            self.cursor = cell
            if self.send(f"{letter} {cell[0]} {cell[1]}"):
                self.host.play("tap")

    def _pressed(self) -> list[Cell]:
        """The cells that letting go would open."""
        cell, held = self.pointed, self.host.controls.buttons_on(BOARD)
        if cell is None or self._has_chorded or not (held and (self._is_chording or _LEFT in held)):
            return []
        if self._is_chording or self.rows[cell[1]][cell[0]].isdigit():
            return block(cell, *self.size)
        return [] if self._is_flag_mode else [cell]


@functools.cache
def _faces(theme: Theme) -> dict[str, Tile]:
    flag = Tile(theme.cover, ink=theme.flag, icon="flag")
    return {
        str(n): Tile(theme.uncovered, str(n), ink) for n, ink in enumerate(theme.numbers, 1)
    } | {
        "0": Tile(theme.uncovered),
        "H": Tile(theme.cover),
        "F": flag,
        "*": Tile(theme.uncovered, ink=theme.text, icon="mine"),
        "@": Tile(_RED, ink=_WHITE, icon="mine"),
        "X": flag._replace(fill=blend(theme.cover, _RED, 0.35), crossed=theme.text),
    }


def _hinted(theme: Theme, tile: Tile, face: str, role: Role) -> Tile:
    if role is Role.LAST:
        return tile if face == "@" else tile._replace(edge=theme.text)
    if role is Role.REASON:
        return tile._replace(fill=blend(tile.fill, theme.lit, 0.2), edge=theme.lit)
    if role is Role.HINT and face == "H":
        return Tile(tile.fill, "?", theme.text, edge=theme.lit)
    colour, icon = (theme.bad, "mine") if role is Role.MINE else (theme.good, "tick")
    if face != "H":
        return tile._replace(edge=colour)
    return Tile(blend(theme.cover, colour, 0.25), ink=theme.text, icon=icon, edge=colour)


@functools.lru_cache(maxsize=1024)
def _tinted(theme: Theme, chance: float, label: str, exact: bool) -> Tile:
    """A hidden cell, tinted by its chance of a mine: green if it is low, and red if it is high."""
    percent = round(100 * chance)
    if percent < 20:
        fill = blend(theme.cover, "#1fae6a", 0.65 * (1 - percent / 20))
    else:
        fill = blend(theme.cover, _RED, 0.6 * ((percent - 20) / 80) ** 0.7)
    if chance in (0, 1):
        return Tile(fill, ink=theme.text, icon="mine" if percent else "tick")
    return Tile(fill, f"{'' if exact else '~'}{label}", theme.text, small=True)
