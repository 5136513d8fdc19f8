"""Solving Mosaics with all or half of their clues, and making them from pictures."""

import random
import statistics
import subprocess
import time

from benchmarks.contestant import SOLVECADE
from solvecade.core.errors import InputError
from solvecade.core.grids import cells_of
from solvecade.core.limit import Deadline
from solvecade.mosaic.gallery import THRESHOLD, gallery
from solvecade.mosaic.generation import GRADES
from solvecade.mosaic.library import puzzle_of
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
    assert Puzzle.of(rows, puzzle.clues) == puzzle
    return seconds


def time_all_clues() -> None:
    """Each side is 2 mod 3, which is the hard case."""
    print("| Picture | Side | Seconds | Microseconds a cell |")
    for name, shade in PICTURES.items():
        for side in (32, 62, 128, 254):
            puzzle = Puzzle.of([[shade(x, y) for x in range(side)] for y in range(side)])
            seconds = min(seconds_to_solve(puzzle) for _ in range(5))
            print(f"| {name} | {side} | {seconds:.3f} | {1e6 * seconds / side**2:.1f} |")
        started, command = time.perf_counter(), [*SOLVECADE, "mosaic", "solve", "-"]
        subprocess.run(command, input=str(puzzle).encode(), capture_output=True, check=True)
        print(f"(The whole command takes {time.perf_counter() - started:.2f} s for the last.)")


def time_half_the_clues() -> None:
    times = []
    for _ in range(10):
        rows = [[random.getrandbits(1) for _ in range(100)] for _ in range(100)]
        shown = set(random.sample([*cells_of(100, 100)], 5000))
        times.append(seconds_to_solve(Puzzle.of(rows, shown)))
    median, worst = statistics.median(times), max(times)
    print(f"100x100, with half of the clues: {median:.2f} s, and at worst {worst:.2f} s")


def time_pictures() -> None:
    print("| Logic | Pictures refused | 50x50: median and worst seconds | Cells with a clue |")
    for logic in GRADES:
        times, shares, refused = [], [], 0
        for name, picture in gallery().items():
            started = time.perf_counter()
            try:
                made = puzzle_of(picture, THRESHOLD, logic, random.Random(name), Deadline()).puzzle
            except InputError:
                refused += 1
                continue
            shares.append(len(made.clues) / (made.width * made.height))
            if made.width == 50:
                times.append(time.perf_counter() - started)
        seconds = f"{statistics.median(times):.1f}, {max(times):.1f}"
        print(f"| {logic} | {refused} | {seconds} | {statistics.median(shares):.0%} |")


if __name__ == "__main__":
    random.seed(1)
    time_all_clues()
    time_half_the_clues()
    time_pictures()
