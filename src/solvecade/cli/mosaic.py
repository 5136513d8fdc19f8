"""The `solvecade mosaic` commands."""

import itertools
import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from solvecade.cli import front_end
from solvecade.cli.common import Daily, Json, Seed, Window, count_option, seconds_option, warn
from solvecade.core.clues.logic import Logic
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.grids import place
from solvecade.core.limit import Deadline, Limit, OutOfTimeError
from solvecade.core.sizes import parse_size
from solvecade.mosaic import solver
from solvecade.mosaic.formats import load_puzzle, write_id
from solvecade.mosaic.generation import Clues
from solvecade.mosaic.library import PicturePuzzle, load_picture, puzzle_of, random_puzzle
from solvecade.mosaic.reading import Format

COMMANDS = {"play": "mosaic:play", "solve": "mosaic:solve", "generate": "mosaic:generate"}

_USUAL_SIZE = "10x10"

_Size = Annotated[
    str | None,
    typer.Option(
        metavar="WxH", help="The columns and rows, up to 255.  [default: 10x10, or the picture's]"
    ),
]
_Clues = Annotated[
    Clues | None,
    typer.Option(case_sensitive=False, help="Every number, or only those needed.  [default: all]"),
]
_Logic = Annotated[
    Logic | None, typer.Option(metavar="easy|medium|hard", case_sensitive=False, help="Its grade.")
]
_Picture = Annotated[
    str | None, typer.Option(metavar="FILE", help="A PNG or JPEG, whose dark parts are the mines.")
]
_Threshold = Annotated[
    int | None,
    typer.Option(
        metavar="N", help="Darker than this, of 100, is a mine.  [default: what suits it]"
    ),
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
    size: _Size = None,
    clues: _Clues = None,
    logic: _Logic = None,
    picture: _Picture = None,
    threshold: _Threshold = None,
    daily: Daily = False,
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
    is_usual = size in (None, _USUAL_SIZE) and clues is not Clues.FEWEST and not (logic or picture)
    if daily and (board or not is_usual):
        raise InputError("the daily puzzle is the same for everyone, so it takes no other flags")
    if daily:
        return front_end.play_the_daily_board(MosaicGame.KIND, window)
    _check_flags(clues, logic, picture, threshold)
    if board is not None:
        if not is_usual:
            raise InputError(
                "--board has its own size and clues: leave out --size and --clues, and --logic and "
                "--picture too"
            )
        game = MosaicGame.on(load_puzzle(board, format), rng)
    elif picture is not None:
        grid, name = load_picture(picture, parse_size(size) if size else None), Path(picture).stem
        game = MosaicGame.of_picture(grid, name, threshold, logic, rng, Limit())
        game.is_known = True
    else:
        recipe = *parse_size(size or _USUAL_SIZE), clues or Clues.ALL, logic
        game = MosaicGame.new(recipe, rng, Limit())
    return front_end.play(game, window, seed)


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
    size: _Size = None,
    clues: _Clues = None,
    logic: _Logic = None,
    picture: _Picture = None,
    threshold: _Threshold = None,
    count: Annotated[int, count_option("How many puzzles.")] = 1,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Make puzzles that have one solution, which deduction finds."""
    found = new_puzzles(size, clues, logic, picture, threshold, random.Random(seed))
    for number, (puzzle, solution, changed) in enumerate(itertools.islice(found, count)):
        if as_json:
            rows = [[None if shown == "." else int(shown) for shown in row] for row in puzzle.rows]
            record = {"width": puzzle.width, "height": puzzle.height, "clues": rows}
            record |= {"id": write_id(puzzle), "solution": solution}
            print(json.dumps(record | ({"changed": changed} if picture else {})), flush=True)
        else:
            print(f"\n{puzzle}" if number else puzzle, flush=True)


def new_puzzles(
    size: str | None,
    clues: Clues | None,
    logic: Logic | None,
    picture: str | None,
    threshold: int | None,
    rng: random.Random,
) -> Iterator[PicturePuzzle]:
    _check_flags(clues, logic, picture, threshold)
    grid = None if picture is None else load_picture(picture, parse_size(size) if size else None)
    while grid:
        found = puzzle_of(grid, threshold, logic, rng, Deadline())
        warn(f"{count_of(found.changed, 'cell')} of the picture changed, to make it solvable.")
        yield found
    while True:
        recipe = *parse_size(size or _USUAL_SIZE), clues or Clues.ALL, logic
        puzzle = random_puzzle(*recipe, rng, Deadline())
        yield PicturePuzzle(puzzle, solver.solve(puzzle, Deadline()).solution, 0)


def _check_flags(
    clues: Clues | None, logic: Logic | None, picture: str | None, threshold: int | None
) -> None:
    if clues is Clues.ALL and (logic or picture):
        raise InputError("--logic and --picture keep only the fewest clues, so leave out --clues")
    if threshold is not None and picture is None:
        raise InputError("--threshold goes with --picture")
