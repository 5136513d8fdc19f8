"""Fit the weights of Connect-N's evaluation to games against itself, and save them.

Each round plays games with the weights from the round before. The value to fit for a position is a
blend of the values that the search found later in its game, down to the result. That method is
called TD(lambda). The fit itself is a logistic regression.
"""

import argparse
import json
import math
import random
import re
from collections.abc import Iterator

import numpy
from numpy.typing import NDArray

from solvecade.connect.engine import worth
from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.engine.estimate_layout import CLEAR_LEAD, FEATURES, WON
from solvecade.connect.engine.searcher import Searcher
from solvecade.connect.position import Position, random_position
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline

Floats = NDArray[numpy.float64]

SHAPES = {4: ((9, 7), (10, 10), (8, 8)), 5: ((11, 9), (12, 10))}
"""For each line length, the sizes of the boards to play on."""

DEPTH = 3
LAMBDA = 0.9
RANDOM_MOVE_SHARE = 0.06
"""The share of moves that are made at random, as a search looks at many poor positions too."""

RIDGE = 3.0


def best_move(searcher: Searcher, position: Position, rng: random.Random) -> tuple[Position, int]:
    """The position after the best move, or now and then a random one, and the best move's value.

    The mover must have a move that doesn't lose at once.
    """
    replies = [reply for reply in map(position.play, position.columns) if not reply.winning_cells()]
    best, highest = replies[0], -2 * WON
    for reply in replies:
        value = searcher.estimate(reply, DEPTH, (-2 * WON, -highest), Deadline())
        if value is not None and -value > highest:
            best, highest = reply, -value
    return rng.choice(replies) if rng.random() < RANDOM_MOVE_SHARE else best, highest


def play(searcher: Searcher, shape: Shape, rng: random.Random) -> Iterator[tuple[bytes, float]]:
    """Play a game. For each position with no forced move, yield the counts of its features, and the
    share of the points that the follower can expect. The follower would play the last disc."""
    position, seen = random_position(shape, rng.randint(2, 8), rng), []
    while position.empty:
        nodes = searcher.nodes
        if abs(searcher.estimate(position, 0, (-2 * WON, 2 * WON), Deadline()) or 0) > WON:
            break
        # If that search took only one node, the counts are those of this very position.
        counts = bytes(searcher.workers[0].counts) if searcher.nodes == nodes + 1 else b""
        after, value = best_move(searcher, position, rng)
        lead = value if position.empty % 2 else -value
        seen.append((counts, (1 + math.tanh(lead / CLEAR_LEAD / 2)) / 2))
        if abs(value) > WON:
            break
        position = after
    target = seen[-1][1] if seen else 0.5
    for counts, share in reversed(seen):
        target = LAMBDA * target + (1 - LAMBDA) * share
        if counts:
            yield counts, target


def fit(counts: Floats, targets: Floats) -> Floats:
    """Logistic regression, by Newton's method.

    The ridge penalty pulls each weight toward 0, and the two sides' weights toward each other.
    """
    size = len(FEATURES)
    inputs = counts * numpy.repeat([1, -1], size)
    ridge = RIDGE * numpy.kron([[11, -10], [-10, 11]], numpy.eye(size))
    weights = numpy.zeros(2 * size)
    for _ in range(8):
        shares = (1 + numpy.tanh(inputs @ weights / 2)) / 2
        gradient = inputs.T @ (shares - targets) + ridge @ weights
        hessian = (inputs.T * (shares * (1 - shares))) @ inputs + ridge
        weights -= numpy.linalg.solve(hessian, gradient)
    return weights


def refit(connect: int, rounds: int, games: int, rng: random.Random) -> list[int]:
    weights, samples = worth.worth_for(connect), list[tuple[bytes, float]]()
    for number in range(1, rounds + 1):
        samples = samples[len(samples) // 2 :]  # Keep half of the earlier rounds' samples.
        fresh: list[tuple[bytes, float]] = []
        for width, height in SHAPES[connect]:
            shape = Shape(width, height, connect)
            searcher = Engine(shape, Options(threads=1, book=False)).searcher(Deadline())
            assert searcher
            searcher.workers[0].worth[:] = weights
            for _ in range(games // len(SHAPES[connect])):
                fresh += play(searcher, shape, rng)
        samples += rng.sample(fresh, len(fresh))
        counts = numpy.array([numpy.frombuffer(row, numpy.int64) for row, _ in samples], float)
        fitted = fit(counts, numpy.array([target for _, target in samples]))
        weights = [round(weight * CLEAR_LEAD) for weight in fitted]
        print(f"Round {number}: {len(samples)} positions", flush=True)
    return weights


def save(connect: int, weights: list[int]) -> None:
    families = json.loads(worth.PATH.read_bytes())
    families[worth.family_of(connect)] = {
        feature: weights[index :: len(FEATURES)] for index, feature in enumerate(FEATURES)
    }
    text = re.sub(r"\[\s+(\S+)\s+(\S+)\s+\]", r"[\1 \2]", json.dumps(families, indent=2))
    worth.PATH.write_text(f"{text}\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("connect", type=int, choices=SHAPES, help="the line length")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=1500, help="in each round")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    save(options.connect, refit(options.connect, options.rounds, options.games, rng))
