"""What the commands that run jobs share."""

import sys
from pathlib import Path

from solvecade.cli.common import warn
from solvecade.connect.engine.assets import own_path
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.sealed import label_of
from solvecade.lab.connect import solving
from solvecade.lab.jobs import Where
from solvecade.lab.output import check_output


def compile_first(shape: Shape, where: Where) -> None:
    def tell() -> None:
        if sys.stderr.isatty():
            warn("Compiling the solver for this board, which is needed only once...")

    solving.compile_first(shape, where, tell)


def asset_output(kind: str, shape: Shape, output: Path | None, force: bool) -> Path:
    """Where a book or a network is to go. Whatever is at its usual place is ours."""
    if output is None:
        return own_path(kind, shape)
    if output.exists() and not output.is_file():
        raise InputError(f"{output} is not a file that a {kind} could take the place of")
    check_output(output, force, lambda path: label_of(path).get("kind") == kind)
    return output
