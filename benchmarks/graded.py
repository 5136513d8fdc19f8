"""Laying graded Minesweeper boards, and playing fair games.

The peer is ms-toollib's no-guess board of the same size, which has no grade.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable

import ms_toollib

from benchmarks.site import served
from benchmarks.site_workload import lay_graded, run_in_worker
from solvecade.core.clues.logic import Logic
from solvecade.mines import Game, analyze
from solvecade.mines.generation import lay_mines
from solvecade.mines.position import cells_showing
from solvecade.mines.rules import SIZES, Level, Rules
from tests.browser.driver import Tab, chromium
from tests.site.hosting import wait_until_loaded

FAIR_GAMES = {Level.BEGINNER: 0.9, Level.INTERMEDIATE: 0.08, Level.EXPERT: 0.02}
"""Each level's share of the games."""


def milliseconds(level: Level, boards: int, lay: Callable[[tuple[int, int]], object]) -> str:
    """From first clicks all over the board."""
    (width, height, _), rng, times = SIZES[level], random.Random(2026), []
    for _ in range(boards):
        first, started = (rng.randrange(width), rng.randrange(height)), time.perf_counter()
        lay(first)
        times.append(time.perf_counter() - started)
    return median_and_worst(times)


def median_and_worst(seconds: list[float]) -> str:
    return f"{1000 * statistics.median(seconds):.1f}, {1000 * max(seconds):.0f}"


def time_laying(level: Level, boards: int) -> None:
    (width, height, mines), rng = SIZES[level], random.Random(2026)

    def ours(logic: Logic) -> str:
        rules = Rules(width, height, mines, logic=logic)
        return milliseconds(level, boards, lambda first: lay_mines(rules, first, rng))

    def peer(first: tuple[int, int]) -> object:
        return ms_toollib.laymine_solvable(height, width, mines, first[1], first[0])

    print(f"| {level} | {' | '.join(map(ours, Logic))} | {milliseconds(level, boards, peer)} |")


def time_the_site(boards: int) -> None:
    with served() as url, chromium() as browser:
        wait_until_loaded(tab := Tab(browser.new_context(), url))
        for level in (Level.EXPERT, Level.EVIL):
            runs = (run_in_worker(tab.page, lay_graded, level, logic, boards) for logic in Logic)
            figures = (median_and_worst(run["seconds"]) for run in runs)
            print(f"| {level}, on the site | {' | '.join(figures)} | |")


def play_fairly(level: Level, games: int) -> None:
    """Once in each game, a copy of it takes a needless guess."""
    rng, won, forced, tried, lost, changed = random.Random(2026), 0, 0, 0, 0, 0
    for seed in range(games):
        game, has_tried = Game(level, fair=True, seed=seed), False
        game.open((0, 0))
        while not game.is_over:
            found, before = analyze(game.position), game.position.rows
            sure = {*found.safe, *found.mines}
            guesses = [cell for cell in cells_showing(before, "H") if cell not in sure]
            if found.safe and guesses and not has_tried:
                (rash := game.copy()).open(rng.choice(guesses))
                has_tried, tried, lost = True, tried + 1, lost + (rash.is_over and not rash.is_won)
            forced += not found.safe
            for x, y in found.safe or [rng.choice(guesses)]:
                if game.position.rows[y][x] == "H" and not game.is_over:
                    game.open((x, y))
            mines, rows = game.mines or (), game.position.rows
            for x, y in cells_showing(rows, "0-8") if not found.safe else ():
                near = ((x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1))
                changed += sum(cell in mines for cell in near) != int(rows[y][x])
        won += game.is_won
    print(f"| {level} | {games:,} | {won:,} | {forced:,} | {lost:,} of {tried:,} | {changed} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=200)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--site", action="store_true", help="time only the built site")
    options = parser.parse_args()
    if options.site:
        time_the_site(options.boards)
        return
    analyze(Game().position)  # Wait for the compiler.
    print(f"| Median and worst ms | {' | '.join(Logic)} | The peer |")
    for level in Level:
        time_laying(level, options.boards)
    print("| Level | Games | Won | Forced guesses | Needless guesses lost | Numbers changed |")
    for level, share in FAIR_GAMES.items():
        play_fairly(level, round(share * options.games))


if __name__ == "__main__":
    main()
