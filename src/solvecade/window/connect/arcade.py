"""Connect-N's place in the arcade."""

import dataclasses
import functools

from pygame import FRect

from solvecade.connect import Board, Side
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.play.connect.pasting import is_a_game
from solvecade.play.connect.record import KIND, Record
from solvecade.play.connect.series import Series
from solvecade.play.saving.records import SavedGame
from solvecade.window.app import App
from solvecade.window.connect.drawing import Grid, draw_board
from solvecade.window.connect.game import ConnectScreen, play_on
from solvecade.window.connect.pasted import open_moves
from solvecade.window.connect.review import ReviewScreen
from solvecade.window.connect.set_up import SetUp
from solvecade.window.screen import ArcadeGame
from solvecade.window.toolkit.canvas import Canvas

_PICTURED = Board.from_moves("4453325546634")

_RULES = (
    (
        "The game",
        "Take turns to drop a disc into a column, where it falls to the lowest free cell. The "
        "first to make a line, across, up or diagonally, wins. A full board without one is a draw.",
    ),
    (
        "Hint and Values",
        "Hint names a good move, and why. Values shows what each column leads to with perfect "
        "play: a triangle points up for a win and down for a loss, and a bar is a draw. A hollow "
        "shape with a question mark is an estimate.",
    ),
    (
        "Review",
        "After a game, the coach judges every move and finds the one that threw it. Try again "
        "from there until you find a better one.",
    ),
    (
        "Saving",
        "Each move is saved as you make it. A game with a hint, the values or an undo in it is "
        "marked, and sets no best time.",
    ),
)
_KEYS = (
    ("Arrows", "Choose a column"),
    ("Enter", "Drop the disc"),
    ("1 to 9", "Drop in that column"),
    ("U", "Undo"),
    ("Y", "Redo"),
    ("H", "Hint"),
    ("V", "Values on or off"),
    ("R", "Restart"),
    ("P", "Pause two computers"),
)


def _picture(canvas: Canvas, area: FRect) -> None:
    draw_board(canvas, Grid.fit(canvas, area, _PICTURED), _PICTURED, Side.FIRST)


def _resume(app: App, saved: SavedGame) -> None:
    app.start(ConnectScreen(app, *Series.resume(saved, app.store)))


def _replay(app: App, saved: SavedGame) -> None:
    on_help = None if saved.finished else functools.partial(app.store.mark_helped, saved.id)
    app.push(
        ReviewScreen(app, Record.read(saved.transcript), functools.partial(play_on, app), on_help)
    )


def _paste(app: App, text: str) -> None:
    """Bare moves are for the standard board, or if they can't be, for the one last set up."""
    settings = SetUp(app).settings
    try:
        open_moves(app, text, dataclasses.replace(settings, shape=Shape()))
    except InputError:
        open_moves(app, text, settings)


CONNECT = ArcadeGame(
    kind=KIND,
    title="Connect-N",
    blurb="Four in a row, or any line on any board, with ten levels of computer and a coach.",
    rules=_RULES,
    keys=_KEYS,
    picture=_picture,
    set_up=lambda app: app.push(SetUp(app)),
    resume=_resume,
    replay=_replay,
    paste=_paste,
    claims=is_a_game,
)
