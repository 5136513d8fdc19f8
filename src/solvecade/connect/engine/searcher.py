"""Calls into the kernel for one board shape, with its table, its threads and its limits."""

import ctypes
import functools
from collections.abc import Callable

from solvecade.connect.engine.book import Book
from solvecade.connect.engine.compiled import packed
from solvecade.connect.engine.estimate_layout import MEMO_BITS, MEMO_ENTRY_BYTES
from solvecade.connect.engine.layout import BUSY_SLOTS, STOPPED, Worker
from solvecade.connect.engine.table import Table
from solvecade.connect.engine.worth import worth_for
from solvecade.connect.position import Position
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline
from solvecade.core.native.block import Block
from solvecade.core.native.kernels import Kernel
from solvecade.core.native.threads import race

UNLIMITED = 1 << 60

_QUICK_NODES = 20_000
"""A search this short takes milliseconds: too little to notice, or to repay starting threads."""


class Searcher:
    """The kernel must be ready, and one thread at a time may use the searcher."""

    def __init__(
        self,
        shape: Shape,
        kernel: Kernel,
        *,
        megabytes: float,
        threads: int = 1,
        free_threads: Callable[[], int] | None = None,
        network: Block | None = None,
        book: Book | None = None,
    ) -> None:
        self._assets = network, book  # The workers have only their addresses.
        self._kernel, self._table = kernel, Table(shape, kernel, megabytes, threads)
        self.workers = [Worker(near=near) for near in self._table.near]
        self._free_threads = free_threads or (lambda: threads)
        self._probe, self._estimate = kernel.function("probe", 3), kernel.function("estimate", 5)
        self._busy = Block(8 * BUSY_SLOTS)
        self._memo = Block(MEMO_ENTRY_BYTES << MEMO_BITS)
        self.workers[0].memo = self._memo.address
        self.nodes = 0
        """Those searched since `begin`."""
        self._probed: Position | None = None
        # The calling thread's stack may be too small for a deep search with wide integers.
        self._quick_nodes = _QUICK_NODES if shape.words <= 2 else 0
        for worker in self.workers:
            worker.worth[:] = worth_for(shape.connect)
            worker.network = network.address if network else 0
            if book:
                worker.book, worker.book_size = book.address, len(book)
                worker.book_empty = book.fewest_empty

    def begin(self) -> None:
        """Start on a new position. What the table knows is kept."""
        self._table.finish(self.nodes)
        self.nodes = 0

    def probe(
        self, position: Position, target: int, deadline: Deadline, budget: int = UNLIMITED
    ) -> int | None:
        """A lower bound that meets the target, or an upper bound that misses it.

        None means that the deadline or the budget of nodes ran out. The mover must not have a win
        at once.
        """
        if position is not self._probed:  # The root probes one position many times running.
            self._probed, self._discs = position, packed(position)
        arguments = ctypes.addressof(self._discs), target
        end, stretch = self.nodes + budget, self._quick_nodes or UNLIMITED
        # Stopping and starting again costs little, as the table holds what was finished.
        while self.nodes < end and not deadline.passed:
            allowed = min(end - self.nodes, self._table.room(self.nodes) or UNLIMITED, stretch)
            score = self._run(self._probe, arguments, self._free_threads, allowed, deadline)
            if score is not None:
                return score
            stretch = UNLIMITED
        return None

    def estimate(
        self, position: Position, depth: int, window: tuple[int, int], deadline: Deadline
    ) -> int | None:
        """The value within the window, by a search to this depth, or None if cut short."""
        discs = packed(position)
        arguments = (ctypes.addressof(discs), depth, *window)
        for allowed in (self._quick_nodes // 8, UNLIMITED):
            if allowed and not deadline.passed:
                value = self._run(self._estimate, arguments, lambda: 1, allowed, deadline)
                if value is not None:
                    return value
        return None

    def score_late(self, discs: int, scores: int, count: int, weak: bool) -> None:
        """kernel/late.py says what is at the two addresses."""
        entry_point = self._kernel.function("score_late", 5)
        self._run(entry_point, (discs, scores, count, weak), lambda: 1, UNLIMITED, Deadline())

    def _run(
        self,
        entry_point: Callable[..., int],
        arguments: tuple[int, ...],
        threads: Callable[[], int],
        nodes: int,
        deadline: Deadline,
    ) -> int | None:
        quick = nodes <= self._quick_nodes
        workers = self.workers[: 1 if quick else threads()]
        stop = ctypes.c_int64()
        for worker in workers:
            worker.stop = ctypes.addressof(stop)
            worker.nodes, worker.node_limit = 0, -(-nodes // len(workers))
            worker.main = self._table.main
            worker.busy = self._busy.address if len(workers) > 1 else 0
        if quick:
            result = entry_point(ctypes.addressof(workers[0]), *arguments)
        else:
            calls = [
                functools.partial(entry_point, ctypes.addressof(w), *arguments) for w in workers
            ]
            result = min(race(calls, stop, deadline))
        for worker in workers:
            self.nodes += worker.nodes
        return None if result == STOPPED else result
