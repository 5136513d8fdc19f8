"""Minesweeper's place in the arcade."""

from pygame import FRect

from solvecade.mines.field import Field
from solvecade.mines.formats import is_minesweeper
from solvecade.play.games.cells import cell_of
from solvecade.play.mines import MinesGame
from solvecade.play.saving.records import SavedGame
from solvecade.window.app import App
from solvecade.window.mines.game import MinesScreen
from solvecade.window.mines.looks import faces_in, field_looks
from solvecade.window.mines.set_up import MinesSetUp
from solvecade.window.screen import ArcadeGame
from solvecade.window.solo.grid import GridView
from solvecade.window.solo.replay import ReplayScreen
from solvecade.window.solo.tiles import paint_board
from solvecade.window.toolkit.canvas import Canvas
from solvecade.window.toolkit.ui import Ui

_PICTURED = ("001FH", "012HH", "01F3H", "1223H", "HFHHH")

_RULES = (
    (
        "The game",
        "Open every cell that has no mine. A number counts the mines in the eight cells around it. "
        "Right-click to flag a mine, or use Flag mode. Click a number that has all its flags to "
        "open the rest around it.",
    ),
    (
        "Hint, Chances and the solver",
        "Hint lights up the numbers that prove a cell, and says why. Chances shows each cell's "
        "exact chance of a mine. Step and Solve let the solver play. None of them trusts your "
        "flags, and a game with any of them sets no best time.",
    ),
    (
        "Mosaic",
        "A starts a board on which every number shows, B solves it by backtracking while you "
        "watch, and C comes back to your game as it was.",
    ),
)
_KEYS = (
    ("Arrows", "Choose a cell"),
    ("Space", "Open it, or chord"),
    ("F", "Flag it"),
    ("M", "Flag mode on or off"),
    ("H, V", "Hint, chances"),
    ("S, P", "Step, solve"),
    ("U, Y", "Undo, redo"),
    ("Enter, F2", "New game"),
    ("+, -", "Zoom"),
)


def _picture(canvas: Canvas, area: FRect) -> None:
    faces = faces_in(canvas.theme)
    paint_board(canvas, area, len(_PICTURED), lambda cell: faces[_PICTURED[cell[1]][cell[0]]])


def _replay(app: App, saved: SavedGame) -> None:
    game = MinesGame.read(saved.transcript)
    view = GridView(app.controls, game.rules.width, game.rules.height)

    def paint(ui: Ui, area: FRect, field: Field, move: str | None) -> None:
        last = cell_of(move) if move else None
        view.draw(ui, area, view.ringing(last, field_looks(ui.theme, field), ui.theme.lit))

    app.push(ReplayScreen(app, game, paint))


MINES = ArcadeGame(
    kind=MinesGame.KIND,
    title=MinesGame.TITLE,
    blurb="Clear the field, with no-guess boards, hints that say why, and exact chances.",
    rules=_RULES,
    keys=_KEYS,
    picture=_picture,
    set_up=lambda app: app.push(MinesSetUp(app)),
    resume=lambda app, saved: app.start(MinesScreen(app, MinesGame.resume(saved))),
    replay=_replay,
    paste=lambda app, text: MinesSetUp(app).open_board(text),
    claims=is_minesweeper,
)
