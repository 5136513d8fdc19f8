"""Finding a position in the opening book."""

from solvecade.connect.engine.kernel.geometry import WORDS
from solvecade.connect.engine.kernel.keys import either_way, marked
from solvecade.connect.engine.kernel.node import Node, read_bits
from solvecade.connect.engine.kernel.table import entry_of
from solvecade.connect.engine.layout import Worker
from solvecade.core.native.jit import inline
from solvecade.core.native.memory import load


@inline
def book_entry(worker: Worker, node: Node) -> int:
    """The position's score as a table entry, or 0 if the book doesn't have it."""
    key = either_way(marked(node.mine, node.theirs))
    first, last = 0, worker.book_size - 1
    while first < last:
        middle = (first + last) >> 1
        if read_bits(worker.book + 8 * WORDS * middle) < key:
            first = middle + 1
        else:
            last = middle
    if read_bits(worker.book + 8 * WORDS * first) != key:
        return 0
    score = load(worker.book + 8 * (WORDS * worker.book_size + first))
    return entry_of(score, score)
