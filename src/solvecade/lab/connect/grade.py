"""Setting a player positions whose answers are known."""

import contextlib
import functools
import itertools
import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solvecade.connect import Board, ForfeitError
from solvecade.connect.engine.engine import Options
from solvecade.connect.engine.root import likely_nodes
from solvecade.connect.notation import format_moves
from solvecade.connect.players.names import located
from solvecade.connect.position import Position, sign
from solvecade.connect.random_play import Played, distinct_positions
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.progress import Report
from solvecade.lab.connect.entrants import Conditions
from solvecade.lab.connect.solving import in_jobs, workers_solver
from solvecade.lab.jobs import Crew, batches, run_jobs

_STAGES = ("opening", "middle", "end")
_MOST_NODES = 1e6
_TRIES_EACH = 20
_IN_A_JOB = 5


@dataclass(frozen=True)
class Question:
    stage: str
    board: Board
    scores: dict[int, int]

    @property
    def best_score(self) -> int:
        return max(self.scores.values())

    @property
    def best(self) -> list[int]:
        return [column for column, score in self.scores.items() if score == self.best_score]

    @property
    def matters(self) -> bool:
        """Whether some move changes the outcome."""
        return len(set(map(sign, self.scores.values()))) > 1


@dataclass(frozen=True)
class Answer:
    """A `forfeit` has its reason, and no column."""

    question: Question
    column: int | None
    seconds: float
    forfeit: str | None = None

    @property
    def is_best(self) -> bool:
        return self.column in self.question.best

    @property
    def kept_outcome(self) -> bool:
        return self.column is not None and self.cost[0] == 0

    @property
    def cost(self) -> tuple[int, int]:
        """What it lost in outcome, from 0 to 2, and then in score."""
        best = self.question.best_score
        played = best if self.column is None else self.question.scores[self.column]
        return sign(best) - sign(played), best - played


def stages_of(shape: Shape) -> dict[str, range]:
    """The disc counts in each third of a game, but for those that are too slow to solve."""
    thirds = itertools.pairwise(round(third * (shape.area - 1) / 3) for third in range(4))
    # Only the number of discs tells on the estimate.
    within_reach = (
        discs
        for discs in range(shape.area)
        if likely_nodes(Position(shape, (1 << discs) - 1)) <= _MOST_NODES
    )
    fewest = next(within_reach)
    counts = (range(max(start, fewest), end) for start, end in thirds)
    return {stage: discs for stage, discs in zip(_STAGES, counts, strict=True) if discs}


def set_questions(
    crew: Crew, shape: Shape, count: int, seed: int, report: Report
) -> list[Question]:
    """They are shared among the stages. Only a board with too few has any that don't matter."""
    stages = stages_of(shape)
    questions: list[Question] = []
    for place, (stage, discs) in enumerate(stages.items()):
        wanted = len(questions) - (len(questions) - count) // (len(stages) - place)
        drawn = distinct_positions(shape, discs, random.Random(f"grade {seed} {stage}"))
        candidates = itertools.islice(drawn, _TRIES_EACH * (wanted - len(questions)))
        spare: list[Question] = []
        with contextlib.closing(drawn):
            while some := list(itertools.islice(candidates, wanted - len(questions))):
                jobs = in_jobs(some, lambda played: played[1])
                for solved in run_jobs(crew, functools.partial(_solve, stage), jobs):
                    for question in solved:
                        (questions if question.matters else spare).append(question)
                    report("Solving the positions", len(questions), count)
        questions += spare[: wanted - len(questions)]
    if not questions:
        raise InputError(
            f"{shape.width}x{shape.height} with {shape.connect} in a row has no positions that "
            "random play reaches and the solver can finish, so nothing can be graded on it"
        )
    return questions


def answer_questions(
    crew: Crew, conditions: Conditions, name: str, questions: Sequence[Question]
) -> Iterator[Answer]:
    job = functools.partial(_answer, conditions, located(name))
    for answers in run_jobs(crew, job, batches(questions, lambda _: 1 / _IN_A_JOB)):
        yield from answers


def _solve(stage: str, some: list[Played]) -> list[Question]:
    solver, questions = workers_solver(Options(threads=1)), []
    for moves, (shape, _, _) in some:
        text = format_moves(moves, shape.width)
        board = Board.from_moves(text, shape.width, shape.height, shape.connect)
        scores = enumerate(solver.analyze(board).scores)
        questions.append(Question(stage, board, {c: s for c, s in scores if s is not None}))
    return questions


def _answer(conditions: Conditions, name: str, questions: list[Question]) -> list[Answer]:
    answers = []
    with conditions.seat(name) as seat:
        for question in questions:
            conditions.reseed(seat, str(question.board.moves))
            started, column, forfeit = time.perf_counter(), None, None
            try:
                column = conditions.ask(seat, question.board)
            except ForfeitError as error:
                forfeit = str(error)
            answers.append(Answer(question, column, time.perf_counter() - started, forfeit))
    return answers
