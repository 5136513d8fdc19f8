"""`perfect` on boards too big to solve, against another checkout's and OpenSpiel's MCTS."""

import argparse
import random
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from benchmarks import checkouts
from benchmarks.positions import random_opening
from solvecade.connect import Board, Side
from solvecade.lab.statistics import wilson_interval

Sizes = tuple[int, int, int]

BOARDS = {"9x7": (9, 7, 4), "10x10": (10, 10, 4), "11x9": (11, 9, 5)}


class Seat:
    def __init__(self, name: str, checkout: Path, sizes: Sizes, seconds: float) -> None:
        self.times: list[float] = []
        self._process = subprocess.Popen(
            [sys.executable, "-m", "benchmarks.seat", name, *map(str, (seconds, *sizes))],
            env=checkouts.environment(checkout),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        assert self._process.stdout
        self._answers = self._process.stdout
        self._answers.readline()

    def choose(self, board: Board) -> int:
        started = time.perf_counter()
        print(*board.moves, file=self._process.stdin, flush=True)
        column = int(self._answers.readline())
        self.times.append(time.perf_counter() - started)
        return column

    def close(self) -> None:
        self._process.communicate()


def match(ours: Seat, theirs: Seat, sizes: Sizes, openings: int, seed: int) -> str:
    """Each opening has 2 to 4 random discs, and is played from both seats."""
    rng, results = random.Random(seed), Counter[Seat | None]()
    for _ in range(openings):
        opening = random_opening(rng, rng.randint(2, 4), *sizes)
        for side in Side:
            board, seats = opening.copy(), {side: ours, side.other: theirs}
            while not (outcome := board.outcome()):
                board.push(seats[board.turn].choose(board))
            results[seats[outcome.winner] if outcome.winner else None] += 1
    share = (results[ours] + results[None] / 2) / results.total()
    low, high = wilson_interval(share, results.total())
    return (
        f"{results[ours]} | {results[None]} | {results[theirs]} | {share:.1%} "
        f"| {low:.1%} to {high:.1%} "
        f"| {statistics.mean(ours.times):.3f} | {statistics.mean(theirs.times):.3f}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=checkouts.checkout, help="another checkout")
    parser.add_argument("--boards", nargs="+", choices=BOARDS, default=BOARDS)
    parser.add_argument("--against", nargs="+", choices=("perfect", "mcts"))
    parser.add_argument("--openings", type=int, default=150)
    parser.add_argument("--time", type=float, default=0.1, help="seconds a move")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("| Board | Against | Won | Drawn | Lost | Score | Interval | Our s a move | Theirs |")
    for size in options.boards:
        for rival in options.against or ("perfect", "mcts"):
            ours = Seat("perfect", checkouts.OURS, BOARDS[size], options.time)
            theirs = Seat(rival, options.peer, BOARDS[size], options.time)
            row = match(ours, theirs, BOARDS[size], options.openings, options.seed)
            print(f"| {size} | {rival} | {row} |", flush=True)
            ours.close()
            theirs.close()
