"""`connect review`."""

import itertools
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
    Turn,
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
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.lab.connect.match_file import Authors, authors_of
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
    turn: Turn = None,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Judge each move of a game, and find the one that threw it, and why.

    A verdict is best, good (the same outcome at a worse score), mistake (a win into a draw) or
    blunder (a win or a draw into a loss).
    """
    if moves is None and file is None:
        raise InputError("give the moves of a game, such as 4453, or --input FILE")
    coach, is_whole = Coach(Options(memory, threads, not no_book)), True
    flags = flags_from(size, connect, zero_based, format, turn)
    entries, _ = read_entries(moves, file, flags, _check_game)
    for entry in entries:
        if isinstance(entry, Fault):
            report_fault(entry, as_json)
            is_whole = False
        else:
            authors = _authors(entry)
            judgements = _judge(coach, entry.board, authors.opening_length if authors else 0, time)
            if as_json:
                _print_json(entry, authors, judgements, own_shape(entry.board, flags))
            else:
                _print_table(entry, authors, judgements)
            is_whole &= all(judgement.exact for judgement in judgements)
    raise typer.Exit(0 if is_whole else 1)


def _check_game(entry: Entry) -> None:
    if entry.is_grid and not entry.board.moves:
        raise InputError("a grid doesn't give the order of its moves")
    _authors(entry)


def _authors(entry: Entry) -> Authors | None:
    """Who made the moves, if this is a game from a match."""
    row = entry.json_object
    return authors_of(row, entry.board) if row and {"players", "opening"} <= row.keys() else None


def _judge(coach: Coach, board: Board, skipped: int, seconds: float | None) -> list[Judgement]:
    """Judge all but the first `skipped` moves. The coach works back from the last one."""
    judgements: list[Judgement] = []
    count = len(board.moves) - skipped
    with progress_bar() as report:
        report("Reviewing", 0, count)
        for judgement in itertools.islice(coach.review(board, seconds, Limit()), count):
            judgements.insert(0, judgement)
            report("Reviewing", len(judgements), count)
    return judgements


def _print_table(entry: Entry, authors: Authors | None, judgements: list[Judgement]) -> None:
    from solvecade.terminal.console import Console  # These import Rich, which JSON doesn't need.
    from solvecade.terminal.review import print_review

    names, opening_length = authors or Authors(["X", "O"], 0)
    game = ConnectGame.between(names, entry.board, red=int(entry.first_colour == "yellow"))
    game.unjudged_moves, record, console = opening_length, Record(game), Console()
    for judgement in judgements:
        record.line[judgement.ply + 1].judgement = judgement_of(judgement)
    console.say(("Review of ", "bold"), text_of(entry.board))
    if opening_length:
        console.say(f"The match's random opening, {count_of(opening_length, 'move')}, is left out.")
    console.say()
    with open_context() as context:
        view = DuelReview(context, record, is_coached=True).view(0)
    print_review(console, view, shows_names=authors is not None)


def _print_json(
    entry: Entry, authors: Authors | None, judgements: list[Judgement], shape: dict[str, int]
) -> None:
    decisive = turning_point(judgements)
    for judgement in judgements:
        record = {
            "ply": judgement.ply,
            "column": judgement.move,
            "score": judgement.played.score,
            "best": judgement.best,
            "best_score": judgement.best_value.score,
            "verdict": judgement.verdict,
            "exact": judgement.exact,
            "decisive": judgement is decisive,
            **entry.fields,
            "line": entry.line,
            **shape,
        }
        if authors:
            record["player"] = authors.players[judgement.ply % 2]
        if after := judgement.after:
            reasons = [judgement.refutation, judgement.better]
            if judgement is decisive and (outcome := entry.board.outcome()) and outcome.winner:
                reasons.append(f"In the end, {how_it_ended(entry.board)[0]}")
            record |= {"refutation": after.line, "text": " ".join(filter(None, reasons))}
        print(json.dumps(record), flush=True)
