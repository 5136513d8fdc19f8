"""The options that the `mines` commands share."""

import sys
from typing import Annotated

import typer

from solvecade.cli.common import warn
from solvecade.core.clues.logic import Logic
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline
from solvecade.core.sizes import parse_size
from solvecade.mines.engine.engine import is_compiled, mines_kernel
from solvecade.mines.rules import SIZES, FirstClick, Level, Rules, usual_mines

LevelName = Annotated[Level | None, typer.Option(case_sensitive=False, help="A standard board.")]
Size = Annotated[str | None, typer.Option(metavar="WxH", help="A custom board, up to 255x255.")]
Mines = Annotated[int | None, typer.Option(metavar="N", help="How many mines it has.")]
Opening = Annotated[
    FirstClick, typer.Option(case_sensitive=False, help="What the first click is sure to be.")
]


def rules_given(
    default: Level,
    level: Level | None,
    size: str | None,
    mines: int | None,
    first_click: FirstClick,
    no_guess: bool,
    logic: Logic | None = None,
) -> Rules:
    if level and (size or mines is not None):
        raise InputError("give either --level, or --size and --mines")
    width, height = SIZES[default][:2] if size is None else parse_size(size)
    mines = usual_mines(width, height) if mines is None else mines
    return Rules(width, height, mines, first_click, no_guess, logic)


def wait_for_the_compiler() -> None:
    if not is_compiled() and sys.stderr.isatty():
        warn("Compiling the solver, which is needed only once...")
    mines_kernel().wait(Deadline())
