"""The `solvecade` command: loading the subcommand that is named, and reporting any error."""

import errno
import io
import os
import pkgutil
import sys
import warnings
from collections.abc import Collection, Mapping
from typing import Annotated

import typer

from solvecade import __version__
from solvecade.app.catalog import GAMES
from solvecade.cli.common import ClosedPipeError, Seed, new_app, warn
from solvecade.cli.front_end import open_context, open_terminal, open_window
from solvecade.core.errors import InputError, SolvecadeError, describe

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def _app_for(words: list[str]) -> typer.Typer:
    app = new_app(add_completion=True, no_args_is_help=False)
    app.callback(invoke_without_command=True)(_arcade)
    commands = {"serve": "serve:serve", "scores": "saved:scores", "history": "saved:history"}
    commands |= {"practice": "learning:practice", "progress": "learning:progress"}
    commands |= {"print": "printing:app", "tasks": "tasks:tasks", "score": "tasks:score"}
    commands |= {game.kind: f"{game.kind}:COMMANDS" for game in GAMES}
    _add_commands(app, commands, words, {g.kind: f"{g.title}: {g.blurb}" for g in GAMES})
    return app


def _add_commands(
    app: typer.Typer, commands: Mapping[str, str], words: Collection[str], about: Mapping[str, str]
) -> None:
    """Add the commands that the words name, or all of them if they name none.

    Loading them all would slow every start. `commands` says where each is, as `module:name`.
    A group that has a description in `about` is listed in the help without being loaded.
    """
    is_completing = "_SOLVECADE_COMPLETE" in os.environ
    named = [name for name in commands if name in words or is_completing]
    for name, place in commands.items():
        if name in named or not (named or name in about):
            found = pkgutil.resolve_name(f"solvecade.cli.{place}")
            if isinstance(found, Mapping):
                _add_commands(group := new_app(), found, words, {})
                app.add_typer(group, name=name, help=about[name])
            elif isinstance(found, typer.Typer):
                app.add_typer(found, name=name)
            else:
                app.command(name)(found)
        elif name in about:
            app.add_typer(new_app(), name=name, short_help=about[name])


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
    if context.invoked_subcommand and seed is not None:
        raise InputError("put --seed after the command, as in `solvecade mines play --seed 1`")
    if context.invoked_subcommand is None:
        with open_context(seed) as app_context:
            if terminal or not open_window(app_context):
                open_terminal(app_context)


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
