"""Two threads over one: on one hard position, and on a batch."""

import random
import statistics

from benchmarks.contestant import Contestant, our_command
from benchmarks.positions import random_opening, warm_up
from solvecade.connect.board import text_of


def speed_up(positions: list[str]) -> float:
    seconds = []
    for threads in (1, 2):
        solver = Contestant("solvecade", our_command("7x6", threads), warm_up(7, 6))
        solver.solve(positions)
        solver.close()
        seconds.append(solver.seconds)
    return seconds[0] / seconds[1]


if __name__ == "__main__":
    rng = random.Random(1)
    batch = [text_of(random_opening(rng, rng.randint(8, 12))) for _ in range(200)]
    for name, positions in {
        "the empty 7x6": ["."],
        "200 positions of 8 to 12 discs": batch,
    }.items():
        ratios = sorted(speed_up(positions) for _ in range(5))
        print(
            f"{name}: {statistics.median(ratios):.2f}x, the median of",
            *(f"{r:.2f}" for r in ratios),
        )
