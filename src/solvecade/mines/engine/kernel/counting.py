"""Every cell's exact chance. The parts are independent but for the mines that they share out.

The counts are far too big for floats. So each part's are turned into shares that sum to 1, after
each mine has been weighted by a `tilt` that puts the likely totals in the middle. The sea's counts
are weighted the other way, so the tilt cancels out.
"""

import math

from solvecade.core.native.jit import inline, routine
from solvecade.mines.engine.kernel.board import settle
from solvecade.mines.engine.kernel.parts import as_chance, count_part, find_chances
from solvecade.mines.engine.layout import (
    COUNTED,
    IMPOSSIBLE,
    MINE,
    NODES,
    SAFE,
    TOO_HARD,
    UNKNOWN,
    Board,
    Part,
    Tally,
)

_LEAST = 1e-100
_NARROW = 64
"""While the frontier's mines vary by no more than this, a rough tilt will do."""


@inline
def _kept_alive(weight: float) -> float:
    """What is possible must not round down to what is not."""
    return max(weight, _LEAST) if weight else 0.0


@routine
def _share_out(tally: Tally, part: Part, tilt: float) -> float:
    """Put each last node's share in its `onward`, and give the log of what they were divided by."""
    peak, total = -math.inf, 0.0
    for index in range(part.start, part.end):
        node = tally.nodes[index]
        node.onward = math.log(node.ways) + tilt * (node.mines - part.fewest)
        peak = max(peak, node.onward)
    for index in range(part.start, part.end):
        node = tally.nodes[index]
        node.onward = max(math.exp(node.onward - peak), _LEAST)
        total += node.onward
    for index in range(part.start, part.end):
        tally.nodes[index].onward /= total
    return peak + math.log(total)


@routine
def _balanced_tilt(tally: Tally, mines: int) -> float:
    """The tilt at which the parts and the sea, each left to itself, would hold this many mines."""
    tilt, step = 0.0, 10.0
    while step > 0.002:
        expected = tally.sea / (1 + math.exp(-tilt))
        for number in range(tally.part_count):
            part = tally.parts[number]
            _share_out(tally, part, tilt)
            for index in range(part.start, part.end):
                expected += tally.nodes[index].onward * tally.nodes[index].mines
        tilt += step if expected < mines else -step
        step /= 2
    return tilt


@routine
def _add_up(tally: Tally, tilt: float) -> int:
    """Find the distribution of the extra mines in the first part, the first two, and so on.

    It gives the place in `shares` of the last, which is for the whole frontier.
    """
    start, length = 0, 1
    tally.shares[0], tally.log_layouts = 1.0, 0.0
    for number in range(tally.part_count):
        part = tally.parts[number]
        part.before = start
        if part.spread == 0:
            tally.log_layouts += math.log(tally.nodes[part.start].ways)
            continue
        tally.log_layouts += _share_out(tally, part, tilt)
        after = start + length
        if after + length + part.spread > NODES:
            return -1
        for extra in range(length + part.spread):
            tally.shares[after + extra] = 0.0
        for index in range(part.start, part.end):
            share, own = tally.nodes[index].onward, tally.nodes[index].mines - part.fewest
            for extra in range(length):
                tally.shares[after + own + extra] += share * _kept_alive(
                    tally.shares[start + extra]
                )
        start, length = after, length + part.spread
    return start


@routine
def _weigh_the_sea(tally: Tally, spare: int, spread: int, whole: int, tilt: float) -> float:
    """Fill `rest` with the weight of the sea's layouts, by the frontier's extra mines.

    It gives the weight of all layouts.
    """
    sea, peak, total, mined, safe = tally.sea, -math.inf, 0.0, 0.0, 0.0
    for extra in range(spread + 1):
        mines, tally.rest[extra] = spare - extra, -math.inf
        if 0 <= mines <= sea and tally.shares[whole + extra]:
            ways = tally.log_factorial[mines] + tally.log_factorial[sea - mines]
            tally.rest[extra] = tally.log_factorial[sea] - ways - tilt * extra
            peak = max(peak, tally.rest[extra])
    for extra in range(spread + 1):
        log_ways = tally.rest[extra]
        tally.rest[extra] = max(math.exp(log_ways - peak), _LEAST) if log_ways > -math.inf else 0.0
        weight = tally.rest[extra] * _kept_alive(tally.shares[whole + extra])
        total += weight
        mined += weight * (spare - extra)
        safe += weight * (sea - spare + extra)
    tally.log_layouts += peak + math.log(total)
    tally.sea_chance = as_chance(mined, safe)
    return total


@routine
def _hand_back(tally: Tally, part: Part, length: int) -> None:
    """Weigh a part's last nodes by all the other cells, and then make it one with the `rest`.

    `length` is that of the distribution for the parts before it.
    """
    for index in range(part.start, part.end):
        node, others = tally.nodes[index], 0.0
        own = node.mines - part.fewest
        for extra in range(length):
            others += _kept_alive(tally.shares[part.before + extra]) * tally.rest[own + extra]
        node.ways = _kept_alive(node.onward * others) / node.ways  # Its `onward`, in waiting.
    for extra in range(length):
        weight = 0.0
        for index in range(part.start, part.end):
            node = tally.nodes[index]
            weight += node.onward * tally.rest[node.mines - part.fewest + extra]
        tally.rest[extra] = _kept_alive(weight)
    for index in range(part.start, part.end):
        tally.nodes[index].onward = tally.nodes[index].ways


@routine
def count(board: Board, tally: Tally) -> int:
    """Fill in the chances and `log_layouts`. Every number must have been obeyed."""
    tally.stamp += 1
    tally.earlier_nodes += tally.node_count
    tally.layer_count, tally.part_count, tally.node_count = 0, 0, 1  # Node 0 is the dead end.
    spare, spread = board.mines_left, 0
    for i in range(board.clue_count):
        clue = board.clues[i]
        if board.unknown_near[clue] and tally.visited[clue] != tally.stamp:
            status = count_part(board, tally, clue)
            if status != COUNTED:
                return status
            spare -= tally.parts[tally.part_count - 1].fewest
            spread += tally.parts[tally.part_count - 1].spread
    tally.sea, board.conflict = board.unknown - tally.layer_count, 0
    if spare < 0 or spare > spread + tally.sea:
        return IMPOSSIBLE

    tilt = math.log((board.mines_left + 1) / (board.unknown - board.mines_left + 1))
    if spread > _NARROW:
        tilt = _balanced_tilt(tally, board.mines_left)
    whole = _add_up(tally, tilt)
    if whole < 0:
        return TOO_HARD
    tally.allowance -= whole // 4
    total = _weigh_the_sea(tally, spare, spread, whole, tilt)
    if total < 1e20 * _LEAST:  # What was kept alive would tell on the result.
        return TOO_HARD if total else IMPOSSIBLE
    for number in range(tally.part_count - 1, -1, -1):
        part = tally.parts[number]
        if part.spread:
            spread -= part.spread
            _hand_back(tally, part, spread + 1)
        else:
            tally.nodes[part.start].onward = 1.0
        find_chances(tally, part)
    return COUNTED


@inline
def on_frontier(tally: Tally, unknown_cell: int) -> bool:
    return bool(tally.visited[unknown_cell] == tally.stamp)


@routine
def chance_of(board: Board, tally: Tally, cell: int) -> float:
    if board.state[cell] != UNKNOWN:
        return 1.0 if board.state[cell] == MINE else 0.0
    return float(tally.chance[cell] if on_frontier(tally, cell) else tally.sea_chance)


@routine
def settle_sure_cells(board: Board, tally: Tally) -> None:
    """The other cells' chances stay as they were counted."""
    for number in range(tally.layer_count):
        cell = tally.layers[number].cell
        if tally.chance[cell] == 0 or tally.chance[cell] == 1:
            settle(board, cell, MINE if tally.chance[cell] else SAFE)
    if tally.sea and (tally.sea_chance == 0 or tally.sea_chance == 1):
        tally.sea = 0
        for cell in range(board.first, board.end):
            if board.state[cell] == UNKNOWN and not on_frontier(tally, cell):
                settle(board, cell, MINE if tally.sea_chance else SAFE)
