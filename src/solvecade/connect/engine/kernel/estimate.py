"""The search for boards too big to solve: alpha-beta to a depth, then a guess.

A value beyond WON is a sure win, and the rest of it is the score.
"""

from solvecade.connect.engine.estimate_layout import WON
from solvecade.connect.engine.kernel.children import (
    Children,
    best_ranked,
    child_of,
    list_moves,
    new_children,
)
from solvecade.connect.engine.kernel.evaluation import evaluate
from solvecade.connect.engine.kernel.memo import Memo, memo_key, read_memo, write_memo
from solvecade.connect.engine.kernel.node import Node, loss_on, read_node, safe_moves, win_on
from solvecade.connect.engine.kernel.ordering import rank_by_threats
from solvecade.connect.engine.kernel.search import enter
from solvecade.connect.engine.layout import DONE, STOPPED, Worker
from solvecade.core.native.jit import entry_point, inline, routine
from solvecade.core.native.wide import lowest_index

_KILLER_BONUS, _MEMO_BONUS = 1000, 2000
_BEYOND = 2 * WON


@inline
def _sure(score: int) -> int:
    return score + WON * ((score > 0) - (score < 0))


@inline
def _promote(worker: Worker, node: Node, memo: Memo, children: Children, count: int) -> None:
    """Put first the move that was best here before, and then the one that was best close by."""
    for index in range(count):
        cell = lowest_index(children.moves[index])
        children.ranks[index] += _MEMO_BONUS * (cell == memo.cell)
        children.ranks[index] += _KILLER_BONUS * (cell == worker.killers[node.empty])


@inline
def _reduction(node: Node, child: Node, depth: int, tried: int) -> int:
    """Late move reduction: a quiet move that is ranked low gets a shallower look at first."""
    if depth < 3 or tried < 2 or child.their_threats != (node.my_threats & ~child.theirs):
        return 0
    return 2 if depth > 3 and tried >= 4 else 1


@routine
def _alpha_beta(worker: Worker, node: Node, depth: int, alpha: int, beta: int) -> int:
    """Principal variation search: after the first move, it only asks if another is better."""
    if not enter(worker):
        return STOPPED
    moves = safe_moves(node)
    if not moves:
        return _sure(loss_on(1, node))
    children = new_children()
    count = list_moves(node, moves, children)
    if count == 0:
        return _sure(win_on(2, node))
    if count == 1:  # A forced move is free, so a run of threats is followed to its end.
        value = _alpha_beta(worker, child_of(node, children, 0), depth, -beta, -alpha)
        return STOPPED if value == STOPPED else -value
    if depth == 0:
        return evaluate(worker, node)

    key = memo_key(node)
    memo = read_memo(worker, key)
    if memo.depth >= depth and (memo.low >= beta or memo.low == memo.high):
        return memo.low
    if memo.depth >= depth and memo.high <= alpha:
        return memo.high
    rank_by_threats(node, children, count)
    _promote(worker, node, memo, children, count)

    best, best_cell = -_BEYOND, 0
    for tried in range(count):
        index = best_ranked(children, count)
        children.ranks[index] = DONE
        child, floor = child_of(node, children, index), max(alpha, best)
        value, reduction = -_BEYOND, _reduction(node, child, depth, tried)
        if tried:
            value = _alpha_beta(worker, child, depth - 1 - reduction, -floor - 1, -floor)
        if -value > floor and (-value < beta or reduction or not tried):
            value = _alpha_beta(worker, child, depth - 1, -beta, -floor)
        if value == STOPPED:
            return STOPPED
        if -value > best:
            best, best_cell = -value, child.last
        if best >= beta:
            worker.killers[node.empty] = best_cell
            break
    low, high = best if best > alpha else -_BEYOND, best if best < beta else _BEYOND
    write_memo(worker, key, Memo(depth, best_cell, low, high))
    return best


@entry_point
def estimate(worker: Worker, discs: int, depth: int, alpha: int, beta: int) -> int:
    return _alpha_beta(worker, read_node(discs), depth, alpha, beta)
