"""The coach on 7x6: how soon it explains and reviews, how many mistakes get a reason, and whether
a puzzle's rating tells how hard it is for players that had no part in it."""

import argparse
import itertools
import random
import re
import statistics
import time

import bitbully

from solvecade.connect import Board, Limit, Player, player
from solvecade.connect.coach.coach import Coach
from solvecade.connect.puzzles.puzzle import Puzzle, shipped
from solvecade.connect.shape import Shape

_OUTSIDERS = "greedy", "paths", "chains", "minimax:2", "minimax:4"
_BANDS = 0, 700, 900, 1100, 1300, 1500, 9999


def play(games: int, rng: random.Random) -> list[Board]:
    levels = [player(f"level:{number}", rng.getrandbits(32)) for number in range(1, 10)]
    boards = [Board() for _ in range(games)]
    for board in boards:
        pair = rng.choices(levels, k=2)
        while not board.outcome():
            board.push(pair[len(board.moves) % 2].choose(board, Limit()))
    return boards


def new_coach() -> Coach:
    """A coach whose book is loaded and whose table is empty, as at a player's first question."""
    coach = Coach()
    coach.explain(Board.from_moves("1177226611772266"), Limit())
    return coach


def report(what: str, seconds: list[float], goal: float) -> None:
    share, marks = statistics.mean(s <= goal for s in seconds), statistics.quantiles(seconds, n=20)
    times = " | ".join(f"{s:.3f} s" for s in (marks[9], marks[18], max(seconds)))
    print(f"| {len(seconds):,} {what} | {times} | {share:.1%} within {goal} s |", flush=True)


def time_explanations(games: list[Board], rng: random.Random) -> None:
    """Beside each, BitBully finds a line of best play, with its book and no words."""
    ours, theirs, peer = [], [], bitbully.BitBully()
    for game in games * 3:
        board, coach = Board.from_moves(game.moves[: rng.randrange(len(game.moves))]), new_coach()
        started = time.perf_counter()
        assert coach.explain(board, Limit()).idea
        ours.append(time.perf_counter() - started)
        peer.reset_transposition_table()
        own, started = bitbully.Board(board.to_numpy().tolist()), time.perf_counter()
        while not own.is_game_over():
            own.play(peer.best_move(own))
        theirs.append(time.perf_counter() - started)
    report("explanations", ours, 0.3)
    report("of BitBully's lines", theirs, 0.3)
    print(f"Our time over BitBully's: {sum(ours) / sum(theirs):.2f}")


def time_reviews(games: list[Board], show: int) -> None:
    seconds, reasons = [], []
    for game in games:
        coach, started = new_coach(), time.perf_counter()
        mistakes = [j for j in coach.review(game, None, Limit()) if j.changed_the_outcome]
        seconds.append(time.perf_counter() - started)
        reasons += [(Board.from_moves(game.moves[: j.ply + 1]), j) for j in mistakes]
    report("reviews", seconds, 3)
    # The first sentence always names the move and the reply, so it is not counted.
    named = sum(
        bool(re.search(r"(column|row)s? \d", " ".join(j.after.reasons)))
        for _, j in reasons
        if j.after
    )
    print(f"Refutations that go on to name a cell or a column: {named} of {len(reasons)}")
    for board, found in random.Random(0).sample(reasons, show):
        print(f"\n{board}\n{found.refutation} {found.better}")


def solves(outsider: Player, puzzle: Puzzle) -> bool:
    board = Board.from_moves(puzzle.moves)
    for ply, column in enumerate(puzzle.solution):
        played = column if ply % 2 else outsider.choose(board.copy(), Limit())
        board.push(played)
        if played != column:
            return bool(board.outcome())
    return True


def check_ratings(rng: random.Random) -> None:
    print(f"\n| Rating | Puzzles | {' | '.join(_OUTSIDERS)} | All |")
    outsiders = [player(name, rng.getrandbits(32)) for name in _OUTSIDERS]
    for low, high in itertools.pairwise(_BANDS):
        band = [puzzle for puzzle in shipped(Shape()) if low <= puzzle.rating < high]
        shares = [statistics.mean(solves(own, puzzle) for puzzle in band) for own in outsiders]
        cells = " | ".join(f"{share:.0%}" for share in (*shares, statistics.mean(shares)))
        print(f"| {low} up | {len(band)} | {cells} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--show", type=int, default=0, help="print so many of the mistakes")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    new_coach()  # Wait for the compiler.
    played = play(options.games, random.Random(options.seed))
    print("| | Median | 95th centile | Longest | |")
    time_explanations(played, random.Random(options.seed))
    time_reviews(played, options.show)
    check_ratings(random.Random(options.seed))
