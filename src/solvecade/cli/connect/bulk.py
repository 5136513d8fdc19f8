"""What the commands that run jobs share."""

import sys
from collections.abc import Iterable
from pathlib import Path

from solvecade.cli.common import warn
from solvecade.connect import player
from solvecade.connect.engine.assets import own_path
from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.players.kaggle.bot import KaggleBot
from solvecade.connect.players.kaggle.log import Log
from solvecade.connect.players.searching import Searching
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline
from solvecade.core.sealed import label_of
from solvecade.lab.jobs import Where
from solvecade.lab.output import check_output

_MOST_FORFEITS_TOLD = 10


def compile_first(shape: Shape, where: Where) -> None:
    """Or each of this machine's workers would compile the same code."""
    if where.scheduler is None:
        kernel = Engine(shape, Options(book=False)).prepare()
        if not kernel.wait(Deadline().within(1)) and sys.stderr.isatty():
            warn("Compiling the solver for this board, which is needed only once...")
        kernel.wait(Deadline())


def asset_output(kind: str, shape: Shape, output: Path | None, force: bool) -> Path:
    """Where a book or a network is to go. Whatever is at its usual place is ours."""
    if output is None:
        return own_path(kind, shape)
    if output.exists() and not output.is_file():
        raise InputError(f"{output} is not a file that a {kind} could take the place of")
    check_output(output, force, lambda path: label_of(path).get("kind") == kind)
    return output


class Entrants:
    """Making one checks the players' names, before any work starts."""

    def __init__(self, names: Iterable[str], python: str | None) -> None:
        made = {name: player(name, python=python) for name in names}
        self.any_searches = any(isinstance(one, Searching) for one in made.values())
        self._logs = {name: one.log for name, one in made.items() if isinstance(one, KaggleBot)}
        self._sizes = {name: _size_of(log) for name, log in self._logs.items()}
        self._forfeits = 0

    def tell_of_forfeit(self, name: str, occasion: str, reason: str) -> None:
        self._forfeits += 1
        if self._forfeits <= _MOST_FORFEITS_TOLD:
            warn(f"{name} forfeits {occasion}: {reason}")
        elif self._forfeits == _MOST_FORFEITS_TOLD + 1:
            warn("More forfeits follow, which are only counted.")

    def tell_of_logs(self) -> None:
        for name, log in self._logs.items():
            if _size_of(log) != self._sizes[name]:
                warn(f"The log of {name} is {log.path}")


def _size_of(log: Log) -> int:
    try:
        return log.path.stat().st_size
    except OSError:
        return 0
