"""Counting, streaming and searching in the Tower of Hanoi."""

import os
import random
import subprocess
import time

from benchmarks.contestant import SOLVECADE
from solvecade.core.limit import Deadline
from solvecade.hanoi.rules import Puzzle, after, format_state
from solvecade.hanoi.solver import search


def command(arguments: str) -> tuple[float, float, int]:
    """The seconds that it takes, start-up included, its peak megabytes, and its lines."""
    words, started = [*SOLVECADE, "hanoi", "solve", *arguments.split()], time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
        assert process.stdout
        lines = sum(chunk.count(b"\n") for chunk in iter(process.stdout.read1, b""))
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
    assert status == 0
    return time.perf_counter() - started, usage.ru_maxrss / 1024, lines


def slowest_later_hint(rng: random.Random) -> float:
    """In a game where every other move is a random one."""
    puzzle = Puzzle.read(12, 4, "random", "random", rng)
    search(puzzle, Deadline())
    state, seconds = puzzle.start, []
    for _ in range(200):
        source = state[0]
        state = after(state, (source, rng.choice([peg for peg in range(4) if peg != source])))
        started = time.perf_counter()
        move = next(search(Puzzle(4, state, puzzle.goal), Deadline()).moves(), None)
        seconds.append(time.perf_counter() - started)
        state = after(state, move) if move else state
    return max(seconds)


if __name__ == "__main__":
    print("64 disks, --count: {:.2f} s".format(*command("--disks 64 --count")))
    for disks in (20, 24):
        seconds, megabytes, moves = command(f"--disks {disks}")
        print(f"{disks} disks: {moves / seconds:,.0f} moves a second, in {megabytes:.0f} MB")
    rng = random.Random(1)
    for disks, pegs, pairs in (
        (12, 4, 10),
        (15, 4, 10),
        (16, 4, 3),
        (13, 5, 3),
        (11, 6, 3),
        (10, 7, 3),
        (9, 8, 3),
    ):
        runs = []
        while len(runs) < pairs:
            puzzle = Puzzle.read(disks, pegs, "random", "random", rng)
            start, goal = format_state(puzzle.start), format_state(puzzle.goal)
            if start[-1] != goal[-1]:  # Or it would be a smaller search.
                runs.append(command(f"--pegs {pegs} --from {start} --to {goal}"))
        seconds, megabytes, _ = map(max, zip(*runs, strict=True))
        worst = f"the worst of {pairs}: {seconds:.2f} s, {megabytes:.0f} MB"
        print(f"{disks} disks on {pegs} pegs, {worst}")
    print(f"The slowest of 200 later hints: {1000 * slowest_later_hint(rng):.1f} ms")
