"""The `solvecade` command, and how every run of it ends."""

import importlib
import io
import os
import sys
import warnings
from typing import Annotated

import typer

from solvecade import __version__
from solvecade.cli import connect, saved
from solvecade.cli.common import ClosedPipeError, Seed, new_app, warn
from solvecade.cli.front_end import open_store, open_window, terminal_session
from solvecade.core.errors import SolvecadeError, describe

_GAMES = {
    "connect": "Connect-N: Connect 4 on any board, with any line length.",
    "mines": "Minesweeper: play it, and get each cell's exact chance.",
    "mosaic": "Mosaic: Minesweeper with the numbers showing.",
    "hanoi": "The Tower of Hanoi: play it, and get the shortest way out of any position.",
}


def _app_for(words: list[str]) -> typer.Typer:
    """Loading every game would slow each start, so only one that is named gets its commands."""
    app = new_app(add_completion=True, no_args_is_help=False)
    app.callback(invoke_without_command=True)(_arcade)
    app.command()(saved.scores)
    app.command()(saved.history)
    for name, about in _GAMES.items():
        game = new_app()
        is_wanted = name in words or "_SOLVECADE_COMPLETE" in os.environ
        if is_wanted and name == "connect":
            connect.add_commands(game, words)
        elif is_wanted:
            game = importlib.import_module(f"solvecade.cli.{name}").app
        app.add_typer(game, name=name, help=about)
    return app


def _arcade(
    context: typer.Context,
    terminal: Annotated[
        bool, typer.Option("--terminal", help="Open the menu in the terminal.")
    ] = False,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
    seed: Seed = None,
) -> None:
    """An arcade that plays and solves its own games. With no command, it opens the window."""
    if version:
        print(f"solvecade {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        with open_store() as store:
            if terminal or not open_window(store, seed=seed):
                from solvecade.terminal.menu import run_menu

                with terminal_session() as console:
                    run_menu(console, store, seed)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    warnings.showwarning = lambda message, *_: warn(f"warning: {message}")
    try:
        _app_for(sys.argv[1:])(prog_name="solvecade")
    except KeyboardInterrupt:
        sys.exit(130)
    except ClosedPipeError:
        # Python would complain as it flushes the pipe on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (SolvecadeError, OSError) as error:
        warn(f"error: {error}")
        sys.exit(2)
    except Exception as error:
        if os.environ.get("SOLVECADE_DEBUG"):
            raise
        warn(
            f"error: a fault in Solvecade itself ({describe(error)}); SOLVECADE_DEBUG=1 shows where"
        )
        sys.exit(2)
