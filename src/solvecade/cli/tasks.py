"""`tasks` and `score`."""

import dataclasses
import json
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from solvecade.cli.common import Json, Seed, count_option, warn
from solvecade.cli.reports import ReportFile, check_report, write_report
from solvecade.core.display import count_of, printable
from solvecade.core.errors import InputError, quote
from solvecade.core.extras import install_command
from solvecade.core.json_objects import each_object

_Reply = tuple[str, dict[str, Any] | None, Any]
"""Where it stands in its file, its task, and its text."""


def tasks(
    game: Annotated[str, typer.Argument(metavar="GAME", help="connect, mines, mosaic or hanoi.")],
    count: Annotated[int, count_option("How many.")] = 100,
    tier: Annotated[
        int | None, typer.Option(metavar="1..5", help="How hard.  [default: each in turn]")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
    seed: Seed = None,
) -> None:
    """Print tasks for a language model, as JSON Lines."""
    from solvecade.lab.tasks.library import make_tasks

    for task in make_tasks(game.lower(), count, tier=tier, seed=seed):
        print(json.dumps(task))


def score(
    tasks_file: Annotated[
        str, typer.Argument(metavar="TASKS", help="What `tasks` printed, or Inspect's .eval log.")
    ],
    answers_file: Annotated[
        str | None,
        typer.Argument(metavar="ANSWERS", help="JSON Lines, each with an id and a text."),
    ] = None,
    report: ReportFile = None,
    as_json: Json = False,
) -> None:
    """Score a language model's answers to tasks, exactly."""
    from solvecade.lab.tasks.report import Report
    from solvecade.terminal.console import Console
    from solvecade.terminal.table import print_table

    check_report(report)
    replies = _replies(tasks_file, answers_file) if answers_file else _replies_in_a_log(tasks_file)
    results, is_flawed = Report(), False
    for where, task, text in replies:
        try:
            if task is None or not isinstance(text, str):
                raise InputError("it has no text" if task else "no task has its id")
            found = results.add(task, text)
        except InputError as error:
            warn(f"{where}: {error}, so it is left out")
            is_flawed = True
            continue
        if as_json:
            print(json.dumps(dataclasses.asdict(found)))
    if not results.scores:
        raise InputError("there are no answers to score")
    if not as_json:
        print_table(Console(), *results.table())
    if report:
        write_report(report, "Answers to tasks", results)
    raise typer.Exit(int(is_flawed))


def _replies(tasks_file: str, answers_file: str) -> Iterator[_Reply]:
    by_id: dict[str, dict[str, Any]] = {}
    for line, task in each_object(tasks_file):
        if not {"id", "game", "position"} <= task.keys():
            raise InputError(f"{tasks_file}, line {line}: a task has an id, a game and a position")
        if by_id.setdefault(name := str(task["id"]), task) != task:
            raise InputError(f"{tasks_file}, line {line}: another task has the id {quote(name)}")
    unanswered = set(by_id)
    for line, answer in each_object(answers_file):
        unanswered.discard(name := str(answer.get("id")))
        yield f"{answers_file}, line {line}", by_id.get(name), answer.get("text")
    if unanswered:
        warn(f"There is no answer for {count_of(len(unanswered), 'task')}, which are left out.")


def _replies_in_a_log(path: str) -> Iterator[_Reply]:
    if not path.endswith(".eval"):
        raise InputError("give the file of answers after the file of tasks")
    try:
        from inspect_ai.log import read_eval_log
    except ImportError:
        raise InputError(f"reading a log needs Inspect: {install_command('llm')}") from None
    try:
        samples = read_eval_log(path).samples or []
    except Exception as error:
        raise InputError(f"can't read {path} as Inspect's log: {error}") from error
    for sample in samples:
        text = None if sample.error else sample.output.completion
        yield f"sample {printable(str(sample.id))}", sample.metadata, text
