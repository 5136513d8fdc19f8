"""`connect solve` and `connect analyze`, which differ only in the question that they ask."""

import contextlib
import json
import sys
from collections.abc import Callable, Iterable
from typing import Annotated

import typer

from solvecade.cli.common import Json, Seed, seconds_option
from solvecade.cli.connect.answers import Answer, analysis_of, solution_of
from solvecade.cli.connect.inputs import read_entries, report_fault
from solvecade.cli.connect.options import (
    Connect,
    Input,
    Memory,
    NoBook,
    Size,
    Threads,
    Weak,
    ZeroBased,
    shape_from,
)
from solvecade.connect import Limit, Solver
from solvecade.connect.batch import Entry, Fault, read_position
from solvecade.connect.bulk import solve_each
from solvecade.connect.engine.engine import DEFAULT_MEGABYTES, Options
from solvecade.terminal.progress import progress_bar

Question = Callable[[Solver, Limit, Entry, bool], Answer]


def _command(question: Question, name: str, about: str) -> Callable[..., None]:
    def command(
        moves: Annotated[
            str | None,
            typer.Argument(
                help="The columns played: 4453, ddec or 4,4,10,3. None is the empty board."
            ),
        ] = None,
        file: Input = None,
        size: Size = "7x6",
        connect: Connect = 4,
        weak: Weak = False,
        no_book: NoBook = False,
        threads: Threads = None,
        memory: Memory = DEFAULT_MEGABYTES,
        time: Annotated[
            float | None,
            seconds_option("--time", "Give each position's proved bounds after this long."),
        ] = None,
        zero_based: ZeroBased = False,
        as_json: Json = False,
        seed: Seed = None,
    ) -> None:
        shape, options = shape_from(size, connect), Options(memory, threads, not no_book)
        entries, total = read_entries(moves, file, shape, zero_based, read_position)

        def job(solver: Solver, limit: Limit, entry: Entry | Fault) -> Answer | Fault:
            return entry if isinstance(entry, Fault) else question(solver, limit, entry, weak)

        with contextlib.closing(solve_each(job, entries, options, time)) as answers:
            raise typer.Exit(0 if _print_all(answers, total, as_json) else 1)

    command.__name__, command.__doc__ = name, about
    return command


def _print_all(answers: Iterable[Answer | Fault], total: int | None, as_json: bool) -> bool:
    """Print each answer as it comes, and say whether all of them were whole."""
    whole, in_words = True, sys.stdout.isatty()
    with progress_bar() as report:
        report("Solving", 0, total)
        for done, answer in enumerate(answers, 1):
            if isinstance(answer, Fault):
                report_fault(answer, as_json)
            elif as_json:
                print(json.dumps(answer.record), flush=True)
            else:
                print(answer.plain + answer.words * in_words, flush=True)
            whole &= isinstance(answer, Answer) and answer.exact
            report("Solving", done, total and max(done, total))
    return whole


solve = _command(
    solution_of,
    "solve",
    """Find a position's exact score.

    The score is for the side to move: 0 for a draw, above 0 for a win and below 0 for a loss. The
    sooner the game ends, the further it is from 0.
    """,
)
analyze = _command(
    analysis_of,
    "analyze",
    """Find the exact score of every column.

    A column's score is what the side to move gets by playing there. A full column is shown as -.
    """,
)
