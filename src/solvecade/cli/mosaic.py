"""The `solvecade mosaic` commands."""

import json
import random
from typing import Annotated

import typer

from solvecade.cli import front_end
from solvecade.cli.common import Json, Seed, Window, seconds_option, warn
from solvecade.core.errors import InputError
from solvecade.core.grids import place
from solvecade.core.limit import Deadline, Limit, OutOfTimeError
from solvecade.core.sizes import parse_size
from solvecade.mosaic import generation, solver
from solvecade.mosaic.formats import load_puzzle, write_id
from solvecade.mosaic.generation import Clues
from solvecade.mosaic.reading import Format

COMMANDS = {"play": "mosaic:play", "solve": "mosaic:solve", "generate": "mosaic:generate"}

_USUAL_SIZE = "10x10"

_Size = Annotated[str, typer.Option(metavar="WxH", help="The columns and rows, up to 255.")]
_Clues = Annotated[
    Clues, typer.Option(case_sensitive=False, help="Every number, or only those that are needed.")
]

_Format = Annotated[
    Format | None,
    typer.Option(
        case_sensitive=False,
        help="Whether what could be either, such as a blank edge, is cells or not.",
    ),
]

_UNIQUE = {
    True: "This is the only solution.",
    False: "There are other solutions too.",
    None: "There was no time to tell whether it is the only solution.",
}
_CHANGES = {True: "mine", False: "safe", None: "undo"}


def play(
    size: _Size = _USUAL_SIZE,
    clues: _Clues = Clues.ALL,
    board: Annotated[
        str | None, typer.Option(metavar="FILE|ID", help="Play this puzzle instead of a new one.")
    ] = None,
    format: _Format = None,
    window: Window = False,
    seed: Seed = None,
) -> None:
    """Solve one by hand, in the terminal, or with --window, in the window."""
    from solvecade.app.games.mosaic.game import MosaicGame

    rng = random.Random(seed)
    if board is None:
        game = MosaicGame.new(*parse_size(size), clues, rng, Limit())
    elif (size, clues) != (_USUAL_SIZE, Clues.ALL):
        raise InputError("--board has its own size and clues: leave out --size and --clues")
    else:
        game = MosaicGame.on(load_puzzle(board, format), rng)
    front_end.play(game, window, seed)


def solve(
    source: Annotated[
        str,
        typer.Argument(
            metavar="FILE|ID", help="A file, a Mosaic id or a link; - is standard input."
        ),
    ],
    format: _Format = None,
    steps: Annotated[
        bool, typer.Option("--steps", help="First show each step of propagation and backtracking.")
    ] = False,
    seconds: Annotated[float | None, seconds_option("--time", "Give up after this long.")] = None,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Find the mines, shown as 1, and whether they could lie any other way."""
    puzzle = load_puzzle(source, format)
    try:
        rows, unique = solver.solve(puzzle, Deadline.start(Limit(time=seconds)))
    except OutOfTimeError:
        warn(f"no solution was found in {seconds:g} s")
        raise typer.Exit(1) from None
    for number, changes in enumerate(solver.steps(puzzle) if steps else (), 1):
        for cell, change in changes:
            record = {"step": number, "cell": cell, "change": _CHANGES[change]}
            print(
                json.dumps(record) if as_json else f"# {number}: {place(cell)}: {_CHANGES[change]}"
            )
    if as_json:
        print(json.dumps({"solution": rows, "unique": unique}))
    else:
        print(*("".join(map(str, row)) for row in rows), f"# {_UNIQUE[unique]}", sep="\n")
    raise typer.Exit(1 if unique is None else 0)


def generate(
    size: _Size = _USUAL_SIZE, clues: _Clues = Clues.ALL, as_json: Json = False, seed: Seed = None
) -> None:
    """Make a puzzle that has one solution, which deduction finds."""
    puzzle = generation.generate(*parse_size(size), clues, random.Random(seed), Deadline())
    if as_json:
        rows = [[None if shown == "." else int(shown) for shown in row] for row in puzzle.rows]
        record = {"width": puzzle.width, "height": puzzle.height, "clues": rows}
        print(json.dumps(record | {"id": write_id(puzzle)}))
    else:
        print(puzzle)
