"""The exact search. It answers one question: is the mover's score at least the target?

The answer is a score. One that meets the target is a lower bound, and one that misses it is an
upper bound. This is negamax with a null window; the root narrows the score with several targets.
"""

from solvecade.connect.engine.kernel.bitboard import without_lowest
from solvecade.connect.engine.kernel.busy import put_off, set_busy
from solvecade.connect.engine.kernel.children import (
    DONE,
    Children,
    best_ranked,
    child_entry,
    child_of,
    find_keys,
    list_moves,
    new_children,
    recall,
)
from solvecade.connect.engine.kernel.follow_up import follow_up_bound
from solvecade.connect.engine.kernel.geometry import LEARNED, SAMPLING, Bits
from solvecade.connect.engine.kernel.network import rank_by_network
from solvecade.connect.engine.kernel.node import (
    Node,
    horizon,
    loss_on,
    read_node,
    safe_moves,
    win_on,
)
from solvecade.connect.engine.kernel.table import lower_bound, remember, updated, upper_bound
from solvecade.connect.engine.layout import STOPPED, Worker
from solvecade.core.native.jit import entry_point, inline, routine
from solvecade.core.native.memory import call_back, load, stack_array
from solvecade.core.native.wide import lowest_index

# The least horizon at which each of these repays its cost.
_NETWORK_IF_HOPEFUL = 11
_NETWORK_ANYWAY = 22
_SHARING = 18

_OPEN = -STOPPED

_new_pair = stack_array(Bits, 2)


@inline
def enter(worker: Worker) -> bool:
    """Count a node, and say whether the search may go on."""
    worker.nodes += 1
    return worker.nodes <= worker.node_limit and not load(worker.stop)


@inline
def _by_the_clock(node: Node, moves: Bits, target: int) -> int:
    """The answer if it follows from how soon each side could win, else _OPEN."""
    if not moves:
        return loss_on(1, node)
    if loss_on(2, node) >= target:
        return loss_on(2, node)
    return win_on(2, node) if win_on(2, node) < target else _OPEN


@inline
def _by_following_up(node: Node, target: int, children: Children, count: int) -> int:
    """A score that meets the target, if the mover can get it by one move and then following up."""
    for index in range(count):
        score = -follow_up_bound(child_of(node, children, index), 1 - target)
        if score >= target:
            return score
    return _OPEN


@inline
def _by_the_table(entry: int, target: int) -> int:
    if lower_bound(entry) >= target:
        return lower_bound(entry)
    return upper_bound(entry) if upper_bound(entry) < target else _OPEN


@inline
def _show_observer(worker: Worker, node: Node, target: int) -> None:
    worker.unobserved -= 1
    if worker.unobserved < 0:
        discs = _new_pair()
        discs[0], discs[1] = node.mine, node.theirs
        call_back(worker.observer, discs, node.last, target)


@inline
def _order(
    worker: Worker, node: Node, target: int, hopeful: bool, children: Children, count: int
) -> None:
    if not LEARNED or horizon(node, target) < (_NETWORK_IF_HOPEFUL if hopeful else _NETWORK_ANYWAY):
        return
    if SAMPLING and worker.observer and hopeful:
        _show_observer(worker, node, target)
    if worker.network:
        rank_by_network(worker, node, target, children, count)


@routine
def search(worker: Worker, node: Node, target: int, hopeful: bool) -> int:
    """`hopeful` says that the target is expected to be met, so that the order of moves matters."""
    if not enter(worker):
        return STOPPED
    moves = safe_moves(node)
    score = _by_the_clock(node, moves, target)
    if score != _OPEN:
        return score

    children = new_children()
    if without_lowest(moves) and win_on(3, node) >= target:
        find_keys(worker, node, target, moves, children)
    count = list_moves(node, moves, children)
    if count == 0:
        return win_on(2, node)
    if win_on(3, node) < target:
        return win_on(3, node)
    score = _by_following_up(node, target, children, count)
    if score != _OPEN:
        return score
    if count == 1:  # A forced move isn't worth a trip to the table.
        score = search(worker, child_of(node, children, 0), 1 - target, not hopeful)
        return STOPPED if score == STOPPED else -score
    best = recall(worker, node, target, children, count)
    if best >= target:
        return best
    _order(worker, node, target, hopeful, children, count)

    sharing = worker.busy and horizon(node, target) >= _SHARING
    while True:
        index = best_ranked(children, count)
        if index < 0:
            return best
        key, score = children.keys[index], _OPEN
        if sharing:
            if not hopeful and put_off(worker, children, index):
                continue
            children.entries[index] = child_entry(worker, node, target, key)
            score = _by_the_table(children.entries[index], 1 - target)
            set_busy(worker, key, score == _OPEN)
        if score == _OPEN:
            before = worker.nodes
            score = search(worker, child_of(node, children, index), 1 - target, not hopeful)
            if sharing:
                set_busy(worker, key, False)
            if score == STOPPED:
                return STOPPED
            entry = updated(children.entries[index], score, 1 - target, worker.nodes - before)
            remember(worker, horizon(node, target) - 1, key, entry)
        if -score >= target:
            cell = lowest_index(children.moves[index])
            worker.killers[node.empty] = worker.counters[node.last] = cell
            return -score
        best, hopeful = max(best, -score), False
        children.ranks[index] = DONE


@entry_point
def probe(worker: Worker, discs: int, target: int) -> int:
    return search(worker, read_node(discs), target, True)
