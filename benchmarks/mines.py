"""Minesweeper's probabilities and no-guess boards, beside ms-toollib's."""

import argparse
import functools
import json
import random
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import ms_toollib

from solvecade.mines import Position, analyze
from solvecade.mines.board import Board
from solvecade.mines.field import Field
from solvecade.mines.generation import lay_mines
from solvecade.mines.rules import Rules

EXPERT = 30, 16, 99


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def positions_in_play(rng: random.Random) -> Iterator[Position]:
    """Every position of game after game, where all the safe cells are opened at each turn."""
    while True:
        field = Field.on(Board(30, 16, lay_mines(Rules(*EXPERT), (0, 0), rng), ((0, 0),)))
        while not field.is_over:
            yield field.position
            found = analyze(field.position)
            for cell in found.safe or [found.best]:
                if cell and field.shown(cell) == "H":
                    field.reveal(cell)


def compare_probabilities(name: str, positions: list[Position]) -> None:
    """Each solver has the position in its own form already, and the best of three tries."""
    ours, theirs, gap = [], [], 0.0
    for position in positions:
        rows = [[int(shown) if shown.isdigit() else 10 for shown in row] for row in position.rows]
        peer = functools.partial(ms_toollib.cal_probability_onboard, rows, position.mine_count)
        tries = [(timed(functools.partial(analyze, position)), timed(peer)) for _ in range(3)]
        ours.append(min(seconds for seconds, _ in tries))
        theirs.append(min(seconds for _, seconds in tries))
        for our_row, their_row in zip(analyze(position).probabilities, peer()[0], strict=True):
            pairs = zip(our_row, their_row, strict=True)
            gap = max(gap, *(0 if one is None else abs(one - other) for one, other in pairs))
    for measure in (statistics.median, max):
        row(f"{name}, {measure.__name__}", measure(ours), measure(theirs))
    print(f"(On these {len(positions):,}, the chances differ by {gap:.1g} at most.)")


def compare_no_guess(boards: int, rng: random.Random) -> None:
    rules, ours, theirs = Rules(*EXPERT, no_guess=True), [], []
    for _ in range(boards):
        x, y = rng.randrange(30), rng.randrange(16)
        ours.append(timed(functools.partial(lay_mines, rules, (x, y), rng)))
        theirs.append(timed(functools.partial(ms_toollib.laymine_solvable, 16, 30, 99, y, x)))
    for measure in (statistics.median, statistics.mean):
        row(f"A no-guess Expert board, {measure.__name__}", measure(ours), measure(theirs))


def row(name: str, ours: float, theirs: float) -> None:
    print(f"| {name} | {1000 * ours:.3f} | {1000 * theirs:.3f} | {theirs / ours:.1f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--file", type=Path, help="More positions: JSON lines with `position`.")
    parser.add_argument("--positions", type=int, default=3000)
    parser.add_argument("--boards", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    print("| Workload | Solvecade, ms | ms-toollib, ms | Ratio |")
    played = positions_in_play(rng)
    compare_probabilities("Expert games", [next(played) for _ in range(options.positions)])
    if options.file:
        texts = [json.loads(line)["position"] for line in options.file.read_text().splitlines()]
        compare_probabilities(options.file.name, [*map(Position.parse, texts)])
    compare_no_guess(options.boards, rng)
