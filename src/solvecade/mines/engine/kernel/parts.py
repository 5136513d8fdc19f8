"""Counting the layouts of one part of the frontier, without listing them.

Cells are decided one at a time. All that the later cells need to know of the earlier ones is what
each half-counted number still needs, and how many mines were used. Ways that agree on that are
merged into one node.
"""

from solvecade.core.native.jit import inline, routine
from solvecade.core.native.memory import load
from solvecade.core.native.wide import bit_length, lowest_index
from solvecade.mines.engine.kernel.board import is_clue, need
from solvecade.mines.engine.kernel.mixing import quick_hash
from solvecade.mines.engine.layout import (
    COUNTED,
    IMPOSSIBLE,
    NODES,
    SLOTS,
    TOO_HARD,
    UNKNOWN,
    Board,
    Part,
    Tally,
)

_MOST_WAYS = 1e150
_ALMOST_SURE = 1 - 2**-53


@routine
def _reach(tally: Tally, start: int, mask: int, needs: int, mines: int, ways: float) -> int:
    """Add ways to a node of the layer that begins at `start`, making it if need be."""
    place = quick_hash(needs ^ mines << 40) & mask
    while True:
        index = tally.table[place] - tally.earlier_nodes
        if index < start:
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
    end = tally.node_count
    tally.allowance -= end - start
    if tally.allowance < 0 or end + 2 * (end - start) > NODES or load(tally.stop):
        return TOO_HARD
    layer = tally.layers[tally.layer_count]
    layer.cell, layer.start, layer.end = cell, start, end
    tally.layer_count += 1
    tally.visited[cell] = tally.stamp

    fresh, one_each, touched, finished = 0, 0, 0, 0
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
            fresh += need(board, clue) << 3 * slot  # A need of 8 has been settled already.
        tally.undecided[clue] -= 1
        if tally.undecided[clue] == 0:
            finished |= 1 << tally.slot[clue]
        one_each += 1 << 3 * tally.slot[clue]
        tally.touched[touched] = clue
        touched += 1
    tally.used_slots &= ~finished

    mask = (2 << bit_length(2 * (end - start))) - 1
    for index in range(start, end):
        node = tally.nodes[index]
        needs, may_be_safe, may_be_mine = node.needs + fresh, True, True
        for i in range(touched):
            clue = tally.touched[i]
            wanted = needs >> 3 * tally.slot[clue] & 7
            may_be_safe &= wanted <= tally.undecided[clue]
            may_be_mine &= wanted > 0
        node.if_safe, node.if_mine = 0, 0
        if may_be_safe:
            node.if_safe = _reach(tally, end, mask, needs, node.mines, node.ways)
        if may_be_mine:
            node.if_mine = _reach(tally, end, mask, needs - one_each, node.mines + 1, node.ways)
    if tally.node_count == end:
        board.conflict = tally.touched[0]
        return IMPOSSIBLE
    return COUNTED


@inline
def _nearest_to_done(tally: Tally) -> int:
    """Finishing that number next keeps few half counted, and so the layers small."""
    slots, best, fewest = tally.used_slots, 0, 9
    while slots:
        clue = tally.slot_clue[lowest_index(slots)]
        slots &= slots - 1
        if tally.undecided[clue] < fewest:
            best, fewest = clue, tally.undecided[clue]
    return best


@routine
def count_part(board: Board, tally: Tally, clue: int) -> int:
    """Count the part that this number belongs to, and add it to `tally.parts`."""
    part = tally.parts[tally.part_count]
    tally.part_count += 1
    part.first_layer, tally.used_slots = tally.layer_count, 0
    start = tally.node_count
    _reach(tally, start, 0, 0, 0, 1.0)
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
    part.end_layer, part.start, part.end = tally.layer_count, start, tally.node_count
    fewest, most = board.unknown, 0
    for index in range(start, part.end):
        node = tally.nodes[index]
        if not node.ways < _MOST_WAYS:
            return TOO_HARD
        fewest, most = min(fewest, node.mines), max(most, node.mines)
    part.fewest, part.spread = fewest, most - fewest
    return COUNTED


@routine
def as_chance(mined: float, safe: float) -> float:
    """It is 0 or 1 only if the cell is sure, however slight the doubt."""
    return min(mined / (mined + safe), _ALMOST_SURE) if safe else 1.0


@routine
def find_chances(tally: Tally, part: Part) -> None:
    """Go back through the layers, once the last nodes have their `onward` weights."""
    for number in range(part.end_layer - 1, part.first_layer - 1, -1):
        layer, safe, mined = tally.layers[number], 0.0, 0.0
        for index in range(layer.start, layer.end):
            node = tally.nodes[index]
            if_safe, if_mine = tally.nodes[node.if_safe].onward, tally.nodes[node.if_mine].onward
            node.onward = if_safe + if_mine
            safe += node.ways * if_safe
            mined += node.ways * if_mine
        tally.chance[layer.cell] = as_chance(mined, safe)
