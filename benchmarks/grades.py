"""Whether grades put the built-in players in the same order as a round robin does."""

import argparse
import statistics
import warnings
from collections import Counter

from solvecade.connect.players.names import LEVELS, STRATEGIES
from solvecade.lab import grade, match

PLAYERS = list(dict.fromkeys((*LEVELS.values(), *STRATEGIES)))


def rank_correlation(ones: list[float], others: list[float]) -> float:
    """Spearman's, with ties given their mean rank."""

    def ranks(values: list[float]) -> list[float]:
        return [sum(v < value for v in values) + values.count(value) / 2 for value in values]

    return statistics.correlation(ranks(ones), ranks(others))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="for each pair")
    parser.add_argument("--positions", type=int, nargs="+", default=[30, 150])
    parser.add_argument("--seeds", type=int, default=3, help="batches of positions")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    points = Counter[str]()
    for pair in match(*PLAYERS, games=options.games, seed=1, jobs=options.jobs):
        for name, wins in zip(pair.players, pair.wins, strict=True):
            points[name] += wins + pair.draws / 2
    print("The round robin:", *(f"{name} {won:g}," for name, won in points.most_common()))
    for source in ("play", "random"):
        ends = (grade(LEVELS[level], 600, source=source).kept_outcome / 600 for level in (1, 8))
        print(f"Levels 1 and 8 on 600 positions from {source}:", *(f"{end:.0%}" for end in ends))
        for count in options.positions:
            found = []
            for seed in range(1, options.seeds + 1):
                grades = [grade(name, count, source=source, seed=seed) for name in PLAYERS]
                kept = [one.kept_outcome for one in grades]
                found.append(rank_correlation(kept, [points[name] for name in PLAYERS]))
                if seed == 1:
                    print("Levels:", *(f"{one.player} {one.level}," for one in grades))
            print(f"{count} positions from {source}:", *(f"{r:.3f}" for r in found), flush=True)
