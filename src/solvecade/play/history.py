"""The saved games and scores in words, and the ways from a saved or pasted game to an activity."""

import contextlib
import os
import time
from typing import Any

from solvecade.core.display import clock_time, count_of
from solvecade.core.errors import InputError
from solvecade.core.text import TextFile
from solvecade.play.activities.play import Play, detour, look_back
from solvecade.play.activities.replay import Replay
from solvecade.play.activities.review import Analysis
from solvecade.play.catalog import GAMES, Listing, listing_of, title_of
from solvecade.play.form import Form
from solvecade.play.game import Game
from solvecade.play.record import Record, game_from
from solvecade.play.room import Room
from solvecade.play.saving.records import FEW_MOVES, Invitation, SavedGame, Score, Summary, Wanted
from solvecade.play.saving.store import Store
from solvecade.play.view import Remark
from solvecade.play.wording import NO_GAMES

_HAS_FILES = "mines"


def find(store: Store, wanted: Wanted) -> tuple[list[int], str]:
    """The numbers of those games, and a sentence on any false starts that were left out."""
    if wanted.status:
        store.fill_in(lambda saved: summary_of(saved).result)
    numbers = store.numbers(wanted)
    if wanted.false_starts:
        return numbers, ""
    hidden = len(store.numbers(wanted._replace(false_starts=True))) - len(numbers)
    words = f"{count_of(hidden, 'game')} left within {FEW_MOVES} moves"
    return numbers, f"Not shown: {words}." * (hidden > 0)


def summary_of(saved: SavedGame) -> Summary:
    """For a game that can't be opened, the status says why."""
    try:
        return Record.read(saved).summary
    except InputError as error:
        title = title_of(saved.transcript.kind)
        moves = " ".join(s.move for s in saved.transcript.steps)
        export = {"moves": moves, "error": str(error)}
        return Summary(title, "can't be opened", str(error), moves, export)


def when_played(saved: SavedGame) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.updated))


def time_taken(saved: SavedGame) -> str:
    return clock_time(saved.transcript.seconds, _game_of(saved.transcript.kind).TIME_DIGITS)


def row_of(saved: SavedGame, summary: Summary) -> tuple[str, str, str]:
    """A title, what goes beside that, and a line below."""
    detail = when_played(saved), time_taken(saved), summary.status
    return summary.title, summary.board, "  ·  ".join(detail)


def why_empty(hidden: str) -> Remark:
    return Remark(NO_GAMES.heading, hidden or NO_GAMES.words)


def before_deleting(saved: SavedGame, summary: Summary) -> Remark:
    return Remark("Delete this game?", f"{summary.title}, {when_played(saved)}. Its score stays.")


def name_of(score: Score) -> tuple[str, str]:
    """A heading, and a line below."""
    game = title_of(score.kind)
    return (players_of(score), game) if len(score.players) > 1 else (game, score.variant)


def best_time(score: Score) -> str:
    return clock_time(score.best_seconds, _game_of(score.kind).TIME_DIGITS)


def players_of(score: Score) -> str:
    return " vs ".join(map(_game_of(score.kind).name_in_words, score.players))


def resume(room: Room, saved: SavedGame) -> Play:
    record = _opened(room, saved)
    if saved.finished:
        raise InputError(f"game {saved.id} is over: --replay {saved.id} shows it")
    return Play(room, record)


def replay(room: Room, game: SavedGame | Record[Any], is_coached: bool = False) -> Replay:
    record = game if isinstance(game, Record) else _opened(room, game)
    return look_back(room, record, is_coached)


def analyse(room: Room, game: Game[Any]) -> Analysis:
    return Analysis.of(room, game, detour)


def series_in_words(invitation: Invitation) -> tuple[str, str, str]:
    """As `row_of` gives for a game."""
    try:
        record = Record(game_from(invitation.kind, invitation.settings))
    except InputError as error:
        return title_of(invitation.kind), "can't be opened", str(error)
    number = invitation.wins + invitation.losses + invitation.draws + 1
    state = f"Game {number}" if invitation.guest else "Nobody has joined yet"
    return " vs ".join(player.name for player in record.players), record.game.variant, state


def owner_of(text: str) -> Listing:
    """The first game that claims the text, or else the first of all."""
    return next((listing for listing in GAMES if listing.game.claims(text)), GAMES[0])


def paste(room: Room, text: str, form: Form | None = None) -> Play | Replay:
    """`form` is the set-up that the player has in view. A finished game goes to the coach."""
    set_up = form or Form(room, owner_of(text))
    record = Record(set_up.listing.game.from_text(text, set_up.chosen, room.seed, bool(form)))
    if record.outcome and record.game.coach and (record.ply or len(record.players) > 1):
        return look_back(room, record, is_coached=True)
    return Play(room, record)


def open_saved(room: Room, number: int) -> Record[Any]:
    if (saved := room.store.game(number)) is None:
        raise InputError(f"there is no saved game {number}: `solvecade history` lists them")
    return _opened(room, saved)


def file_endings() -> str:
    return listing_of(_HAS_FILES).game.MANUAL.files


def check_file(name: str, size: int) -> None:
    """It refuses one that there is no use in reading."""
    listing_of(_HAS_FILES).game.check_file(name, size)


def read_file(name: str, content: bytes) -> Record[Any]:
    """A replay from another program. It is not saved."""
    game, steps, seconds = listing_of(_HAS_FILES).game.from_file(name, content)
    record = Record(game, steps)
    record.seconds = seconds
    return record


def load_file(path: str) -> Record[Any]:
    try:
        check_file(path, os.path.getsize(path))
    except OSError as error:
        raise InputError(f"can't read {path}: {error.strerror}") from error
    return read_file(path, TextFile(path).read_board())


def _opened(room: Room, saved: SavedGame) -> Record[Any]:
    if not saved.finished and room.store.code_of(saved.id):
        raise InputError(f"game {saved.id} is with a friend, so it goes on in `solvecade serve`")
    try:
        return Record.read(saved)
    except InputError as error:
        raise InputError(f"game {saved.id} can't be opened: {error}") from error


def _game_of(kind: str) -> Any:
    with contextlib.suppress(InputError):
        return listing_of(kind).game
    return Game
