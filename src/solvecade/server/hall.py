"""All the tables and visitors of one server, within its limits."""

from collections.abc import Callable
from typing import NamedTuple

from solvecade.core.errors import InputError
from solvecade.app.activities.friends import HOST, Friends
from solvecade.app.activities.play import Play
from solvecade.app.activity import Activity
from solvecade.app.room import Room
from solvecade.app.storage.types import SavedGame
from solvecade.app.view import Remark
from solvecade.server import limits
from solvecade.server.addresses import Addresses
from solvecade.server.table import Table, Visitor

CLOSED = Remark("This invitation is closed", "Its host has ended it, or the link is not whole.")


class ClosedError(InputError):
    pass


class Holding(NamedTuple):
    """A table that is one person's own. One that looks back on a game with a friend has the
    invitation's `code`, and that game's `number` in the series."""

    table: Table
    holder: Visitor
    code: str = ""
    number: int = 0


class Hall:
    def __init__(
        self, room: Room, addresses: Addresses, open_to_the_network: Callable[[], None]
    ) -> None:
        self.room, self.addresses, self.open_to_the_network = room, addresses, open_to_the_network
        self.visitors: set[Visitor] = set()
        self._series: dict[str, tuple[Table, Friends]] = {}
        self._holdings: dict[str, Holding] = {}
        """The one that was used longest ago comes first."""

    def admit(self, visitor: Visitor) -> None:
        """A series' watchers can't crowd out its guest, nor guests the owner."""
        alike = [other for other in self.visitors if other.is_owner == visitor.is_owner]
        most = limits.OWNERS_PAGES if visitor.is_owner else limits.GUESTS_PAGES
        if len(alike) >= most:
            raise InputError(f"the server is full, at its limit of {most} pages")
        if not visitor.is_owner:
            _, friends = self.series(visitor.code)
            party = [friends.seat_of(other.key) for other in alike if other.code == visitor.code]
            if party.count(friends.seat_of(visitor.key)) >= limits.PARTY_PAGES:
                raise InputError(f"this game is full, at its limit of {limits.PARTY_PAGES} pages")
        self.visitors.add(visitor)

    def check_for_a_solver(self, wanted_at: Table | None = None) -> None:
        others = (table for table, *_ in self._holdings.values() if table is not wanted_at)
        if sum(table.activity.is_busy for table in others) >= limits.SOLVERS:
            raise InputError(f"{limits.SOLVERS} solvers are at work, the limit: try again soon")

    # Games with friends.

    def series(self, code: str) -> tuple[Table, Friends]:
        if code not in self._series:
            if not (found := self.room.store.invitations(code)):
                raise ClosedError(CLOSED.heading.lower())
            self.host(Friends(self.room, found[0]))
        return self._series[code]

    def is_open(self, code: str) -> bool:
        return code in self._series or bool(self.room.store.invitations(code))

    def check_for_an_invitation(self) -> None:
        if max(len(self._series), len(self.room.store.invitations())) >= limits.INVITATIONS:
            raise InputError(f"{limits.INVITATIONS} invitations are open, the limit: end one")

    def host(self, friends: Friends) -> str:
        code = friends.invitation.code
        self._series[code] = Table(friends, f"friend/{code}"), friends
        return code

    def close(self, code: str) -> None:
        self.room.store.close_invitation(code)
        if closed := self._series.pop(code, None):
            closed[1].close()
            closed[0].wake()

    def seat_of(self, visitor: Visitor, code: str) -> int | None:
        return HOST if visitor.is_owner else self.series(code)[1].seat_of(visitor.key)

    # Everything else.

    def hold(
        self, visitor: Visitor, activity: Activity, address: str, code: str = "", number: int = 0
    ) -> Holding:
        """To make room, a table that nobody is at is cleared away. Its game is saved."""
        most = limits.OWNERS_TABLES if visitor.is_owner else limits.GUESTS_TABLES
        self._make_room(most, lambda holder: holder.person == visitor.person)
        if not visitor.is_owner:
            self._make_room(limits.ALL_GUESTS_TABLES, lambda holder: not holder.is_owner)
        holding = Holding(Table(activity, address), visitor, code, number)
        self._holdings[holding.table.key] = holding
        return holding

    def holding(self, visitor: Visitor, key: str) -> Holding | None:
        if not (found := self._holdings.get(key)) or found.holder.person != visitor.person:
            return None
        self._holdings[key] = self._holdings.pop(key)
        return found

    def playing(self, visitor: Visitor, saved: SavedGame) -> Holding | None:
        """The table that has this game, unless another copy of the program has played on."""
        for key, (table, *_) in self._holdings.items():
            own = table.activity.record.saved if isinstance(table.activity, Play) else None
            if own and own.stamp == saved.stamp:
                return self.holding(visitor, key)
        return None

    def _make_room(self, most: int, counts: Callable[[Visitor], bool]) -> None:
        tables = [table for table, holder, *_ in self._holdings.values() if counts(holder)]
        if len(tables) >= most:
            if not (idle := next((table for table in tables if not table.seats), None)):
                raise InputError(f"{most} games and reviews are open, the limit: leave one first")
            del self._holdings[idle.key]
