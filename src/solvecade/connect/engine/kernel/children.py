"""The list of a node's moves, with what is known of each before it is searched."""

from typing import NamedTuple

from solvecade.connect.engine.kernel.bitboard import column_of, lowest, without_lowest
from solvecade.connect.engine.kernel.book import book_entry
from solvecade.connect.engine.kernel.geometry import (
    LONG_LINES,
    MOST_COLUMNS,
    NONE,
    SAMPLING,
    WIDTH,
    Bits,
)
from solvecade.connect.engine.kernel.keys import Key, key_of, key_without_dead
from solvecade.connect.engine.kernel.node import (
    Node,
    horizon,
    loss_on,
    play,
    safe_moves,
    threats_after,
)
from solvecade.connect.engine.kernel.quick_wins import new_column_threats, wins_in_two
from solvecade.connect.engine.kernel.table import (
    bucket_of,
    look_up,
    lower_bound,
    table_for,
    upper_bound,
)
from solvecade.connect.engine.layout import DONE, Worker
from solvecade.core.native.jit import inline
from solvecade.core.native.memory import Array, prefetch, stack_array

_new_bitboards = stack_array(Bits, MOST_COLUMNS)
_new_numbers = stack_array(int, MOST_COLUMNS)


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
    """List the moves, and give their count: or 0 if one leaves the other side no reply."""
    if not without_lowest(moves):
        children.moves[0], children.threats[0] = moves, threats_after(node, moves)
        children.ranks[0] = 0
        return 1 if safe_moves(child_of(node, children, 0)) else 0
    column_threats = new_column_threats()
    if wins_in_two(node, moves, column_threats):
        return 0
    count = 0
    while moves:
        move = lowest(moves)
        moves ^= move
        children.moves[count], children.threats[count] = move, column_threats[column_of(move)]
        children.ranks[count] = 0
        count += 1
    return count


@inline
def find_keys(
    worker: Worker, node: Node, target: int, sparse: bool, children: Children, count: int
) -> None:
    """Work out each child's key, and have its bucket fetched while other work goes on."""
    table = table_for(horizon(node, target) - 1, worker.main, worker.near)
    for index in range(count):
        child = child_of(node, children, index)
        key = key_without_dead(child.mine, child.theirs) if sparse else key_of(child)
        children.markings[index] = key.marking
        if LONG_LINES:
            children.dead[index] = key.dead
        prefetch(bucket_of(table, key))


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


@inline
def note_unfinished(worker: Worker, children: Children, count: int) -> None:
    """Leave the ranks for whoever takes over a stopped search. The root is the last to do so."""
    for column in range(WIDTH):
        worker.unfinished[column] = DONE
    for index in range(count):
        worker.unfinished[column_of(children.moves[index])] = children.ranks[index]
