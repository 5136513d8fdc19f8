"""Minesweeper's coach: how soon it reviews and steps, and its figures beside ms-toollib's."""

import argparse
import random
import statistics
import tempfile
import time
from pathlib import Path

import ms_toollib

from solvecade.app.activities.activity import Activity
from solvecade.app.activities.replay_choice import replay_of
from solvecade.app.context import AppContext
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.games.mines.replays import read_replay
from solvecade.app.games.mines.training import MinesTrainer
from solvecade.app.learning.trainer import PuzzleRequest
from solvecade.core.grids import cells_of
from solvecade.desktop import open_context
from solvecade.mines import Limit
from solvecade.mines.board import Board
from solvecade.mines.replays.reading import PROGRAMS
from solvecade.mines.zini import zini_clicks
from tests.mines.recordings import recorded, saved
from tests.mines.reference import as_the_library_has_it


def seconds_to_settle(activity: Activity, action: str = "") -> float:
    started = time.perf_counter()
    if action:
        activity.act(0, action)
    else:
        activity.open()
    activity.tick()
    while activity.view(0).is_thinking:
        activity.wait(0.02)
        activity.tick()
    return time.perf_counter() - started


def row(what: str, seconds: list[float]) -> None:
    marks = statistics.quantiles(seconds, n=20, method="inclusive")
    times = " | ".join(f"{1000 * s:.1f}" for s in (marks[9], marks[18], max(seconds)))
    print(f"| {what} | {len(seconds):,} | {times} |", flush=True)


def time_reviews(context: AppContext, games: int, rng: random.Random) -> None:
    reads, reviews, steps = [], [], []
    for _ in range(games):
        with tempfile.TemporaryDirectory() as folder:
            path, started = saved(Path(folder), recorded(rng)), time.perf_counter()
            record = read_replay(path.name, path.read_bytes())
        reads.append(time.perf_counter() - started)
        review = replay_of(context, record, is_coached=True)
        reviews.append(seconds_to_settle(review))
        review.act(0, "first")
        review.act(0, "overlay")
        steps += [seconds_to_settle(review, "next") for _ in range(record.length)]
    row("Reading an Expert replay", reads)
    row("Reviewing it", reviews)
    row("A step, with its reason and the chances", steps)


def time_drills(count: int, rng: random.Random) -> None:
    trainer, seconds = MinesTrainer(), []
    for theme in [*trainer.THEMES] * count:
        started = time.perf_counter()
        trainer.make(PuzzleRequest(trainer.USUAL_START, [theme]), 1000, (), rng, Limit())
        seconds.append(time.perf_counter() - started)
    row("Making a drill, each theme as often", seconds)


def compare_zini(count: int, rng: random.Random) -> None:
    cells = [*cells_of(30, 16)]
    boards = [Board(30, 16, frozenset(rng.sample(cells, 99))) for _ in range(count)]
    started = time.perf_counter()
    ours = statistics.mean(len(zini_clicks(board)) for board in boards)
    rows, halfway = [*map(as_the_library_has_it, boards)], time.perf_counter()
    theirs = statistics.mean(map(ms_toollib.cal_zini, rows))
    ratio = (halfway - started) / (time.perf_counter() - halfway)
    print(f"ZiNi on {count:,} Expert boards: {ours:.2f}, and ms-toollib's {theirs:.2f}.")
    print(f"Our time over ms-toollib's: {ratio:.2f}")


def compare_replays(folder: Path) -> None:
    print("| Replay | Same board | 3BV | Clicks | Efficiency | ZiNi | Review, s |")
    endings = PROGRAMS.keys() - {"rawvf"}  # The library doesn't read that one.
    for path in sorted(path for ending in endings for path in folder.glob(f"*.{ending}")):
        record, started = read_replay(path.name, path.read_bytes()), time.perf_counter()
        game = record.game
        assert isinstance(game, MinesGame)
        assert game.board
        ours = game.coach.report([step.move for step in record.steps()], 1.0, True, Limit())
        seconds = time.perf_counter() - started
        video = getattr(ms_toollib, f"{path.suffix[1:].capitalize()}Video")(str(path))
        video.parse()
        video.analyse()
        video.current_time = 1e9
        theirs = {"three_bv": video.bbbv, "clicks": video.cl, "efficiency": 100 * video.ioe}
        theirs["zini"] = ms_toollib.cal_zini(rows := [[*row] for row in video.board])
        pairs = " | ".join(f"{ours[name]:.4g}, {theirs[name]:.4g}" for name in theirs)
        what = f"{path.suffix}, {ours['width']}x{ours['height']}"
        print(f"| {what} | {rows == as_the_library_has_it(game.board)} | {pairs} | {seconds:.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replays", type=Path, metavar="FOLDER", help="Real ones, to compare.")
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("| Work | Times | Median, ms | 95th centile | Longest |")
    with open_context() as context:
        time_reviews(context, options.games, random.Random(options.seed))
    time_drills(20, random.Random(options.seed))
    compare_zini(1000, random.Random(options.seed))
    if options.replays:
        compare_replays(options.replays)
