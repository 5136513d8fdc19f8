"""How long 7x6 keeps a user waiting, with its book and the default settings."""

import argparse
import random
import time

from benchmarks.positions import compile_for, random_opening
from solvecade.connect import Limit, Solver, player
from solvecade.connect.players.perfect import Perfect


def time_positions(count: int, connect: int, rng: random.Random) -> None:
    seconds = []
    for _ in range(count):
        board, started = (
            random_opening(rng, rng.randint(1, 12), connect=connect),
            time.perf_counter(),
        )
        Solver().solve(board)  # A new one each time, so that no position helps the next.
        seconds.append(time.perf_counter() - started)
    quick = sum(taken <= 0.5 for taken in seconds)
    print(
        f"{quick} of {count} positions of 1 to 12 discs took 0.5 s or less; "
        f"the slowest took {max(seconds):.2f} s"
    )


def count_proved_moves(games: int, connect: int, rng: random.Random) -> None:
    """From 0 to 6 random discs, in either seat, against each of these in turn."""
    opponents = ("random", "greedy", "paths", "chains", "minimax", "perfect")
    proved = []
    for game in range(games):
        board, perfect = random_opening(rng, rng.randint(0, 6), connect=connect), Perfect()
        seats = [perfect, player(opponents[game % len(opponents)], seed=game)]
        rng.shuffle(seats)
        while not board.outcome():
            mover = seats[len(board.moves) % 2]
            if mover is perfect:
                choice = perfect.consider(board, Limit(time=1.0))
                proved.append(choice.proved)
                board.push(choice.column)
            else:
                board.push(mover.choose(board, Limit(time=1.0)))
    print(f"In {games} games, perfect proved {sum(proved)} of {len(proved)} moves")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=3000)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--connect", type=int, default=4, help="the line length")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    compile_for(connect=options.connect)
    if options.positions:
        time_positions(options.positions, options.connect, random.Random(options.seed))
    count_proved_moves(options.games, options.connect, random.Random(options.seed))
