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
from solvecade.cli.connect.bulk import Entrants, compile_first
from solvecade.cli.connect.options import Connect, Force, MoveTime, Python, Size, shape_from
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.lab.connect.entrants import Conditions
from solvecade.lab.connect.match import Round, play_match
from solvecade.lab.connect.pairing import Pairing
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
    if len(players) < 2:
        raise InputError("a match needs two players or more")
    shape, where = shape_from(size, connect), Where(jobs, scheduler)
    entrants, seed = Entrants(players, python), random.getrandbits(32) if seed is None else seed
    conditions = Conditions.here(shape, seed, move_time, python)
    pairings: dict[tuple[int, int], Pairing] = {}
    try:
        with where.crew() as crew, _saving(output, force, players) as save:
            if entrants.any_searches:
                compile_first(shape, where)
            rounds = play_match(crew, conditions, players, games, openings is Openings.VARIED)
            _follow(rounds, games * math.comb(len(players), 2), pairings, save, entrants)
    except KeyboardInterrupt:
        if pairings:
            warn("The match was stopped. These are the results so far.")
            _print_results(pairings, players, seed, as_json)
        raise
    _print_results(pairings, players, seed, as_json)
    entrants.tell_of_logs()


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


def _follow(
    rounds: Iterator[tuple[Round, list[Played]]],
    total: int,
    pairings: dict[tuple[int, int], Pairing],
    save: _Save,
    entrants: Entrants,
) -> None:
    with progress_bar() as report:
        report("Playing", done := 0, total)
        for round_, records in rounds:
            pairing = pairings.get(round_.pair) or Pairing(records[0].players)
            pairing.add_round(records, len(round_.opening))
            pairings[round_.pair] = pairing
            for record in records:
                report("Playing", done := done + 1, total)
                save(done, record)
                if record.forfeit:
                    name = record.players[record.seat_of(record.board.turn)]
                    entrants.tell_of_forfeit(name, f"game {done}", record.forfeit)


def _print_results(
    pairings: dict[tuple[int, int], Pairing],
    players: list[str],
    seed: int,
    as_json: bool,
) -> None:
    if as_json:
        for pairing in pairings.values():
            print(json.dumps(pairing.to_json() | {"seed": seed}))
    else:
        from solvecade.cli.connect.reports import print_match

        print_match(pairings, players, seed)
    for pairing in pairings.values():
        has_forfeits = any(tally.forfeits for tally in pairing.tallies)
        if pairing.distinct_games <= pairing.games / 2 and not has_forfeits:
            names = " and ".join(pairing.players)
            distinct = count_of(pairing.distinct_games, "different game")
            warn(f"{names} played only {distinct}, so the interval is wide")
