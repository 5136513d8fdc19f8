"""The hand-written guess at which move will cut the search off soonest."""

from solvecade.connect.engine.kernel.bitboard import column_of
from solvecade.connect.engine.kernel.children import Children, child_of
from solvecade.connect.engine.kernel.geometry import UPPER_CELLS, WIDTH, Bits
from solvecade.connect.engine.kernel.node import Node, playable
from solvecade.connect.engine.layout import DONE
from solvecade.core.native.jit import inline
from solvecade.core.native.wide import lowest_index, popcount


@inline
def _rank(node: Node, move: Bits, child: Node) -> int:
    """More for each threat, most for those soon playable, then for being near the centre."""
    # A threat right above one of the other side's is never reached.
    useful = child.their_threats & ~(child.my_threats << 1)
    now = playable(child)
    rank = 16 * popcount(useful) + 4 * popcount(useful & now) + 10 * popcount(useful & (now << 1))
    if (move << 1) & node.my_threats:  # The move throws a threat away, as the reply must block it.
        rank -= 16
    return rank - abs(2 * column_of(move) - WIDTH + 1)


@inline
def rank_by_threats(node: Node, children: Children, count: int) -> None:
    for index in range(count):
        if children.ranks[index] != DONE:
            child = child_of(node, children, index)
            children.ranks[index] = _rank(node, children.moves[index], child)


@inline
def _rank_for_following_up(node: Node, move: Bits) -> int:
    """The side with the last disc wants the upper cells, and most of all the one just opened."""
    is_on_the_last_move = lowest_index(move) == node.last + 1
    if not node.empty & 1:
        return 8 if is_on_the_last_move else 0
    if not move & UPPER_CELLS:
        return 0
    return 24 if is_on_the_last_move else 8


@inline
def prefer_following_up(node: Node, children: Children, count: int) -> None:
    for index in range(count):
        if children.ranks[index] != DONE:
            children.ranks[index] += _rank_for_following_up(node, children.moves[index])
