"""`connect grade`."""

import itertools
import json
import os
from typing import Annotated

import typer

from solvecade.cli.common import Force, Jobs, Json, Scheduler, count_option, say, warn
from solvecade.cli.connect.bulk import compile_first
from solvecade.cli.connect.inputs import OneShape, flags_from, read_entries
from solvecade.cli.connect.options import (
    Input,
    InputFormat,
    MoveTime,
    OwnConnect,
    OwnSize,
    Python,
    Turn,
    ZeroBased,
)
from solvecade.cli.reports import ReportFile, check_report, write_report
from solvecade.connect import Board
from solvecade.connect.board import shape_in_use
from solvecade.connect.reading.entries import Flags, ParseError
from solvecade.core.errors import InputError
from solvecade.core.output import ResumeLog, check_not_an_input
from solvecade.lab.connect.grade import Grade, grade_players, json_of
from solvecade.lab.connect.players import Conditions, Lineup
from solvecade.lab.connect.questions import Sample, Source
from solvecade.lab.executors import executor_for
from solvecade.terminal.progress import progress_bar

_USUAL_POSITIONS = 150


def grade(
    players: Annotated[
        list[str], typer.Argument(metavar="PLAYER...", help="Later ones are compared to the first.")
    ],
    positions: Annotated[
        int | None, count_option("How many to ask about.  [default: 150, or all of the input]")
    ] = None,
    source: Annotated[
        Source | None,
        typer.Option(
            case_sensitive=False,
            help="Positions from real play tell players apart best.  [default: play]",
        ),
    ] = None,
    file: Input = None,
    blunders: Annotated[int, count_option("How many of the worst to show.", least=0)] = 3,
    output: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write a line of JSON for each answer here.")
    ] = None,
    report: ReportFile = None,
    force: Force = False,
    move_time: MoveTime = None,
    python: Python = None,
    size: OwnSize = None,
    connect: OwnConnect = None,
    zero_based: ZeroBased = False,
    format: InputFormat = None,
    turn: Turn = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
    seed: Annotated[int, typer.Option(metavar="N", help="Which batch of positions.")] = 1,
) -> None:
    """Ask a player for its move in solved positions, and see how often that is right.

    PLAYER is one that `play` takes, such as hard, module:name, run:COMMAND or a Kaggle bot's file.
    Your own player is code that runs with your rights.
    """
    if source and file is not None:
        raise InputError("give either --source or --input, not both")
    flags, executor = (
        flags_from(size, connect, zero_based, format, turn),
        executor_for(jobs, scheduler),
    )
    shape, lineup, is_flawed = flags.shape, Lineup(players, executor, python, warn), False
    wanted: Sample | list[Board] = Sample(source or Source.PLAY, positions or _USUAL_POSITIONS)
    if file is not None:
        wanted, is_flawed = _read(file, flags, positions)
        shape = shape_in_use(wanted[0])
    check_report(report, output)
    check_not_an_input(output or os.devnull, [*players, *filter(None, [file])])
    with lineup.running(), ResumeLog(output or os.devnull, force) as log:
        if any(log.lines()):
            raise InputError(f"{output} is there already: choose a new name, or give --force")
        compile_first(shape, executor)
        with progress_bar() as progress:
            conditions = Conditions(shape, seed, move_time)
            grades = grade_players(lineup, conditions, wanted, blunders, progress)
        log.append(row for own in grades for row in own.rows)
    _print_grades(grades, as_json)
    if report:
        write_report(report, "Grades", *grades, notes=_leads_in_words(grades))
    lineup.report_logs()
    raise typer.Exit(int(is_flawed))


def _print_grades(grades: list[Grade], as_json: bool) -> None:
    first = grades[0]
    if as_json:
        for own in grades:
            lead = {} if own is first else {"lead_over_first": own.lead_over(first)._asdict()}
            print(json.dumps(json_of(own) | lead))
        return
    from solvecade.cli.connect.reports import print_grade

    for own in grades:
        print_grade(own)
        if len(grades) > 1:
            print()
    for line in _leads_in_words(grades):
        say(line)


def _leads_in_words(grades: list[Grade]) -> list[str]:
    first, *others = grades
    return [f"{own.player} against {first.player}: {own.lead_over(first)}" for own in others]


def _read(file: str, flags: Flags, most: int | None) -> tuple[list[Board], bool]:
    """The boards in the file, and whether any line was bad."""
    boards, is_flawed = [], False
    for entry in itertools.islice(read_entries(None, file, flags, OneShape())[0], most):
        if isinstance(entry, ParseError):
            warn(str(entry))
            is_flawed = True
        else:
            boards.append(entry.board)
    if not boards:
        raise InputError("there are no positions to grade on")
    return boards, is_flawed
