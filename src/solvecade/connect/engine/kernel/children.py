"""The list of a node's moves, with what is known of each before it is searched."""

from typing import NamedTuple

from solvecade.connect.engine.kernel.bitboard import column_cells, column_of, lowest, mirror
from solvecade.connect.engine.kernel.book import book_entry
from solvecade.connect.engine.kernel.geometry import LONG_LINES, NONE, SAMPLING, WIDTH, Bits
from solvecade.connect.engine.kernel.keys import Key, key_without_dead, marked, smaller
from solvecade.connect.engine.kernel.node import (
    Node,
    horizon,
    is_sparse,
    loss_on,
    play,
    safe_moves,
    threats_after,
)
from solvecade.connect.engine.kernel.ordering import rank_by_threats
from solvecade.connect.engine.kernel.table import (
    bucket_of,
    look_up,
    lower_bound,
    table_for,
    upper_bound,
)
from solvecade.connect.engine.layout import Worker
from solvecade.core.native.jit import inline
from solvecade.core.native.memory import Array, prefetch, stack_array
from solvecade.core.native.wide import popcount

DONE = -1 << 62
"""The rank of a child that needs no more searching."""

_new_bitboards = stack_array(Bits, WIDTH)
_new_numbers = stack_array(int, WIDTH)


class Children(NamedTuple):
    moves: Array
    threats: Array  # The mover's threats after the move.
    markings: Array  # This and the next are the two halves of its key.
    dead: Array
    entries: Array
    ranks: Array  # The highest is searched first.


@inline
def new_children() -> Children:
    """An empty list. Being inlined, this puts it on its caller's stack."""
    return Children(
        _new_bitboards(),
        _new_bitboards(),
        _new_bitboards(),
        _new_bitboards(),
        _new_numbers(),
        _new_numbers(),
    )


@inline
def child_of(node: Node, children: Children, index: int) -> Node:
    return play(node, children.moves[index], children.threats[index])


@inline
def child_key(children: Children, index: int) -> Key:
    return Key(children.markings[index], children.dead[index] if LONG_LINES else NONE)


@inline
def list_moves(node: Node, moves: Bits, children: Children) -> int:
    """List and rank the moves, and give their count: or 0 if one leaves the other side no reply."""
    count = 0
    while moves:
        move = lowest(moves)
        moves ^= move
        children.moves[count], children.threats[count] = move, threats_after(node, move)
        child = child_of(node, children, count)
        if not safe_moves(child):
            return 0
        children.ranks[count] = rank_by_threats(node, move, child)
        count += 1
    return count


@inline
def find_keys(worker: Worker, node: Node, target: int, moves: Bits, children: Children) -> None:
    """Work out each child's key, and have its bucket fetched while other work goes on."""
    table = table_for(horizon(node, target) - 1, worker.main, worker.near)
    # Adding a move to the marking lifts that column's marker, which gives the child's marking.
    marking = marked(node.theirs, node.mine)
    mirrored_marking, mirrored_moves = mirror(marking), mirror(moves)
    for index in range(popcount(moves)):
        move = lowest(moves)
        moves ^= move
        if LONG_LINES and is_sparse(node):
            children.markings[index], children.dead[index] = key_without_dead(
                node.theirs, node.mine | move
            )
        else:
            mirrored_move = mirrored_moves & column_cells(WIDTH - 1 - column_of(move))
            children.markings[index] = smaller(marking + move, mirrored_marking + mirrored_move)
            children.dead[index] = NONE
        prefetch(bucket_of(table, child_key(children, index)))


@inline
def child_entry(worker: Worker, node: Node, target: int, children: Children, index: int) -> int:
    """What the book or the table says of a child."""
    reach, key, entry = horizon(node, target) - 1, child_key(children, index), 0
    if worker.book and node.empty > worker.book_empty:
        entry = book_entry(worker, child_of(node, children, index))
    if not entry:
        entry = look_up(table_for(reach, worker.main, worker.near), key)
    if SAMPLING and not entry and worker.older_main.address:
        entry = look_up(table_for(reach, worker.older_main, worker.older_near), key)
    return entry


@inline
def recall(worker: Worker, node: Node, target: int, children: Children, count: int) -> int:
    """Look every child up before searching any, and mark those known to miss the target as DONE.

    This gives a score that meets the target if a child is known to, else the best of those marked.
    """
    best = loss_on(2, node)
    for index in range(count):
        entry = child_entry(worker, node, target, children, index)
        children.entries[index] = entry
        if -upper_bound(entry) >= target:
            return -upper_bound(entry)
        if -lower_bound(entry) < target:
            best = max(best, -lower_bound(entry))
            children.ranks[index] = DONE
    return best


@inline
def best_ranked(children: Children, count: int) -> int:
    """The next child to search, or -1. Picking beats sorting, as one is often all it takes."""
    best, highest = -1, DONE
    for index in range(count):
        if children.ranks[index] > highest:
            best, highest = index, children.ranks[index]
    return best
