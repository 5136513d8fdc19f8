"""`connect play`."""

from typing import Annotated

import typer

from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.games.connect.settings import FullColumn, Preset, Settings, Start
from solvecade.cli import front_end
from solvecade.cli.common import Seed, Window, count_option, seconds_option
from solvecade.cli.connect.inputs import flags_from, read_argument
from solvecade.cli.connect.options import InputFormat, MoveTime, OwnConnect, OwnSize, Python, Turn
from solvecade.core.errors import InputError

_USUAL = Settings()
_FIRST, _SECOND = _USUAL.players


def play(
    first: Annotated[str, typer.Option(metavar="PLAYER", help="The first seat.")] = _FIRST,
    second: Annotated[str, typer.Option(metavar="PLAYER", help="The second seat.")] = _SECOND,
    start: Annotated[
        Start, typer.Option(case_sensitive=False, help="The seat that plays X, and moves first.")
    ] = _USUAL.start,
    size: OwnSize = None,
    connect: OwnConnect = None,
    moves: Annotated[
        str,
        typer.Option(
            "--moves",
            metavar="MOVES",
            help="Start after moves such as 4453, or from a grid, a link or a file.",
        ),
    ] = "",
    format: InputFormat = None,
    turn: Turn = None,
    move_time: MoveTime = None,
    python: Python = None,
    turn_limit: Annotated[
        float | None, seconds_option("--turn-limit", "A human who takes longer loses the turn.")
    ] = None,
    full_column: Annotated[
        FullColumn,
        typer.Option(
            case_sensitive=False, help="Whether a full column is asked again, or costs the turn."
        ),
    ] = _USUAL.full_column,
    swap: Annotated[
        bool, typer.Option("--swap", help="The pie rule: O may take over X's first disc.")
    ] = False,
    preset: Annotated[
        Preset | None, typer.Option(case_sensitive=False, help="A board with a start of its own.")
    ] = None,
    pause_every: Annotated[
        int,
        count_option("Two computers wait for Enter every N moves; 0 for never.", least=0),
    ] = front_end.PAUSE_EVERY,
    window: Window = False,
    seed: Seed = None,
) -> None:
    """Play in the terminal, or with --window, in the window.

    PLAYER is human, human:NAME, easy, medium, hard, perfect, level:1 to level:10, leftmost, random,
    greedy, paths, chains, minimax, minimax:DEPTH, module:name for a Player or a function,
    run:COMMAND, or a Kaggle bot's file. Those three are code that runs with your rights.
    """
    if preset and (size, connect, moves) != (None, None, ""):
        raise InputError(f"{preset} has its own size, line length and start")
    opening = read_argument(moves, flags_from(size, connect, False, format, turn))
    settings = (
        Settings(
            players=(first, second),
            start=start,
            move_time=move_time or _USUAL.move_time,
            flat_clock=move_time is not None,
            python=python,
            turn_limit=turn_limit,
            full_column=full_column,
            seed=seed,
            swap=swap,
        )
        .starting_at(opening)
        .with_preset(preset)
    )
    if swap and not settings.has_pie_rule:
        raise InputError(
            "the pie rule is for a game from the start, so leave out --moves or --swap"
        )
    front_end.play(ConnectGame.new(settings, opening.first_colour), window, seed, pause_every)
