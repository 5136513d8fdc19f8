"""The learned guess at which move will cut the search off for the least work.

It only orders moves, so a wrong guess costs time and never changes a score. `NetworkLayout` gives
the arithmetic.
"""

from solvecade.connect.engine.kernel.children import Children
from solvecade.connect.engine.kernel.features import (
    MOVE_ROWS,
    describe_move,
    describe_position,
    new_line_rows,
    new_move_rows,
    new_position_rows,
)
from solvecade.connect.engine.kernel.geometry import LARGEST_NETWORK, constant
from solvecade.connect.engine.kernel.node import Node
from solvecade.connect.engine.layout import DONE, Worker
from solvecade.connect.engine.network_layout import HEAD, TRUNK
from solvecade.core.native.jit import inline
from solvecade.core.native.lanes import Lanes, dot, lanes_reader, narrow, rectify, spill, weigh_pair
from solvecade.core.native.memory import Array, stack_array
from solvecade.core.native.wide import lowest_index

_POSITION, _MOVE, _MIX, _DIRECT, _OUTPUT, _ = (
    constant(f"{name} weights") for name in LARGEST_NETWORK.offsets
)

_read_trunk, _read_head, _read_pairs = map(lanes_reader, (TRUNK, HEAD, 2 * HEAD))
_new_spill = stack_array(int, TRUNK // 4)


@inline
def _position_layer(weights: int, node: Node, target: int, line_rows: Array) -> Lanes:
    rows = new_position_rows()
    total = _read_trunk(weights + _POSITION)
    for i in range(describe_position(node, target, line_rows, rows)):
        total += _read_trunk(weights + _POSITION + 2 * TRUNK * rows[i])
    return rectify(total)


@inline
def _weighed(weights: int, numbers: Array, pair: int) -> Lanes:
    return weigh_pair(numbers, pair, _read_pairs(weights + _MIX + 4 * HEAD * pair))


@inline
def _mix_layer(weights: int, position: Lanes) -> Lanes:
    """Each addition waits for the one before it, so four sums are quicker than one."""
    numbers = _new_spill()
    spill(position, numbers)
    first, second = _weighed(weights, numbers, 0), _weighed(weights, numbers, 1)
    third, fourth = _weighed(weights, numbers, 2), _weighed(weights, numbers, 3)
    for pair in range(4, TRUNK // 2, 4):
        first += _weighed(weights, numbers, pair)
        second += _weighed(weights, numbers, pair + 1)
        third += _weighed(weights, numbers, pair + 2)
        fourth += _weighed(weights, numbers, pair + 3)
    return narrow(first + second + third + fourth)


@inline
def rank_by_network(
    worker: Worker, node: Node, target: int, children: Children, count: int
) -> None:
    weights, line_rows, rows = worker.network, new_line_rows(), new_move_rows()
    position = _position_layer(weights, node, target, line_rows)
    mixed = _mix_layer(weights, position)
    for index in range(count):
        if children.ranks[index] == DONE:
            continue
        describe_move(worker, node, target, children, index, line_rows, rows)
        move = mixed
        for i in range(MOVE_ROWS):
            move += _read_head(weights + _MOVE + 2 * HEAD * rows[i])
        cell = lowest_index(children.moves[index])
        direct = dot(position, _read_trunk(weights + _DIRECT + 2 * TRUNK * cell))
        output = dot(rectify(move), _read_head(weights + _OUTPUT + 2 * HEAD * cell))
        children.ranks[index] = direct + output
