"""`connect review`."""

import json
from typing import Annotated

import typer

from solvecade.cli.common import Json, Seed, seconds_option
from solvecade.cli.connect.inputs import flags_from, own_shape, read_entries, report_fault
from solvecade.cli.connect.options import (
    Input,
    InputFormat,
    Memory,
    NoBook,
    OwnConnect,
    OwnSize,
    Threads,
    ZeroBased,
)
from solvecade.connect.coach.coach import Coach
from solvecade.connect.coach.review import Judgement, turning_point
from solvecade.connect.engine.engine import DEFAULT_MEGABYTES, Options
from solvecade.connect.reading.entries import Entry, Fault
from solvecade.core.errors import InputError


def review(
    moves: Annotated[
        str | None, typer.Argument(help="Moves such as 4453, ddec or 4,4,10,3, a link or a file.")
    ] = None,
    file: Input = None,
    size: OwnSize = None,
    connect: OwnConnect = None,
    no_book: NoBook = False,
    threads: Threads = None,
    memory: Memory = DEFAULT_MEGABYTES,
    time: Annotated[
        float | None,
        seconds_option("--time", "The time for each move.  [default: 20, or 0.5 if out of reach]"),
    ] = None,
    zero_based: ZeroBased = False,
    format: InputFormat = None,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Judge each move of a game, and find the one that threw it.

    A verdict is best, good (the same outcome at a worse score), mistake (a win into a draw) or
    blunder (a win or a draw into a loss).
    """
    from solvecade.terminal.connect.review import judge, print_review  # These bring Rich.
    from solvecade.terminal.console import Console

    if moves is None and file is None:
        raise InputError("give the moves of a game, such as 4453, or --input FILE")
    coach, whole = Coach(Options(memory, threads, not no_book)), True
    flags = flags_from(size, connect, zero_based, format)
    entries, _ = read_entries(moves, file, flags, _has_its_moves)
    for entry in entries:
        if isinstance(entry, Fault):
            report_fault(entry, as_json)
            whole = False
        else:
            judgements = judge(coach, entry.board, time)
            if as_json:
                _print_json(entry, judgements, own_shape(entry.board, flags))
            else:
                print_review(Console(), entry.board, judgements)
            whole &= all(judgement.exact for judgement in judgements)
    raise typer.Exit(0 if whole else 1)


def _has_its_moves(entry: Entry) -> None:
    if entry.is_grid and not entry.board.moves:
        raise InputError("a grid doesn't give the order of its moves")


def _print_json(entry: Entry, judgements: list[Judgement], shape: dict[str, int]) -> None:
    turn = turning_point(judgements)
    for judgement in judgements:
        record = {
            "ply": judgement.ply,
            "column": judgement.move,
            "score": judgement.played.score,
            "best": judgement.best,
            "best_score": judgement.best_value.score,
            "verdict": judgement.verdict,
            "exact": judgement.exact,
            "decisive": judgement is turn,
            **entry.fields,
            "line": entry.line,
            **shape,
        }
        print(json.dumps(record), flush=True)
