"""How often `medium` keeps the win for 12 discs, with and without the opening course.

The field shares no player with the one that the course was made from, which is levels 3 to 7. Each
of its players makes 15% of its moves at random.
"""

import argparse
import random

from benchmarks.positions import compile_for
from solvecade.connect import Board, Limit, Solver, openings, player
from solvecade.connect.board import position_of

FIELD = "easy", "hard", "level:9", "perfect", "minimax", "greedy", "paths", "chains"
RANDOM_SHARE, DISCS = 0.15, 12


def share_still_won(learned: int, games: int, seed: int) -> float:
    rng, solver, medium = random.Random(seed), Solver(threads=1), player("medium", seed)
    field = [player(name, seed) for name in FIELD]
    pairs = ((position_of(Board.from_moves(o.moves)), o.play) for o in openings()[:learned])
    course = {position.key: position.play(column).key for position, column in pairs}

    def is_still_won(game: int) -> bool:
        board = Board()
        while len(board.moves) < DISCS and not board.outcome():
            position = position_of(board)
            if len(board.moves) % 2:
                is_random, rival = rng.random() < RANDOM_SHARE, field[game % len(field)]
                column = (
                    rng.choice(board.legal_moves) if is_random else rival.choose(board, Limit())
                )
            else:
                wanted = course.get(position.key)
                taught = (c for c in position.columns if position.play(c).key == wanted)
                column = next(taught, None) if wanted else medium.choose(board, Limit())
            board.push(column)
            is_to_be_checked = len(board.moves) % 2 and not board.outcome()
            if is_to_be_checked and solver.solve(board, weak=True).score != -1:
                return False
        return True

    return sum(map(is_still_won, range(games))) / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    compile_for()
    print("| Positions learned | Still winning |\n| --- | --- |")
    for learned in (0, 25, 100, len(openings())):
        print(f"| {learned} | {share_still_won(learned, options.games, options.seed):.0%} |")


if __name__ == "__main__":
    main()
