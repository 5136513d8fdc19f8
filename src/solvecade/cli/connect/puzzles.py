"""`connect puzzles`."""

import itertools
import json
import random
from typing import Annotated

import typer

from solvecade.cli.common import Json, Seed, count_option
from solvecade.cli.connect.options import Connect, Memory, NoBook, Size, shape_from
from solvecade.connect.engine.engine import DEFAULT_MEGABYTES, Options
from solvecade.connect.notation import format_moves
from solvecade.connect.puzzles.making import make_puzzles
from solvecade.connect.puzzles.puzzle import Puzzle, Theme, theme_named
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline
from solvecade.terminal.progress import progress_bar


def puzzles(
    count: Annotated[int, count_option("How many to make.")] = 10,
    theme: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"One of {', '.join(Theme)}.")
    ] = None,
    size: Size = "7x6",
    connect: Connect = 4,
    no_book: NoBook = False,
    memory: Memory = DEFAULT_MEGABYTES,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Make new puzzles, from the mistakes in games between levels.

    Each line has the moves so far, the solution with its replies, a rating and the themes.
    """
    shape, wanted = shape_from(size, connect), None if theme is None else theme_named(theme)
    options, made = Options(memory, 1, not no_book), 0
    found = make_puzzles(shape, random.Random(seed), wanted, options, Deadline())
    with progress_bar() as report:
        report("Making puzzles", 0, count)
        for made, puzzle in enumerate(itertools.islice(found, count), 1):
            print(_as_json(puzzle, shape) if as_json else _as_text(puzzle, shape), flush=True)
            report("Making puzzles", made, count)
    if made < count:
        raise InputError(f"no {'more ' if made else ''}such puzzles could be found on this board")


def _as_json(puzzle: Puzzle, shape: Shape) -> str:
    size = {"width": shape.width, "height": shape.height, "connect": shape.connect}
    return json.dumps(puzzle._asdict() | ({} if shape == Shape() else size))


def _as_text(puzzle: Puzzle, shape: Shape) -> str:
    solution = format_moves(puzzle.solution, shape.width)
    return f"{puzzle.moves} {solution} {puzzle.rating} {','.join(puzzle.themes)}"
