"""The `solvecade` command, and how every run of it ends."""

import errno
import io
import os
import sys
import warnings
from typing import Annotated

import typer

from solvecade import __version__
from solvecade.cli.common import ClosedPipeError, Seed, new_app, warn
from solvecade.cli.front_end import PAUSE_EVERY, open_room, open_window, terminal_session
from solvecade.cli.loading import add_commands
from solvecade.core.errors import SolvecadeError, describe
from solvecade.play.catalog import GAMES

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def _app_for(words: list[str]) -> typer.Typer:
    app = new_app(add_completion=True, no_args_is_help=False)
    app.callback(invoke_without_command=True)(_arcade)
    commands = {"serve": "serve:serve", "scores": "saved:scores", "history": "saved:history"}
    commands |= {"practice": "learning:practice", "progress": "learning:progress"}
    commands |= {game.kind: f"{game.kind}:COMMANDS" for game in GAMES}
    add_commands(app, commands, words, {g.kind: f"{g.title}: {g.blurb}" for g in GAMES})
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
        with open_room(seed) as room:
            if terminal or not open_window(room):
                from solvecade.terminal import menu, prompt

                with terminal_session() as console:
                    prompt.run(console, menu.set_up(console, room), PAUSE_EVERY)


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
        _discard_output()
    except (SolvecadeError, OSError) as error:
        # Whatever writes a file names it in the error, so a bare one comes from printing.
        if isinstance(error, OSError) and error.errno in _NO_ROOM and not error.filename:
            _discard_output()
            warn(f"error: can't write standard output: {error.strerror}")
        else:
            warn(f"error: {error}")
        sys.exit(2)
    except Exception as error:
        if os.environ.get("SOLVECADE_DEBUG"):
            raise
        warn(
            f"error: a fault in Solvecade itself ({describe(error)}); SOLVECADE_DEBUG=1 shows where"
        )
        sys.exit(2)


def _discard_output() -> None:
    """Python flushes standard output as it exits, and would complain when that failed again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
