"""The `solvecade connect` commands. Private."""

import importlib
from collections.abc import Collection

import typer

__all__: list[str] = []

_MODULES = {"play": "play", "solve": "solve", "analyze": "solve"}
_MODULES |= {
    name: name for name in ("review", "match", "replay", "grade", "label", "train", "book")
}


def add_commands(app: typer.Typer, words: Collection[str]) -> None:
    """Only those among the words are loaded, for a quick start. With none there, all are."""
    for name in [name for name in _MODULES if name in words] or _MODULES:
        module = importlib.import_module(f"{__name__}.{_MODULES[name]}")
        if name == "book":
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(getattr(module, name))
