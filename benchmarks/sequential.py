"""The error rates of `--until-sure` in simulated matches, and the time that `run:` adds."""

import argparse
import math
import random
import statistics
import time
from typing import NamedTuple

from solvecade.connect import Board, Limit, player
from solvecade.lab.sequential import FALSE_ALARMS, MISSES, USUAL_MARGIN, SequentialTest


class Outcomes(NamedTuple):
    """The shares of the matches that called the first player better, or neither."""

    first: float
    neither: float
    pairs: float


def share_of(elo: float) -> float:
    return 1 / (1 + 10 ** (-elo / 400))


def simulate(elo: float, draws: float, matches: int) -> Outcomes:
    rng, verdicts, pairs = random.Random(2026), [], 0
    chances = share_of(elo) - draws / 2, draws, 1 - share_of(elo) - draws / 2
    for _ in range(matches):
        test = SequentialTest()
        while not test.is_settled:
            test.add(sum(rng.choices((1, 0.5, 0), chances, k=2)) / 2)
            pairs += 1
        verdicts.append(test.better)
    return Outcomes(verdicts.count(0) / matches, verdicts.count(None) / matches, pairs / matches)


def fixed_pairs(draws: float) -> int:
    """The pairs that a match of fixed length needs for the same error rates."""
    spread = math.sqrt((1 - draws) / 8)
    z = sum(map(statistics.NormalDist().inv_cdf, (1 - FALSE_ALARMS / 2, 1 - MISSES)))
    return math.ceil((z * spread / (share_of(USUAL_MARGIN) - 0.5)) ** 2)


def milliseconds_for_a_programs_move() -> float:
    bot, board = player("run:sed -u s/.*/3/"), Board.from_moves("4453221")
    bot.choose(board, Limit())
    started = time.perf_counter()
    for _ in range(1000):
        bot.choose(board, Limit())
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    matches = parser.parse_args().matches
    print("| Draws | True lead | Called better | Neither | Mean games | A fixed match |")
    for draws in (0.05, 0.5):
        for elo in (0, 25, 50, 100):
            first, neither, pairs = simulate(elo, draws, matches)
            figures = f"{first:.1%} | {neither:.1%} | {2 * pairs:.0f} | {2 * fixed_pairs(draws)}"
            print(f"| {draws:.0%} | {elo} | {figures} |", flush=True)
    print(f"A program's move takes {milliseconds_for_a_programs_move():.2f} ms")


if __name__ == "__main__":
    main()
