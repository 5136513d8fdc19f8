"""Every cell's exact chance. The components are independent, but for the total of their mines.

A component's extra mines are those beyond its fewest. The distribution of the frontier's extra
mines is the convolution of the components' own, and the interior holds the mines that are left.

The counts are far too big for floats, so each component's are turned into shares that sum to 1.
To keep the likely totals from underflowing, each extra mine first multiplies a count by
exp(tilt), which is known as exponential tilting. The interior's counts are divided by the same
factor, so it cancels out.
"""

import math

from solvecade.core.native.jit import inline, routine
from solvecade.mines.engine.kernel.board import settle
from solvecade.mines.engine.kernel.components import as_chance, count_component, find_chances
from solvecade.mines.engine.layout import (
    COUNTED,
    IMPOSSIBLE,
    MINE,
    NODES,
    SAFE,
    TOO_HARD,
    UNKNOWN,
    Board,
    Component,
    Tally,
)

_FLOOR = 1e-100
_NARROW = 64
"""While the frontier's mines vary by no more than this, a rough tilt will do."""


@inline
def _floored(weight: float) -> float:
    """The weight of something possible must not underflow to 0, which means impossible."""
    return max(weight, _FLOOR) if weight else 0.0


@routine
def _find_shares(tally: Tally, component: Component, tilt: float) -> float:
    """Fill in each last node's `share`. It gives the log of the tilted total."""
    peak, total = -math.inf, 0.0
    for index in range(component.start, component.end):
        node = tally.nodes[index]
        node.log_weight = math.log(node.ways) + tilt * (node.mines - component.fewest)
        peak = max(peak, node.log_weight)
    for index in range(component.start, component.end):
        node = tally.nodes[index]
        node.share = max(math.exp(node.log_weight - peak), _FLOOR)
        total += node.share
    for index in range(component.start, component.end):
        tally.nodes[index].share /= total
    return peak + math.log(total)


@routine
def _balanced_tilt(tally: Tally, mines: int) -> float:
    """By bisection, the tilt at which the board would hold this many mines on average."""
    tilt, step = 0.0, 10.0
    while step > 0.002:
        expected = tally.interior / (1 + math.exp(-tilt))
        for place in range(tally.component_count):
            component = tally.components[place]
            _find_shares(tally, component, tilt)
            for index in range(component.start, component.end):
                expected += tally.nodes[index].share * tally.nodes[index].mines
        tilt += step if expected < mines else -step
        step /= 2
    return tilt


@routine
def _convolve(tally: Tally, tilt: float) -> int:
    """Find the distribution of the extra mines in the first component, the first two, and so on.

    It gives the place in `shares` of the last, which is for the whole frontier, or -1 if
    there is no room.
    """
    start, length = 0, 1
    tally.shares[0], tally.log_layouts = 1.0, 0.0
    for place in range(tally.component_count):
        component = tally.components[place]
        component.before = start
        if component.spread == 0:
            tally.log_layouts += math.log(tally.nodes[component.start].ways)
            continue
        tally.log_layouts += _find_shares(tally, component, tilt)
        after = start + length
        if after + length + component.spread > NODES:
            return -1
        for extra in range(length + component.spread):
            tally.shares[after + extra] = 0.0
        for index in range(component.start, component.end):
            share, own = tally.nodes[index].share, tally.nodes[index].mines - component.fewest
            for extra in range(length):
                earlier = _floored(tally.shares[start + extra])
                tally.shares[after + own + extra] += share * earlier
        start, length = after, length + component.spread
    return start


@routine
def _weigh_interior(tally: Tally, spare: int, spread: int, whole: int, tilt: float) -> float:
    """Fill `rest` with the weight of the interior's layouts, by the frontier's extra mines.

    The two have `spare` mines between them. It gives the weight of all layouts.
    """
    interior, peak, total, mined, safe = tally.interior, -math.inf, 0.0, 0.0, 0.0
    for extra in range(spread + 1):
        mines, tally.log_interior[extra] = spare - extra, -math.inf
        if 0 <= mines <= interior and tally.shares[whole + extra]:
            log_orders = tally.log_factorial[mines] + tally.log_factorial[interior - mines]
            log_binomial = tally.log_factorial[interior] - log_orders
            tally.log_interior[extra] = log_binomial - tilt * extra
            peak = max(peak, tally.log_interior[extra])
    for extra in range(spread + 1):
        log_ways = tally.log_interior[extra]
        tally.rest[extra] = max(math.exp(log_ways - peak), _FLOOR) if log_ways > -math.inf else 0.0
        weight = tally.rest[extra] * _floored(tally.shares[whole + extra])
        total += weight
        mined += weight * (spare - extra)
        safe += weight * (interior - spare + extra)
    tally.log_layouts += peak + math.log(total)
    tally.interior_chance = as_chance(mined, safe)
    return total


@routine
def _weigh_last_nodes(tally: Tally, component: Component, length: int) -> None:
    """Find the `onward` weights of a component's last nodes, and then fold it into `rest`.

    `length` is that of the distribution for the components before it.
    """
    for index in range(component.start, component.end):
        node, others = tally.nodes[index], 0.0
        own = node.mines - component.fewest
        for extra in range(length):
            others += _floored(tally.shares[component.before + extra]) * tally.rest[own + extra]
        node.onward = _floored(node.share * others) / node.ways
    for extra in range(length):
        weight = 0.0
        for index in range(component.start, component.end):
            node = tally.nodes[index]
            weight += node.share * tally.rest[node.mines - component.fewest + extra]
        tally.rest[extra] = _floored(weight)


@routine
def count(board: Board, tally: Tally) -> int:
    """Fill in the chances and `log_layouts`. Every clue must have been applied."""
    tally.stamp += 1
    tally.earlier_nodes += tally.node_count
    tally.layer_count, tally.component_count, tally.node_count = 0, 0, 1  # Node 0 is the dead end.

    # 1. Count each component by itself.
    spare, spread = board.mines_left, 0
    for i in range(board.clue_count):
        clue = board.clues[i]
        if board.unknown_near[clue] and tally.visited[clue] != tally.stamp:
            status = count_component(board, tally, clue)
            if status != COUNTED:
                return status
            spare -= tally.components[tally.component_count - 1].fewest
            spread += tally.components[tally.component_count - 1].spread
    tally.interior, board.conflict = board.unknown - tally.layer_count, 0
    if spare < 0 or spare > spread + tally.interior:
        return IMPOSSIBLE

    # 2. Combine them with each other and with the interior.
    tilt = math.log((board.mines_left + 1) / (board.unknown - board.mines_left + 1))
    if spread > _NARROW:
        tilt = _balanced_tilt(tally, board.mines_left)
    whole = _convolve(tally, tilt)
    if whole < 0:
        return TOO_HARD
    tally.budget -= whole // 4
    total = _weigh_interior(tally, spare, spread, whole, tilt)
    if total < 1e20 * _FLOOR:  # The underflow floor would bias the result.
        return TOO_HARD if total else IMPOSSIBLE

    # 3. Go back through the components for their cells' chances.
    for place in range(tally.component_count - 1, -1, -1):
        component = tally.components[place]
        if component.spread:
            spread -= component.spread
            _weigh_last_nodes(tally, component, spread + 1)
        else:
            tally.nodes[component.start].onward = 1.0
        find_chances(tally, component)
    return COUNTED


@inline
def on_frontier(tally: Tally, unknown_cell: int) -> bool:
    return bool(tally.visited[unknown_cell] == tally.stamp)


@routine
def chance_of(board: Board, tally: Tally, cell: int) -> float:
    if board.state[cell] != UNKNOWN:
        return 1.0 if board.state[cell] == MINE else 0.0
    return float(tally.chance[cell] if on_frontier(tally, cell) else tally.interior_chance)


@routine
def settle_sure_cells(board: Board, tally: Tally) -> None:
    """Settle the cells whose chance is 0 or 1. The others' chances stay as they were counted."""
    for place in range(tally.layer_count):
        cell = tally.layers[place].cell
        if tally.chance[cell] == 0 or tally.chance[cell] == 1:
            settle(board, cell, MINE if tally.chance[cell] else SAFE)
    if tally.interior and (tally.interior_chance == 0 or tally.interior_chance == 1):
        tally.interior = 0
        for cell in range(board.first, board.end):
            if board.state[cell] == UNKNOWN and not on_frontier(tally, cell):
                settle(board, cell, MINE if tally.interior_chance else SAFE)
