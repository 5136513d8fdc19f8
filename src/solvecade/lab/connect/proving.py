"""A long proof of who wins one position, as jobs that any number of workers can share."""

import contextlib
import functools
import itertools
import os
import random
import time
from dataclasses import dataclass

from solvecade.connect import Board
from solvecade.connect.board import position_of
from solvecade.connect.engine.engine import Options
from solvecade.connect.engine.root import Bounds, inward_target, likely_nodes, outward_target
from solvecade.connect.position import Position, sign
from solvecade.connect.proof_tree import Outcome, ProofTree, Question, jobs_for, share_done
from solvecade.core.errors import InputError, wrong_type
from solvecade.core.jobs import AnyOrder, Executor, Threads
from solvecade.core.progress import Report
from solvecade.lab.connect.proof_file import ProofFile
from solvecade.lab.connect.proof_jobs import Job, free_the_tables, is_right, run_job
from solvecade.lab.connect.solving import worker_options
from solvecade.lab.executors import executor_for

_FEWEST_NODES, _MOST_NODES, _JOBS_FOR_A_WORKER = 300_000, 1_000_000_000, 1000
"""A job's budget grows with the proof, so that a long proof's file stays small. It is a share of
what each worker has searched so far, which limits what a kill can lose."""

_INWARD_SHARE, _FEWEST_INWARD_NODES, _MOST_INWARD_NODES = 1 / 100, 1000, 100_000_000
"""The share of `likely_nodes` that one job may spend in looking for a quick end, and its limits."""


@dataclass(frozen=True)
class Proof:
    """`score` is 1, 0 or -1, for the side to move.

    `nodes` and `jobs` count the whole proof, and `job_seconds` adds up the jobs' times. `resumed`
    is how many of the jobs were in the file already, and `seconds` is this run's time for the rest.
    `checked` jobs were solved again, and `wrong` of them came out differently.
    """

    score: int
    nodes: int
    seconds: float
    jobs: int
    resumed: int
    job_seconds: float
    checked: int
    wrong: int


def prove(
    board: Board,
    output: str | os.PathLike[str],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    memory: float | None = None,
    check: int = 0,
    seed: int | None = None,
    force: bool = False,
    report: Report = lambda what, done, total: None,
) -> Proof:
    """Find who wins. Each finished job goes into `output`, and the same call resumes from there.

    `jobs` is a number of threads, which share a table of `memory` MB. With `scheduler`, a Dask
    cluster's address, each worker process has such a table. `check` is how many jobs to solve
    again, and `force` overwrites the file.
    """
    position = position_of(board)
    if not isinstance(check, int) or check < 0:
        raise wrong_type("check", "a number of jobs", check)
    if os.fspath(output) == "-":
        raise InputError("a proof resumes from its --output, so that must be a file")
    megabytes = Options.for_solving(memory, None, book=False).megabytes
    executor = executor_for(jobs, scheduler, in_threads=True)
    with executor, ProofFile(os.fspath(output), board, force) as file:
        prover = _Prover(position, file, executor, megabytes, report)
        resumed, started = len(prover.finished), time.perf_counter()
        try:
            score = prover.find_the_sign()
        finally:
            executor.clean_up(free_the_tables)
        seconds, finished = round(time.perf_counter() - started, 4), prover.finished
        sample = random.Random(seed).sample(finished, min(check, len(finished)))
        wrong = prover.count_wrong(sample)
    job_seconds = round(sum(job.seconds for job in finished), 4)
    return Proof(
        score, prover.nodes, seconds, len(finished), resumed, job_seconds, len(sample), wrong
    )


class _Prover:
    def __init__(
        self, root: Position, file: ProofFile, executor: Executor, megabytes: float, report: Report
    ) -> None:
        self._root, self._file, self._executor = root, file, executor
        self._megabytes, self._report = megabytes, report
        self._stop = executor.stop if isinstance(executor, Threads) else None
        self._running: AnyOrder[Outcome] = AnyOrder(executor)
        self._tree = ProofTree(root)
        self.finished: list[Outcome] = []
        self.nodes = 0
        for job in file.finished_jobs():
            self._record(job)

    def find_the_sign(self) -> int:
        """Like the solver's root, it looks for a quick end first, and then works from a draw."""
        bounds = Bounds.by_the_rules(self._root)
        self._report("Looking for a quick end", 0, None)
        while not bounds.is_settled(weak=True):
            if not self._try_in_one_job(bounds):
                break
        while not bounds.is_settled(weak=True):
            question = self._tree.question((), outward_target(bounds))
            bounds.tighten(question.target, self._answer(question))
        return sign(bounds.low if bounds.low > 0 else bounds.high)

    def count_wrong(self, sample: list[Outcome]) -> int:
        share = worker_options(Options(self._megabytes), self._executor).megabytes
        check = functools.partial(is_right, self._root, share, self._stop)
        wrong = 0
        with contextlib.closing(self._executor.map(check, sample)) as verdicts:
            for done, is_confirmed in enumerate(verdicts, 1):
                wrong += not is_confirmed
                self._report("Checking jobs", done, len(sample))
        return wrong

    def _try_in_one_job(self, bounds: Bounds) -> bool:
        """Ask about the soonest end that is still possible, and say whether that was answered."""
        question = self._tree.question((), inward_target(bounds))
        if question.score is None and question.replies is None:
            budget = min(_MOST_INWARD_NODES, int(_INWARD_SHARE * likely_nodes(self._root)))
            self._start(question, hopeful=False, budget=max(_FEWEST_INWARD_NODES, budget))
            self._wait_for_a_job()
        if question.score is not None:
            bounds.tighten(question.target, question.score)
        return question.score is not None

    def _answer(self, question: Question) -> int:
        hopeful = is_hopeful(question)
        while question.score is None:
            free = max(0, self._executor.size - len(self._running))
            budget = self.nodes // (_JOBS_FOR_A_WORKER * self._executor.size)
            for leaf, is_expected in [*itertools.islice(jobs_for(question, hopeful), free)]:
                self._start(leaf, is_expected, min(_MOST_NODES, max(_FEWEST_NODES, budget)))
            goal = "win" if question.target > 0 else "draw"
            stage = f"Can the side to move {goal}? Rough share done:"
            self._report(stage, int(1000 * share_done(question, hopeful)), 1000)
            self._wait_for_a_job()
        return question.score

    def _start(self, question: Question, hopeful: bool, budget: int) -> None:
        question.is_running = True
        job = Job(self._root, question.moves, question.target, hopeful, budget)
        self._running.start(functools.partial(run_job, job, self._megabytes, self._stop))

    def _wait_for_a_job(self) -> None:
        job = self._running.next_result()
        self._file.add(job)
        self._record(job)

    def _record(self, job: Outcome) -> None:
        self._tree.record(job)
        self.finished.append(job)
        self.nodes += job.nodes


def is_hopeful(root: Question) -> bool:
    """The side that has the last disc is expected to get its way."""
    return root.position.empty % 2 == 1
