"""Time in a game: how long it has taken, and how fast it plays itself."""

from collections.abc import Mapping

from solvecade.core.errors import InputError, quote
from solvecade.play.room import Room

_LONGEST_LAG = 0.25
"""After a longer wait than this, the moves that were missed are not made up."""


class Stopwatch:
    """It reads in whole milliseconds, and never goes back."""

    def __init__(self, room: Room, seconds: float = 0.0) -> None:
        self._room, self._before = room, seconds
        self._since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        lap = 0 if self._since is None else self._room.clock() - self._since
        return round(self._before + lap, 3)

    def run(self, on: bool, reading: float | None = None) -> None:
        """It may be stopped at its last reading, so that the work since then doesn't count."""
        if on != self.is_running:
            self._before = self.seconds if reading is None else reading
            self._since = self._room.clock() if on else None


class Pace:
    """When the next move is due. `rates` are moves a second, by speed."""

    def __init__(self, room: Room, name: str, rates: Mapping[str, float]) -> None:
        self._room, self._name, self._rates = room, f"{name}.speed", rates
        self.speeds, self.is_running = tuple(rates), False
        self._due, self._last = 0.0, 0.0

    @property
    def speed(self) -> str:
        return self._room.preference(self._name, "Normal", self.speeds)

    @property
    def rate(self) -> float:
        return self._rates[self.speed]

    def set(self, speed: str) -> None:
        if speed not in self.speeds:
            raise InputError(f"{quote(speed)} is not a speed: choose {', '.join(self.speeds)}")
        self._room.prefer(self._name, speed)

    def toggle(self) -> None:
        self.is_running, self._due, self._last = not self.is_running, 1.0, self._room.clock()

    def stop(self) -> None:
        self.is_running = False

    def take_due(self) -> int:
        now = self._room.clock()
        self._due += min(now - self._last, max(_LONGEST_LAG, 1 / self.rate)) * self.rate
        due, self._due, self._last = int(self._due), self._due % 1, now
        return due

    def give_back(self, moves: int) -> None:
        """They were due, but there were none to make."""
        self._due += min(moves, max(1, self.rate * _LONGEST_LAG))

    @property
    def wait(self) -> float:
        return max(0.0, 1 - self._due) / self.rate
