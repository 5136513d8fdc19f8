"""The games and reviews that are open, and who is at each. All the sessions of a host share one."""

import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from solvecade.app.activities.activity import Activity, Result
from solvecade.app.activities.friends import FriendSeries
from solvecade.app.activities.invitation import HOST, WithAFriend, new_invitation
from solvecade.app.activities.play import Play
from solvecade.app.context import AppContext
from solvecade.app.controls import Remark
from solvecade.app.storage.types import Invitation
from solvecade.app.view import View
from solvecade.core.errors import InputError

MOST_INVITATIONS = 250
MOST_OPEN_FOR_THE_OWNER, MOST_OPEN_FOR_A_GUEST, MOST_OPEN_FOR_ALL_GUESTS = 12, 3, 12
MOST_SOLVERS = 4

SILENCE_SECONDS = 3.0
"""In a timed game, a page that has sent nothing for this long is taken to be away."""
_DROP_SECONDS = 0.4
"""How long a page takes to show a disc falling."""


CLOSED = Remark("This invitation is closed", "Its host has ended it, or the link is not whole.")


class ClosedInvitationError(InputError):
    def __init__(self) -> None:
        super().__init__(CLOSED.heading.lower())


class LateError(InputError):
    """A command or a move that was meant for an earlier position."""


@dataclass(eq=False)
class Visitor:
    """The person at one window, terminal or page."""

    registry: "Registry"
    code: str = ""
    """For a guest, the code of the invitation that let them in."""
    key: str = ""
    """For a guest, the secret by which their browser holds a seat."""
    wake: Callable[[], None] = lambda: None
    """Tells their host that the screen may have changed, so that it sends a `Tick`."""
    is_visible: bool = True
    last_heard: float = 0.0
    rows_per_page: int = 20
    notices: list[str] = field(default_factory=list)

    @property
    def is_owner(self) -> bool:
        return not self.code

    @property
    def person(self) -> tuple[str, str]:
        """The same for all of one person's pages."""
        return self.code, self.key


class OpenActivity:
    """An activity, with the visitors who are at it. It runs while they have it in view."""

    def __init__(self, activity: Activity, origin: str) -> None:
        """`origin` is the address to keep if the activity has none of its own."""
        self.activity, self._origin, self.key = activity, origin, secrets.token_hex(6)
        self.holder: tuple[str, str] | None = None
        """The person whose own it is. A series between friends has none."""
        self.is_a_detour = False
        """Whether leaving this game leads back to where it was begun, and not to the menu."""
        self.series: tuple[str, int] | None = None
        """For a review of a game with a friend, the series' code and that game's number in it."""
        self.seats: dict[Visitor, int | None] = {}
        """Only between friends does a visitor have a seat of their own."""
        self._present: dict[int | None, list[Visitor]] = {}
        self._acts: Counter[int | None] = Counter()
        self._version, self._position = activity.version, activity.position
        view = activity.view(None)
        self._is_a_duel = len(view.seats) > 1 and not view.review
        self._has_turns = self._is_a_duel and any(seat.is_human for seat in view.seats)

    @property
    def address(self) -> str:
        return self._origin if self.series else self.activity.address or self._origin

    def add_visitor(self, visitor: Visitor, seat: int | None) -> None:
        self.seats[visitor] = seat
        self.check_who_is_here()

    def remove_visitor(self, visitor: Visitor) -> None:
        self.seats.pop(visitor, None)
        self.check_who_is_here()
        if not self.seats:
            self.activity.release()

    def check_who_is_here(self) -> None:
        """Someone is away if their screen is hidden, or if they fall silent in a timed game.

        If that is the player to move, their clock goes back to when they were last heard from.
        """
        now, timed, before = self.activity.context.clock(), self._timed_game, self._present
        self._present = {}
        for visitor, seat in self.seats.items():
            if visitor.is_visible and not (timed and now - visitor.last_heard > SILENCE_SECONDS):
                self._present.setdefault(seat, []).append(visitor)
        if timed:
            mover = timed.record.mover if isinstance(timed, FriendSeries) else None
            pages = self._present.get(mover) or before.get(mover, [])
            timed.unheard_seconds = now - max((page.last_heard for page in pages), default=now)
            if mover in before and mover not in self._present:
                timed.give_back_time(timed.unheard_seconds)
        if self._present.keys() != before.keys():
            self.activity.set_present_seats(self._present.keys())
        self.wake_if_changed()

    def view(self, visitor: Visitor) -> View:
        return self.activity.view(self._seat_of(visitor))

    def stamp(self, visitor: Visitor) -> str:
        """It changes with each action of this seat's, and in a duel, with each position.

        Where the board moves by itself, the position is left out, or Pause could never be pressed.
        """
        position = self.activity.position if self._has_turns else ""
        return f"{self.key}.{self._acts[self.seats[visitor]]}.{position}"

    def act(self, visitor: Visitor, text: str, stamp: str | None) -> Result:
        if stamp is not None and stamp != self.stamp(visitor):
            raise LateError("that came too late, as the game had moved on")
        destination = self.activity.act(self._seat_of(visitor), text)
        self._acts[self.seats[visitor]] += 1
        self._hold_for_a_falling_disc()
        self.wake_if_changed()
        return destination

    def tick(self) -> float | None:
        self.check_who_is_here()
        try:
            due = self.activity.tick()
            if self._hold_for_a_falling_disc():
                due = self.activity.tick()
        finally:
            self.wake_if_changed()
        return min(due, 1.0) if due and self._timed_game else due

    def wake_if_changed(self) -> None:
        if self.activity.version != self._version:
            self._version = self.activity.version
            self.wake()

    def wake(self) -> None:
        for visitor in self.seats:
            visitor.wake()

    @property
    def _timed_game(self) -> Play | None:
        """The game, if it has a turn limit and is played over a network."""
        play = self.activity
        is_timed = isinstance(play, Play) and play.record.game.turn_limit and play.context.is_remote
        return play if isinstance(play, Play) and is_timed else None

    def _seat_of(self, visitor: Visitor) -> int | None:
        is_apart = isinstance(self.activity, WithAFriend)
        return self.seats[visitor] if is_apart else self.activity.local_seat

    def _hold_for_a_falling_disc(self) -> bool:
        """The window sends `Animating`. From a page, that message would come too late."""
        activity, context = self.activity, self.activity.context
        has_moved, self._position = activity.position != self._position, activity.position
        is_animated = context.is_page and context.preference("animation", True)
        if not (has_moved and is_animated and self._is_a_duel) or isinstance(activity, WithAFriend):
            return False
        if is_falling := activity.view(None).board.last_move is not None:
            activity.hold(_DROP_SECONDS)
        return is_falling


class Registry:
    def __init__(self, context: AppContext) -> None:
        self.context = context
        self.visitors: set[Visitor] = set()
        self._series: dict[str, OpenActivity] = {}
        self._private: dict[str, OpenActivity] = {}
        """By key, with the one that was used longest ago first."""

    def hand_out_notices(self) -> None:
        """Warnings go to every window or page of the owner's, and wait if none is in view. The
        terminal has printed them already."""
        owners = [visitor for visitor in self.visitors if visitor.is_owner and visitor.is_visible]
        while owners and self.context.is_graphical and self.context.notices:
            notice = self.context.notices.popleft()
            for owner in owners:
                owner.notices.append(notice)
                owner.wake()

    def check_for_a_free_solver(self, wanted_by: OpenActivity | None = None) -> None:
        others = (other for other in self._private.values() if other is not wanted_by)
        if sum(other.activity.is_busy for other in others) >= MOST_SOLVERS:
            raise InputError(f"{MOST_SOLVERS} solvers are at work, the limit: try again soon")

    # One person's own games and reviews.

    def add(self, visitor: Visitor, activity: Activity, origin: str) -> OpenActivity:
        """To make room, the oldest one that nobody is at is dropped. Its game is in the file."""
        saved = activity.record.saved if isinstance(activity, Play) else None
        if saved and (already_open := self.playing(visitor, saved.id)):
            return already_open
        most = MOST_OPEN_FOR_THE_OWNER if visitor.is_owner else MOST_OPEN_FOR_A_GUEST
        self._make_room(most, lambda holder: holder == visitor.person)
        if not visitor.is_owner:
            self._make_room(MOST_OPEN_FOR_ALL_GUESTS, lambda holder: holder != ("", ""))
        opened = OpenActivity(activity, origin)
        opened.holder, self._private[opened.key] = visitor.person, opened
        return opened

    def find(self, visitor: Visitor, key: str) -> OpenActivity | None:
        if not (found := self._private.get(key)) or found.holder != visitor.person:
            return None
        self._private[key] = self._private.pop(key)
        return found

    def playing(self, visitor: Visitor, number: int) -> OpenActivity | None:
        """Where this saved game is open to be played, if it is."""
        for key, opened in self._private.items():
            saved = opened.activity.record.saved if isinstance(opened.activity, Play) else None
            if saved and saved.id == number:
                return self.find(visitor, key)
        return None

    def remove(self, opened: OpenActivity) -> None:
        self._private.pop(opened.key, None)

    def _make_room(self, most: int, counts: Callable[[object], bool]) -> None:
        counted = [opened for opened in self._private.values() if counts(opened.holder)]
        if len(counted) >= most:
            if not (idle := next((opened for opened in counted if not opened.seats), None)):
                raise InputError(f"{most} games and reviews are open, the limit: leave one first")
            self.remove(idle)

    # Series with friends.

    def series(self, code: str) -> tuple[OpenActivity, WithAFriend]:
        if code not in self._series:
            if not (invitations := self.context.store.invitations(code)):
                raise ClosedInvitationError
            self._open_series(invitations[0])
        opened = self._series[code]
        assert isinstance(opened.activity, WithAFriend)
        return opened, opened.activity

    def is_open(self, code: str) -> bool:
        return code in self._series or bool(self.context.store.invitations(code))

    def invite(self, kind: str, settings: dict[str, Any]) -> WithAFriend:
        if max(len(self._series), len(self.context.store.invitations())) >= MOST_INVITATIONS:
            raise InputError(f"{MOST_INVITATIONS} invitations are open, the limit: end one")
        self.context.store.save_invitation(invitation := new_invitation(kind, settings))
        return self._open_series(invitation)

    def _open_series(self, invitation: Invitation) -> WithAFriend:
        if "race" in invitation.settings:
            from solvecade.app.games.mines.race import Race

            series: WithAFriend = Race(self.context, invitation)
        else:
            series = FriendSeries(self.context, invitation)
        self._series[invitation.code] = OpenActivity(series, series.address)
        return series

    def end_series(self, code: str) -> None:
        if ended := self._series.pop(code, None):
            ended.activity.close()
            ended.wake()
        self.context.store.close_invitation(code)

    def seat_in_series(self, visitor: Visitor, code: str) -> int | None:
        return HOST if visitor.is_owner else self.series(code)[1].seat_of(visitor.key)
