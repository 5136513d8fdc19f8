"""`perfect`, moving first on 7x6, against each other built-in player, from won openings."""

import argparse
import random
import sys

from benchmarks.positions import compile_for, random_opening
from solvecade.connect import Board, Limit, Side, Solver, player
from solvecade.connect.board import position_of
from solvecade.connect.players.names import LEVELS, STRATEGIES

OTHERS = [name for name in (*STRATEGIES, *LEVELS.values()) if name != "perfect"]


def won_openings(count: int, rng: random.Random) -> list[Board]:
    """Each has 0 to 6 discs, with X to move. Half are only just won: in the last six discs."""
    solver, found = Solver(), dict[int, Board]()
    while len(found) < count:
        board = random_opening(rng, rng.choice((0, 2, 4, 6)))
        if 0 < (solver.solve(board).score or 0) <= (3 if len(found) % 2 else 99):
            found.setdefault(position_of(board).key, board)
    return list(found.values())


def wins_against(name: str, openings: list[Board], seconds: float) -> int:
    compile_for()
    players, wins = {Side.FIRST: player("perfect"), Side.SECOND: player(name, seed=1)}, 0
    for board in map(Board.copy, openings):
        while not (outcome := board.outcome()):
            board.push(players[board.turn].choose(board, Limit(time=seconds)))
        wins += outcome.winner is Side.FIRST
    return wins


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--openings", type=int, default=50)
    parser.add_argument("--move-time", type=float, default=1)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    openings, won = won_openings(options.openings, random.Random(options.seed)), 0
    for other in OTHERS:
        wins = wins_against(other, openings, options.move_time)
        print(f"Against {other}: {wins} of {len(openings)}", flush=True)
        won += wins
    sys.exit(0 if won == len(OTHERS) * len(openings) else "perfect let a win slip")
