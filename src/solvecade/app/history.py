"""The saved games and scores in words, for any front end's lists."""

import dataclasses
import time
from typing import Any, NamedTuple

from solvecade.app.catalog import find_entry, title_of
from solvecade.app.games.game import Game
from solvecade.app.record import Record, describe_length, game_from, shown_players
from solvecade.app.storage.store import Store
from solvecade.app.storage.types import FEW_MOVES, GameFilter, Role, SavedGame, Score, Status
from solvecade.core.display import clock_time, count_of
from solvecade.core.errors import InputError

UNREADABLE = "can't be opened"
_FIRST_REAL_TIME = 1e9


class NoSuchGameError(InputError):
    def __init__(self, number: int) -> None:
        super().__init__(f"there is no such game: the history has no game {number}")


class Summary(NamedTuple):
    """How a game is shown in a list."""

    title: str
    board: str
    status: str


def saved_game(store: Store, number: int) -> SavedGame:
    if (saved := store.game(number)) is None:
        raise NoSuchGameError(number)
    return saved


def open_record(store: Store, saved: SavedGame) -> Record[Any]:
    """A game that is under way with a friend can't be opened, as the coach could then help."""
    if store.open_series_of(saved):
        raise InputError(f"game {saved.id} is with a friend, so it goes on in `solvecade serve`")
    try:
        return Record.load(store, saved)
    except InputError as error:
        raise InputError(f"game {saved.id} {UNREADABLE}: {error}") from error


def delete(store: Store, saved: SavedGame) -> None:
    if store.open_series_of(saved):
        raise InputError(f"game {saved.id} is under way with a friend: end the series first")
    store.delete(saved.id)


def find(store: Store, wanted: GameFilter) -> tuple[list[int], str]:
    """The ids of those games, and a sentence about any false starts that were left out."""
    if wanted.status:
        for saved in filter(None, map(store.game, store.numbers_without_status())):
            describe(store, saved)
    numbers = store.numbers(wanted)
    if wanted.false_starts:
        return numbers, ""
    hidden = len(store.numbers(wanted._replace(false_starts=True))) - len(numbers)
    words = f"Not shown: {count_of(hidden, 'game')} left within {FEW_MOVES} moves."
    return numbers, words if hidden else ""


def describe(store: Store, saved: SavedGame) -> Summary:
    """It reads no moves, except once for a game from an older file that lacks its outcome."""
    try:
        game = game_from(saved.kind, saved.settings)
        is_decided = saved.finished and len(game.players) > 1 and saved.status is not Status.DRAWN
        if saved.status is None or (is_decided and saved.winner is None):
            whole = Record.load(store, saved).as_saved()
            saved = dataclasses.replace(saved, status=whole.status, winner=whole.winner)
            store.save_outcome(saved)
    except InputError as error:
        return Summary(title_of(saved.kind), UNREADABLE, str(error))
    return _summary_of(game, saved)


def describe_record(record: Record[Any]) -> Summary:
    return _summary_of(record.game, record.as_saved())


def _summary_of(game: Game[Any], saved: SavedGame) -> Summary:
    names = [player.name for player in shown_players(game)]
    title, status = title_of(game.KIND), str(saved.status).capitalize()
    if len(names) > 1:
        title = " vs ".join(names)
        status = status if saved.winner is None else f"{names[saved.winner]} won"
    if saved.is_a_study:
        return Summary(title, game.variant, f"A study, from {count_of(saved.length, 'move')}")
    status += f" {describe_length(saved.length, saved.settings)}"
    if saved.helped or game.is_known:
        status += ", practice with help"
    elif saved.practice or game.is_practice:
        status += ", practice"
    return Summary(title, game.variant, status)


def clipboard_text(store: Store, saved: SavedGame) -> str:
    """For a game that can't be opened, it is the moves as they were saved."""
    try:
        game = game_from(saved.kind, saved.settings)
        return game.to_text(step.move for step in store.steps(saved))
    except InputError:
        return " ".join(step.move for step in store.steps(saved))


def export(store: Store, saved: SavedGame) -> dict[str, Any]:
    """The part of `history --json` that takes the game's moves."""
    found: dict[str, Any]
    try:
        record = Record.load(store, saved)
    except InputError as error:
        steps = list(store.steps(saved))
        found = {"moves": " ".join(step.move for step in steps), "error": str(error)}
    else:
        steps = record.steps()
        found = record.game.export(record.state, [step.move for step in steps], record.outcome)
        found |= {"practice": record.is_practice}
    return found | {"seconds": [step.seconds for step in steps]}


def note_on_the_score(store: Store, record: Record[Any]) -> str:
    """What the scores will make of a game that has ended. Call it before the result is saved."""
    result, digits = record.result, record.game.presentation.TIME_DIGITS
    if (to_beat := record.time_to_beat) is not None and record.status is Status.WON:
        if record.helped:
            return "With help, or on a board that you have seen, the time doesn't count."
        lead = round(to_beat, digits) - round(record.seconds, digits)
        if lead > 0:
            return f"You beat the time by {lead:.{digits}f} s!"
        return f"That was {-lead:.{digits}f} s slower." if lead else "That was the very same time."
    if result is None:
        return "Practice, so it is not in the scores."
    if result.outcome <= 0 or result.seconds is None:
        return ""
    row = record.game.KIND, result.players, result.roles, result.variant
    scores = (s for s in store.scores() if (s.kind, s.players, s.roles, s.variant) == row)
    if any(s.best_seconds is not None and s.best_seconds <= result.seconds for s in scores):
        return ""
    return f"A new best time: {clock_time(result.seconds, digits)}!"


def when_played(saved: SavedGame) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.updated))


def date_of(moment: float) -> str:
    """An old result whose game was deleted has no date."""
    return time.strftime("%Y-%m-%d", time.localtime(moment)) if moment > _FIRST_REAL_TIME else ""


def time_taken(saved: SavedGame) -> str:
    return time_in(saved.kind, saved.seconds)


def best_time(score: Score) -> str:
    return time_in(score.kind, score.best_seconds)


def players_of(score: Score) -> str:
    """A person who has taken a computer's name is told apart from that computer."""
    entry, names = find_entry(score.kind), []
    for name, role in zip(score.players, (*score.roles, "", ""), strict=False):
        shown = entry.type.display_name(name) if entry else name
        if role == Role.FRIEND:
            shown += " (by link)"
        elif role == Role.HUMAN and entry and entry.type.is_a_computers_name(name):
            shown += " (human)"
        names.append(shown)
    return " vs ".join(names)


def time_in(kind: str, seconds: float | None) -> str:
    entry = find_entry(kind)
    return clock_time(seconds, entry.type.TIME_DIGITS if entry else 1)
