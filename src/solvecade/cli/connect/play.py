"""`connect play`."""

import contextlib
from typing import TYPE_CHECKING, Annotated

import typer

from solvecade.cli.common import Seed, Window, seconds_option
from solvecade.cli.connect.options import Connect, MoveTime, Python, Size, shape_from
from solvecade.cli.front_end import open_window, terminal_session
from solvecade.play.connect.series import Series
from solvecade.play.connect.settings import PAUSE_EVERY, FullColumn, Settings, Start
from solvecade.play.saving.store import Store

if TYPE_CHECKING:
    from solvecade.window.app import App

_USUAL = Settings()
_FIRST, _SECOND = _USUAL.players


def play(
    first: Annotated[str, typer.Option(metavar="PLAYER", help="The first seat.")] = _FIRST,
    second: Annotated[str, typer.Option(metavar="PLAYER", help="The second seat.")] = _SECOND,
    start: Annotated[
        Start, typer.Option(case_sensitive=False, help="The seat that plays X, and moves first.")
    ] = _USUAL.start,
    size: Size = "7x6",
    connect: Connect = 4,
    moves: Annotated[
        str, typer.Option("--moves", metavar="MOVES", help="Start after these moves, such as 4453.")
    ] = "",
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
    pause_every: Annotated[
        int,
        typer.Option(
            min=0, metavar="N", help="Two computers wait for Enter every N moves; 0 for never."
        ),
    ] = PAUSE_EVERY,
    window: Window = False,
    seed: Seed = None,
) -> None:
    """Play in the terminal, or with --window, in the window.

    PLAYER is human, human:NAME, easy, medium, hard, perfect, level:1 to level:10, leftmost, random,
    greedy, paths, chains, minimax, minimax:DEPTH, module:Class for a subclass of Player, or a
    Kaggle bot's file, which is code that runs with your rights.
    """
    settings = Settings(
        shape=shape_from(size, connect),
        players=(first, second),
        start=start,
        opening=moves,
        move_time=move_time or _USUAL.move_time,
        flat_clock=move_time is not None,
        python=python,
        turn_limit=turn_limit,
        full_column=full_column,
        seed=seed,
    )
    with contextlib.closing(Store()) as store:
        series = Series(settings, store)  # A bad player or move is refused before anything opens.

        def begin(app: "App") -> None:
            from solvecade.window.connect.game import ConnectScreen

            app.push(ConnectScreen(app, series, series.new_game()))

        if not (window and open_window(store, begin, seed)):
            from solvecade.terminal.connect.game import play_series

            with terminal_session() as console:
                play_series(console, series, pause_every)
