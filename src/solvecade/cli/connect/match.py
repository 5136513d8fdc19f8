"""`connect match`."""

import enum
import json
import math
import os
import random
from typing import Annotated

import typer

from solvecade.cli.common import Jobs, Json, Scheduler, Seed, count_option, warn
from solvecade.cli.connect.bulk import compile_first
from solvecade.cli.connect.options import Connect, Force, MoveTime, Python, Size, shape_from
from solvecade.core.display import count_of
from solvecade.core.output import ResumeLog, check_not_an_input
from solvecade.lab.connect.match import Tournament
from solvecade.lab.connect.match_file import MatchFile
from solvecade.lab.connect.players import Conditions, Lineup
from solvecade.lab.executors import executor_for
from solvecade.terminal.progress import progress_bar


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
        str | None,
        typer.Option(metavar="FILE", help="Write the games here. The same command resumes it."),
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
    shape, executor = shape_from(size, connect), executor_for(jobs, scheduler)
    lineup, total = Lineup(players, executor, python, warn), games * math.comb(len(players), 2)
    check_not_an_input(output or os.devnull, players)
    with lineup.running(), ResumeLog(output or os.devnull, force) as log:
        seed = next(s for s in (seed, log.seed, random.getrandbits(32)) if s is not None)
        conditions = Conditions(shape, seed, move_time)
        tournament = Tournament(lineup, conditions, games, openings is Openings.VARIED)
        file = MatchFile(log, tournament)
        if tournament.games_played:
            warn(f"{output} has {count_of(tournament.games_played, 'game')} of this match already")
        try:
            if lineup.needs_the_solver:
                compile_first(shape, executor)
            with progress_bar() as report:
                report("Playing", tournament.games_played, total)
                for game, result in tournament.play():
                    file.add(game, result)
                    report("Playing", tournament.games_played, total)
        except KeyboardInterrupt:
            if tournament.pairings:
                warn("The match was stopped. These are the results so far.")
                _print_results(tournament, players, as_json)
            raise
    _print_results(tournament, players, as_json)
    lineup.report_logs()


def _print_results(tournament: Tournament, players: list[str], as_json: bool) -> None:
    seed = tournament.conditions.seed
    if as_json:
        for pairing in tournament.pairings.values():
            print(json.dumps(pairing.to_json() | {"seed": seed}))
    else:
        from solvecade.cli.connect.reports import print_match

        print_match(tournament.pairings, players, seed)
    tournament.report_repeats()
