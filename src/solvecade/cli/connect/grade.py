"""`connect grade`."""

import itertools
import json
from typing import Annotated

import typer

from solvecade.cli.common import Jobs, Json, Scheduler, count_option, warn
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
from solvecade.connect import Board
from solvecade.connect.board import shape_in_use
from solvecade.connect.reading.entries import Flags, ParseError
from solvecade.core.errors import InputError
from solvecade.lab.connect.grade import grade_player, json_of
from solvecade.lab.connect.players import Conditions, Lineup
from solvecade.lab.connect.questions import Sample, Source
from solvecade.lab.executors import executor_for
from solvecade.terminal.progress import progress_bar

_USUAL_POSITIONS = 150


def grade(
    player: Annotated[str, typer.Argument(metavar="PLAYER", help="A computer player.")],
    positions: Annotated[
        int | None, count_option("How many to ask about.  [default: 150, or all of the input]")
    ] = None,
    source: Annotated[
        Source | None,
        typer.Option(
            case_sensitive=False,
            help="Positions from real play tell players apart best.  [default: random]",
        ),
    ] = None,
    file: Input = None,
    blunders: Annotated[int, count_option("How many of the worst to show.", least=0)] = 3,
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

    PLAYER is one that `play` takes, such as hard, minimax:3 or a Kaggle bot's file. A bot's file is
    code that runs with your rights.
    """
    if source and file is not None:
        raise InputError("give either --source or --input, not both")
    flags, executor = (
        flags_from(size, connect, zero_based, format, turn),
        executor_for(jobs, scheduler),
    )
    shape, lineup, is_flawed = flags.shape, Lineup([player], executor, python, warn), False
    wanted: Sample | list[Board] = Sample(source or Source.RANDOM, positions or _USUAL_POSITIONS)
    if file is not None:
        wanted, is_flawed = _read(file, flags, positions)
        shape = shape_in_use(wanted[0])
    with lineup.running():
        compile_first(shape, executor)
        with progress_bar() as report:
            conditions = Conditions(shape, seed, move_time)
            result = grade_player(lineup, conditions, wanted, blunders, report)
    if as_json:
        print(json.dumps(json_of(result)))
    else:
        from solvecade.cli.connect.reports import print_grade

        print_grade(result)
        if not source and file is None:
            warn("Positions from real play tell players apart better: add --source play.")
    lineup.report_logs()
    raise typer.Exit(int(is_flawed))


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
