"""`connect match`."""

import contextlib
import enum
import json
import math
import random
from typing import Annotated

import typer

from solvecade.cli.common import Jobs, Json, Scheduler, Seed, warn
from solvecade.cli.connect.bulk import Entrants, compile_first
from solvecade.cli.connect.options import Connect, Force, MoveTime, Python, Size, shape_from
from solvecade.core.display import count_of, printable
from solvecade.core.errors import InputError
from solvecade.lab.connect.entrants import Conditions
from solvecade.lab.connect.match import play_match
from solvecade.lab.connect.pairing import Pairing
from solvecade.lab.jobs import Where
from solvecade.lab.output import Output
from solvecade.play.connect import match_file
from solvecade.terminal.progress import progress_bar


class Openings(enum.StrEnum):
    VARIED = "varied"
    NONE = "none"


def match(
    players: Annotated[
        list[str], typer.Argument(metavar="PLAYER PLAYER...", help="Two or more computer players.")
    ],
    games: Annotated[int, typer.Option(min=1, metavar="N", help="For each pair.")] = 100,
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
    shape, where, entrants = (
        shape_from(size, connect),
        Where(jobs, scheduler),
        Entrants(players, python),
    )
    conditions = Conditions.here(
        shape, random.getrandbits(32) if seed is None else seed, move_time, python
    )
    pairings: dict[tuple[int, int], Pairing] = {}
    with contextlib.ExitStack() as stack:
        crew = stack.enter_context(where.crew())
        file = output and stack.enter_context(contextlib.closing(_emptied(output, force)))
        if entrants.any_searches:
            compile_first(shape, where)
        report, done = stack.enter_context(progress_bar()), 0
        report("Playing", done, total := games * math.comb(len(players), 2))
        for round_, records in play_match(
            crew, conditions, players, games, openings is Openings.VARIED
        ):
            pairing = pairings.setdefault(round_.pair, Pairing(records[0].settings.players))
            pairing.add_round(records, len(round_.opening))
            for record in records:
                report("Playing", done := done + 1, total)
                if file:
                    file.write(json.dumps(match_file.to_json(record)).encode() + b"\n")
                if record.forfeit:
                    name = record.settings.players[record.seat_of(record.board.turn)]
                    entrants.tell_of_forfeit(name, f"game {done}", record.forfeit)
    _print_results(pairings, players, conditions, as_json)
    entrants.tell_of_logs()


def _emptied(name: str, force: bool) -> Output:
    output = Output(name)
    if not (force or output.is_empty):
        output.close()
        raise InputError(f"{name} exists: choose another --output, or overwrite it with --force")
    output.keep(0)
    return output


def _print_results(
    pairings: dict[tuple[int, int], Pairing],
    players: list[str],
    conditions: Conditions,
    as_json: bool,
) -> None:
    if as_json:
        for pairing in pairings.values():
            print(json.dumps(pairing.to_json() | {"seed": conditions.seed}))
    else:
        from solvecade.cli.connect.reports import print_match

        print_match(pairings, players, conditions.seed)
    for pairing in pairings.values():
        has_forfeits = any(tally.forfeits for tally in pairing.tallies)
        if pairing.distinct_games <= pairing.games / 2 and not has_forfeits:
            names = printable(" and ".join(pairing.players))
            distinct = count_of(pairing.distinct_games, "different game")
            warn(f"{names} played only {distinct}, so the interval is wide")
