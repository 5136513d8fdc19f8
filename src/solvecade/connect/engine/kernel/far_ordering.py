"""The order of moves far from the horizon, where a better guess repays an evaluation of each."""

from solvecade.connect.engine.kernel.children import Children, child_of
from solvecade.connect.engine.kernel.evaluation import evaluate
from solvecade.connect.engine.kernel.node import Node, safe_moves
from solvecade.connect.engine.layout import DONE, Worker
from solvecade.core.native.jit import inline
from solvecade.core.native.wide import popcount

_PER_RANK = 50
_NUDGE = 100


@inline
def rank_by_evaluation(worker: Worker, node: Node, children: Children, count: int) -> None:
    """A strong move is good, and one that leaves few replies to refute is better."""
    for index in range(count):
        if children.ranks[index] != DONE:
            child = child_of(node, children, index)
            follows_up = node.empty & 1 and child.last == node.last + 1
            is_killer = child.last == worker.killers[node.empty]
            nudges = int(follows_up) + int(is_killer) - popcount(safe_moves(child))
            children.ranks[index] *= _PER_RANK
            children.ranks[index] += _NUDGE * nudges - evaluate(worker, child)
