"""`connect review`."""

import itertools
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from solvecade.app.activities.duel_review import DuelReview
from solvecade.app.activities.replay_choice import replay_of
from solvecade.app.games.connect.coach import judgement_of
from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.record import Record
from solvecade.app.view import View
from solvecade.cli.common import Force, Json, Seed, Window, seconds_option, warn
from solvecade.cli.connect.inputs import flags_from, own_shape, read_entries, report_fault
from solvecade.cli.connect.options import (
    Input,
    InputFormat,
    Memory,
    NoBook,
    OwnConnect,
    OwnSize,
    Saved,
    Threads,
    Turn,
    ZeroBased,
)
from solvecade.cli.front_end import open_context, show
from solvecade.cli.saved import saved_duel
from solvecade.connect import Board, Limit
from solvecade.connect.board import text_of
from solvecade.connect.coach.coach import Coach
from solvecade.connect.coach.explanations import how_it_ended
from solvecade.connect.coach.review import Judgement, turning_point
from solvecade.connect.engine.engine import DEFAULT_MEGABYTES, Options
from solvecade.connect.reading.entries import Entry, Flags, ParseError
from solvecade.connect.reading.pasting import split_names
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.folders import write_whole
from solvecade.core.output import writing_to
from solvecade.core.pages import check_that_it_may_be_replaced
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
    saved: Saved = None,
    window: Window = False,
    output: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE.html", dir_okay=False, help="Write it as a page to step through."
        ),
    ] = None,
    force: Force = False,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Judge each move of a game, and find the one that threw it, and why.

    A verdict is best, good (the same outcome at a worse score), mistake (a win into a draw) or
    blunder (a win or a draw into a loss).
    """
    if moves is None and file is None and saved is None:
        raise InputError("give the moves of a game, such as 4453, or --input FILE, or --saved ID")
    if saved and (moves or file):
        raise InputError("give either moves or --saved, not both")
    if window and (as_json or output):
        raise InputError("--window doesn't go with --json or --output")
    if output and not force:
        check_that_it_may_be_replaced(output)
    coach, is_whole = Coach(Options(memory, threads, not no_book)), True
    flags = flags_from(size, connect, zero_based, format, turn)
    with open_context() as context:
        if saved:
            record = saved_duel(context, saved)
            games: Iterable[_Game | ParseError] = [_Game(Entry.of(1, record.state), record, True)]
        else:
            games = _games_in(moves, file, flags)
        if (window or output) and len(games := [*itertools.islice(games, 2)]) != 1:
            raise InputError("--window and --output are for one game")
        for game in games:
            if isinstance(game, ParseError):
                report_fault(game, as_json)
                is_whole = False
            elif window:
                show(context, replay_of(context, game.record, is_coached=True), window)
            else:
                judgements = _judge(coach, game, time, may_plan=bool(output) or not as_json)
                is_whole &= all(judgement.exact for judgement in judgements)
                activity = DuelReview(context, game.record, is_coached=True)
                if output:
                    with writing_to(output):
                        write_whole(output, activity.export().content)
                    warn(f"The review is in {output}.")
                if as_json:
                    _print_json(game, judgements, own_shape(game.entry.board, flags))
                elif not output:
                    _print_table(game, activity)
    raise typer.Exit(0 if is_whole else 1)


class _Game(NamedTuple):
    entry: Entry
    record: Record[Board]
    has_names: bool


def _games_in(moves: str | None, file: str | None, flags: Flags) -> Iterator[_Game | ParseError]:
    names, moves = split_names(moves) if moves else ((), moves)
    for entry in read_entries(moves, file, flags, _check_game)[0]:
        if isinstance(entry, ParseError):
            yield entry
            continue
        given, opening_length = _authors(entry) or Authors([*names], 0)
        red = int(entry.first_colour == "yellow")
        game = ConnectGame.between(given or ("Red", "Yellow")[:: 1 - 2 * red], entry.board, red)
        game.unjudged_moves = opening_length
        yield _Game(entry, Record(game), bool(given))


def _check_game(entry: Entry) -> None:
    if entry.is_grid and not entry.board.moves:
        raise InputError("a grid doesn't give the order of its moves")
    _authors(entry)


def _authors(entry: Entry) -> Authors | None:
    """Who made the moves, if this is a game from a match."""
    row = entry.json_object
    return authors_of(row, entry.board) if row and {"players", "opening"} <= row.keys() else None


def _judge(coach: Coach, game: _Game, seconds: float | None, may_plan: bool) -> list[Judgement]:
    """The coach works back from the last move. Its judgements also go into the game's record."""
    judgements: list[Judgement] = []
    board, record = game.entry.board, game.record
    count = max(0, len(board.moves) - record.game.unjudged_moves)
    with progress_bar() as report:
        report("Reviewing", 0, count)
        found = coach.review(board, seconds, Limit(), may_plan=may_plan)
        for judgement in itertools.islice(found, count):
            judgements.insert(0, judgement)
            record.line[judgement.ply + 1].judgement = judgement_of(judgement)
            report("Reviewing", len(judgements), count)
    return judgements


def _print_table(game: _Game, activity: DuelReview) -> None:
    from solvecade.terminal.console import Console  # These import Rich, which JSON doesn't need.
    from solvecade.terminal.review import print_review

    def view_after(command: str) -> View:
        activity.act(0, command)
        return activity.view(0)

    console = Console()
    console.say(("Review of ", "bold"), text_of(game.entry.board))
    if (authors := _authors(game.entry)) and (length := authors.opening_length):
        console.say(f"The match's random opening, {count_of(length, 'move')}, is left out.")
    console.say()
    print_review(console, activity.view(0), view_after, game.has_names)


def _print_json(game: _Game, judgements: list[Judgement], shape: dict[str, int]) -> None:
    entry, decisive = game.entry, turning_point(judgements)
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
            "slip": judgement.is_a_slip,
            **entry.fields,
            "line": entry.line,
            **shape,
        }
        if game.has_names:
            seat = game.record.line[judgement.ply + 1].seat
            players = authors.players if (authors := _authors(entry)) else None
            record["player"] = players[seat] if players else game.record.game.players[seat].name
        if after := judgement.after:
            reasons = [*judgement.reasons_without_a_plan]
            if judgement is decisive and (outcome := entry.board.outcome()) and outcome.winner:
                reasons.append(f"In the end, {how_it_ended(entry.board)[0]}")
            record |= {"refutation": after.line, "text": " ".join(filter(None, reasons))}
        print(json.dumps(record), flush=True)
