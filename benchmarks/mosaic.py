"""How the time for a fully clued Mosaic grows. Each side is 2 mod 3, which is the hard case."""

import random
import subprocess
import time

from benchmarks.contestant import SOLVECADE
from solvecade.core.limit import Deadline
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.solver import solve

PICTURES = {
    "random": lambda x, y: random.getrandbits(1),
    "stripes, with many solutions": lambda x, y: int(x % 3 == 0),
}


def seconds_to_solve(puzzle: Puzzle) -> float:
    started = time.perf_counter()
    rows, _ = solve(puzzle, Deadline())
    seconds = time.perf_counter() - started
    assert Puzzle.of(rows) == puzzle
    return seconds


if __name__ == "__main__":
    random.seed(1)
    print("| Picture | Side | Seconds | Microseconds a cell |")
    for name, shade in PICTURES.items():
        for side in (32, 62, 128, 254):
            puzzle = Puzzle.of([[shade(x, y) for x in range(side)] for y in range(side)])
            seconds = min(seconds_to_solve(puzzle) for _ in range(5))
            print(f"| {name} | {side} | {seconds:.3f} | {1e6 * seconds / side**2:.1f} |")
        started, command = time.perf_counter(), [*SOLVECADE, "mosaic", "solve", "-"]
        subprocess.run(command, input=str(puzzle).encode(), capture_output=True, check=True)
        print(f"(The whole command takes {time.perf_counter() - started:.2f} s for the last.)")
