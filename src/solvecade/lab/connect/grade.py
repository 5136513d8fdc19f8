"""Grading a player, by asking for its move in positions that have been solved."""

import functools
import itertools
from collections.abc import Sequence

from solvecade.connect import Board, ForfeitError
from solvecade.connect.board import position_of
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.jobs import batches
from solvecade.core.progress import Report
from solvecade.lab.connect.grade_results import Answer, Grade
from solvecade.lab.connect.players import Conditions, Entrant, Lineup
from solvecade.lab.connect.questions import (
    Question,
    Sample,
    Source,
    questions_at_random,
    questions_from_play,
    questions_on,
)

_QUESTIONS_PER_JOB = 5


def grade_player(
    lineup: Lineup,
    conditions: Conditions,
    positions: Sequence[Board] | Sample,
    blunders: int,
    report: Report,
) -> Grade:
    """The grade of the lineup's one player, on the user's own boards or on a sample."""
    [entrant], shape, seed = lineup.entrants, conditions.shape, conditions.seed
    if isinstance(positions, Sample):
        source, count = positions.source, positions.count
        draw = questions_from_play if source is Source.PLAY else questions_at_random
        found = draw(lineup.executor, shape, count, seed)
    else:
        source, count, found = None, len(positions), questions_on(lineup.executor, positions)
    questions: list[Question] = []
    for question in found:
        questions.append(question)
        report("Solving the positions", len(questions), count)
    if not questions:
        raise InputError("there are no positions to grade on")
    answers: list[Answer] = []
    job = functools.partial(_answer, conditions, entrant)
    jobs = batches(questions, lambda _: 1 / _QUESTIONS_PER_JOB)
    for answer in itertools.chain.from_iterable(lineup.executor.map(job, jobs)):
        answers.append(answer)
        report("Asking the player", len(answers), len(questions))
        if answer.forfeit:
            lineup.forfeits.report(entrant.name, f"position {len(answers)}", answer.forfeit)
    if len(answers) < count:
        lineup.warn(f"only {count_of(len(answers), 'position')} could be set on this board")
    return Grade(entrant.name, source, seed, answers, blunders)


def _answer(conditions: Conditions, entrant: Entrant, questions: list[Question]) -> list[Answer]:
    answers = []
    with entrant.playing(conditions.shape) as player:
        for question in questions:
            board = question.board
            player.start_game(f"{conditions.seed} {board.moves or position_of(board).key}")
            try:
                answers.append(Answer(question, *player.ask(board, conditions.move_time)))
            except ForfeitError as error:
                answers.append(Answer(question, None, 0, str(error)))
    return answers
