"""The general kernels' speed beside the tuned ones', on the same searches.

    python -m benchmarks.any_shape [7x6-4 ...]

Each shape takes a compile the first time. Seconds are processor time, on one thread.
"""

import argparse
import random
import re
import time
from dataclasses import dataclass

from benchmarks.positions import random_opening
from solvecade.connect.board import position_of
from solvecade.connect.engine.compiled import general_recipe, tuned_recipe
from solvecade.connect.engine.estimate_layout import WON
from solvecade.connect.engine.root import Bounds, narrow
from solvecade.connect.engine.searcher import Searcher
from solvecade.connect.engine.weights import find_weights
from solvecade.connect.position import Position
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline
from solvecade.core.native.kernels import kernel_for

SHAPES = (
    *("7x6-4", "6x7-4", "7x6-5"),  # One word.
    *("9x7-4", "9x6-5", "8x8-3", "10x10-7"),  # Two words.
    *("12x10-4", "15x15-5", "16x16-4", "19x19-6", "21x21-4", "26x26-5"),  # Each end of 4, 7 and 11.
)
POSITIONS, NODES = 6, 200_000


@dataclass
class NodeLimit:
    """A stop flag that is set once a searcher has done enough, so that the work repeats exactly."""

    searcher: Searcher

    def is_set(self) -> bool:
        return self.searcher.nodes >= NODES


def solve(searcher: Searcher, position: Position) -> object:
    bounds = Bounds.by_the_rules(position)
    narrow(searcher, bounds, Deadline(stop=NodeLimit(searcher)))  # type: ignore[arg-type]
    return bounds


def estimate(searcher: Searcher, position: Position) -> object:
    values = []
    while searcher.nodes < NODES // 10 and len(values) < position.empty:
        values.append(searcher.estimate(position, len(values), (-2 * WON, 2 * WON), Deadline()))
    return values


def compare(shape: Shape) -> None:
    network, rng = find_weights(shape), random.Random(1)
    tuned, general = (
        kernel_for(recipe(shape, learned=network is not None))
        for recipe in (tuned_recipe, general_recipe)
    )
    tuned.wait(Deadline())
    general.wait(Deadline())
    sizes = shape.width, shape.height, shape.connect
    positions = [position_of(random_opening(rng, 6, *sizes)) for _ in range(POSITIONS)]
    for search in (solve, estimate):
        searchers = [Searcher(shape, k, megabytes=64, network=network) for k in (tuned, general)]
        nodes, seconds = [0, 0], [0.0, 0.0]
        for position in positions:
            answers = []
            for index, searcher in enumerate(searchers):
                searcher.begin()
                started = time.process_time()
                answers.append(search(searcher, position))
                seconds[index] += time.process_time() - started
                nodes[index] += searcher.nodes
            if answers[0] != answers[1]:
                raise SystemExit(f"the kernels disagree on {shape}: {answers}")
        if nodes[0] != nodes[1]:
            raise SystemExit(f"the kernels search different nodes on {shape}: {nodes}")
        figures = f"{nodes[0]:,} | {seconds[0]:.2f} | {seconds[1]:.2f}"
        print(f"| {shape} | {search.__name__} | {figures} | {seconds[0] / seconds[1]:.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", default=SHAPES)
    names = parser.parse_args().shapes
    print("| Shape | Search | Nodes | Tuned seconds | General seconds | Speed ratio |")
    print("| --- " * 6 + "|")
    for name in names:
        compare(Shape(*map(int, re.split("[x-]", name))))
