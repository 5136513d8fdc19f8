"""Time in a game: how long it has taken, and how fast it plays itself."""

from collections.abc import Mapping

from solvecade.app.context import AppContext
from solvecade.app.view import Speed
from solvecade.core.errors import InputError, quote

_LONGEST_LAG = 0.25
"""After a longer wait than this, the moves that were missed are not made up."""


class Stopwatch:
    """It reads in whole milliseconds."""

    def __init__(self, context: AppContext, seconds: float = 0.0) -> None:
        self._context, self._banked = context, seconds
        self._started: float | None = None

    @property
    def is_running(self) -> bool:
        return self._started is not None

    @property
    def seconds(self) -> float:
        lap = 0 if self._started is None else self._context.clock() - self._started
        return round(self._banked + lap, 3)

    def start(self) -> None:
        if self._started is None:
            self._started = self._context.clock()

    def stop(self, reading: float | None = None) -> None:
        """It may be stopped at an earlier reading, so that the time since then doesn't count."""
        if self._started is not None:
            self._banked = self.seconds if reading is None else max(self._banked, reading)
            self._started = None


class Pace:
    """Says when the next move is due, while a game plays itself. `rates` are moves a second."""

    def __init__(self, context: AppContext, name: str, rates: Mapping[str, float]) -> None:
        self._context, self._preference, self._rates = context, f"{name}.speed", rates
        self.is_running = False
        self._moves_due, self._last_look = 0.0, 0.0

    @property
    def speed(self) -> Speed:
        choices = tuple(self._rates)
        chosen = self._context.preference(self._preference, "Normal", choices)
        return Speed(chosen=chosen, choices=choices)

    @property
    def rate(self) -> float:
        return self._rates[self.speed.chosen]

    @property
    def seconds_to_next(self) -> float:
        return max(0.0, 1 - self._moves_due) / self.rate

    def set_speed(self, speed: str) -> None:
        if speed not in self._rates:
            raise InputError(f"{quote(speed)} is not a speed: choose {', '.join(self._rates)}")
        self._context.set_preference(self._preference, speed)

    def toggle(self) -> None:
        self.is_running = not self.is_running
        self._moves_due, self._last_look = 1.0, self._context.clock()

    def stop(self) -> None:
        self.is_running = False

    def take_due(self) -> int:
        """How many moves should be made now."""
        now = self._context.clock()
        elapsed = min(now - self._last_look, max(_LONGEST_LAG, 1 / self.rate))
        due, self._moves_due = divmod(self._moves_due + elapsed * self.rate, 1)
        self._last_look = now
        return int(due)

    def give_back(self, moves: int) -> None:
        """These moves were due, but the solver had none ready."""
        self._moves_due += min(moves, max(1, self.rate * _LONGEST_LAG))
