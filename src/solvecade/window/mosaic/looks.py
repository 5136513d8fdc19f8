"""How each cell of a Mosaic looks: a mine is white, and a safe cell cyan."""

from solvecade.core.clues.hints import Hint
from solvecade.core.grids import Cell
from solvecade.mosaic.sheet import Sheet
from solvecade.window.solo.tiles import Looks, Tile, blend

MINE, SAFE, RING = "#ffffff", "#22c3dc", "#ffb400"

_BLANK, _BLANK_INK, _INK, _RED = "#46567f", "#f2f5fc", "#101a30", "#d81f2a"
_FAINT = {MINE: "#8a93a8", SAFE: "#127c8e"}


def sheet_looks(sheet: Sheet, hint: Hint | None = None, fades: bool = True) -> Looks:
    """A clue that can't be met is ringed in red. With `fades`, one whose block is done fades."""
    rows, unmarked = sheet.puzzle.rows, False if sheet.is_solved and fades else None

    def look(cell: Cell) -> Tile:
        mark, shown = sheet.marks.get(cell, unmarked), rows[cell[1]][cell[0]].strip(".")
        fill = _BLANK if mark is None else MINE if mark else SAFE
        tile = Tile(fill, shown, _BLANK_INK if mark is None else _INK)
        if shown and sheet.is_broken(cell):
            tile = tile._replace(ink=tile.ink if mark is None else _RED, edge=_RED)
        elif shown and fades and sheet.is_done(cell):
            tile = tile._replace(ink=_FAINT[fill])
        if hint and (cell in hint.safe or cell in hint.mines):
            advised = MINE if cell in hint.mines else SAFE
            tile = tile._replace(fill=blend(fill, advised, 0.3), edge=advised)
        if hint and cell in hint.clues:
            is_advised = cell in hint.safe or cell in hint.mines
            ink = "#ffd23f" if mark is None else _INK
            tile = tile._replace(ink=ink, edge=tile.edge if is_advised else RING)
        return tile

    return look
