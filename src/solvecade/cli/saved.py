"""`scores` and `history`."""

import dataclasses
import datetime
import json
from typing import TYPE_CHECKING, Annotated

import typer

from solvecade.cli.common import Json, Window
from solvecade.cli.front_end import open_store, open_window, terminal_session
from solvecade.core.errors import InputError

if TYPE_CHECKING:
    from solvecade.play.saving.records import SavedGame
    from solvecade.play.saving.store import Store
    from solvecade.window.app import App


def _game_number(name: str, about: str) -> object:
    return typer.Option(name, metavar="ID", min=1, max=(1 << 63) - 1, help=about)


def scores(as_json: Json = False) -> None:
    """Show wins, losses, draws and best times."""
    with open_store() as store:
        found = store.scores()
        _stop_if_failed(store)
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
    window: Window = False,
    as_json: Json = False,
) -> None:
    """List the saved games, or resume, replay or delete one."""
    numbers = [number for number in (resume, replay, delete) if number]
    if len(numbers) > 1:
        raise InputError("give only one of --resume, --replay and --delete")
    if window and not (resume or replay):
        raise InputError("--window goes with --resume or --replay")
    with open_store() as store:
        if not numbers:
            _list_games(store, as_json)
        elif (saved := store.game(numbers[0])) is None:
            _stop_if_failed(store)
            raise InputError(f"there is no saved game {numbers[0]}: `solvecade history` lists them")
        elif delete:
            store.delete(delete)
            _stop_if_failed(store)
        else:
            _open(store, saved, resuming=bool(resume), window=window)


def _open(store: "Store", saved: "SavedGame", resuming: bool, window: bool) -> None:
    from solvecade.play.kinds import check_openable  # It loads every game.

    check_openable(saved)
    if resuming and saved.finished:
        raise InputError(f"game {saved.id} is over: --replay {saved.id} shows it")

    def begin(app: "App") -> None:
        game = app.game_of(saved)
        (game.resume if resuming else game.replay)(app, saved)

    if not (window and open_window(store, begin)):
        from solvecade.terminal.saved import REPLAY, RESUME

        with terminal_session() as console:
            (RESUME if resuming else REPLAY)[saved.transcript.kind](console, store, saved)


def _list_games(store: "Store", as_json: bool) -> None:
    from solvecade.play.saving.records import Wanted

    games = [*filter(None, map(store.game, store.numbers(Wanted())))]
    _stop_if_failed(store)
    if as_json:
        for saved in games:
            print(json.dumps(_exported(saved)))
    else:
        from solvecade.terminal.saved import print_history

        print_history(games)


def _exported(saved: "SavedGame") -> dict[str, object]:
    from solvecade.play.kinds import summary_of

    transcript = saved.transcript
    return {
        "id": saved.id,
        "game": transcript.kind,
        "settings": transcript.settings,
        **summary_of(saved).export,
        "seconds": [step.seconds for step in transcript.steps],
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
