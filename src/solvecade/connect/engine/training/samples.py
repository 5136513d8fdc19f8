"""Training data: at nodes of real searches, the work that each move would have cost.

The kernel calls back just before it orders a node's moves. Each move is then searched by itself,
reading the real table and writing to a scratch one, so that no trial helps the next.
"""

import ctypes
import math
import random
import threading
from typing import NamedTuple

import numpy
from numpy.typing import NDArray

from solvecade.connect.engine.compiled import packed, tuned_recipe
from solvecade.connect.engine.layout import STOPPED, Buckets, TableLayout, Worker
from solvecade.connect.engine.network_layout import NetworkLayout
from solvecade.connect.engine.root import Bounds, narrow
from solvecade.connect.engine.searcher import UNLIMITED, Searcher
from solvecade.connect.position import Position, random_position
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline
from solvecade.core.native.block import Block
from solvecade.core.native.kernels import kernel_for

_BUDGETS = (2_000, 24_000)
"""Each move gets these nodes in turn, until one meets the target. A harder node is passed over."""

_PATIENCE = 2
"""A trial is stopped at this many times the best move's work."""

_ALWAYS_KEPT = 200
"""Nodes that take less work than this are so common that only some are labelled."""

_THINNING = 500
"""A search is sampled less often as it goes on, so that the samples come from many openings."""

_PROVERS_RATE, _OPPONENTS_RATE = 1.5, 0.25
"""In a walk down a proof, each move is e to this power times as likely as the next in order."""

_MOST_IN_A_BRANCH = 1_000_000
"""The nodes for one branch of a proof, so that the samples come from many."""

_Observer = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_int64, ctypes.c_int64)
_UNTRIED = -(1 << 62)


class Samples(NamedTuple):
    """For each sample, the network's input rows (each column's, then the position's) and each
    column's cost in nodes, which is 0 where the search wouldn't try it."""

    rows: NDArray[numpy.uint16]
    costs: NDArray[numpy.float32]


class Openings(NamedTuple):
    """The positions to solve: each has a number of discs from this range, played at random.

    With `in_a_proof`, they are like those in a proof of the empty board instead. One side plays the
    move that the search would try first, and only the sign of the score is looked for.
    """

    shape: Shape
    discs: range
    in_a_proof: bool = False


def make_samples(
    openings: Openings, count: int, seed: str, weights: bytes, stop: threading.Event
) -> Samples:
    """`count` samples and their mirror images, from openings that are solved with these weights.

    With no weights, the hand-written ordering is used.
    """
    return _Sampler(openings.shape, count, random.Random(seed), weights, stop).run(openings)


class _Sampler:
    def __init__(
        self, shape: Shape, count: int, rng: random.Random, weights: bytes, stop: threading.Event
    ) -> None:
        kernel = kernel_for(tuned_recipe(shape, learned=True, sampling=True))
        if not kernel.wait(Deadline(stop=stop)):
            raise InterruptedError
        network = Block.holding(weights) if weights else None
        layout = NetworkLayout(shape)
        self._shape, self._rng, self._stop = shape, rng, stop
        self._searcher = Searcher(shape, kernel, megabytes=64, network=network)
        self._describe, self._try_move = (
            kernel.function("describe", 6),
            kernel.function("try_move", 4),
        )
        self._bucket_bytes = TableLayout.of(shape).bucket_bytes
        self._scratch = Block(self._bucket_bytes << 17)
        self._rows = numpy.zeros(
            layout.move_rows * shape.width + layout.most_position_rows, "int64"
        )
        self._rows_address = self._rows.ctypes.data
        self._samples = Samples(
            numpy.zeros((2 * count, len(self._rows)), numpy.uint16),
            numpy.zeros((2 * count, shape.width), numpy.float32),
        )
        self._mirrored = [shape.mirror(1 << i).bit_length() - 1 for i in range(layout.bits)]
        self._mirrored.append(layout.bits)
        self._made = 0
        self._enough = threading.Event()

    def run(self, openings: Openings) -> Samples:
        observer = _Observer(self._observe)
        self._searcher.workers[0].observer = ctypes.cast(observer, ctypes.c_void_p).value
        total, fruitless_searches = len(self._samples.rows), 0
        while self._made < total and not self._stop.is_set():
            before = self._made
            self._searcher.begin()
            discs, deadline = self._rng.choice(openings.discs), Deadline(stop=self._enough)
            if openings.in_a_proof:
                self._prove_a_branch(discs, deadline)
            else:
                opening = random_position(self._shape, discs, self._rng)
                narrow(self._searcher, Bounds.by_the_rules(opening), deadline)
            fruitless_searches = fruitless_searches + 1 if self._made == before else 0
            if fruitless_searches == 1000:
                raise InputError("these openings are solved too quickly to learn anything from")
        return self._samples

    def _prove_a_branch(self, discs: int, deadline: Deadline) -> None:
        """Walk down a proof that one side wins, or at least draws, and search on from there."""
        searcher, position, disc = self._searcher, Position(self._shape), 0
        target, is_provers_turn = self._rng.choice((0, 1)), self._rng.random() < 0.5
        searcher.workers[0].unobserved = UNLIMITED
        for _ in range(discs):
            if searcher.probe(position, target, deadline, budget=1, last_disc=disc) is not None:
                return
            columns = searcher.unfinished_columns()
            # The prover's first try may fail, and the other side's best tries take the most work.
            rate = _PROVERS_RATE if is_provers_turn else _OPPONENTS_RATE
            column = columns[int(self._rng.expovariate(rate)) % len(columns)]
            position, disc = position.play(column), position.landing(column)
            target, is_provers_turn = 1 - target, not is_provers_turn
        searcher.workers[0].unobserved = 0
        searcher.probe(position, target, deadline, _MOST_IN_A_BRANCH, last_disc=disc)

    def _observe(self, discs: int, last: int, target: int) -> None:
        live = self._searcher.workers[0]
        nodes = self._searcher.nodes + live.nodes
        live.unobserved = self._rng.randint(0, 4 + math.isqrt(nodes // _THINNING))
        if self._made == len(self._samples.rows) or self._stop.is_set():
            self._enough.set()
            return
        columns = self._record(self._made, live, discs, last, target)
        costs = self._costs(live, discs, columns, target) if len(columns) > 1 else None
        if costs is None:
            return
        self._samples.costs[self._made] = costs
        self._samples.costs[self._made + 1] = costs[::-1]
        self._record_mirror_image(live, discs, last, target)
        self._made += 2

    def _record(self, index: int, worker: Worker, discs: int, last: int, target: int) -> list[int]:
        """Store a node's rows, and give the columns to try, in the search's own order."""
        ranks = (ctypes.c_int64 * self._shape.width)(*[_UNTRIED] * self._shape.width)
        self._rows.fill(0)
        self._describe(
            ctypes.addressof(worker),
            discs,
            last,
            target,
            ctypes.addressof(ranks),
            self._rows_address,
        )
        self._samples.rows[index] = self._rows
        tried = (column for column, rank in enumerate(ranks) if rank != _UNTRIED)
        return sorted(tried, key=ranks.__getitem__, reverse=True)

    def _record_mirror_image(self, live: Worker, discs: int, last: int, target: int) -> None:
        shape, size, mirrored = self._shape, 8 * self._shape.words, self._mirrored
        sides = (int.from_bytes(ctypes.string_at(discs + at, size), "little") for at in (0, size))
        image = Position(shape, *map(shape.mirror, sides))
        worker, image_discs = Worker.from_buffer_copy(live), packed(image)
        for empty in (image.empty, image.empty - 2):
            worker.killers[empty] = mirrored[live.killers[empty]]
        worker.counters[mirrored[last]] = mirrored[live.counters[last]]
        self._record(self._made + 1, worker, ctypes.addressof(image_discs), mirrored[last], target)

    def _costs(self, live: Worker, discs: int, columns: list[int], target: int) -> list[int] | None:
        """The nodes that it would take to meet the target, starting with each column."""
        trials: dict[int, tuple[int, int]] = {}
        best = 0
        for budget in _BUDGETS:
            for column in columns:
                if column in trials and trials[column][0] != STOPPED:
                    continue
                score, nodes = trials[column] = self._trial(
                    live, discs, column, target, _PATIENCE * best or budget
                )
                if score != STOPPED and score >= target:
                    if not best and self._rng.random() ** 2 * _ALWAYS_KEPT > nodes:
                        return None
                    best = min(best or nodes, nodes)
            if best:
                break
        if not best:
            return None
        costs = [0] * self._shape.width
        for column, (score, nodes) in trials.items():
            if score == STOPPED and nodes < _PATIENCE * best:
                score, nodes = self._trial(live, discs, column, target, _PATIENCE * best)
            # After a move that fails, or one that was stopped, there is more work to come.
            costs[column] = nodes + (best if score == STOPPED or score < target else 0)
        return costs

    def _trial(
        self, live: Worker, discs: int, column: int, target: int, budget: int
    ) -> tuple[int, int]:
        worker = Worker.from_buffer_copy(live)
        worker.older_main, worker.older_near = live.main, live.near
        worker.main = worker.near = Buckets(self._scratch.address, min(17, budget.bit_length() + 1))
        worker.nodes, worker.node_limit, worker.observer = 0, budget, 0
        ctypes.memset(worker.main.address, 0, self._bucket_bytes << worker.main.bits)
        return self._try_move(ctypes.addressof(worker), discs, column, target), worker.nodes
