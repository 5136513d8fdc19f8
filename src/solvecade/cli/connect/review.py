"""`connect review`."""

import json
from typing import Annotated

import typer

from solvecade.app.activities.duel_review import DuelReview
from solvecade.app.games.connect.coach import judgement_of
from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.record import Record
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
from solvecade.cli.front_end import open_context
from solvecade.connect import Board, Limit
from solvecade.connect.board import text_of
from solvecade.connect.coach.coach import Coach
from solvecade.connect.coach.explanations import how_it_ended
from solvecade.connect.coach.review import Judgement, turning_point
from solvecade.connect.engine.engine import DEFAULT_MEGABYTES, Options
from solvecade.connect.reading.entries import Entry, Fault
from solvecade.core.errors import InputError
from solvecade.terminal.progress import progress_bar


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
    """Judge each move of a game, and find the one that threw it, and why.

    A verdict is best, good (the same outcome at a worse score), mistake (a win into a draw) or
    blunder (a win or a draw into a loss).
    """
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
            judgements = _judge(coach, entry.board, time)
            if as_json:
                _print_json(entry, judgements, own_shape(entry.board, flags))
            else:
                _print_table(entry.board, judgements)
            whole &= all(judgement.exact for judgement in judgements)
    raise typer.Exit(0 if whole else 1)


def _has_its_moves(entry: Entry) -> None:
    if entry.is_grid and not entry.board.moves:
        raise InputError("a grid doesn't give the order of its moves")


def _judge(coach: Coach, board: Board, seconds: float | None) -> list[Judgement]:
    """In the order of play, with a progress bar meanwhile."""
    judgements: list[Judgement] = []
    with progress_bar() as report:
        report("Reviewing", 0, len(board.moves))
        for judgement in coach.review(board, seconds, Limit()):
            judgements.insert(0, judgement)
            report("Reviewing", len(judgements), len(board.moves))
    return judgements


def _print_table(board: Board, judgements: list[Judgement]) -> None:
    from solvecade.terminal.console import Console  # These bring Rich.
    from solvecade.terminal.review import print_review

    record = Record(ConnectGame.between("XO", board))
    for judgement in judgements:
        record.line[judgement.ply + 1].judgement = judgement_of(judgement)
    with open_context() as context:
        Console().say(("Review of ", "bold"), text_of(board), "\n")
        print_review(Console(), DuelReview(context, record, is_coached=True).view(0))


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
        if after := judgement.after:
            reasons = [judgement.refutation, judgement.better]
            if judgement is turn and (outcome := entry.board.outcome()) and outcome.winner:
                reasons.append(f"In the end, {how_it_ended(entry.board)[0]}")
            record |= {"refutation": after.line, "text": " ".join(filter(None, reasons))}
        print(json.dumps(record), flush=True)
