"""Labelling an array of late positions: the whole call beside its searching, and its memory."""

import argparse
import itertools
import random
import statistics
import threading
import time

import numpy as np
import psutil

from solvecade.connect import Board, Solver
from solvecade.connect.board import board_of
from solvecade.connect.random_play import distinct_positions
from solvecade.connect.shape import Shape
from solvecade.lab import label


def late_grids(count: int, discs: range) -> np.ndarray:
    grids = np.empty((count, 6, 7), np.int8)
    positions = itertools.islice(distinct_positions(Shape(), discs, random.Random(1)), count)
    for index, (_, position) in enumerate(positions):
        grids[index] = board_of(position).to_numpy()
    return grids


def megabytes_to_label(grids: np.ndarray) -> tuple[float, float]:
    """How far the process grows at its peak, and the size of the arrays that it is given back."""
    process, is_done = psutil.Process(), threading.Event()
    sizes = [process.memory_info().rss]

    def watch() -> None:
        while not is_done.wait(0.002):
            sizes.append(process.memory_info().rss)

    (watcher := threading.Thread(target=watch)).start()
    data = label(grids)
    is_done.set()
    watcher.join()
    arrays = sum(value.nbytes for value in vars(data).values() if isinstance(value, np.ndarray))
    return (max(*sizes, process.memory_info().rss) - sizes[0]) / 1e6, arrays / 1e6


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=100_000)
    parser.add_argument("--discs", type=int, nargs=2, default=(24, 36), metavar=("FEWEST", "MOST"))
    options = parser.parse_args()
    grids = late_grids(options.positions, range(options.discs[0], options.discs[1] + 1))
    label(grids[:10_000])  # It compiles, and fills the table.
    for many in (grids, np.concatenate([grids] * 5)):
        growth, arrays = megabytes_to_label(many)
        print(f"For {len(many):,} it grows by {growth:.1f} MB, and the arrays are {arrays:.1f} MB")
    rounds = []
    for _ in range(5):
        started = time.perf_counter()
        searching = label(grids).seconds
        rounds.append((time.perf_counter() - started, searching))
    whole = statistics.median(seconds for seconds, _ in rounds)
    low, _, median, _, high = sorted(seconds / searching for seconds, searching in rounds)
    print(f"{whole:.2f} s: {median:.2f} times the searching ({low:.2f} to {high:.2f})")
    solver, some, started = Solver(threads=1), grids[: len(grids) // 10], time.perf_counter()
    for grid in some:
        solver.analyze(Board.from_grid(grid))
    by_hand = (time.perf_counter() - started) * len(grids) / len(some)
    print(f"A loop over Solver.analyze takes {by_hand / whole:.0f} times as long for each position")
