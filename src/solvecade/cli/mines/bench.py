"""`mines bench`."""

import functools
import json
import random
import time
from collections.abc import Callable, Iterator
from typing import Annotated, TypeVar

import typer

from solvecade.cli.common import (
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
from solvecade.core.display import count_of
from solvecade.core.jobs import Executor
from solvecade.core.progress import Report
from solvecade.lab.bots import ForfeitReporter, running
from solvecade.lab.executors import executor_for
from solvecade.lab.mines_bench import Score, bot_named, play_beside_the_solver
from solvecade.lab.statistics import wilson_interval
from solvecade.lab.tables import duration
from solvecade.mines.bench import count_wins
from solvecade.mines.rules import FirstClick, Level
from solvecade.terminal.progress import progress_bar

R = TypeVar("R")

_CELLS_PER_JOB, _CELLS_PER_BOT_JOB = 50_000, 2_000


def bench(
    level: LevelName = None,
    size: Size = None,
    mines: Mines = None,
    first_click: Opening = FirstClick.SAFE,
    games: Annotated[int, count_option("How many to play.")] = 1000,
    player: Annotated[
        str | None,
        typer.Option(
            metavar="MODULE:FUNCTION",
            help="Your bot, which gets a Position and gives a cell. It runs with your rights.",
        ),
    ] = None,
    move_time: Annotated[
        float, seconds_option("--move-time", "Its time for a click. Far past that, it is stopped.")
    ] = 1.0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Measure how often the solver wins, or your bot beside it. The default level is expert."""
    rules = rules_given(level or Level.EXPERT, level, size, mines, first_click, False)
    executor = executor_for(jobs, scheduler)
    seed = random.getrandbits(32) if seed is None else seed
    bot, area = None if player is None else bot_named(player), rules.width * rules.height
    if scheduler is None:
        wait_for_the_compiler()
    started = time.monotonic()
    with running(executor, [bot] if bot else []), progress_bar() as report:
        if bot is None:
            job = functools.partial(count_wins, rules, seed)
            wins = sum(_in_batches(executor, job, games, _CELLS_PER_JOB // area, report))
        else:
            play = functools.partial(play_beside_the_solver, bot, move_time, rules, seed)
            scores = _in_batches(executor, play, games, _CELLS_PER_BOT_JOB // area, report)
            score = _added_up(bot.name, scores)
            wins = score.wins
        seconds = time.monotonic() - started
    low, high = wilson_interval(wins / games, games)
    if as_json:
        figures = {"games": games, "wins": wins, "seconds": round(seconds, 3)}
        more = {"player": player, **score.to_json()} if bot else {}
        print(json.dumps(figures | {"interval": [low, high], "seed": seed} | more))
        return
    say(
        f"{rules}: {f'{player} ' if bot else ''}won {wins:,} of {games:,} games, {wins / games:.2%}"
    )
    print(f"95% interval: {low:.2%} to {high:.2%}")
    if bot:
        _print_comparison(score)
    print(f"{seconds:.1f} s, {games / seconds:,.0f} games a second, with --seed {seed}")


def _in_batches(
    executor: Executor, job: Callable[[range], R], games: int, size: int, report: Report
) -> Iterator[R]:
    size = max(1, size)
    batches = (range(start, min(games, start + size)) for start in range(0, games, size))
    for done, result in enumerate(executor.map(job, batches), 1):
        report("Playing", min(games, done * size), games)
        yield result


def _added_up(name: str, scores: Iterator[Score]) -> Score:
    total, forfeits = Score(), ForfeitReporter(warn)
    for score in scores:
        total.add(score)
        for game, reason in score.reasons:
            forfeits.report(name, f"game {game + 1}", reason)
    return total


def _print_comparison(score: Score) -> None:
    points = (100 * share for share in (score.difference, *score.difference_interval))
    solver = f"{score.solver_wins:,}, {score.solver_wins / score.games:.2%}"
    print(f"On the same boards, our solver won {solver}")
    print("The difference is {:+.2f} points (95%: {:+.2f} to {:+.2f})".format(*points))
    print(f"Needless guesses: {score.needless_guesses:,}, in {count_of(score.clicks, 'click')}")
    print(f"Mines hit that could be proved: {score.provable_mines:,}")
    if score.forfeits:
        print(f"Forfeits: {score.forfeits:,}")
    print(f"It took {duration(score.seconds_per_click)} a click")
