"""Loading every command would slow each start, so only those that are named are loaded."""

import os
import pkgutil
from collections.abc import Collection, Mapping

import typer

from solvecade.cli.common import new_app

Commands = Mapping[str, str]
"""Where each command is, as `module:name`. That names a function, or a group of commands."""


def add_commands(
    app: typer.Typer, commands: Commands, words: Collection[str], about: Mapping[str, str]
) -> None:
    """Add the commands that the words name, or all of them if they name none.

    A group that has a description in `about` is listed in the help without being loaded.
    """
    is_completing = "_SOLVECADE_COMPLETE" in os.environ
    named = [name for name in commands if name in words or is_completing]
    for name, place in commands.items():
        if name in named or not (named or name in about):
            found = pkgutil.resolve_name(f"solvecade.cli.{place}")
            if isinstance(found, Mapping):
                add_commands(group := new_app(), found, words, {})
                app.add_typer(group, name=name, help=about[name])
            elif isinstance(found, typer.Typer):
                app.add_typer(found, name=name)
            else:
                app.command(name)(found)
        elif name in about:
            app.add_typer(new_app(), name=name, short_help=about[name])
