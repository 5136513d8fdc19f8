"""What a front end talks to. It sends actions, calls `tick`, and draws views."""

import abc
from collections.abc import Callable, Iterable
from typing import ClassVar

from solvecade.core.errors import InputError, quote
from solvecade.play.pace import Pace
from solvecade.play.room import Room
from solvecade.play.thinking import Thinking
from solvecade.play.view import Action, View

Use = Callable[[], "Activity | None"]
"""What does an action. It may give another activity to go to."""
Offer = tuple[Action, Use]

_SOON = 0.02


class Activity(abc.ABC):
    """It is for one thread at a time. A seat of None is an onlooker's.

    `version` changes whenever a view would, but for its clock, and `position` with its board.
    """

    SCREEN: ClassVar[str] = "play"
    """How a front end lays it out: as a `play`, a `review` or an `exercise`."""
    pace: Pace | None = None

    def __init__(self, room: Room) -> None:
        self.room, self.version, self.position = room, 0, 0
        self._thinking = Thinking()
        self._is_open = False
        self._held_until: float | None = None

    @abc.abstractmethod
    def view(self, seat: int | None) -> View:
        """All that this seat may see."""

    @property
    def seat_here(self) -> int | None:
        """The seat that a keyboard acts for, where all the players share it."""
        return 0

    @property
    def is_busy(self) -> bool:
        """Whether a solver or a computer is at work for it."""
        return bool(self._thinking.jobs or (self.pace and self.pace.is_running))

    def act(self, seat: int | None, action: str) -> "Activity | None":
        """Take a move, or an action by its name. It may give another activity to go to.

        What the seat may not do now raises `InputError` with the reason, and changes nothing.
        """
        name, _, rest = action.partition(" ")
        offer = next((offer for offer in self._offers(seat) if offer[0].name == action), None)
        if offer and offer[0].refusal:
            raise InputError(offer[0].refusal)
        led_to = None
        if offer:
            led_to = offer[1]()
        elif name == "speed" and self.pace and self._is_in_charge(seat):
            self.pace.set(rest)
        else:
            self._take(seat, action)
        self.version += 1
        self._think()
        return led_to

    def tick(self) -> float | None:
        """Take in finished thinking and run-out clocks. It gives the seconds until the next call.

        None means that nothing will happen unless someone acts.
        """
        if not self._is_open:
            return None
        try:
            has_news = self._thinking.take_in()
            self.version += has_news
            # A front end that prints must see the news before the next move makes it stale.
            due = 0.0 if has_news and not self.room.is_live else self._keep_time()
        except BaseException as failure:
            self._halt(failure)
            self.version += 1
            raise
        self._think()
        return min(_SOON, due if due is not None else _SOON) if self._thinking.jobs else due

    def wait(self, seconds: float) -> None:
        """Block for up to so long, until thinking has something for `tick`."""
        self._thinking.wait(seconds)

    def hold(self, seconds: float) -> None:
        """The last move takes this long to show, so the next turn starts only after that."""
        self._held_until, self.version = self.room.clock() + seconds, self.version + 1
        self._think()

    def open(self) -> None:
        """It has come into view. Until then, no clock runs and nothing thinks."""
        self._is_open, self.version = True, self.version + 1
        self._think()

    def close(self) -> None:
        """It is out of view, and may be opened again."""
        self._is_open = False
        self._thinking.cancel(*self._thinking.jobs)
        if self.pace:
            self.pace.stop()

    @abc.abstractmethod
    def _offers(self, seat: int | None) -> Iterable[Offer]:
        """Each named action, with the reason if it is refused. So a view and `act` always agree."""

    def _actions(self, seat: int | None) -> tuple[Action, ...]:
        return tuple(action for action, _ in self._offers(seat))

    def _note_a_new_position(self) -> None:
        self.position = self.version = self.version + 1
        self._held_until = None

    def _is_in_charge(self, seat: int | None) -> bool:
        return True

    def _take(self, seat: int | None, action: str) -> None:
        """An action that is not on offer by name, such as a move."""
        raise InputError(f"{quote(action)} can't be done here")

    def _think(self) -> None:  # noqa: B027
        """Start whatever thinking is now wanted."""

    def _keep_time(self) -> float | None:
        if self._held_until is not None:
            if (left := self._held_until - self.room.clock()) > 0:
                return left
            self._held_until, self.version = None, self.version + 1
            self._think()
        return self._follow_the_clock()

    def _follow_the_clock(self) -> float | None:
        """Do what is due, and give the seconds until more is."""
        return None

    def _halt(self, failure: BaseException) -> None:  # noqa: B027
        """Something has failed, and would only fail again if it were left running."""
