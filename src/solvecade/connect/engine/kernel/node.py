"""A position in the search, and the moves worth trying in it."""

from typing import NamedTuple

from solvecade.connect.engine.kernel.bitboard import count_lines, threats, without_lowest
from solvecade.connect.engine.kernel.geometry import (
    AREA,
    BITS,
    BOTTOM,
    CELLS,
    LONG_LINES,
    NONE,
    WORDS,
    Bits,
)
from solvecade.core.native.jit import inline
from solvecade.core.native.memory import words_reader
from solvecade.core.native.wide import lowest_index, popcount

_FEW_LINES = 110

_read_words = words_reader(Bits)


class Node(NamedTuple):
    """The search never enters a node whose mover could win at once."""

    mine: Bits
    theirs: Bits
    my_threats: Bits
    their_threats: Bits
    empty: int
    last: int  # The index of the last move's cell, or BITS at the root.


@inline
def node_of(mine: Bits, theirs: Bits, last: int) -> Node:
    occupied = mine | theirs
    empty = AREA - popcount(occupied)
    return Node(mine, theirs, threats(mine, occupied), threats(theirs, occupied), empty, last)


@inline
def read_bits(address: int) -> Bits:
    return _read_words(address, WORDS)


@inline
def read_node_after(last: int, address: int) -> Node:
    """The node whose two bitboards are at this address, and whose last move was on this cell."""
    return node_of(read_bits(address), read_bits(address + 8 * WORDS), last)


@inline
def read_node(address: int) -> Node:
    return read_node_after(BITS, address)


@inline
def playable(node: Node) -> Bits:
    return ((node.mine | node.theirs) + BOTTOM) & CELLS


@inline
def threats_after(node: Node, move: Bits) -> Bits:
    return threats(node.mine | move, node.mine | node.theirs | move)


@inline
def play(node: Node, move: Bits, new_threats: Bits) -> Node:
    """The node after a move. `new_threats` is its `threats_after`, which callers have to hand."""
    theirs_left = node.their_threats & ~move
    last = lowest_index(move)
    return Node(node.theirs, node.mine | move, theirs_left, new_threats, node.empty - 1, last)


@inline
def safe_moves(node: Node) -> Bits:
    """The moves that don't lose at once."""
    moves = playable(node)
    forced = moves & node.their_threats
    if forced:
        moves = NONE if without_lowest(forced) else forced
    # A disc right under a threat makes that threat playable.
    return moves & ~(node.their_threats >> 1)


@inline
def win_on(move_number: int, node: Node) -> int:
    """The score if the mover wins with their first, second, third... move from here."""
    return max(0, ((node.empty + 3) >> 1) - move_number)


@inline
def loss_on(move_number: int, node: Node) -> int:
    """The score if the other side wins with their first, second, third... move from here."""
    return min(0, move_number - ((node.empty + 2) >> 1))


@inline
def horizon(node: Node, target: int) -> int:
    """About how many more discs can be played before it is plain whether the target is met."""
    return node.empty - 2 * max(target - 1, -target)


@inline
def is_sparse(node: Node) -> bool:
    """Whether so few lines are open, to the two sides together, that it pays to look at each."""
    if not LONG_LINES:
        return False
    return count_lines(CELLS & ~node.mine) + count_lines(CELLS & ~node.theirs) <= _FEW_LINES
