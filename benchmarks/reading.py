"""A batch of plain moves, beside another checkout of Solvecade.

Each position has a win at once, which takes no search, so the time is reading's and writing's.
"""

import argparse
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks import checkouts
from benchmarks.checkouts import OURS
from benchmarks.contestant import SOLVECADE
from solvecade.connect import Board
from solvecade.connect.board import text_of

POSITIONS, ROUNDS = 30_000, 7


def one_from_the_end(rng: random.Random) -> str:
    board = Board()
    while board.outcome() is None:
        board.push(rng.choice(board.legal_moves))
    board.pop()
    return text_of(board)


def solve(checkout: Path, batch: Path, is_piped: bool) -> tuple[float, bytes]:
    started = time.perf_counter()
    answers = subprocess.run(
        [*SOLVECADE, "connect", "solve", "--threads=1", f"--input={'-' if is_piped else batch}"],
        input=batch.read_bytes() if is_piped else b"",
        env=checkouts.environment(checkout),
        stdout=subprocess.PIPE,
        check=True,
    ).stdout
    return time.perf_counter() - started, answers


def compare(name: str, peer: Path, batch: Path, is_piped: bool) -> None:
    # This first run also compiles whatever either of them needs.
    assert solve(OURS, batch, is_piped)[1] == solve(peer, batch, is_piped)[1]
    rounds = [[solve(each, batch, is_piped)[0] for each in (OURS, peer)] for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    ratios = sorted(theirs / ours for ours, theirs in rounds)
    print(
        f"{name}: {ours:.2f} s against {theirs:.2f} s, {statistics.median(ratios):.2f} times as "
        f"fast, from {ratios[0]:.2f} to {ratios[-1]:.2f}",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=checkouts.checkout, help="the other checkout's folder")
    peer, rng = parser.parse_args().peer, random.Random(1)
    games = [one_from_the_end(rng) for _ in range(POSITIONS)]
    with tempfile.TemporaryDirectory() as folder:
        batch = Path(folder) / "batch.txt"
        for name, lines, is_piped in (
            ("Moves in a file", games, False),
            ("Moves in a pipe", games, True),
            ("Moves and scores in a file", [f"{moves} 1" for moves in games], False),
            ("One line", games[:1], False),
        ):
            batch.write_text("".join(f"{line}\n" for line in lines))
            compare(name, peer, batch, is_piped)
