"""The time-limited search's table. It holds estimates, so it is kept apart from the exact one.

An entry is four words: the scrambled key, the depth with the best move, and two bounds.
"""

from typing import NamedTuple

from solvecade.connect.engine.estimate_layout import MEMO_BITS, MEMO_ENTRY_BYTES
from solvecade.connect.engine.kernel.geometry import NONE
from solvecade.connect.engine.kernel.keys import Key, marked
from solvecade.connect.engine.kernel.node import Node
from solvecade.connect.engine.kernel.table import scramble
from solvecade.connect.engine.layout import Worker
from solvecade.core.native.jit import inline
from solvecade.core.native.memory import load, store

_CELL_BITS = 16


class Memo(NamedTuple):
    """A search to this depth found the value to be from `low` to `high`."""

    depth: int
    cell: int  # The index of the best move's cell.
    low: int
    high: int


@inline
def memo_key(node: Node) -> int:
    return scramble(Key(marked(node.mine, node.theirs), NONE))


@inline
def _slot(worker: Worker, key: int) -> int:
    return int(
        worker.memo + MEMO_ENTRY_BYTES * ((key >> (64 - MEMO_BITS)) & ((1 << MEMO_BITS) - 1))
    )


@inline
def read_memo(worker: Worker, key: int) -> Memo:
    """Its depth is 0 if the position isn't there."""
    slot = _slot(worker, key)
    if load(slot) != key:
        return Memo(0, -1, 0, 0)
    both = load(slot + 8)
    return Memo(
        both >> _CELL_BITS, both & ((1 << _CELL_BITS) - 1), load(slot + 16), load(slot + 24)
    )


@inline
def write_memo(worker: Worker, key: int, memo: Memo) -> None:
    slot = _slot(worker, key)
    store(slot, key)
    store(slot + 8, (memo.depth << _CELL_BITS) | memo.cell)
    store(slot + 16, memo.low)
    store(slot + 24, memo.high)
