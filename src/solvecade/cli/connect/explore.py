"""`connect explore`."""

from typing import Annotated

import typer

from solvecade.cli.common import Window
from solvecade.cli.connect.inputs import flags_from, read_argument
from solvecade.cli.connect.options import InputFormat, OwnConnect, OwnSize, Turn, ZeroBased
from solvecade.cli.front_end import open_room, show
from solvecade.app import history
from solvecade.app.games.connect.game import ConnectGame


def explore(
    moves: Annotated[
        str, typer.Argument(help="Moves, as in 4453; a grid; a link; or a file.")
    ] = ".",
    size: OwnSize = None,
    connect: OwnConnect = None,
    zero_based: ZeroBased = False,
    format: InputFormat = None,
    turn: Turn = None,
    window: Window = False,
) -> None:
    """Open the analysis board: play either side, and the coach explains each position."""
    entry = read_argument(moves, flags_from(size, connect, zero_based, format, turn))
    game = ConnectGame.for_study(entry.board, is_x_red=entry.first_colour != "yellow")
    with open_room() as room:
        show(history.analyse(room, game), window)
