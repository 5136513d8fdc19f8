"""The exact search. It answers one question: is the mover's score at least the target?

The answer is a score. One that meets the target is a lower bound, and one that misses it is an
upper bound. This is negamax with a null window; the root narrows the score with several targets.
"""

from solvecade.connect.engine.kernel.busy import release_child, take_child
from solvecade.connect.engine.kernel.children import (
    Children,
    child_key,
    child_of,
    find_keys,
    list_moves,
    new_children,
    note_unfinished,
    recall,
)
from solvecade.connect.engine.kernel.far_ordering import rank_by_evaluation
from solvecade.connect.engine.kernel.follow_up import NO_BOUND, can_follow_up, follow_up_bound
from solvecade.connect.engine.kernel.geometry import (
    AREA,
    BIG_OR_LOW,
    CELLS,
    HEIGHT,
    LEARNED,
    MOST_WORDS,
    SAMPLING,
    Bits,
)
from solvecade.connect.engine.kernel.line_ordering import rank_by_lines
from solvecade.connect.engine.kernel.network import rank_by_network
from solvecade.connect.engine.kernel.node import (
    Node,
    horizon,
    is_sparse,
    loss_on,
    read_node_after,
    safe_moves,
    win_on,
)
from solvecade.connect.engine.kernel.ordering import prefer_following_up, rank_by_threats
from solvecade.connect.engine.kernel.pairing import pairing_bound
from solvecade.connect.engine.kernel.quick_wins import quick_win_bound
from solvecade.connect.engine.kernel.table import lower_bound, remember, updated, upper_bound
from solvecade.connect.engine.layout import DONE, STOPPED, Worker
from solvecade.core.native.jit import entry_point, inline, routine
from solvecade.core.native.memory import call_back, is_stopped, stack_array
from solvecade.core.native.target import is_for_a_browser
from solvecade.core.native.wide import lowest_index

# The least horizon at which each of these repays its cost.
_NETWORK_IF_HOPEFUL, _NETWORK_ON_A_SMALL_BOARD = 14, 11
_EVALUATION_IF_HOPEFUL = 16
_EITHER_ANYWAY = 22

_HAS_A_SMALL_STACK = is_for_a_browser()
_NODE_COST = MOST_WORDS**2  # A wider board has both longer integers and more moves.

_OPEN = -STOPPED  # What a short cut gives if it has no answer.

_new_pair = stack_array(Bits, 2)


@inline
def enter(worker: Worker) -> bool:
    """Count a node, and say whether the search may go on."""
    worker.nodes += 1
    return worker.nodes <= worker.node_limit and not is_stopped(worker.stop, _NODE_COST)


@inline
def is_too_deep(worker: Worker, node: Node) -> bool:
    return _HAS_A_SMALL_STACK and bool(node.empty < worker.fewest_empty)


@inline
def _by_mate_distance(node: Node, moves: Bits, target: int) -> int:
    """Mate-distance pruning: the answer if it follows from how soon each side could win."""
    if not moves:
        return loss_on(1, node)
    if loss_on(2, node) >= target:
        return loss_on(2, node)
    return win_on(2, node) if win_on(2, node) < target else _OPEN


@inline
def _by_pairing(node: Node, target: int, sparse: bool, children: Children, count: int) -> int:
    """A score that meets the target, if the mover can get it by one move and then answering."""
    promising = CELLS
    for index in range(count):
        child, bound = child_of(node, children, index), NO_BOUND
        if (sparse or BIG_OR_LOW) and not can_follow_up(child):
            bound = pairing_bound(child, 1 - target)
        elif children.moves[index] & promising:
            bound, obstacle = follow_up_bound(child, 1 - target)
            if node.empty & 1:  # The plan is much the same after each move, and so is its flaw.
                promising &= obstacle
        if -bound >= target:
            return -bound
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
    worker: Worker,
    node: Node,
    target: int,
    hopeful: bool,
    sparse: bool,
    children: Children,
    count: int,
) -> None:
    """Rank the moves by the best guess that is worth its cost here."""
    if BIG_OR_LOW and node.empty == AREA:
        # The centre comes first. It keeps the board symmetrical, so half of the replies come free.
        rank_by_threats(node, children, count)
        return
    reach = horizon(node, target)
    network_if_hopeful = _NETWORK_IF_HOPEFUL if AREA >= 36 else _NETWORK_ON_A_SMALL_BOARD
    if LEARNED and reach >= (network_if_hopeful if hopeful else _EITHER_ANYWAY):
        if SAMPLING and worker.observer and hopeful:
            _show_observer(worker, node, target)
        if worker.network:
            rank_by_network(worker, node, target, children, count)
            return
    rank_by_threats(node, children, count)
    if BIG_OR_LOW and 0 <= target <= 1:  # For these targets, the game may go on to its last disc.
        prefer_following_up(node, children, count)
    if sparse:
        if hopeful or target <= 0:
            rank_by_lines(worker, node, children, count)
    elif LEARNED or HEIGHT <= 4:  # On so flat a board, the evaluation saves no nodes.
        return
    elif reach >= (_EVALUATION_IF_HOPEFUL if hopeful else _EITHER_ANYWAY):
        rank_by_evaluation(worker, node, children, count)


@routine
def search(worker: Worker, node: Node, target: int, hopeful: bool) -> int:
    """`hopeful` says that the target is expected to be met, so that the order of moves matters."""
    if not enter(worker) or is_too_deep(worker, node):
        return STOPPED
    moves = safe_moves(node)
    score = _by_mate_distance(node, moves, target)
    if score != _OPEN:
        return score
    if win_on(4, node) < target:
        return quick_win_bound(worker, node, moves, target)

    children, sparse = new_children(), is_sparse(node)
    count = list_moves(node, moves, children)
    if count == 0:
        return win_on(2, node)
    if count > 1:
        find_keys(worker, node, target, sparse, children, count)
    score = _by_pairing(node, target, sparse, children, count)
    if score != _OPEN:
        return score
    if count == 1:  # A forced move isn't worth a trip to the table.
        score = search(worker, child_of(node, children, 0), 1 - target, not hopeful)
        if score == STOPPED:
            note_unfinished(worker, children, count)
        return STOPPED if score == STOPPED else -score
    best = recall(worker, node, target, children, count)
    if best >= target:
        return best
    _order(worker, node, target, hopeful, sparse, children, count)

    while True:
        index = take_child(worker, node, target, hopeful, children, count)
        if index < 0:
            return best
        before, score = worker.nodes, _by_the_table(children.entries[index], 1 - target)
        if score == _OPEN:
            score = search(worker, child_of(node, children, index), 1 - target, not hopeful)
        release_child(worker, node, target, children, index)
        if score == STOPPED:
            note_unfinished(worker, children, count)
            return STOPPED
        children.ranks[index] = DONE
        entry = updated(children.entries[index], score, 1 - target, worker.nodes - before)
        remember(worker, horizon(node, target) - 1, child_key(children, index), entry)
        if -score >= target:
            cell = lowest_index(children.moves[index])
            worker.killers[node.empty] = worker.counters[node.last] = cell
            return -score
        best, hopeful = max(best, -score), False


@entry_point
def probe(worker: Worker, discs: int, last: int, target: int, hopeful: int) -> int:
    return search(worker, read_node_after(last, discs), target, bool(hopeful))
