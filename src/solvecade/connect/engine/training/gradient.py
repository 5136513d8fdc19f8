"""The network's loss and its gradient, in floating point. `NetworkLayout` gives the arithmetic.

This is written out by hand because nearly all of the work is adding up a few rows of a table,
which a compiled loop does five times as fast as PyTorch.
"""

from collections.abc import Callable
from typing import NamedTuple, ParamSpec, TypeVar, cast

import numba
import numpy
from numpy.typing import NDArray

from solvecade.connect.engine.training.samples import Samples
from solvecade.core.native.jit import OPTIONS

P = ParamSpec("P")
R = TypeVar("R")
Floats = NDArray[numpy.float32]
Rows = NDArray[numpy.uint16]

_ZERO, _ONE = numpy.float32(0), numpy.float32(1)
_WORST = 3.0
"""Trials stop early, so nothing is known beyond this many times the best move's work."""

_CROSS_ENTROPY = 0.15

_EMPHASIS = 0.3
"""A sample counts as its work to this power: a bad order high in the tree costs more."""


class Tables(NamedTuple):
    position: Floats
    move: Floats
    mix: Floats
    direct: Floats
    output: Floats


def _compiled(function: Callable[P, R]) -> Callable[P, R]:
    return cast(Callable[P, R], numba.njit(fastmath=True, forceinline=True, **OPTIONS)(function))


@_compiled
def _add(total: Floats, row: Floats, times: numpy.float32) -> None:
    for i in range(len(total)):
        total[i] += times * row[i]


@_compiled
def _dot(left: Floats, right: Floats) -> numpy.float32:
    total = _ZERO
    for i in range(len(right)):
        total += left[i] * right[i]
    return total


@_compiled
def _layer(out: Floats, table: Floats, rows: Rows) -> None:
    """Add these rows of the table to `out`, and rectify it."""
    for row in rows:
        if row:
            for i in range(len(out)):
                out[i] += table[row, i]
    for i in range(len(out)):
        out[i] = max(out[i], _ZERO)


@_compiled
def _spread(gradient: Floats, blame: Floats, rows: Rows) -> None:
    for row in rows:
        if row:
            for i in range(len(blame)):
                gradient[row, i] += blame[i]


@_compiled
def _loss(ranks: Floats, costs: Floats, blame: Floats) -> float:
    """The log of the work beyond the best move's, if moves were drawn by the softmax of the ranks.

    Alone, that stops teaching where the network is sure and wrong, so a little cross-entropy with
    the ideal choice is added. `blame` gets the derivative by each rank.
    """
    best, top = 1e30, -1e30
    for column in range(len(costs)):
        if costs[column]:
            best, top = min(best, costs[column]), max(top, ranks[column])
    chances = ideals = expected = entropy = 0.0
    for column in range(len(costs)):
        if costs[column]:
            ratio = min(_WORST, costs[column] / best)
            blame[column] = numpy.exp(ranks[column] - top)
            chances += blame[column]
            expected += blame[column] * numpy.log(ratio)
            ideals += ratio**-3
            entropy += ratio**-3 * (top - ranks[column])
    expected /= chances
    weight = (best / 100) ** _EMPHASIS
    for column in range(len(costs)):
        if costs[column]:
            ratio, chance = min(_WORST, costs[column] / best), blame[column] / chances
            toward_ideal = chance - ratio**-3 / ideals
            blame[column] = weight * (
                chance * (numpy.log(ratio) - expected) + _CROSS_ENTROPY * toward_ideal
            )
    return float(weight * (expected + _CROSS_ENTROPY * (entropy / ideals + numpy.log(chances))))


@_compiled
def add_gradient(
    weights: Tables,
    gradient: Tables,
    samples: Samples,
    ranks: Floats,
    move_layout: tuple[int, int],
    wide: Floats,
    narrow: Floats,
) -> float:
    """Fill in the samples' ranks, add their loss's gradient, and give the loss.

    `move_layout` is the row for the first cell, and how many rows a move has. `wide` and `narrow`
    are scratch space. A "blame" is the derivative of the loss by something.
    """
    first_cell, per_move = move_layout
    position, position_blame = wide[0], wide[1]
    mixed, mixed_blame, blame, moves = narrow[0], narrow[1], narrow[2], narrow[3:]
    loss = 0.0
    for sample in range(len(ranks)):
        rows, costs = samples.rows[sample], samples.costs[sample]
        position.fill(0)
        _layer(position, weights.position, rows[len(costs) * per_move :])
        for unit in range(len(mixed)):
            mixed[unit] = _dot(position, weights.mix[unit])
        for column in range(len(costs)):
            if costs[column]:
                move, cell = moves[column], rows[column * per_move] - first_cell
                move.fill(0)
                _add(move, mixed, _ONE)
                _layer(move, weights.move, rows[column * per_move : (column + 1) * per_move])
                direct = _dot(position, weights.direct[cell])
                ranks[sample, column] = direct + _dot(move, weights.output[cell])

        loss += _loss(ranks[sample], costs, blame)

        position_blame.fill(0)
        mixed_blame.fill(0)
        for column in range(len(costs)):
            if costs[column]:
                move, cell = moves[column], rows[column * per_move] - first_cell
                _add(gradient.direct[cell], position, blame[column])
                _add(gradient.output[cell], move, blame[column])
                _add(position_blame, weights.direct[cell], blame[column])
                for unit in range(len(move)):  # From here on, `move` holds its own blame.
                    move[unit] = blame[column] * weights.output[cell, unit] * (move[unit] > 0)
                _spread(gradient.move, move, rows[column * per_move : (column + 1) * per_move])
                _add(mixed_blame, move, _ONE)
        for unit in range(len(mixed)):
            _add(gradient.mix[unit], position, mixed_blame[unit])
            _add(position_blame, weights.mix[unit], mixed_blame[unit])
        for unit in range(len(position)):
            position_blame[unit] *= position[unit] > 0
        _spread(gradient.position, position_blame, rows[len(costs) * per_move :])
    return loss


@_compiled
def adam_step(
    weights: Floats, gradient: Floats, mean: Floats, square: Floats, rate: float, decay: float
) -> None:
    """A step of AdamW, which clears the gradient. A warm-up replaces its bias correction."""
    step, kept = numpy.float32(rate), numpy.float32(1 - rate * decay)
    tiny, fast, slow = numpy.float32(1e-3), numpy.float32(0.1), numpy.float32(0.01)
    for i in range(len(weights)):
        # Adding `tiny` keeps unused rows from fading into denormal numbers, which are slow.
        mean[i] += fast * (gradient[i] + tiny * tiny * tiny - mean[i])
        square[i] += slow * (gradient[i] * gradient[i] + tiny - square[i])
        weights[i] = kept * weights[i] - step * mean[i] / numpy.sqrt(square[i])
        gradient[i] = 0
