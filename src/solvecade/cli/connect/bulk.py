"""What the commands that run jobs share."""

import sys
from collections.abc import Callable
from pathlib import Path

from solvecade.cli.common import warn
from solvecade.connect.engine.assets import own_path
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.jobs import Executor
from solvecade.core.sealed import label_of
from solvecade.lab.connect import solving


def compile_first(shape: Shape, executor: Executor) -> None:
    def explain_the_wait() -> None:
        if sys.stderr.isatty():
            warn("Compiling the solver for this board, which is needed only once...")

    solving.compile_first(shape, executor, explain_the_wait)


def asset_output(kind: str, shape: Shape, output: Path | None, force: bool) -> Path:
    """The path for a book or a network. A file at the default path may always be replaced."""
    if output is None:
        return own_path(kind, shape)
    if output.exists() and not output.is_file():
        raise InputError(f"{output} is not a file that a {kind} could take the place of")
    check_replaceable(output, force, lambda path: label_of(path).get("kind") == kind)
    return output


def check_replaceable(path: Path, force: bool, is_ours: Callable[[Path], bool]) -> None:
    """Refuse to write over a file that this command did not make, unless forced to."""
    if path.is_file() and not (force or path.stat().st_size == 0 or is_ours(path)):
        raise InputError(f"{path} exists: choose another --output, or overwrite it with --force")
