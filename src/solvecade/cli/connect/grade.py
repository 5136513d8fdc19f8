"""`connect grade`."""

import json
from typing import Annotated, Any

import typer

from solvecade.cli.common import Jobs, Json, Scheduler, count_option, warn
from solvecade.cli.connect.bulk import Entrants, compile_first
from solvecade.cli.connect.options import Connect, MoveTime, Python, Size, shape_from
from solvecade.connect.board import text_of
from solvecade.core.display import count_of
from solvecade.lab.connect.entrants import Conditions
from solvecade.lab.connect.grade import Answer, answer_questions, set_questions, stages_of
from solvecade.lab.jobs import Where
from solvecade.terminal.progress import progress_bar


def grade(
    player: Annotated[str, typer.Argument(metavar="PLAYER", help="A computer player.")],
    positions: Annotated[int, count_option("How many to set.")] = 150,
    blunders: Annotated[int, count_option("How many of the worst to show.", least=0)] = 3,
    move_time: MoveTime = None,
    python: Python = None,
    size: Size = "7x6",
    connect: Connect = 4,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
    seed: Annotated[int, typer.Option(metavar="N", help="Which batch of positions.")] = 1,
) -> None:
    """Set a player solved positions, and see how often its move is right.

    PLAYER is one that `play` takes, such as hard, minimax:3 or a Kaggle bot's file. A bot's file is
    code that runs with your rights.
    """
    shape, where = shape_from(size, connect), Where(jobs, scheduler)
    entrants = Entrants([player], python)
    conditions, answers = Conditions.here(shape, seed, move_time, python), []
    with where.crew() as crew:
        compile_first(shape, where)
        with progress_bar() as report:
            questions = set_questions(crew, shape, positions, seed, report)
            for answer in answer_questions(crew, conditions, player, questions):
                answers.append(answer)
                report("Asking the player", len(answers), len(questions))
                if answer.forfeit:
                    entrants.tell_of_forfeit(player, f"position {len(answers)}", answer.forfeit)
    if len(answers) < positions:
        warn(f"only {count_of(len(answers), 'position')} could be set on this board")
    by_stage = {
        stage: _counts(some) | {"discs": [discs[0], discs[-1]]}
        for stage, discs in stages_of(shape).items()
        if (some := [answer for answer in answers if answer.question.stage == stage])
    }
    worst = sorted((a for a in answers if a.cost[0]), key=lambda a: a.cost, reverse=True)[:blunders]
    result = {"player": player, **_counts(answers), "by_stage": by_stage, "seed": seed}
    result["seconds_per_move"] = round(sum(answer.seconds for answer in answers) / len(answers), 6)
    if as_json:
        print(json.dumps(result | {"blunders": [*map(_blunder, worst)]}))
    else:
        from solvecade.cli.connect.reports import print_grade

        print_grade(result, worst)
    entrants.tell_of_logs()


def _counts(answers: list[Answer]) -> dict[str, Any]:
    return {
        "positions": len(answers),
        "kept_outcome": sum(answer.kept_outcome for answer in answers),
        "best": sum(answer.is_best for answer in answers),
        "forfeits": sum(answer.forfeit is not None for answer in answers),
    }


def _blunder(answer: Answer) -> dict[str, Any]:
    question, board = answer.question, answer.question.board
    return {
        "moves": text_of(board),
        "column": answer.column,
        "scores": [question.scores.get(column) for column in range(board.width)],
        "best": question.best,
    }
