"""`scores` and `history`."""

import dataclasses
import datetime
import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from solvecade.app.catalog import GAMES, entry_of, title_of
from solvecade.app.storage.types import FEW_MOVES, GameFilter, SavedGame, Score, Status
from solvecade.cli.common import Json, Window, count_option, warn
from solvecade.cli.front_end import open_context, show
from solvecade.core.display import printable
from solvecade.core.errors import InputError
from solvecade.core.folders import write_whole
from solvecade.core.output import writing_to

if TYPE_CHECKING:
    from solvecade.app.context import AppContext
    from solvecade.app.record import Record
    from solvecade.app.storage.store import Store

_USUAL_LIMIT = 20
_SCORE_HEADS = "Game", "Players", ">Won", ">Lost", ">Drawn", ">Best"
_HISTORY_HEADS = ">ID", "Played", "Board", "Game", ">Time", "Result"


def _game_number(name: str, about: str) -> object:
    return typer.Option(name, metavar="ID", min=1, max=(1 << 63) - 1, help=about)


def _file(name: str, about: str) -> object:
    return typer.Option(name, metavar="FILE", help=about)


def scores(
    times: Annotated[bool, typer.Option("--times", help="List each row's ten best times.")] = False,
    as_json: Json = False,
) -> None:
    """Show wins, losses, draws and best times."""
    with open_context() as context:
        found = context.store.scores()
        best = {score: context.store.best_times(score) for score in found if times or as_json}
        _stop_if_failed(context.store)
    if as_json:
        for score in found:
            fields = dataclasses.asdict(score) | {"best_times": [own for own, _ in best[score]]}
            print(json.dumps({"game": fields.pop("kind"), **fields}))
    elif times and any(best.values()):
        _print_best_times(best)
    elif found:
        from solvecade.terminal.console import Console
        from solvecade.terminal.table import print_table

        print_table(Console(), _SCORE_HEADS, map(_score_row, found))
    elif context.store.path.exists():  # They may have been reset, or lost to damage.
        print("There are no scores. A finished game counts, unless it is practice.")
    else:
        print("No game has been finished yet.")


def history(
    resume: Annotated[int | None, _game_number("--resume", "Play on in this game.")] = None,
    replay: Annotated[int | None, _game_number("--replay", "Show it move by move.")] = None,
    delete: Annotated[int | None, _game_number("--delete", "Take it out of the history.")] = None,
    limit: Annotated[
        int | None,
        count_option(f"List so many.  [default: {_USUAL_LIMIT}, or with --json, all]", least=0),
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="|".join(g.kind for g in GAMES), help="Only this game.")
    ] = None,
    result: Annotated[
        Status | None, typer.Option(case_sensitive=False, help="Only those that ended so.")
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help=f"List all, even those left within {FEW_MOVES} moves.")
    ] = False,
    export: Annotated[str | None, _file("--export", "Write all that is saved to a file.")] = None,
    source: Annotated[str | None, _file("--import", "Add what an export has.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Export over any other file.")] = False,
    window: Window = False,
    as_json: Json = False,
) -> None:
    """List the saved games, resume, replay or delete one, or move them between devices."""
    from solvecade.app.history import delete as delete_game

    numbers = [number for number in (resume, replay, delete) if number]
    if len(numbers) + (export is not None) + (source is not None) > 1:
        raise InputError("give only one of --resume, --replay, --delete, --export and --import")
    if window and not (resume or replay):
        raise InputError("--window goes with --resume or --replay")
    with open_context() as context:
        store = context.store
        if export is not None:
            _export(store, export, force)
        elif source is not None:
            _import(store, source, as_json)
        elif not numbers:
            kinds = {entry.title.lower(): entry.kind for entry in GAMES}
            kind = game and entry_of(kinds.get(game.lower(), game.lower())).kind
            limit = _USUAL_LIMIT if limit is None and not (as_json or every) else limit
            _list_games(store, GameFilter(kind, result, every or as_json), limit, as_json)
        elif delete:
            delete_game(store, saved_game(store, delete))
            _stop_if_failed(store)
        else:
            _open_game(context, saved_game(store, numbers[0]), bool(resume), window)


def saved_game(store: "Store", number: int) -> SavedGame:
    if (saved := store.game(number)) is None:
        _stop_if_failed(store)
        raise InputError(f"there is no saved game {number}: `solvecade history` lists them")
    return saved


def saved_duel(context: "AppContext", number: int) -> "Record[Any]":
    from solvecade.app.history import open_record

    record = open_record(context.store, saved_game(context.store, number))
    if len(record.players) == 1:
        raise InputError(f"game {number} is {title_of(record.game.KIND)}, not Connect-N")
    return record


def _export(store: "Store", name: str, force: bool) -> None:
    """An earlier export may be written over, but never a file in which games are being saved."""
    from solvecade.app.storage import transfer

    path = Path(name).expanduser()
    with writing_to(name):
        if path.resolve() == store.path.resolve():
            raise InputError(f"{name} is where your games are saved, so choose another name")
        if name == "-" or (path.exists() and not path.is_file()):
            raise InputError(f"{name} is not a plain file, so choose another name")
        if path.exists() and not (force or transfer.may_replace(path)):
            raise InputError(f"{name} is not an export: choose another name, or give --force")
        write_whole(path, transfer.export(store))
    warn(f"Exported to {printable(name)}. `solvecade history --import FILE` or the page adds it.")


def _import(store: "Store", name: str, as_json: bool) -> None:
    from solvecade.app.storage import transfer
    from solvecade.desktop import file_to_open

    imported = transfer.add_from(store, file_to_open(name).content)
    print(json.dumps(imported._asdict()) if as_json else imported)


def _open_game(context: "AppContext", saved: SavedGame, plays_on: bool, window: bool) -> None:
    from solvecade.app.activities.link_game import play_on_in
    from solvecade.app.activities.replay_choice import replay_of
    from solvecade.app.history import open_record

    record = open_record(context.store, saved)
    if plays_on and saved.finished:
        raise InputError(f"game {saved.id} is over: --replay {saved.id} shows it")
    plays_on &= not saved.is_a_study
    activity = play_on_in(context, record) if plays_on else replay_of(context, record, False)
    show(context, activity, window)


def _list_games(store: "Store", wanted: GameFilter, limit: int | None, as_json: bool) -> None:
    """Each game is read only as its row is printed."""
    from solvecade.app.history import find

    numbers, hidden = find(store, wanted)
    _stop_if_failed(store)
    games = filter(None, map(store.game, numbers[:limit]))
    if as_json:
        for saved in games:
            print(json.dumps(_exported(store, saved)))
        return _stop_if_failed(store)

    from solvecade.terminal.console import Console
    from solvecade.terminal.table import print_table

    console = Console()
    print_table(console, _HISTORY_HEADS, (_history_row(store, saved) for saved in games))
    if limit is not None and len(numbers) > limit:
        console.say(f"These are the last {limit:,} of {len(numbers):,}. --limit N lists more.")
    if hidden:
        console.say(f"{hidden} --all lists them.")
    elif not numbers and store.path.exists():  # They may have been deleted, or lost to damage.
        console.say(f"The history has no {'such ' if wanted.kind or wanted.status else ''}game.")
    elif not numbers:
        console.say("No game has been saved yet.")
    if numbers[:limit] and console.interactive:
        console.say(("\nsolvecade history --resume ID, --replay ID or --delete ID", "dim"))
    return _stop_if_failed(store)


def _print_best_times(best: dict[Score, list[tuple[float, float]]]) -> None:
    from solvecade.app.history import date_of, time_in

    for score in filter(best.get, best):
        print(", ".join(_score_row(score)[:2]))
        for place, (seconds, started) in enumerate(best[score], 1):
            print(f"{place:>4}  {time_in(score.kind, seconds)}  {date_of(started)}".rstrip())


def _score_row(score: Score) -> list[str]:
    from solvecade.app.history import best_time, players_of

    game = ": ".join(filter(None, (title_of(score.kind), score.variant)))
    counts = map(str, (score.wins, score.losses, score.draws))
    return [printable(game), printable(players_of(score)), *counts, best_time(score)]


def _history_row(store: "Store", saved: SavedGame) -> list[str]:
    from solvecade.app.history import describe, time_taken, when_played

    title, board, status = map(printable, describe(store, saved))
    return [str(saved.id), when_played(saved), board, title, time_taken(saved), status]


def _exported(store: "Store", saved: SavedGame) -> dict[str, object]:
    from solvecade.app.history import export

    return {
        "id": saved.id,
        "game": saved.kind,
        "settings": saved.settings,
        **export(store, saved),
        "time": saved.seconds,
        "finished": saved.finished,
        "helped": saved.helped,
        "started": _timestamp(saved.started),
        "updated": _timestamp(saved.updated),
    }


def _stop_if_failed(store: "Store") -> None:
    """A file that can't be used must not pass for an empty one. Its warning has given the cause."""
    if store.failed:
        raise typer.Exit(2)


def _timestamp(seconds: float) -> str:
    return datetime.datetime.fromtimestamp(seconds, datetime.UTC).isoformat(timespec="seconds")
