"""How threads stay out of each other's way (ABDADA).

All threads search the same tree. Each marks the moves that it is searching, and puts off a move
that another has marked. By the time it comes back, the answer is usually in the table. A wrong
mark only changes the order of the search.
"""

from solvecade.connect.engine.kernel.children import (
    Children,
    best_ranked,
    child_entry,
    child_key,
)
from solvecade.connect.engine.kernel.keys import Key
from solvecade.connect.engine.kernel.node import Node, horizon
from solvecade.connect.engine.kernel.table import scramble
from solvecade.connect.engine.layout import BUSY_SLOTS, Worker
from solvecade.core.native.jit import inline
from solvecade.core.native.memory import load, store

_LEAST_HORIZON = 18  # A search that is any shorter ends before it could be shared.
_SHIFT = 65 - BUSY_SLOTS.bit_length()
_LATER = -1 << 40


@inline
def _is_shared(worker: Worker, node: Node, target: int) -> bool:
    return bool(worker.busy) and horizon(node, target) >= _LEAST_HORIZON


@inline
def _slot(worker: Worker, key: Key) -> int:
    return int(worker.busy + 8 * ((scramble(key) >> _SHIFT) & (BUSY_SLOTS - 1)))


@inline
def _can_wait(worker: Worker, children: Children, index: int) -> bool:
    """Whether another thread has this child, which has not been put off before."""
    key = child_key(children, index)
    return children.ranks[index] > _LATER // 2 and load(_slot(worker, key)) == scramble(key)


@inline
def take_child(
    worker: Worker, node: Node, target: int, hopeful: bool, children: Children, count: int
) -> int:
    """The next child to search, or -1: the best ranked one that no other thread has taken.

    Where the best child is expected to settle the node, all threads take it, and split up below.
    """
    index = best_ranked(children, count)
    if index >= 0 and _is_shared(worker, node, target):
        while not hopeful and _can_wait(worker, children, index):
            children.ranks[index] += _LATER
            index = best_ranked(children, count)
        # Another thread may have finished it since it was looked up.
        children.entries[index] = child_entry(worker, node, target, children, index)
        key = child_key(children, index)
        store(_slot(worker, key), scramble(key))
    return index


@inline
def release_child(worker: Worker, node: Node, target: int, children: Children, index: int) -> None:
    if _is_shared(worker, node, target):
        store(_slot(worker, child_key(children, index)), 0)
