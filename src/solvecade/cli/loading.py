"""Loading every command would slow each start, so only those that are named are loaded."""

import os
import pkgutil
from collections.abc import Collection, Mapping

import typer

from solvecade.cli.common import new_app

Commands = Mapping[str, str]
"""Where each is, as `module:name`. It is a function, or more commands."""


def add_commands(
    app: typer.Typer, commands: Commands, words: Collection[str], about: Mapping[str, str]
) -> None:
    """With none among the words, all are listed, and `about` saves loading some for that."""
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
