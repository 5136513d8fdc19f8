"""The daily boards. Each is made from the date alone, so it is the same for everyone."""

import datetime
import functools
import time
from collections.abc import Collection

from msgspec.structs import replace

from solvecade.app import history
from solvecade.app.activities.play import Play
from solvecade.app.catalog import GAMES, CatalogEntry
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Remark
from solvecade.app.games.game import DAILY
from solvecade.app.record import Record
from solvecade.app.screen import Row, Rows, Screen, Text
from solvecade.app.screens.route import Later, Route
from solvecade.app.storage.store import Store
from solvecade.app.storage.types import SavedGame
from solvecade.core.display import count_of
from solvecade.core.limit import Limit

_ABOUT = "Everyone gets the same boards today. Clear one at the first try, with no help, each day."


class Daily(Route):
    def describe(self) -> Screen:
        rows = tuple(self._row(entry) for entry in GAMES if entry.has_a_daily_board)
        today = Remark(str(_today()), _ABOUT)
        return Screen(title="Daily boards", blocks=(Text((today,)), Rows("Daily boards", rows)))

    def _row(self, entry: CatalogEntry) -> Row:
        store = self.context.store
        saved = todays_game(store, entry.kind)
        label = "Play" if not saved else "Play again" if saved.finished else "Resume"
        play = Command(entry.kind, label, icon="play", full_label=f"{label} {entry.title}")
        start = Later(functools.partial(play_todays, self.context, entry))
        status = history.describe(store, saved).status if saved else "Not played yet"
        play = self.command(replace(play, is_primary=not (saved and saved.finished)), lambda: start)
        return Row(entry.title, streak_in_words(store, entry.kind), status, (play,))


def _today() -> datetime.date:
    """By the same clock as the saved times."""
    return datetime.date.fromtimestamp(time.time())


def todays_game(store: Store, kind: str) -> SavedGame | None:
    return store.first_game_with(kind, f'"daily": "{_today()}"')


def play_todays(context: AppContext, entry: CatalogEntry, limit: Limit) -> Play:
    """A game that was left unfinished goes on. It is saved at once, as the board has been seen."""
    store, saved = context.store, todays_game(context.store, entry.kind)
    if saved and not saved.finished:
        return Play(context, history.open_record(store, saved))
    play = Play(context, Record(entry.type.daily(_today(), limit)))
    play.record.save(store)
    return play


def streak_in_words(store: Store, kind: str) -> str:
    days = {datetime.date.fromtimestamp(started) for started in store.times_won(kind, DAILY)}
    today = _today()
    now = _days_in_a_row(days, today) or _days_in_a_row(days, today - datetime.timedelta(1))
    best = max((_days_in_a_row(days, day) for day in days), default=0)
    return f"Streak: {count_of(now, 'day')}. Best: {best}."


def _days_in_a_row(days: Collection[datetime.date], last: datetime.date) -> int:
    count = 0
    while last - datetime.timedelta(count) in days:
        count += 1
    return count
