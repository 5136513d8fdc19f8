"""`solvecade print`, with a command for each game."""

import random
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from solvecade.cli.common import Seed, count_option, new_app, warn
from solvecade.core.clues.logic import Logic
from solvecade.core.folders import write_whole
from solvecade.core.limit import Limit
from solvecade.core.output import writing_to
from solvecade.core.pages import check_that_it_may_be_replaced

app = new_app("Make a sheet of puzzles to print, with the answers on a page of their own.")

_Count = Annotated[int | None, count_option("How many puzzles, up to 100.  [default: 4]")]
_Output = Annotated[Path, typer.Option(metavar="FILE.html", dir_okay=False, help="Where to write.")]
_Force = Annotated[bool, typer.Option("--force", help="Write over a file of another kind.")]
_Size = Annotated[str | None, typer.Option(metavar="WxH", help="The columns and rows.")]
_Logic = Annotated[Logic | None, typer.Option(case_sensitive=False, help="What it takes to solve.")]
_USUAL_COUNT = 4


@app.command()
def connect(
    output: _Output,
    count: _Count = None,
    theme: Annotated[str | None, typer.Option(metavar="NAME", help="Only this theme.")] = None,
    size: _Size = None,
    connect: Annotated[int, typer.Option(metavar="N", help="The length of a winning line.")] = 4,
    force: _Force = False,
    seed: Seed = None,
) -> None:
    """Positions in which one move is right."""
    from solvecade.app.games.connect.paper import connect_sheet
    from solvecade.cli.connect.options import shape_from
    from solvecade.connect.puzzles.puzzle import theme_named

    shape, wanted = shape_from(size or "7x6", connect), theme_named(theme) if theme else None
    _write(
        output,
        force,
        count,
        lambda n: connect_sheet(shape, wanted, random.Random(seed), n, Limit()),
    )


@app.command()
def mines(
    output: _Output,
    count: _Count = None,
    level: Annotated[str | None, typer.Option(metavar="NAME", help="As for `mines play`.")] = None,
    size: _Size = None,
    mines: Annotated[int | None, typer.Option(metavar="N", help="How many mines.")] = None,
    logic: _Logic = None,
    force: _Force = False,
    seed: Seed = None,
) -> None:
    """Boards on which the numbers that are shown give every mine."""
    from solvecade.app.games.mines.paper import mines_sheet
    from solvecade.cli.mines.options import rules_given
    from solvecade.core.errors import named
    from solvecade.mines.rules import FirstClick, Level

    given = named(Level, level, "level")
    rules = rules_given(given or Level.BEGINNER, given, size, mines, FirstClick.SAFE, True, logic)
    _write(output, force, count, lambda n: mines_sheet(rules, random.Random(seed), n, Limit()))


@app.command()
def mosaic(
    output: _Output,
    count: _Count = None,
    size: _Size = None,
    logic: _Logic = None,
    picture: Annotated[str | None, typer.Option(metavar="FILE", help="A PNG or a JPEG.")] = None,
    threshold: Annotated[int | None, typer.Option(metavar="N", help="As for `generate`.")] = None,
    force: _Force = False,
    seed: Seed = None,
) -> None:
    """Puzzles with few clues, at random or from a picture."""
    from solvecade.app.games.mosaic.paper import mosaic_sheet
    from solvecade.app.paper import check_that_it_fits
    from solvecade.cli.mosaic import new_puzzles
    from solvecade.core.sizes import parse_size
    from solvecade.mosaic.generation import Clues

    def make(count: int) -> str:
        check_that_it_fits(*parse_size(size or "1x1"))
        found = new_puzzles(size, Clues.FEWEST, logic, picture, threshold, random.Random(seed))
        return mosaic_sheet(next(found)[0] for _ in range(count))

    _write(output, force, count or (1 if picture else None), make)


@app.command()
def hanoi(
    output: _Output,
    count: _Count = None,
    disks: Annotated[int, typer.Option(metavar="N", help="From 1 to 6.")] = 4,
    pegs: Annotated[int, typer.Option(metavar="N", help="From 3 to 8.")] = 3,
    force: _Force = False,
    seed: Seed = None,
) -> None:
    """Pairs of states, with the shortest way between them to find."""
    from solvecade.app.games.hanoi.paper import sheet_for

    chosen = {"disks": disks, "pegs": pegs}
    _write(output, force, count, lambda n: sheet_for(chosen, random.Random(seed), n, Limit()))


def _write(output: Path, force: bool, count: int | None, make: Callable[[int], str]) -> None:
    from solvecade.app.paper import check_count

    check_count(count := count or _USUAL_COUNT)
    if not force:
        check_that_it_may_be_replaced(output)
    text = make(count)
    with writing_to(output):
        write_whole(output, text.encode())
    warn(f"The sheet is in {output}. Open it in a browser, and print it.")
