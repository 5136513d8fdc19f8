"""The memory for the transposition tables. kernel/table.py reads and writes their entries."""

from solvecade.connect.engine.layout import SMALLEST_TABLE_BITS, Buckets, TableLayout
from solvecade.connect.shape import Shape
from solvecade.core.native.block import Block
from solvecade.core.native.kernels import Kernel

_NODES_PER_BUCKET = 10
"""The table doubles once a search has visited this many nodes for each of its buckets."""


class NearTable:
    """One thread's own table for positions near the horizon. It takes about half a megabyte."""

    def __init__(self, shape: Shape) -> None:
        layout = TableLayout.of(shape)
        bits = SMALLEST_TABLE_BITS - layout.key_words.bit_length()
        self._block = Block(layout.bucket_bytes << bits)
        self.buckets = Buckets(self._block.address, bits)


class MainTable:
    """The table that all threads share.

    It starts small, so that a short search stays in the processor's cache, and grows as needed.
    """

    def __init__(self, shape: Shape, kernel: Kernel, megabytes: float) -> None:
        layout = TableLayout.of(shape)
        buckets = int(megabytes * 2**20) // layout.bucket_bytes
        # An entry with no key words holds only part of its key, and its bucket's number gives the
        # rest. So such a table needs more buckets than one that stores whole keys.
        fewest_bits = 8 if layout.key_words else SMALLEST_TABLE_BITS
        self._most_bits = max(fewest_bits, buckets.bit_length() - 1)
        self._block = Block(layout.bucket_bytes << self._most_bits)
        self._double = kernel.function("double_table", 2)
        self._age = kernel.function("age_table", 2)
        self._nodes_since_aging = 0
        self.buckets = Buckets(self._block.address, min(SMALLEST_TABLE_BITS, self._most_bits))

    def grow_for(self, nodes: int) -> int | None:
        """Grow to suit a search that has visited this many nodes. No search may be running.

        It returns how many more nodes may be searched before it should grow again, or None if it
        has reached its full size.
        """
        buckets = self.buckets
        while self.is_too_small_for(nodes):
            self._double(buckets.address, buckets.bits)
            buckets.bits += 1
        is_full_size = buckets.bits == self._most_bits
        return None if is_full_size else int(_NODES_PER_BUCKET << buckets.bits) - nodes

    def is_too_small_for(self, nodes: int) -> bool:
        bits: int = self.buckets.bits
        return bits < self._most_bits and nodes >= _NODES_PER_BUCKET << bits

    def end_search(self, nodes: int) -> None:
        """Note that a search of this many nodes is over. Its entries stay until room is needed."""
        self._nodes_since_aging += nodes
        if self._nodes_since_aging > _NODES_PER_BUCKET << self.buckets.bits:
            self._age(self.buckets.address, self.buckets.bits)
            self._nodes_since_aging = 0
