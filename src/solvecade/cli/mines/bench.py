"""`mines bench`."""

import functools
import json
import os
import random
import time
from typing import Annotated

import typer

from solvecade.app.boards import Mark, Minefield, Role
from solvecade.cli.common import (
    Force,
    Jobs,
    Json,
    Scheduler,
    Seed,
    count_option,
    say,
    seconds_option,
    warn,
)
from solvecade.cli.mines.options import (
    LevelName,
    Mines,
    Opening,
    Size,
    rules_given,
    wait_for_the_compiler,
)
from solvecade.cli.reports import ReportFile, check_report, write_report
from solvecade.core.errors import InputError
from solvecade.core.jobs import Executor
from solvecade.core.output import ResumeLog, check_not_an_input
from solvecade.lab.executors import executor_for
from solvecade.lab.mines.bench import Conditions, Contest
from solvecade.lab.mines.results import Bench, blunder_in_words, leads_in_words
from solvecade.lab.statistics import wilson_interval
from solvecade.mines.bench import count_wins
from solvecade.mines.rules import FirstClick, Level, Rules
from solvecade.terminal.boards import draw_minefield
from solvecade.terminal.console import Console
from solvecade.terminal.progress import progress_bar

_CELLS_PER_JOB = 50_000


def bench(
    level: LevelName = None,
    size: Size = None,
    mines: Mines = None,
    first_click: Opening = FirstClick.SAFE,
    games: Annotated[int, count_option("How many to play.")] = 1000,
    players: Annotated[
        list[str] | None,
        typer.Option(
            "--player",
            metavar="PLAYER",
            help="random, greedy, solver, module:name, run:COMMAND or a .py file, which runs with "
            "your rights. Give it again to compare players.",
        ),
    ] = None,
    move_time: Annotated[
        float, seconds_option("--move-time", "Its time for a click. Far past that, it is stopped.")
    ] = 1.0,
    blunders: Annotated[int, count_option("How many of the worst to show.", least=0)] = 3,
    output: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Write the games here. The same command resumes it."),
    ] = None,
    report: ReportFile = None,
    force: Force = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Measure how often the solver wins, or your bots beside it. The default level is expert."""
    rules = rules_given(level or Level.EXPERT, level, size, mines, first_click, False)
    executor = executor_for(jobs, scheduler)
    if (output or report) and not players:
        raise InputError("--output and --report need a --player, such as solver")
    check_report(report, output)
    check_not_an_input(output or os.devnull, players or ())
    if scheduler is None:
        wait_for_the_compiler()
    with ResumeLog(output or os.devnull, force) as log:
        seed = next(s for s in (seed, log.seed, random.getrandbits(32)) if s is not None)
        if not players:
            _bench_the_solver(executor, rules, games, seed, as_json)
            return
        conditions, started = Conditions(rules, seed, move_time), time.monotonic()
        contest = Contest(players, conditions, games, blunders, executor, warn)
        contest.resume(log)
        with progress_bar() as progress:
            for row in contest.play():
                log.append([row])
                progress("Playing", row["number"], games * len(players))
    seconds, results = time.monotonic() - started, contest.results
    if as_json:
        for own in results:
            lead = {"lead_over_first": own.lead_over(results[0])._asdict()}
            more = {"seconds": round(seconds, 3)} | ({} if own is results[0] else lead)
            print(json.dumps(own.to_json() | more))
    else:
        _print_results(rules, results)
        print(f"{seconds:.1f} s, with --seed {seed}")
    if report:
        write_report(report, f"Minesweeper: {rules}", *results, notes=leads_in_words(results))


def _bench_the_solver(
    executor: Executor, rules: Rules, games: int, seed: int, as_json: bool
) -> None:
    size, wins = max(1, _CELLS_PER_JOB // (rules.width * rules.height)), 0
    batches = (range(start, min(games, start + size)) for start in range(0, games, size))
    started, job = time.monotonic(), functools.partial(count_wins, rules, seed)
    with executor, progress_bar() as progress:
        for done, won in enumerate(executor.map(job, batches), 1):
            progress("Playing", min(games, done * size), games)
            wins += won
        seconds = time.monotonic() - started
    low, high = wilson_interval(wins / games, games)
    if as_json:
        figures = {"games": games, "wins": wins, "seconds": round(seconds, 3)}
        print(json.dumps(figures | {"interval": [low, high], "seed": seed}))
        return
    print(f"{rules}: won {wins:,} of {games:,} games, {wins / games:.2%}")
    print(f"95% interval: {low:.2%} to {high:.2%}")
    print(f"{seconds:.1f} s, {games / seconds:,.0f} games a second, with --seed {seed}")


def _print_results(rules: Rules, results: list[Bench]) -> None:
    for own in results:
        heading, *lines = own.in_words()
        for line in (f"{rules}: {heading}", *lines):
            say(line)
        for click in own.blunders:
            board = Minefield(tuple(click["position"].splitlines()[1:]))
            drawing = draw_minefield(board, [Mark(Role.REASON, tuple(click["cell"]))])
            Console().say("\n", drawing, "\n")
            say(blunder_in_words(click))
        print()
    for line in leads_in_words(results):
        say(line)
