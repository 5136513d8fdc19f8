"""`connect match`."""

import enum
import json
import math
import os
import random
from typing import Annotated

import typer

from solvecade.cli.common import Force, Jobs, Json, Scheduler, Seed, count_option, warn
from solvecade.cli.connect.bulk import compile_first
from solvecade.cli.connect.options import Connect, MoveTime, Python, Size, shape_from
from solvecade.cli.reports import ReportFile, check_report, write_report
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.output import ResumeLog, check_not_an_input
from solvecade.lab.connect.match import MOST_GAMES_UNTIL_SURE, USUAL_GAMES, Tournament
from solvecade.lab.connect.match_file import MatchFile
from solvecade.lab.connect.match_results import figures_of, results_of
from solvecade.lab.connect.players import Conditions, Lineup
from solvecade.lab.executors import executor_for
from solvecade.lab.sequential import USUAL_MARGIN, SequentialTest
from solvecade.terminal.progress import progress_bar


class Openings(enum.StrEnum):
    VARIED = "varied"
    NONE = "none"


def match(
    players: Annotated[
        list[str], typer.Argument(metavar="PLAYER PLAYER...", help="Two or more computer players.")
    ],
    games: Annotated[
        int | None, count_option("For each pair.  [default: 100, or up to 10,000 until sure]")
    ] = None,
    until_sure: Annotated[
        bool, typer.Option("--until-sure", help="Stop once it is settled which is better.")
    ] = False,
    margin: Annotated[
        float | None,
        typer.Option(metavar="ELO", help="The smallest lead that it looks for.  [default: 50]"),
    ] = None,
    move_time: MoveTime = None,
    openings: Annotated[
        Openings,
        typer.Option(case_sensitive=False, help="With none, games start from the empty board."),
    ] = Openings.VARIED,
    output: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Write the games here. The same command resumes it."),
    ] = None,
    report: ReportFile = None,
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

    PLAYER is one that `play` takes, such as hard, module:name, run:COMMAND or a Kaggle bot's file.
    Your own player is code that runs with your rights.
    """
    if margin is not None and not until_sure:
        raise InputError("--margin goes with --until-sure")
    test = SequentialTest(USUAL_MARGIN if margin is None else margin) if until_sure else None
    games = games or (MOST_GAMES_UNTIL_SURE if test else USUAL_GAMES)
    check_report(report, output)
    shape, executor = shape_from(size, connect), executor_for(jobs, scheduler)
    lineup, total = Lineup(players, executor, python, warn), games * math.comb(len(players), 2)
    check_not_an_input(output or os.devnull, players)
    with lineup.running(), ResumeLog(output or os.devnull, force) as log:
        seed = next(s for s in (seed, log.seed, random.getrandbits(32)) if s is not None)
        conditions = Conditions(shape, seed, move_time)
        tournament = Tournament(lineup, conditions, games, openings is Openings.VARIED, test)
        file = MatchFile(log, tournament)
        if tournament.games_played:
            warn(f"{output} has {count_of(tournament.games_played, 'game')} of this match already")
        try:
            if lineup.needs_the_solver:
                compile_first(shape, executor)
            with progress_bar() as progress:
                progress("Playing", tournament.games_played, total)
                for game, result in tournament.play():
                    file.add(game, result)
                    progress("Playing", tournament.games_played, total)
        except KeyboardInterrupt:
            if tournament.pairings:
                warn("The match was stopped. These are the results so far.")
                _print_results(tournament, players, as_json)
            raise
    _print_results(tournament, players, as_json)
    if report:
        write_report(report, "A match", results_of(tournament.pairings, players, seed, {}))
    lineup.report_logs()


def _print_results(tournament: Tournament, players: list[str], as_json: bool) -> None:
    seed = tournament.conditions.seed
    if as_json:
        for figures in figures_of(tournament.pairings, len(players), seed):
            print(json.dumps(figures))
    else:
        from solvecade.cli.connect.reports import print_match

        print_match(tournament.pairings, players, seed)
    tournament.report_repeats()
