"""`connect explore`."""

from typing import Annotated

import typer

from solvecade.app.activities.duel_analysis import Analysis
from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.record import Record
from solvecade.cli.common import Window
from solvecade.cli.connect.inputs import flags_from, read_argument
from solvecade.cli.connect.options import InputFormat, OwnConnect, OwnSize, Saved, Turn, ZeroBased
from solvecade.cli.front_end import open_context, show
from solvecade.cli.saved import saved_duel
from solvecade.core.errors import InputError


def explore(
    moves: Annotated[
        str, typer.Argument(help="Moves, as in 4453; a grid; a link; or a file.")
    ] = ".",
    size: OwnSize = None,
    connect: OwnConnect = None,
    zero_based: ZeroBased = False,
    format: InputFormat = None,
    turn: Turn = None,
    saved: Saved = None,
    window: Window = False,
) -> None:
    """Open the analysis board: play either side, and the coach explains each position."""
    if saved and moves != ".":
        raise InputError("give either moves or --saved, not both")
    entry = read_argument(moves, flags_from(size, connect, zero_based, format, turn))
    record = Record(ConnectGame.for_study(entry.board, entry.first_colour))
    with open_context() as context:
        show(context, Analysis(context, saved_duel(context, saved) if saved else record), window)
