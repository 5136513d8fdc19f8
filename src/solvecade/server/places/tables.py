"""The places with a board: a person's own table, and a series between friends."""

import functools

import segno

from solvecade.core.errors import InputError
from solvecade.looks.shapes import icon_of
from solvecade.app import wording
from solvecade.app.activities.friends import GUEST, LONGEST_NAME
from solvecade.app.activities.play import Play
from solvecade.app.view import Remark, View
from solvecade.server.hall import Hall, Holding
from solvecade.server.messages import Act, Join, Message
from solvecade.server.places.place import Fields, Onward, Place
from solvecade.server.table import Table, Visitor

_CLOSING = Remark("End this series?", "Its link stops working. The games stay in the history.")


class AtTable(Place):
    code = ""
    """That of the invitation that it belongs to, if any."""

    def __init__(self, hall: Hall, visitor: Visitor, table: Table) -> None:
        super().__init__(hall, visitor, table.address)
        self.table, self._for_a_solver = table, set[str]()
        """The actions on the screen that would set one to work."""

    def show(self) -> Fields:
        view = self.table.view(self.visitor)
        self._for_a_solver = {a.name for a in view.actions if a.thinks and not a.is_on}
        if isinstance(self.table.activity, Play) and self.address.startswith(("play/", "game/")):
            self.address = f"game/{view.saved_as}" if view.saved_as else f"play/{view.game}"
            self.table.address = self.address
        return vars(view) | {
            "screen": self._screen(view),
            "actions": [vars(action) | {"icon": icon_of(action)} for action in view.actions],
            "table": self.table.key,
            "at": self.table.stamp(self.visitor),
            "refused": wording.REFUSED,
            "more": (wording.MORE, wording.PLAY_ON),
        }

    async def take(self, message: Message) -> Onward:
        if not isinstance(message, Act):
            return await super().take(message)
        if message.action in self._for_a_solver and not self.table.activity.is_busy:
            self.hall.check_for_a_solver()
        return self.table.act(self.visitor, message.action, message.at)

    def _screen(self, view: View) -> str:
        name = self.table.activity.SCREEN
        screens = {"play": ("solo", "duel"), "review": ("replay", "review")}.get(name, (name, name))
        return screens[len(view.seats) > 1]


class OwnTable(AtTable):
    """One who looks back on a game with a friend keeps their seat, and is called to the next."""

    def __init__(self, hall: Hall, visitor: Visitor, holding: Holding) -> None:
        super().__init__(hall, visitor, holding.table)
        self.code, self._number = holding.code, holding.number
        self._series = hall.series(self.code) if self.code else None

    async def enter(self) -> None:
        if self._series:
            self._series[0].sit(self.visitor, self.hall.seat_of(self.visitor, self.code))
        self.table.sit(self.visitor, None)
        if not isinstance(self.table.activity, Play) and self.table.activity.is_busy:
            self.hall.check_for_a_solver(self.table)

    def leave(self) -> None:
        self.table.stand(self.visitor)
        if self._series:
            self._series[0].stand(self.visitor)

    def look(self) -> None:
        self.table.attend()

    def show(self) -> Fields:
        if not self._series:
            return super().show()
        table, friends = self._series
        request = friends.request_in_words(table.seats[self.visitor])
        return super().show() | {"request": request, "series": table.address}

    def onward(self) -> Onward:
        if not self._series:
            return None
        is_current = self.hall.is_open(self.code) and self._series[1].number == self._number
        return None if is_current else f"friend/{self.code}"


class WithAFriend(AtTable):
    def __init__(self, hall: Hall, visitor: Visitor, code: str) -> None:
        table, self._friends = hall.series(code)
        super().__init__(hall, visitor, table)
        self.code = code

    async def enter(self) -> None:
        self.table.sit(self.visitor, self.hall.seat_of(self.visitor, self.code))

    def leave(self) -> None:
        self.table.stand(self.visitor)

    def onward(self) -> Onward:
        return None if self.hall.is_open(self.code) else self.address

    def show(self) -> Fields:
        fields = super().show() | {"seat": self.table.seats[self.visitor]}
        if self.visitor.is_owner:
            links = [f"{url}join?code={self.code}" for url in self.hall.addresses.outside_urls]
            fields["invitation"] = {
                "links": [(link, _qr_code(link)) for link in links],
                "local": f"{self.hall.addresses.url}join?code={self.code}",
                "is_awaited": GUEST not in self.table.seats.values(),
                "closing": _CLOSING,
            }
        if self._friends.is_waiting:
            screen = "invite" if self.visitor.is_owner else "join"
            return fields | {"screen": screen, "longest": LONGEST_NAME}
        return fields

    async def take(self, message: Message) -> Onward:
        match message:
            case Join(name=name) if not self.visitor.is_owner:
                self._join(name)
            case Act(action="open-up") if self.visitor.is_owner:
                self.hall.open_to_the_network()
                self.table.wake()
            case Act(action="close") if self.visitor.is_owner:
                self.hall.close(self.code)
                return ""
            case _:
                return await super().take(message)
        return None

    def _join(self, name: str) -> None:
        """The guest may have the link open on more than one page."""
        if not self.visitor.key:
            raise InputError("a seat needs a cookie, which this browser doesn't keep")
        self._friends.join(self.visitor.key, name)
        for visitor in [*self.table.seats]:
            self.table.sit(visitor, self.hall.seat_of(visitor, self.code))


@functools.lru_cache(maxsize=1024)
def _qr_code(link: str) -> tuple[str, ...]:
    """Its rows, with 1 for each dark square."""
    return tuple("".join(map(str, row)) for row in segno.make_qr(link, mask=0).matrix)
