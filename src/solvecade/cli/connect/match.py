"""`connect match`."""

import contextlib
import enum
import json
import math
import random
from collections.abc import Callable, Iterator
from typing import Annotated

import typer

from solvecade.cli.common import Jobs, Json, Scheduler, Seed, count_option, warn
from solvecade.cli.connect.bulk import compile_first
from solvecade.cli.connect.options import Connect, Force, MoveTime, Python, Size, shape_from
from solvecade.lab.connect.entrants import Conditions
from solvecade.lab.connect.field import Field
from solvecade.lab.connect.match import Contest
from solvecade.lab.connect.played import Played
from solvecade.lab.jobs import Where
from solvecade.lab.output import Output, check_output
from solvecade.terminal.progress import progress_bar

_Save = Callable[[int, Played], None]


class Openings(enum.StrEnum):
    VARIED = "varied"
    NONE = "none"


def match(
    players: Annotated[
        list[str], typer.Argument(metavar="PLAYER PLAYER...", help="Two or more computer players.")
    ],
    games: Annotated[int, count_option("For each pair.")] = 100,
    move_time: MoveTime = None,
    openings: Annotated[
        Openings,
        typer.Option(case_sensitive=False, help="With none, games start from the empty board."),
    ] = Openings.VARIED,
    output: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write the games here, as JSON Lines.")
    ] = None,
    force: Force = False,
    python: Python = None,
    size: Size = "7x6",
    connect: Connect = 4,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Play two computer players against each other, or a round robin of more.

    PLAYER is one that `play` takes, such as hard, minimax:3 or a Kaggle bot's file. A bot's file is
    code that runs with your rights.
    """
    shape, where = shape_from(size, connect), Where(jobs, scheduler)
    seed = random.getrandbits(32) if seed is None else seed
    field, total = Field(players, where, python, warn), games * math.comb(len(players), 2)
    contest = Contest(field, Conditions(shape, seed, move_time), games, openings is Openings.VARIED)
    try:
        with field.crew() as crew, _saving(output, force, players) as save:
            if field.any_searches:
                compile_first(shape, where)
            with progress_bar() as report:
                report("Playing", 0, total)
                for done, (_, record) in enumerate(contest.play(crew), 1):
                    report("Playing", done, total)
                    save(done, record)
    except KeyboardInterrupt:
        if contest.pairings:
            warn("The match was stopped. These are the results so far.")
            _print_results(contest, players, seed, as_json)
        raise
    _print_results(contest, players, seed, as_json)
    field.tell_of_logs()


@contextlib.contextmanager
def _saving(name: str | None, force: bool, players: list[str]) -> Iterator[_Save]:
    """What was in the file stays until there is a game to write."""
    if name is None:
        yield lambda number, record: None
        return
    check_output(name, force, inputs=players)
    with contextlib.closing(Output(name)) as output:

        def save(number: int, record: Played) -> None:
            if number == 1:
                output.keep(0)
            output.write(json.dumps(record.to_json()).encode() + b"\n")

        yield save


def _print_results(contest: Contest, players: list[str], seed: int, as_json: bool) -> None:
    if as_json:
        for pairing in contest.pairings.values():
            print(json.dumps(pairing.to_json() | {"seed": seed}))
    else:
        from solvecade.cli.connect.reports import print_match

        print_match(contest.pairings, players, seed)
    contest.tell_of_repeats()
