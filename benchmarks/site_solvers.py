"""The solvers' speed in the built site, as a ratio to the same work here, in turns.

    python -m benchmarks.site_solvers FOLDER

FOLDER has the published test sets. Every score and every node count must agree.
"""

import argparse
from pathlib import Path

from benchmarks import site_workload as work
from benchmarks.positions import compile_for, read_set
from benchmarks.site import served
from tests.browser.driver import Tab, chromium
from tests.site.hosting import wait_until_loaded

SETS = {
    "7x6": ("end-easy", "middle-easy", "begin-easy", "middle-medium"),
    "9x5": ("end-easy", "middle-easy", "begin-easy"),
    "10x6": ("end-easy", "middle-easy", "begin-easy"),
}
LONG_SETS = {("7x6", "begin-medium"): 100, ("7x6", "begin-hard"): 10, ("9x5", "middle-medium"): 200}
"""Only so many positions are taken from each."""


def compare(page: object, name: str, shape: list[int], games: list[str], scores: list[int]) -> None:
    here, there = work.solve(shape, games), work.run_in_worker(page, work.solve, shape, games)
    if not (here["scores"] == there["scores"] == scores and here["nodes"] == there["nodes"]):
        raise SystemExit(f"{name}: the scores or the node counts differ")
    figures = f"{len(games):,} | {sum(here['nodes']):,} | {here['seconds']:.2f}"
    ratio = here["seconds"] / there["seconds"]
    print(f"| {name} | {figures} | {there['seconds']:.2f} | {ratio:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    counts = {(size, name): None for size, names in SETS.items() for name in names} | LONG_SETS
    print("| Workload | Positions | Nodes | Native seconds | The site's | Speed ratio |")
    print("| --- " * 6 + "|")
    with served() as url, chromium() as browser:
        wait_until_loaded(tab := Tab(browser.new_context(), url))
        for (size, name), count in counts.items():
            shape = [*map(int, size.split("x")), 4]
            compile_for(*shape)
            games, scores = read_set(folder / size / f"{name}.txt", *shape[:2])
            compare(tab.page, f"{size} `{name}`", shape, games[:count], scores[:count])
        compare(tab.page, "7x6, empty", [7, 6, 4], [""], [1])


if __name__ == "__main__":
    main()
