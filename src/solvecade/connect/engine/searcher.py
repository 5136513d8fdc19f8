"""Calls into the kernel for one board shape, with its table, its threads and its limits."""

import copy
import ctypes
import functools
import time
from collections.abc import Callable

from solvecade.connect.engine.book import Book
from solvecade.connect.engine.compiled import packed
from solvecade.connect.engine.estimate_layout import MEMO_BITS, MEMO_ENTRY_BYTES
from solvecade.connect.engine.layout import BUSY_SLOTS, DONE, STOPPED, PlanCheck, Worker
from solvecade.connect.engine.table_memory import MainTable, NearTable
from solvecade.connect.engine.worth import worth_for
from solvecade.connect.position import Position
from solvecade.connect.shape import Shape
from solvecade.core.limit import IN_A_BROWSER, Deadline
from solvecade.core.native.block import Block
from solvecade.core.native.kernels import Kernel
from solvecade.core.native.threads import StopFlag, race

UNLIMITED = 1 << 60

_QUICK_NODES = 20_000
"""A search this short takes milliseconds, so it runs in the calling thread, with no clock."""


class Searcher:
    """Runs searches in a kernel that is already compiled. Only one thread at a time may use it.

    `successor` is told the seconds that each call of the kernel took. Once it returns a faster
    kernel for the same search, that one takes over, with the same table.
    """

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
        successor: Callable[[float], Kernel | None] | None = None,
    ) -> None:
        self._shape, self._near = shape, [NearTable(shape) for _ in range(threads)]
        self._kept_alive = network, book  # The workers hold only their addresses.
        self._function, self._successor = functools.cache(kernel.function), successor
        self.table = MainTable(shape, kernel, megabytes)
        self._no_cell, self._grows_the_table = shape.width * shape.stride, True
        self.workers = [Worker(near=near.buckets) for near in self._near]
        self._free_threads = free_threads or (lambda: threads)
        self._busy = Block(8 * BUSY_SLOTS)
        self._memo = Block(MEMO_ENTRY_BYTES << MEMO_BITS)
        self.workers[0].memo = self._memo.address
        self.nodes = 0
        """How many nodes have been searched since `begin`."""
        self._probed: Position | None = None
        # The calling thread's stack may be too small for a deep search with wide integers.
        self._quick_nodes = _QUICK_NODES if shape.words <= 2 else 0
        for worker in self.workers:
            worker.worth[:] = worth_for(shape.connect)
            worker.network = network.address if network else 0
            if book:
                worker.book, worker.book_size = book.address, len(book)
                worker.book_empty = book.fewest_empty

    def companion(self) -> "Searcher":
        """A searcher for one more thread, which shares the table.

        Companions may probe different positions at the same time, but may do nothing else. They
        leave it to their owner to grow the table, when none of them is searching.
        """
        other, near = copy.copy(self), NearTable(self._shape)
        worker = Worker.from_buffer_copy(self.workers[0])
        other._near, other.workers, other._grows_the_table = [near], [worker], False
        worker.near = near.buckets
        # Near the root, no search of theirs ends, so these would for ever favour the first cell.
        worker.killers[:] = worker.counters[:] = [self._no_cell] * len(worker.killers)
        return other

    def begin(self) -> None:
        """Start on a new position. What the table knows is kept."""
        self.table.end_search(self.nodes)
        self.nodes = 0

    def probe(
        self,
        position: Position,
        target: int,
        deadline: Deadline,
        budget: int = UNLIMITED,
        *,
        last_disc: int = 0,
        hopeful: bool = True,
    ) -> int | None:
        """Find out whether the score is at least the target. The mover must have no win at once.

        It returns a lower bound that meets the target, or an upper bound that misses it. None means
        that the deadline or the budget of nodes ran out, or in a browser, the stack.

        Two hints help to order the moves: the last disc that was played, as a bitboard, and
        whether the target is expected to be met.
        """
        last = last_disc.bit_length() - 1 if last_disc else self._no_cell
        arguments = self._as_the_root(position), last, target, hopeful
        end, most_in_a_run = self.nodes + budget, self._quick_nodes or UNLIMITED
        # The first run is a quick one, and later runs stop whenever the table should grow. Starting
        # again costs little, as the table holds what was finished.
        while self.nodes < end and not deadline.passed:
            until_growth = self.table.grow_for(self.nodes) if self._grows_the_table else None
            allowed = min(end - self.nodes, until_growth or UNLIMITED, most_in_a_run)
            score = self._run("probe", arguments, self._free_threads, allowed, deadline)
            if score is not None or (IN_A_BROWSER and self.workers[0].nodes <= allowed):
                return score
            most_in_a_run = UNLIMITED
        return None

    def unfinished_columns(self) -> list[int]:
        """After a probe that ran out of nodes: the columns that may yet meet its target.

        They are in the order in which it would have searched them.
        """
        ranks = self.workers[0].unfinished
        columns = (column for column in range(self._shape.width) if ranks[column] != DONE)
        return sorted(columns, key=lambda column: -ranks[column])

    def estimate(
        self, position: Position, depth: int, window: tuple[int, int], deadline: Deadline
    ) -> int | None:
        """The value that an alpha-beta search to this depth finds, or None if time runs out."""
        arguments = self._as_the_root(position), depth, *window
        return self._run_in_one_thread("estimate", arguments, self._quick_nodes // 8, deadline)

    def follow_plan(self, check: PlanCheck, position: Position, deadline: Deadline) -> int | None:
        """See kernel/plan.py. It returns None if time runs out."""
        arguments = ctypes.addressof(check), self._as_the_root(position)
        return self._run_in_one_thread("follow_plan", arguments, self._quick_nodes, deadline)

    def right_columns(self, position: Position, score: int, deadline: Deadline) -> list[int] | None:
        """The safe columns that get at least this score. The mover must have no win at once."""
        self.table.grow_for(self.nodes)
        arguments = self._as_the_root(position), score
        found = self._run_in_one_thread("right_columns", arguments, self._quick_nodes, deadline)
        return None if found is None else [c for c in position.shape.centre_first if found >> c & 1]

    def score_late(self, discs: int, scores: int, count: int, weak: bool) -> None:
        """Score every column of `count` positions that are near the end of their games.

        `discs` is the address of the positions, and `scores` is the address for the results.
        kernel/late.py describes both.
        """
        self._run("score_late", (discs, scores, count, weak), lambda: 1, UNLIMITED, Deadline())

    def _as_the_root(self, position: Position) -> int:
        """It gives the address of its discs. A position is usually probed many times in a row."""
        if position is not self._probed:
            self._probed, self._discs = position, packed(position)
            self.workers[0].fewest_empty = position.empty - _most_plies_in_a_browser(position.shape)
        return ctypes.addressof(self._discs)

    def _run_in_one_thread(
        self, name: str, arguments: tuple[int, ...], quick_nodes: int, deadline: Deadline
    ) -> int | None:
        """A quick try comes first, as that needs no other thread to watch the clock."""
        for allowed in (quick_nodes, UNLIMITED):
            if allowed and not deadline.passed:
                value = self._run(name, arguments, lambda: 1, allowed, deadline)
                if value is not None:
                    return value
        return None

    def _run(
        self,
        name: str,
        arguments: tuple[int, ...],
        threads: Callable[[], int],
        nodes: int,
        deadline: Deadline,
    ) -> int | None:
        """Call the kernel with a limit on its nodes. It returns None if the search was stopped."""
        entry_point, started = self._function(name, 1 + len(arguments)), time.perf_counter()
        is_quick = nodes <= self._quick_nodes
        workers = self.workers[: 1 if is_quick else threads()]
        stop = StopFlag()
        for worker in workers:
            worker.stop = ctypes.addressof(stop)
            worker.nodes, worker.node_limit = 0, -(-nodes // len(workers))
            worker.main = self.table.buckets
            worker.busy = self._busy.address if len(workers) > 1 else 0
        if is_quick:
            result = entry_point(ctypes.addressof(workers[0]), *arguments)
        else:
            calls = [
                functools.partial(entry_point, ctypes.addressof(w), *arguments) for w in workers
            ]
            result = min(race(calls, stop, deadline))
        for worker in workers:
            self.nodes += worker.nodes
        if self._successor and (kernel := self._successor(time.perf_counter() - started)):
            self._function, self._successor = functools.cache(kernel.function), None
        return None if result == STOPPED else result


def _most_plies_in_a_browser(shape: Shape) -> int:
    """A worker has about 500 KB of stack, which two searches may share. A ply takes 1 to 4 KB."""
    return 72 if shape.words <= 4 else 40
