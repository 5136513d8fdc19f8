"""The transposition table's memory, which grows as the searches need it.

A small table stays in the processor's cache, which speeds up a short search.
"""

from solvecade.connect.engine.layout import SMALLEST_TABLE_BITS, Buckets, TableLayout
from solvecade.connect.shape import Shape
from solvecade.core.native.block import Block
from solvecade.core.native.kernels import Kernel

_NODES_PER_BUCKET = 10


class Table:
    """The `main` table that the threads share, and a small `near` one for each."""

    def __init__(self, shape: Shape, kernel: Kernel, megabytes: float, threads: int) -> None:
        layout = TableLayout.of(shape)
        # These stay at about half a megabyte.
        near_bits = SMALLEST_TABLE_BITS - layout.key_words.bit_length()
        self._near_blocks = [Block(layout.bucket_bytes << near_bits) for _ in range(threads)]
        self.near = [Buckets(block.address, near_bits) for block in self._near_blocks]
        buckets = int(megabytes * 2**20) // layout.bucket_bytes
        # Only an entry that holds part of its key relies on the bucket's number for the rest.
        fewest_bits = 8 if layout.key_words else SMALLEST_TABLE_BITS
        self._most_bits = max(fewest_bits, buckets.bit_length() - 1)
        self._block = Block(layout.bucket_bytes << self._most_bits)
        self._double = kernel.function("double_table", 2)
        self._age = kernel.function("age_table", 2)
        self._nodes_since_aging = 0
        self.main = Buckets(self._block.address, min(SMALLEST_TABLE_BITS, self._most_bits))

    def room(self, nodes: int) -> int | None:
        """Grow to suit a search that has come this far, and give how much further that will do."""
        while self.main.bits < self._most_bits:
            if nodes < _NODES_PER_BUCKET << self.main.bits:
                return int(_NODES_PER_BUCKET << self.main.bits) - nodes
            self._double(self.main.address, self.main.bits)
            self.main.bits += 1
        return None

    def finish(self, nodes: int) -> None:
        """Note that a search of this many nodes is over. Its entries stay until room is needed."""
        self._nodes_since_aging += nodes
        if self._nodes_since_aging > _NODES_PER_BUCKET << self.main.bits:
            self._age(self.main.address, self.main.bits)
            self._nodes_since_aging = 0
