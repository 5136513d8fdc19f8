"""Long proofs: the gain from more workers, and the cost of a wider board."""

import argparse
import heapq
import itertools
import json
import random
import statistics
from pathlib import Path
from typing import NamedTuple

from solvecade.connect import Board
from solvecade.connect.board import position_of
from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.engine.root import Bounds
from solvecade.connect.engine.searcher import UNLIMITED
from solvecade.connect.position import Position
from solvecade.connect.proof_tree import Outcome, ProofTree, Question, jobs_for, position_after
from solvecade.connect.reading.entries import Flags, read_one
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline
from solvecade.core.sizes import parse_size
from solvecade.lab import prove
from solvecade.lab.connect.proof_file import outcome_in
from solvecade.lab.connect.proving import is_hopeful

_SMALL_JOB = 300_000


class Recording(NamedTuple):
    """What a finished proof's file holds."""

    root: Position
    jobs: list[Outcome]

    @classmethod
    def read(cls, path: str) -> "Recording":
        heading, *rows = map(json.loads, Path(path).read_text().splitlines())
        flags = Flags(parse_size(heading["size"]), heading["connect"], turn=heading["turn"])
        return cls(position_of(read_one(heading["grid"], flags).board), [*map(outcome_in, rows)])

    @property
    def nodes(self) -> int:
        return sum(job.nodes for job in self.jobs)

    def answered_targets(self) -> list[int]:
        tree = ProofTree(self.root)
        for job in self.jobs:
            tree.record(job)
        targets = (job.target for job in self.jobs if not job.moves)
        return [target for target in targets if tree.question((), target).score is not None]


def compare_workers(options: argparse.Namespace) -> None:
    board, seconds = Board.from_moves(options.moves, *parse_size(options.size)), []
    for workers in (1, 2):
        proof = prove(board, options.output, jobs=workers, memory=4096, force=True)
        seconds.append(proof.seconds)
        print(f"With {workers}: {proof}", flush=True)
    print(f"Two workers are {seconds[0] / seconds[1]:.2f} times as fast as one")


def replayed_seconds(recording: Recording, workers: int) -> float:
    """How long the real scheduler takes, if each job takes the time that was recorded for it.

    More workers start jobs that the recorded proof never needed. Such a job holds its worker for
    as long as a job that ran out of budget typically took, and is taken to be of no use.
    """
    recorded = {(position_after(recording.root, j.moves).key, j.target): j for j in recording.jobs}
    unknown_seconds = statistics.median(job.seconds for job in recording.jobs if job.score is None)
    tree, now, numbers = ProofTree(recording.root), 0.0, itertools.count()
    running: list[tuple[float, int, Outcome | None]] = []

    def start(leaf: Question) -> None:
        leaf.is_running, job = True, recorded.get((leaf.position.key, leaf.target))
        end = now + (job.seconds if job else unknown_seconds)
        heapq.heappush(running, (end, next(numbers), job))

    for target in recording.answered_targets():
        root = tree.question((), target)
        while root.score is None:
            leaves = itertools.islice(jobs_for(root, is_hopeful(root)), workers - len(running))
            for leaf, _ in [*leaves]:
                start(leaf)
            now, _, job = heapq.heappop(running)
            if job:
                tree.record(job)
    return now


def replay(options: argparse.Namespace) -> None:
    recording = Recording.read(options.file)
    alone = replayed_seconds(recording, 1)
    print(f"{len(recording.jobs):,} jobs, which take one worker {alone:.0f} s")
    for workers in (2, 16, 256):
        gain = alone / replayed_seconds(recording, workers)
        print(f"{workers} workers are {gain:.1f} times as fast", flush=True)


def nodes_to_answer(position: Position, target: int, budget: int = UNLIMITED) -> int:
    searcher = Engine(position.shape, Options(1024, threads=1, book=False)).searcher(Deadline())
    assert searcher
    Bounds.by_the_rules(position).probe(searcher, target, Deadline(), budget)
    return searcher.nodes


def growth_of_a_job(recording: Recording, samples: int) -> float:
    """How many times the nodes a sample of small jobs take, on a board with one more column."""
    shape, rng = recording.root.shape, random.Random(1)
    wider = Shape(shape.width + 1, shape.height, shape.connect)
    before = after = 0
    for job in rng.sample(
        [job for job in recording.jobs if job.moves and job.score is not None], samples
    ):
        _, mine, theirs = position = position_after(recording.root, job.moves)
        if (nodes := nodes_to_answer(position, job.target, _SMALL_JOB)) < _SMALL_JOB:
            shift = rng.choice((0, shape.stride))
            before += nodes
            after += nodes_to_answer(Position(wider, mine << shift, theirs << shift), job.target)
    return after / before


def estimate(options: argparse.Namespace) -> None:
    """Estimate the next wider empty board, from the proofs of the two before it.

    A proof grows because each job does, and because there are more of them. The first is sampled
    for both steps. The second is what is left of the known step's growth, and is taken to hold.
    """
    narrow, wide = map(Recording.read, options.files)
    known, unknown = (growth_of_a_job(proof, options.samples) for proof in (narrow, wide))
    growth = wide.nodes / narrow.nodes * unknown / known
    hours = growth * sum(job.seconds for job in wide.jobs) / 3600
    print(f"The last column multiplied a job by {known:.1f}, and the proof by ", end="")
    print(f"{wide.nodes / narrow.nodes:.1f}. The next multiplies a job by {unknown:.1f}.")
    print(f"So it takes about {growth * wide.nodes:.1e} nodes, or {hours:.1f} core-hours")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    workers = commands.add_parser("workers", help="prove a position with one worker, and with two")
    workers.add_argument("size")
    workers.add_argument("moves", nargs="?", default="")
    workers.add_argument("--output", required=True, help="for the proof. It is overwritten")
    workers.set_defaults(run=compare_workers)
    replaying = commands.add_parser("replay", help="replay a proof's file with more workers")
    replaying.add_argument("file")
    replaying.set_defaults(run=replay)
    wider = commands.add_parser("estimate", help="estimate the next wider board from two proofs")
    wider.add_argument("files", nargs=2)
    wider.add_argument("--samples", type=int, default=200)
    wider.set_defaults(run=estimate)
    chosen = parser.parse_args()
    chosen.run(chosen)
