"""Counting the layouts of one component of the frontier, by dynamic programming.

Cells are decided one at a time. A clue is active while some of its cells are decided and some are
not. All that the later cells need to know of the earlier ones is what each active clue still
needs, and how many mines were used. Partial layouts that agree on that are merged into one node.

The needs are packed into one word: each active clue has a slot of three bits.
"""

from solvecade.core.native.jit import inline, routine
from solvecade.core.native.memory import is_stopped
from solvecade.core.native.wide import bit_length, lowest_index
from solvecade.mines.engine.kernel.board import is_clue, need
from solvecade.mines.engine.kernel.hashing import quick_hash
from solvecade.mines.engine.layout import (
    COUNTED,
    IMPOSSIBLE,
    NODES,
    SLOTS,
    TOO_HARD,
    UNKNOWN,
    Board,
    Component,
    Tally,
)

_SLOT_BITS = 3
_SLOT_MASK = (1 << _SLOT_BITS) - 1
_MOST_WAYS = 1e150
_ALMOST_SURE = 1 - 2**-53


@routine
def _add_ways(tally: Tally, start: int, mask: int, needs: int, mines: int, ways: float) -> int:
    """Add ways to a node of the layer that begins at `start`, making it if need be.

    Nodes are found through a hash table of `mask + 1` entries, with linear probing.
    """
    place = quick_hash(needs ^ (mines << 40)) & mask
    while True:
        index = tally.table[place] - tally.earlier_nodes
        if index < start:  # The entry is left from an earlier layer, so it is free.
            break
        node = tally.nodes[index]
        if node.needs == needs and node.mines == mines:
            node.ways += ways
            return int(index)
        place = (place + 1) & mask
    index = tally.node_count
    tally.node_count += 1
    tally.table[place] = index + tally.earlier_nodes
    node = tally.nodes[index]
    node.needs, node.mines, node.ways = needs, mines, ways
    return int(index)


@routine
def _decide(board: Board, tally: Tally, cell: int, start: int) -> int:
    """From the last layer, which begins at `start`, make the one in which `cell` is decided."""
    # 1. Record the layer, if there is time and room for the next.
    end = tally.node_count
    tally.budget -= end - start
    if tally.budget < 0 or end + 2 * (end - start) > NODES or is_stopped(tally.stop, end - start):
        return TOO_HARD
    layer = tally.layers[tally.layer_count]
    layer.cell, layer.start, layer.end = cell, start, end
    tally.layer_count += 1
    tally.visited[cell] = tally.stamp

    # 2. Find the cell's clues, and give a slot to each that becomes active.
    new_needs, one_from_each, touched, finished_slots = 0, 0, 0, 0
    for i in range(8):
        clue = cell + board.around[i]
        if not is_clue(board, clue):
            continue
        if tally.visited[clue] != tally.stamp:
            slot = lowest_index(~tally.used_slots)
            if slot >= SLOTS:
                return TOO_HARD
            tally.used_slots |= 1 << slot
            tally.visited[clue], tally.slot[clue], tally.slot_clue[slot] = tally.stamp, slot, clue
            tally.undecided[clue] = board.unknown_near[clue]
            # A need of 8 would not fit, but propagation has settled such a clue's cells.
            new_needs += need(board, clue) << (_SLOT_BITS * slot)
        tally.undecided[clue] -= 1
        if tally.undecided[clue] == 0:
            finished_slots |= 1 << tally.slot[clue]
        one_from_each += 1 << (_SLOT_BITS * tally.slot[clue])
        tally.touched[touched] = clue
        touched += 1
    tally.used_slots &= ~finished_slots

    # 3. Extend each node with a safe cell and with a mine, where the clues allow it.
    mask = (2 << bit_length(2 * (end - start))) - 1
    for index in range(start, end):
        node = tally.nodes[index]
        needs, may_be_safe, may_be_mine = node.needs + new_needs, True, True
        for i in range(touched):
            clue = tally.touched[i]
            wanted = (needs >> (_SLOT_BITS * tally.slot[clue])) & _SLOT_MASK
            may_be_safe &= wanted <= tally.undecided[clue]
            may_be_mine &= wanted > 0
        node.if_safe, node.if_mine = 0, 0
        if may_be_safe:
            node.if_safe = _add_ways(tally, end, mask, needs, node.mines, node.ways)
        if may_be_mine:
            lowered = needs - one_from_each
            node.if_mine = _add_ways(tally, end, mask, lowered, node.mines + 1, node.ways)
    if tally.node_count == end:
        board.conflict = tally.touched[0]
        return IMPOSSIBLE
    return COUNTED


@inline
def _nearest_to_done(tally: Tally) -> int:
    """The active clue with the fewest undecided cells, or 0. Finishing it keeps layers small."""
    slots, best, fewest = tally.used_slots, 0, 9
    while slots:
        clue = tally.slot_clue[lowest_index(slots)]
        slots &= slots - 1
        if tally.undecided[clue] < fewest:
            best, fewest = clue, tally.undecided[clue]
    return best


@routine
def count_component(board: Board, tally: Tally, clue: int) -> int:
    """Count the component that this clue belongs to, and add it to `tally.components`."""
    component = tally.components[tally.component_count]
    tally.component_count += 1
    component.first_layer, tally.used_slots = tally.layer_count, 0
    start = tally.node_count
    _add_ways(tally, start, 0, 0, 0, 1.0)
    while clue:
        for i in range(8):
            cell = clue + board.around[i]
            if board.state[cell] == UNKNOWN and tally.visited[cell] != tally.stamp:
                following = tally.node_count
                status = _decide(board, tally, cell, start)
                if status != COUNTED:
                    return status
                start = following
        clue = _nearest_to_done(tally)
    component.end_layer, component.start, component.end = tally.layer_count, start, tally.node_count
    fewest, most = board.unknown, 0
    for index in range(start, component.end):
        node = tally.nodes[index]
        if not node.ways < _MOST_WAYS:
            return TOO_HARD
        fewest, most = min(fewest, node.mines), max(most, node.mines)
    component.fewest, component.spread = fewest, most - fewest
    return COUNTED


@routine
def as_chance(mined: float, safe: float) -> float:
    """From the weights of the two cases. Rounding never makes a doubtful cell look sure."""
    return min(mined / (mined + safe), _ALMOST_SURE) if safe else 1.0


@routine
def find_chances(tally: Tally, component: Component) -> None:
    """The backward pass, which starts from the `onward` weights of the last nodes."""
    for place in range(component.end_layer - 1, component.first_layer - 1, -1):
        layer, safe, mined = tally.layers[place], 0.0, 0.0
        for index in range(layer.start, layer.end):
            node = tally.nodes[index]
            if_safe, if_mine = tally.nodes[node.if_safe].onward, tally.nodes[node.if_mine].onward
            node.onward = if_safe + if_mine
            safe += node.ways * if_safe
            mined += node.ways * if_mine
        tally.chance[layer.cell] = as_chance(mined, safe)
