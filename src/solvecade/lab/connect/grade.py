"""Setting a player positions whose answers are known."""

import functools
import itertools
from collections.abc import Sequence

from solvecade.connect import Board, ForfeitError
from solvecade.connect.board import position_of
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.progress import Report
from solvecade.lab.connect.entrants import Conditions, Entrant
from solvecade.lab.connect.field import Field
from solvecade.lab.connect.grades import Answer, Grade
from solvecade.lab.connect.questions import (
    Draw,
    Question,
    Source,
    questions_at_random,
    questions_from_play,
    questions_on,
)
from solvecade.lab.jobs import Crew, batches, run_jobs

_IN_A_JOB = 5


def examine(
    crew: Crew,
    field: Field,
    conditions: Conditions,
    positions: Sequence[Board] | Draw,
    blunders: int,
    report: Report,
) -> Grade:
    """The grade of the field's one player, on the user's boards, or on so many from a source."""
    [entrant], shape, seed = field.entrants, conditions.shape, conditions.seed
    if isinstance(positions, Draw):
        source, count = positions.source, positions.count
        draw = questions_from_play if source is Source.PLAY else questions_at_random
        found = draw(crew, shape, count, seed)
    else:
        source, count, found = None, len(positions), questions_on(crew, positions)
    questions: list[Question] = []
    for question in found:
        questions.append(question)
        report("Solving the positions", len(questions), count)
    if not questions:
        raise InputError("there are no positions to grade on")
    answers: list[Answer] = []
    job = functools.partial(_answer, conditions, entrant)
    jobs = batches(questions, lambda _: 1 / _IN_A_JOB)
    for answer in itertools.chain.from_iterable(run_jobs(crew, job, jobs)):
        answers.append(answer)
        report("Asking the player", len(answers), len(questions))
        if answer.forfeit:
            field.forfeits.tell_of(entrant.name, f"position {len(answers)}", answer.forfeit)
    if len(answers) < count:
        field.tell(f"only {count_of(len(answers), 'position')} could be set on this board")
    return Grade(entrant.name, source, seed, answers, blunders)


def _answer(conditions: Conditions, entrant: Entrant, questions: list[Question]) -> list[Answer]:
    answers = []
    with entrant.seated(conditions.shape) as seat:
        for question in questions:
            board = question.board
            seat.start(f"{conditions.seed} {board.moves or position_of(board).key}")
            try:
                answers.append(Answer(question, *seat.ask(board, conditions.move_time)))
            except ForfeitError as error:
                answers.append(Answer(question, None, 0, str(error)))
    return answers
