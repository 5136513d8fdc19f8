"""How each cell of a minefield looks."""

import functools
from collections.abc import Collection

from solvecade.core.clues.hints import Hint
from solvecade.core.grids import Cell
from solvecade.mines.analysis import Analysis
from solvecade.mines.field import Field
from solvecade.window.solo.tiles import Looks, Tile, blend
from solvecade.window.toolkit.theme import Theme

_RED, _WHITE = "#e5383f", "#ffffff"


def field_looks(
    theme: Theme,
    field: Field,
    hint: Hint | None = None,
    chances: Analysis | None = None,
    pressed: Collection[Cell] = (),
    pointed: Cell | None = None,
) -> Looks:
    faces = faces_in(theme)
    lit = hint.clues | hint.safe | hint.mines | {hint.guess} if hint else ()

    def look(cell: Cell) -> Tile:
        face = field.face(cell)
        tile = faces[face]
        if face == "H":
            if cell in pressed:
                return faces["0"]
            if chances:
                tile = _chance(theme, chances.probabilities[cell[1]][cell[0]] or 0, chances.exact)
            elif cell == pointed:
                tile = Tile(theme.cover_hover)
        return _hinted(theme, tile, face, cell, hint) if hint and cell in lit else tile

    return look


@functools.cache
def faces_in(theme: Theme) -> dict[str, Tile]:
    flag = Tile(theme.cover, ink=theme.flag, icon="flag")
    return {
        str(n): Tile(theme.uncovered, str(n), ink) for n, ink in enumerate(theme.numbers, 1)
    } | {
        "0": Tile(theme.uncovered),
        "H": Tile(theme.cover),
        "F": flag,
        "mine": Tile(theme.uncovered, ink=theme.text, icon="mine"),
        "hit": Tile(_RED, ink=_WHITE, icon="mine"),
        "wrong": flag._replace(fill=blend(theme.cover, _RED, 0.35), crossed=theme.text),
    }


def _hinted(theme: Theme, tile: Tile, face: str, cell: Cell, hint: Hint) -> Tile:
    if cell in hint.clues:
        return tile._replace(fill=blend(tile.fill, theme.lit, 0.2), edge=theme.lit)
    if cell == hint.guess:
        return Tile(tile.fill, "?", theme.text, edge=theme.lit)
    colour, icon = (theme.good, "tick") if cell in hint.safe else (theme.bad, "mine")
    if face != "H":
        return tile._replace(edge=colour)
    return Tile(blend(theme.cover, colour, 0.25), ink=theme.text, icon=icon, edge=colour)


def _chance(theme: Theme, chance: float, exact: bool) -> Tile:
    if chance in (0, 1):
        return _tinted(theme, 100 * int(chance), exact)
    return _tinted(theme, min(99, max(1, round(100 * chance))), exact)


@functools.cache
def _tinted(theme: Theme, percent: int, exact: bool) -> Tile:
    """Green for the safest, through the plain cover, to red."""
    if percent < 20:
        fill = blend(theme.cover, "#1fae6a", 0.65 * (1 - percent / 20))
    else:
        fill = blend(theme.cover, _RED, 0.6 * ((percent - 20) / 80) ** 0.7)
    if percent in (0, 100):
        return Tile(fill, ink=theme.text, icon="mine" if percent else "tick")
    return Tile(fill, f"{'' if exact else '~'}{percent}", theme.text, small=True)
