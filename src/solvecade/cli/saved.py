"""`scores` and `history`."""

import dataclasses
import datetime
import json
from typing import TYPE_CHECKING, Annotated

import typer

from solvecade.cli.common import Json, Window, count_option
from solvecade.cli.front_end import open_room, show
from solvecade.core.errors import InputError
from solvecade.app.catalog import GAMES, listing_of
from solvecade.app.storage.types import FEW_MOVES, SavedGame, Status, Wanted

if TYPE_CHECKING:
    from solvecade.app.storage.store import Store

_PAGE = 20


def _game_number(name: str, about: str) -> object:
    return typer.Option(name, metavar="ID", min=1, max=(1 << 63) - 1, help=about)


def scores(as_json: Json = False) -> None:
    """Show wins, losses, draws and best times."""
    with open_room() as room:
        found = room.store.scores()
        _stop_if_failed(room.store)
    if as_json:
        for record in map(dataclasses.asdict, found):
            print(json.dumps({"game": record.pop("kind"), **record}))
    else:
        from solvecade.terminal.saved import print_scores

        print_scores(found)


def history(
    resume: Annotated[int | None, _game_number("--resume", "Play on in this game.")] = None,
    replay: Annotated[int | None, _game_number("--replay", "Show it move by move.")] = None,
    delete: Annotated[int | None, _game_number("--delete", "Take it out of the history.")] = None,
    limit: Annotated[
        int | None, count_option(f"List so many.  [default: {_PAGE}, or with --json, all]", least=0)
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
    window: Window = False,
    as_json: Json = False,
) -> None:
    """List the saved games, or resume, replay or delete one."""
    from solvecade.app import history as games

    numbers = [number for number in (resume, replay, delete) if number]
    if len(numbers) > 1:
        raise InputError("give only one of --resume, --replay and --delete")
    if window and not (resume or replay):
        raise InputError("--window goes with --resume or --replay")
    with open_room() as room:
        store = room.store
        if not numbers:
            titles = {listing.title.lower(): listing.kind for listing in GAMES}
            kind = game and listing_of(titles.get(game.lower(), game.lower())).kind
            limit = _PAGE if limit is None and not (as_json or every) else limit
            _list_games(store, Wanted(kind, result, every or as_json), limit, as_json)
        elif (saved := store.game(numbers[0])) is None:
            _stop_if_failed(store)
            raise InputError(f"there is no saved game {numbers[0]}: `solvecade history` lists them")
        elif delete:
            store.delete(delete)
            _stop_if_failed(store)
        else:
            show((games.resume if resume else games.replay)(room, saved), window)


def _list_games(store: "Store", wanted: Wanted, limit: int | None, as_json: bool) -> None:
    from solvecade.app.history import find

    numbers, hidden = find(store, wanted)
    _stop_if_failed(store)
    games = filter(None, map(store.game, numbers[:limit]))
    if as_json:
        for saved in games:
            print(json.dumps(_exported(saved)))
    else:
        from solvecade.terminal.saved import print_history

        notes = [f"{hidden} --all lists them."] * bool(hidden)
        if limit is not None and len(numbers) > limit:
            notes.insert(
                0, f"These are the last {limit:,} of {len(numbers):,}. --limit N lists more."
            )
        elif not (numbers or hidden):
            notes.append(
                f"No {'such ' * bool(wanted.kind or wanted.status)}game has been saved yet."
            )
        print_history(games, notes)
    _stop_if_failed(store)


def _exported(saved: SavedGame) -> dict[str, object]:
    from solvecade.app.history import summary_of

    transcript = saved.transcript
    return {
        "id": saved.id,
        "game": transcript.kind,
        "settings": transcript.settings,
        **summary_of(saved).export,
        "seconds": [step.seconds for step in transcript.steps],
        "time": transcript.seconds,
        "finished": saved.finished,
        "helped": transcript.helped,
        "started": _timestamp(saved.started),
        "updated": _timestamp(saved.updated),
    }


def _stop_if_failed(store: "Store") -> None:
    """A file that can't be used must not pass for an empty one. Its warning has given the cause."""
    if store.failed:
        raise typer.Exit(2)


def _timestamp(seconds: float) -> str:
    return datetime.datetime.fromtimestamp(seconds, datetime.UTC).isoformat(timespec="seconds")
