"""`connect solve`, and the commands that differ from it only in the question that they ask."""

import contextlib
import json
import sys
from collections.abc import Callable, Iterable
from typing import Annotated, TypeVar

import typer

from solvecade.cli.common import Json, Seed, seconds_option
from solvecade.cli.connect.answers import Answer, analysis_of, solution_of
from solvecade.cli.connect.inputs import flags_from, own_shape, read_entries, report_fault
from solvecade.cli.connect.options import (
    Input,
    InputFormat,
    NoBook,
    OwnConnect,
    OwnSize,
    RoomyMemory,
    Threads,
    Turn,
    Weak,
    ZeroBased,
)
from solvecade.connect import Limit
from solvecade.connect.bulk import solve_each
from solvecade.connect.engine.engine import Options
from solvecade.connect.reading.entries import Entry, ParseError
from solvecade.connect.solver import solver_with
from solvecade.terminal.progress import progress_bar

S = TypeVar("S")


def command_for(
    question: Callable[[S, Limit, Entry, bool], Answer],
    make: Callable[[Options], S],
    name: str,
    about: str,
) -> Callable[..., None]:
    def command(
        moves: Annotated[
            str | None,
            typer.Argument(
                help="Moves, as in 4453 or d1 d2; a link; or a file. None is the empty board."
            ),
        ] = None,
        file: Input = None,
        size: OwnSize = None,
        connect: OwnConnect = None,
        weak: Weak = False,
        no_book: NoBook = False,
        threads: Threads = None,
        memory: RoomyMemory = None,
        time: Annotated[
            float | None,
            seconds_option("--time", "Give each position's proved bounds after this long."),
        ] = None,
        zero_based: ZeroBased = False,
        format: InputFormat = None,
        turn: Turn = None,
        as_json: Json = False,
        seed: Seed = None,
    ) -> None:
        flags = flags_from(size, connect, zero_based, format, turn)
        options = Options.for_solving(memory, threads, not no_book)
        entries, total = read_entries(moves, file, flags)

        def job(solver: S, limit: Limit, entry: Entry | ParseError) -> Answer | ParseError:
            if isinstance(entry, ParseError):
                return entry
            answer = question(solver, limit, entry, weak)
            answer.record.update(own_shape(entry.board, flags))
            return answer

        with contextlib.closing(solve_each(job, entries, options, time, make)) as answers:
            raise typer.Exit(0 if _print_all(answers, total, as_json) else 1)

    command.__name__, command.__doc__ = name, about
    return command


def _print_all(answers: Iterable[Answer | ParseError], total: int | None, as_json: bool) -> bool:
    """Print each answer as it comes, and say whether all of them were whole."""
    whole, in_words = True, sys.stdout.isatty()
    with progress_bar() as report:
        report("Solving", 0, total)
        for done, answer in enumerate(answers, 1):
            if isinstance(answer, ParseError):
                report_fault(answer, as_json)
            elif as_json:
                print(json.dumps(answer.record), flush=True)
            else:
                print(answer.text(in_words), flush=True)
            whole &= isinstance(answer, Answer) and answer.exact
            report("Solving", done, total and max(done, total))
    return whole


solve = command_for(
    solution_of,
    solver_with,
    "solve",
    """Find a position's exact score.

    The score is for the side to move: 0 for a draw, above 0 for a win and below 0 for a loss. The
    sooner the game ends, the further it is from 0.
    """,
)
analyze = command_for(
    analysis_of,
    solver_with,
    "analyze",
    """Find the exact score of every column.

    A column's score is what the side to move gets by playing there. A full column is shown as -.
    """,
)
