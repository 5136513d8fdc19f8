"""The search for boards too big to solve: alpha-beta to a depth, then a guess.

A value beyond WON is a sure win, and the rest of it is the score.
"""

from solvecade.connect.engine.kernel.children import (
    DONE,
    best_ranked,
    child_of,
    list_moves,
    new_children,
)
from solvecade.connect.engine.kernel.evaluation import evaluate
from solvecade.connect.engine.kernel.node import Node, loss_on, read_node, safe_moves, win_on
from solvecade.connect.engine.kernel.search import enter
from solvecade.connect.engine.layout import STOPPED, WON, Worker
from solvecade.core.native.jit import entry_point, inline, routine
from solvecade.core.native.wide import lowest_index

_KILLER_BONUS = 1000


@inline
def _sure(score: int) -> int:
    return score + WON * ((score > 0) - (score < 0))


@routine
def _alpha_beta(worker: Worker, node: Node, depth: int, alpha: int, beta: int) -> int:
    if not enter(worker):
        return STOPPED
    moves = safe_moves(node)
    if not moves:
        return _sure(loss_on(1, node))
    children = new_children()
    count = list_moves(node, moves, children)
    if count == 0:
        return _sure(win_on(2, node))
    if count > 1:  # A forced move is free, so a run of threats is followed to its end.
        if depth == 0:
            return evaluate(node)
        depth -= 1
    for index in range(count):
        if lowest_index(children.moves[index]) == worker.killers[node.empty]:
            children.ranks[index] += _KILLER_BONUS
    for _ in range(count):
        index = best_ranked(children, count)
        children.ranks[index] = DONE
        value = _alpha_beta(worker, child_of(node, children, index), depth, -beta, -alpha)
        if value == STOPPED:
            return STOPPED
        if -value > alpha:
            alpha = -value
            worker.killers[node.empty] = lowest_index(children.moves[index])
            if alpha >= beta:
                break
    return alpha


@entry_point
def estimate(worker: Worker, discs: int, depth: int, alpha: int, beta: int) -> int:
    return _alpha_beta(worker, read_node(discs), depth, alpha, beta)
