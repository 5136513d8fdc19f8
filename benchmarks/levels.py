"""Each level against the one below it, in short games on 7x6."""

import argparse
import math
import random
import statistics
import sys

from benchmarks.positions import compile_for, random_opening
from solvecade.connect import Limit, Side, player


def match(level: int, games: int, seconds: float, rng: random.Random) -> bool:
    """Each opening has 2 to 6 random discs, and is played from both seats.

    The two games of an opening are not independent, so the interval treats them as one sample.
    """
    upper, lower = (player(f"level:{n}", rng.getrandbits(32)) for n in (level, level - 1))
    points = []
    for _ in range(games // 2):
        opening = random_opening(rng, rng.randint(2, 6))
        for side in Side:
            board = opening.copy()
            while not (outcome := board.outcome()):
                mover = upper if board.turn is side else lower
                board.push(mover.choose(board, Limit(time=seconds)))
            points.append({side: 1, None: 0.5, side.other: 0}[outcome.winner])
    pairs = [(a + b) / 2 for a, b in zip(points[::2], points[1::2], strict=True)]
    score, margin = statistics.mean(pairs), 1.96 * statistics.stdev(pairs) / math.sqrt(len(pairs))
    counts = " | ".join(str(points.count(result)) for result in (1, 0.5, 0))
    print(f"| {level} against {level - 1} | {counts} | {score:.1%} | {margin:.1%} |", flush=True)
    return score - margin > 0.5


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--move-time", type=float, default=0.1)
    parser.add_argument("--levels", type=int, nargs="+", default=range(2, 11))
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    compile_for()
    print("| Level | Wins | Draws | Losses | Score | 95% interval, either way |")
    ahead = [
        match(level, options.games, options.move_time, random.Random(f"{options.seed}/{level}"))
        for level in options.levels
    ]
    sys.exit(0 if all(ahead) else "a level is not clearly ahead of the one below")
