"""An activity, kept going for the pages that show it. Only the event loop may touch one."""

import asyncio
import secrets
from collections import Counter
from dataclasses import dataclass, field

from solvecade.core.errors import InputError, SolvecadeError, sentence
from solvecade.app.activities.friends import Friends
from solvecade.app.activity import Activity
from solvecade.app.view import View

_FRAME = 1 / 30
_GLANCE = 0.006
"""With one seat, an answer within this many seconds is waited for, so that nothing flickers."""
_FALL = 0.4


@dataclass(eq=False)
class Visitor:
    """One open page. A guest has an invitation's `code` and their browser's `key`."""

    code: str = ""
    key: str = ""
    is_seen: bool = True
    notices: list[str] = field(default_factory=list)
    news: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def is_owner(self) -> bool:
        return not self.code

    @property
    def person(self) -> tuple[str, str]:
        return self.code, self.key

    def tell(self, words: str) -> None:
        self.notices.append(words)
        self.news.set()


class Table:
    """`address` leads here, or once this table has gone, to the nearest thing."""

    def __init__(self, activity: Activity, address: str) -> None:
        self.activity, self.address, self.key = activity, address, secrets.token_hex(6)
        self.seats: dict[Visitor, int | None] = {}
        """Those who are here. Only between friends has each a seat of their own."""
        self._acts: Counter[int | None] = Counter()
        self._timer: asyncio.TimerHandle | None = None
        self._is_apart = isinstance(activity, Friends)
        self._version, self._position = activity.version, activity.position
        view = activity.view(None)
        self._is_solo = len(view.seats) == 1
        self._is_a_duel = len(view.seats) > 1 and activity.SCREEN != "review"
        self._has_turns = self._is_a_duel and any(seat.is_human for seat in view.seats)

    def sit(self, visitor: Visitor, seat: int | None) -> None:
        self.seats[visitor] = seat
        self.attend()

    def stand(self, visitor: Visitor) -> None:
        self.seats.pop(visitor, None)
        self.attend()

    def attend(self) -> None:
        if isinstance(self.activity, Friends):
            self.activity.attend(self.seats.values())
        elif any(visitor.is_seen for visitor in self.seats):
            self.activity.open()
        else:
            self.activity.close()
        self._keep_going()

    def view(self, visitor: Visitor) -> View:
        return self.activity.view(self._seat_of(visitor))

    def stamp(self, visitor: Visitor) -> str:
        """An action must bring it back, so none is taken twice, or in a position that has passed.

        Where the board moves by itself, and nobody else has a turn, the position is left out.
        """
        position = self.activity.position if self._has_turns else ""
        return f"{self.key}.{self._acts[self.seats[visitor]]}.{position}"

    def act(self, visitor: Visitor, action: str, stamp: str) -> Activity | None:
        if stamp != self.stamp(visitor):
            raise LateError("that came too late, as the game had moved on")
        led_to = self.activity.act(self._seat_of(visitor), action)
        self._acts[self.seats[visitor]] += 1
        if self._is_solo:
            self.activity.wait(_GLANCE)
        self._keep_going()
        return led_to

    def wake(self) -> None:
        for visitor in self.seats:
            visitor.news.set()

    def _seat_of(self, visitor: Visitor) -> int | None:
        return self.seats[visitor] if self._is_apart else self.activity.seat_here

    def _keep_going(self) -> None:
        if self._timer:
            self._timer.cancel()
        due = self._tick()
        if self._has_dropped():
            self.activity.hold(_FALL)
            due = self._tick()
        if self.activity.version != self._version:
            self._version = self.activity.version
            self.wake()
        if due is not None:
            self._timer = asyncio.get_running_loop().call_later(max(due, _FRAME), self._keep_going)

    def _tick(self) -> float | None:
        try:
            return self.activity.tick()
        except SolvecadeError as error:
            for visitor in self.seats:
                visitor.tell(sentence(error))
            return _FRAME

    def _has_dropped(self) -> bool:
        """Whether a move is being shown that the next turn should wait for."""
        activity, before, self._position = self.activity, self._position, self.activity.position
        if self._is_apart or not self._is_a_duel or activity.position == before:
            return False
        return bool(activity.room.preference("animation", True) and activity.view(None).made)


class LateError(InputError):
    pass
