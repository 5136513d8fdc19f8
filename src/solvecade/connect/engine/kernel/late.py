"""Every column's score for many late positions, in one call.

Such a position takes microseconds to search, which is less than Python takes to ask about it.
"""

from solvecade.connect.engine.kernel.bitboard import column_cells
from solvecade.connect.engine.kernel.geometry import WIDTH, WORDS
from solvecade.connect.engine.kernel.node import (
    Node,
    loss_on,
    play,
    playable,
    read_node,
    threats_after,
    win_on,
)
from solvecade.connect.engine.kernel.search import search
from solvecade.connect.engine.layout import STOPPED, Worker
from solvecade.core.native.jit import entry_point, inline
from solvecade.core.native.memory import load, store

_NODES_FOR_A_COLUMN = 20_000


@inline
def _score(worker: Worker, node: Node, weak: int) -> int:
    """It probes outward from a draw. With `weak`, only the sign is right."""
    if node.my_threats & playable(node):
        return win_on(1, node)
    low, high = loss_on(1, node), win_on(2, node)
    while low < high and not (weak and (low > 0 or high < 0)):
        target = min(max(1, low + 1), high)
        bound = search(worker, node, target, True)
        if bound == STOPPED:
            return STOPPED
        if bound >= target:
            low = bound
        else:
            high = bound
    return low if low > 0 else high


@entry_point
def score_late(worker: Worker, discs: int, scores: int, count: int, weak: int) -> int:
    """It writes a word for each column that has room: its score, or -STOPPED if that is costly."""
    for number in range(count):
        node = read_node(discs + 16 * WORDS * number)
        for column in range(WIDTH):
            move = playable(node) & column_cells(column)
            if move:
                worker.node_limit, score = worker.nodes + _NODES_FOR_A_COLUMN, win_on(1, node)
                if not move & node.my_threats:
                    score = -_score(worker, play(node, move, threats_after(node, move)), weak)
                store(scores + 8 * (WIDTH * number + column), score)
        if load(worker.stop):
            return STOPPED
    return 0
