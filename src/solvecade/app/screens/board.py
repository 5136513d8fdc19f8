"""The screens that have a board: a person's own game or review, and a series with a friend."""

import functools
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from solvecade.app.activities.activity import AskForText
from solvecade.app.activities.invitation import GUEST
from solvecade.app.activities.play import Play
from solvecade.app.controls import Command, Effect, Remark
from solvecade.app.messages import Back, Press
from solvecade.app.names import LONGEST_FRIENDS_NAME
from solvecade.app.options import Option
from solvecade.app.registry import LateError, OpenActivity, Visitor
from solvecade.app.screen import Download, Fields, Invited, Screen, SeriesView, ShareLink, Submit
from solvecade.app.screens.route import UNSAVED, ErrorScreen, Redirect, Route, follow
from solvecade.app.view import View
from solvecade.core.errors import InputError

_NAME = Option("name", "Your name", "", longest=LONGEST_FRIENDS_NAME)
_JOIN = Command("join", "Take the seat", icon="play", is_primary=True)
_SAVE = Command("save", "Save", "return", icon="tick", is_primary=True)
_OPEN_UP = Command("open-up", "Open to the local network", is_primary=True)
_UNREACHABLE = Remark(
    "No other device can reach this yet",
    "Solvecade listens only on this computer. Open it to your local network, and a phone or "
    "computer on the same Wi-Fi can join. That connection is not encrypted.",
)
_END_SERIES = Command(
    "close",
    "End series",
    icon="cross",
    question=Remark("End this series?", "Its link stops working. The games stay in the history."),
    confirm_label="End it",
)
_FREE_THE_SEAT = Command(
    "free",
    "Free the seat",
    icon="friend",
    question=Remark(
        "Free your friend's seat?",
        "Do this if they have changed browser or lost their cookies. The next person to open the "
        "link takes the seat, and the game goes on where it is.",
    ),
)


class BoardScreen(Route):
    """It shows an open activity, and passes on to it every command that is not the route's own."""

    def __init__(self, visitor: Visitor, opened: OpenActivity) -> None:
        super().__init__(visitor, opened.address)
        self.opened, self.key = opened, opened.key
        self._view: View | None = None
        self._why_gone: InputError | None = None
        self._download: tuple[Download, object] | None = None
        """A file that has been asked for, with the version of the screen that it comes with."""

    @property
    def series_code(self) -> str:
        """The code of the series with a friend that it belongs to, if any."""
        return ""

    @property
    def version(self) -> object:
        return self.opened.activity.version

    def describe(self) -> Screen:
        view, self.address = self.opened.view(self.visitor), self.opened.address
        self._view = view = replace(view, commands=tuple(self._with_whole_links(view.commands)))
        download, version = self._download or (None, None)
        return Screen(
            title=view.title,
            view=view,
            download=download if download and version == self.version else None,
            takes_paste=any(command.effect is Effect.PASTE for command in view.commands),
            stamp=self.opened.stamp(self.visitor),
        )

    def _with_whole_links(self, commands: Iterable[Command]) -> Iterator[Command]:
        """With no site, a link leads into the owner's arcade, and wouldn't open for a guest."""
        for command in commands:
            if command.effect is Effect.COPY_LINK and (site := self.context.site_url):
                yield replace(command, effect=Effect.COPY, text=f"{site}#{command.text}")
            elif command.effect is not Effect.COPY_LINK or self.visitor.is_owner:
                yield command

    def press(self, message: Press) -> Redirect:
        if message.name in self._handlers:
            return super().press(message)
        if self._reload():
            raise LateError("this game has been played on elsewhere, so look at it again")
        if self._why_gone:
            return None
        command = self._view.command(message.name) if self._view else None
        starts_a_solver = command and command.uses_solver and not command.is_on
        if starts_a_solver and not self.opened.activity.is_busy:
            self.registry.check_for_a_free_solver()
        destination = self.opened.act(self.visitor, message.name, message.stamp)
        if isinstance(destination, Download):
            self._download = destination, self.version
            return None
        if isinstance(destination, AskForText):
            return _TextForm(self.visitor, destination)
        return follow(command) if command and command.effect is not Effect.PRESS else destination

    def leave(self) -> None:
        self.opened.remove_visitor(self.visitor)

    def check_presence(self) -> None:
        self.opened.check_who_is_here()

    def reload(self) -> None:
        self._reload()

    def hold(self, seconds: float) -> None:
        self.opened.activity.hold(seconds)

    def wait(self, seconds: float) -> None:
        self.opened.activity.wait(seconds)

    def tick(self) -> float | None:
        return self.opened.tick()

    def forced_redirect(self) -> Redirect:
        return ErrorScreen(self.visitor, self.address, self._why_gone) if self._why_gone else None

    def _reload(self) -> bool:
        """It says whether another copy of the program had made moves."""
        try:
            has_moved_on = self.opened.activity.reload()
        except InputError as error:
            self.registry.remove(self.opened)
            self._why_gone = error
            return False
        self.opened.wake_if_changed()
        return has_moved_on


class _TextForm(Route):
    def __init__(self, visitor: Visitor, asked: AskForText) -> None:
        super().__init__(visitor, UNSAVED)
        self._asked, self._text = asked, asked.option.default

    def describe(self) -> Screen:
        option = self._asked.option
        field = self.field(option, self._text, functools.partial(setattr, self, "_text"))
        submit = Submit(Remark("", option.about), self.command(_SAVE, self._save))
        return Screen(
            title=self._asked.title, blocks=(Fields((replace(field, takes_focus=True),)), submit)
        )

    def _save(self) -> Back:
        self._asked.take(self._text)
        return Back()


class OwnBoard(BoardScreen):
    """A player who is reviewing a game with a friend keeps their seat, and is sent back to the
    series when the rematch starts."""

    def __init__(self, visitor: Visitor, opened: OpenActivity) -> None:
        super().__init__(visitor, opened)
        self._series = self.registry.series(self.series_code) if opened.series else None

    @property
    def series_code(self) -> str:
        return self.opened.series[0] if self.opened.series else ""

    @property
    def version(self) -> object:
        return super().version, self._series and self._series[1].version

    def describe(self) -> Screen:
        if not self._series:
            return super().describe()
        opened, series = self._series
        seat = opened.seats[self.visitor]
        own = SeriesView(seat=seat, request=series.describe_request(seat), is_reviewing=True)
        return replace(super().describe(), series=own)

    def enter(self) -> None:
        self.reload()
        if self._series:
            seat = self.registry.seat_in_series(self.visitor, self.series_code)
            self._series[0].add_visitor(self.visitor, seat)
        self.opened.add_visitor(self.visitor, None)
        if not isinstance(self.opened.activity, Play) and self.opened.activity.is_busy:
            self.registry.check_for_a_free_solver(self.opened)

    def leave(self) -> None:
        super().leave()
        if self._series:
            self._series[0].remove_visitor(self.visitor)

    def check_presence(self) -> None:
        super().check_presence()
        if self._series:
            self._series[0].check_who_is_here()

    def forced_redirect(self) -> Redirect:
        if self._series:
            code, series = self.series_code, self._series[1]
            if not self.registry.is_open(code) or self.opened.series != (code, series.number):
                return series.address
        return super().forced_redirect()


class SeriesScreen(BoardScreen):
    """While the guest's seat is free, the owner sees the link to send, and others can take it."""

    def __init__(self, visitor: Visitor, code: str) -> None:
        opened, self._series = visitor.registry.series(code)
        super().__init__(visitor, opened)
        self._name = ""

    @property
    def series_code(self) -> str:
        return self._series.invitation.code

    def describe(self) -> Screen:
        screen, series, is_owner = super().describe(), self._series, self.visitor.is_owner
        assert screen.view
        tools = (self.command(_END_SERIES, self._end),) if is_owner else ()
        share = self._share_link() if is_owner else None
        if series.is_seat_free:
            if share:
                return Screen(title="Invite a friend", tools=tools, blocks=(share,))
            return Screen(title="An invitation", blocks=(self._invited(screen.view),))
        seat = self.opened.seats[self.visitor]
        own = SeriesView(
            seat=seat,
            request=series.describe_request(seat),
            share=share,
            is_guest_awaited=GUEST not in self.opened.seats.values(),
        )
        return replace(screen, tools=tools, series=own)

    def enter(self) -> None:
        self.opened.add_visitor(
            self.visitor, self.registry.seat_in_series(self.visitor, self.series_code)
        )

    def forced_redirect(self) -> Redirect:
        is_open = self.registry.is_open(self.series_code)
        return super().forced_redirect() if is_open else self.address

    def _share_link(self) -> ShareLink:
        network, path = self.context.network, f"join?code={self.series_code}"
        assert network
        is_taken = not self._series.is_seat_free
        return ShareLink(
            terms=self._series.terms,
            links=tuple((url + path, _qr_code(url + path)) for url in network.outside_urls),
            local_link=network.url + path,
            unreachable=_UNREACHABLE,
            open_up=self.command(_OPEN_UP, self._open_up),
            free_seat=self.command(_FREE_THE_SEAT, self._free_the_seat) if is_taken else None,
        )

    def _invited(self, view: View) -> Invited:
        host, guest = (seat.name for seat in view.seats)
        needs_a_name = self._series.needs_a_name
        name = self.field(_NAME, self._name, functools.partial(setattr, self, "_name"))
        return Invited(
            host=host,
            words="invites you to a game" if needs_a_name else f"invites you to play on as {guest}",
            terms=self._series.terms,
            colours=tuple(seat.colour for seat in view.seats),
            name=name if needs_a_name else None,
            join=self.command(_JOIN, self._join),
        )

    def _join(self) -> None:
        if not self.visitor.key:
            raise InputError("a seat needs a cookie, which this browser doesn't keep")
        self._series.join(self.visitor.key, self._name)
        self._seat_everyone_again()

    def _free_the_seat(self) -> None:
        self._series.free_the_seat()
        self._seat_everyone_again()

    def _seat_everyone_again(self) -> None:
        """The guest may have the link open on more than one page."""
        for visitor in list(self.opened.seats):
            self.opened.add_visitor(
                visitor, self.registry.seat_in_series(visitor, self.series_code)
            )

    def _open_up(self) -> None:
        assert self.context.network
        self.context.network.open_to_the_network()
        self._series.version += 1
        self.opened.wake_if_changed()

    def _end(self) -> str:
        self.registry.end_series(self.series_code)
        return ""


@functools.lru_cache(maxsize=1024)
def _qr_code(url: str) -> tuple[str, ...]:
    import segno

    return tuple("".join(map(str, row)) for row in segno.make_qr(url, mask=0).matrix)
