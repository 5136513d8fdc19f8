"""Games between the same two seats, one after another. Each is saved as it is played."""

import random
import time
from collections import Counter
from collections.abc import Callable

from solvecade.connect import Side
from solvecade.connect.coach.coach import Coach
from solvecade.connect.players.searching import Searching
from solvecade.play.connect.game import Game
from solvecade.play.connect.record import Record
from solvecade.play.games.connect.seats import Seat, make_seats, with_whole_paths
from solvecade.play.games.connect.settings import Colour, Settings, Start
from solvecade.play.saving.records import SavedGame, Status
from solvecade.play.saving.store import Store


class Series:
    def __init__(
        self, settings: Settings, store: Store, clock: Callable[[], float] = time.monotonic
    ) -> None:
        settings.opening_board()  # Bad moves are refused before anything starts.
        settings = with_whole_paths(settings)
        self._settings, self._store, self._rng = settings, store, random.Random(settings.seed)
        self.seats = make_seats(settings, (self._rng.getrandbits(64), self._rng.getrandbits(64)))
        self._coach, self._clock = Coach(), clock
        self._games: list[Game] = []
        self.saved: SavedGame | None = None
        """The history's entry for the latest game, which is the only one that may be played."""
        for seat in self.seats:
            if isinstance(seat.computer, Searching):
                seat.computer.prepare(settings.shape)

    @classmethod
    def resume(cls, saved: SavedGame, store: Store) -> tuple["Series", Game]:
        record = Record.read(saved.transcript)
        series = cls(record.settings, store)
        return series, series.take_up(record, saved)

    def new_game(self) -> Game:
        start, colour = self._settings.start, self._settings.colour
        starter = self._rng.randrange(2) if start is Start.RANDOM else int(start is Start.SECOND)
        red = self._rng.randrange(2) if colour is Colour.RANDOM else int(colour is Colour.YELLOW)
        red_side = Side.FIRST if red == starter else Side.SECOND
        return self.take_up(Record.opening(self._settings, starter, red_side))

    def take_up(self, record: Record, saved: SavedGame | None = None) -> Game:
        """Play on from a record. With `saved`, it goes on as that entry of the history."""
        if self._games:
            self._games[-1].stop_thinking()
        self.saved = saved
        self._games.append(Game(record, self.seats, self._coach, self._save, self._clock))
        return self._games[-1]

    def tally(self) -> Counter[Seat | None]:
        """Each seat's wins, and under None, the draws. A game that was taken back doesn't count."""
        return Counter(game.winner for game in self._games if game.outcome)

    def _save(self, record: Record) -> None:
        if self.saved or record.steps:
            result, status = record.result, Status.UNFINISHED
            if result:
                is_mixed = record.is_human(Side.FIRST) != record.is_human(Side.SECOND)
                is_lost = is_mixed and result.outcome < 0
                status = Status.LOST if is_lost else Status.WON if result.outcome else Status.DRAWN
            saved = self._store.save(record.transcript, status, result, self.saved, 0)
            self.saved = saved or self.saved
