"""Opening a position from the clipboard."""

import dataclasses
import functools

from solvecade.connect import Side
from solvecade.connect.board import start_of, text_of
from solvecade.play.connect.pasting import from_clipboard
from solvecade.play.connect.record import Record
from solvecade.play.connect.series import Series
from solvecade.play.games.connect.seats import human_name
from solvecade.play.games.connect.settings import Settings, Start
from solvecade.window.app import App
from solvecade.window.connect.game import ConnectScreen, play_on
from solvecade.window.connect.review import ReviewScreen


def open_moves(app: App, text: str, settings: Settings) -> None:
    """A finished game goes to review. Any other is played on, by a human first if possible."""
    board = (entry := from_clipboard(text, settings.shape)).board
    settings = settings.starting_at(entry._replace(text=entry.written))
    if board.outcome():
        grid = text_of(start_of(board)) if entry.is_grid else ""
        unknown = dataclasses.replace(settings, players=("human:Red", "human:Yellow"), opening=grid)
        record = dataclasses.replace(Record.opening(settings), settings=unknown)
        ReviewScreen.opener(app, record, functools.partial(play_on, app))()
        return
    mover = int(human_name(settings.players[0]) is None)
    start = Start.FIRST if mover == (board.turn is Side.SECOND) else Start.SECOND
    series = Series(dataclasses.replace(settings, start=start), app.store)
    app.start(ConnectScreen(app, series, series.new_game()))
