"""Mosaic's place in the arcade."""

import random

from pygame import FRect

from solvecade.core.grids import cells_of
from solvecade.mosaic.formats import is_mosaic
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.sheet import Sheet
from solvecade.play.games.cells import cell_of
from solvecade.play.mosaic import MosaicGame
from solvecade.play.saving.records import SavedGame
from solvecade.window.app import App
from solvecade.window.mosaic.game import MosaicScreen
from solvecade.window.mosaic.looks import RING, sheet_looks
from solvecade.window.mosaic.set_up import MosaicSetUp
from solvecade.window.screen import ArcadeGame
from solvecade.window.solo.grid import GridView
from solvecade.window.solo.replay import ReplayScreen
from solvecade.window.solo.tiles import paint_board
from solvecade.window.toolkit.canvas import Canvas
from solvecade.window.toolkit.ui import Ui

_PICTURED = [[*map(int, row)] for row in ("00110", "00101", "01100", "11010", "01001")]

_RULES = (
    (
        "The puzzle",
        "Mosaic is Minesweeper with the numbers showing. Each counts the mines in its 3x3 block, "
        "its own cell included. Mark every mine to win. There is one solution, and it needs no "
        "guess.",
    ),
    (
        "Marking",
        "Click for a mine, which is white, and right-click for a safe cell, which is cyan. Drag to "
        "mark several, and click again to clear. A number fades once its block is done, and is "
        "ringed in red if it can't be met.",
    ),
    (
        "Hint and the solver",
        "Hint points out a wrong mark, or lights up the numbers that settle some cells. Step and "
        "Solve let the solver mark them. A game with any of these sets no best time.",
    ),
)
_KEYS = (
    ("Arrows", "Choose a cell"),
    ("Space", "Mine, safe, then blank"),
    ("F, X", "Mine, safe"),
    ("A", "Mark what it settles"),
    ("H", "Hint"),
    ("S, P", "Step, solve"),
    ("U, Y", "Undo, redo"),
    ("R, F2", "Restart, new puzzle"),
    ("+, -", "Zoom"),
)


def _picture(canvas: Canvas, area: FRect) -> None:
    sheet = Sheet(Puzzle.of(_PICTURED))
    for x, y in cells_of(5, 5):
        if x + y < 6:
            sheet.mark((x, y), bool(_PICTURED[y][x]))
    paint_board(canvas, area, 5, sheet_looks(sheet, fades=False))


def _resume(app: App, saved: SavedGame) -> None:
    app.start(MosaicScreen(app, MosaicGame.resume(saved), random.Random(app.seed)))


def _replay(app: App, saved: SavedGame) -> None:
    game = MosaicGame.read(saved.transcript)
    view = GridView(app.controls, game.puzzle.width, game.puzzle.height)

    def paint(ui: Ui, area: FRect, sheet: Sheet, move: str | None) -> None:
        view.draw(ui, area, view.ringing(cell_of(move) if move else None, sheet_looks(sheet), RING))

    app.push(ReplayScreen(app, game, paint))


MOSAIC = ArcadeGame(
    kind=MosaicGame.KIND,
    title=MosaicGame.TITLE,
    blurb="Minesweeper with the numbers showing. Find every mine by logic alone.",
    rules=_RULES,
    keys=_KEYS,
    picture=_picture,
    set_up=lambda app: app.push(MosaicSetUp(app)),
    resume=_resume,
    replay=_replay,
    paste=lambda app, text: MosaicSetUp(app).open_puzzle(text),
    claims=is_mosaic,
)
