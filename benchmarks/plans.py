"""How often a plan is found within 2 s, and how simple it is.

The positions are from games between random pairs of levels 3 to 8 on 7x6. The mover has a win of
at least 5 moves, or else a draw. Each gets a new coach, with the book and an empty table.
"""

import argparse
import random
import statistics
import time
from collections.abc import Iterator

from benchmarks.positions import compile_for
from solvecade.connect import Board, Limit, Solver, find_plan, player
from solvecade.connect.board import position_of
from solvecade.connect.position import moves_to_win

BANDS = {"12 to 15": range(12, 16), "16 to 19": range(16, 20), "20 or more": range(20, 42)}
SECONDS, FEWEST_MOVES = 2.0, 5


def positions(discs: range, is_won: bool, rng: random.Random) -> Iterator[Board]:
    """One from each game that has any."""
    solver = Solver(threads=1)
    levels = [player(f"level:{number}", rng.getrandbits(32)) for number in range(3, 9)]
    while True:
        board, pair, found = Board(), rng.choices(levels, k=2), []
        while not board.outcome() and len(board.moves) < discs.stop:
            found += [board.copy()] if len(board.moves) in discs else []
            board.push(pair[len(board.moves) % 2].choose(board, Limit()))
        for board in rng.sample(found, len(found)):
            score, empty = solver.solve(board).score or 0, position_of(board).empty
            is_long = (moves_to_win(score, empty) if score else empty // 2) >= FEWEST_MOVES
            if is_long and (score > 0 if is_won else score == 0):
                yield board
                break


def measure(name: str, boards: list[Board]) -> None:
    times, cells, ranks = [], [], []
    for board in boards:
        started = time.perf_counter()
        found = find_plan(board, Limit(time=SECONDS)).ranks
        if found is not None and (seconds := time.perf_counter() - started) <= SECONDS:
            marked = [rank for row in found for rank in row if rank]
            times.append(seconds)
            cells.append(len(marked))
            ranks.append(len(set(marked)))
    share, medians = len(times) / len(boards), map(statistics.median, (times, cells, ranks))
    print("| {} | {} | {:.0%} | {:.2f} | {:g} | {:g} |".format(name, len(boards), share, *medians))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wins", type=int, default=100, help="for each band of discs")
    parser.add_argument("--draws", type=int, default=30)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    compile_for()
    print("| Discs | Positions | A plan within 2 s | Median seconds | Cells marked | Ranks |")
    print("| --- " * 6 + "|")
    for goal, count in (("won", options.wins), ("drawn", options.draws)):
        for band, discs in BANDS.items():
            found = positions(discs, goal == "won", random.Random(f"{options.seed} {band} {goal}"))
            measure(f"{band}, {goal}", [next(found) for _ in range(count)])


if __name__ == "__main__":
    main()
