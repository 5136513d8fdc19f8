"""One person's way through the arcade: a message goes in, and a screen comes out.

The window, the terminal and the server each host sessions in the same way:

    session = Session(Registry(context))
    screen = session.handle(Go(""))             # The menu.
    screen = session.handle(Press("new/hanoi"))
    screen = session.handle(Tick())             # After each message, and when `next_tick` says.
"""

import contextlib
from collections.abc import Callable, Iterator
from threading import Event

from msgspec.structs import replace

from solvecade.app.activities.activity import Activity, PlayOn
from solvecade.app.activities.play import Play
from solvecade.app.catalog import GAMES
from solvecade.app.context import AppContext
from solvecade.app.form import Form
from solvecade.app.links import LONGEST_ADDRESS
from solvecade.app.messages import (
    Animating,
    Back,
    Go,
    Message,
    OpenFile,
    Paste,
    Press,
    Resize,
    SetField,
    Tick,
    Visible,
)
from solvecade.app.registry import Registry, Visitor
from solvecade.app.routes import ROUTES
from solvecade.app.screen import Location, Screen
from solvecade.app.screens.board import BoardScreen, OwnBoard, SeriesScreen
from solvecade.app.screens.pasting import open_brought
from solvecade.app.screens.route import (
    UNSAVED,
    ErrorScreen,
    Later,
    LoadingScreen,
    Redirect,
    Route,
    split_address,
)
from solvecade.app.screens.settings import preferences_of
from solvecade.app.tasks import POLL_SECONDS, BackgroundTasks
from solvecade.core.errors import InputError, SolvecadeError, quote

_LOADING = "loading"
_LONGEST_WAY_BACK = 50
_SECONDS_TO_FINISH_A_SCREEN = 0.1


class Session:
    """A guest's session has the invitation's `code` and their browser's `key`.

    `wake` is called when another session has changed what this one shows.
    """

    def __init__(
        self,
        registry: Registry,
        code: str = "",
        key: str = "",
        wake: Callable[[], None] = lambda: None,
    ) -> None:
        self.context, self.visitor = registry.context, Visitor(registry, code, key, wake)
        self.routes = dict(ROUTES)
        """A host may add addresses of its own."""
        self.next_tick: float | None = None
        """The seconds after the last `Tick` at which the next is needed, if one is."""
        self._route: Route = LoadingScreen(self.visitor, "")
        self._way_back: list[Go] = []
        """The way back: the screens between the menu and this one."""
        self._tasks = BackgroundTasks(self.context.start_job)
        self._location = Location()
        self._screen: Screen | None = None
        self._version, self._route_version = 0, self._route.version
        registry.visitors.add(self.visitor)

    def handle(self, message: Message) -> Screen:
        """A message that is refused raises `SolvecadeError` with the reason, and changes nothing.

        So does a `Tick` that collects a job which has failed.
        """
        if isinstance(message, Tick):
            self._tick()
        else:
            self._route.check_presence()  # They may have been silent for too long before this.
            self.visitor.last_heard = self.context.clock()
            self._route.check_presence()
            self._follow_any_forced_redirect()
            self._take(message)
        self._follow_any_forced_redirect()
        return self.screen

    @property
    def screen(self) -> Screen:
        """It is the same object for as long as nothing on it has changed."""
        last, route, has_changed = self._screen, self._route, self._has_changed
        clock = last.view.clock if last and last.view else None
        if last and not has_changed and not (clock and clock.is_running):
            return last
        self._version += has_changed
        self._route_version, route.is_loading = route.version, bool(self._tasks.running)
        screen = route.screen()
        self._screen = replace(
            screen,
            version=self._version,
            location=replace(
                self._location, address=route.address, key=route.key, back_label=self._back_label
            ),
            preferences=preferences_of(self.context, self.visitor.is_owner),
            is_owner=self.visitor.is_owner,
            is_loading=route.is_loading,
        )
        return self._screen

    def show(self, activity: Activity) -> Screen:
        """Go straight to an activity that a command has made."""
        self.visitor.last_heard = self.context.clock()
        self._redirect(activity, UNSAVED)
        return self.screen

    def take_notices(self) -> list[str]:
        """Messages to show for a while. Each is given once."""
        self.visitor.registry.hand_out_notices()
        notices, self.visitor.notices = self.visitor.notices, []
        return notices

    def wait(self, seconds: float) -> None:
        """Block until a job has a result for the next `Tick`, or for at most so many seconds."""
        (self._tasks if self._tasks.running else self._route).wait(seconds)

    def close(self) -> None:
        self._tasks.cancel_all()
        self._route.leave()
        self.visitor.registry.visitors.discard(self.visitor)

    # Messages.

    def _take(self, message: Message) -> None:
        route, visitor = self._route, self.visitor
        match message:
            case Visible(is_visible):
                if is_visible:
                    route.reload()
                if is_visible != visitor.is_visible:
                    visitor.is_visible, self._screen = is_visible, None
                    route.check_presence()
            case Animating(seconds):
                route.hold(seconds)
            case Resize(rows):
                visitor.rows_per_page, self._screen = max(1, rows), None
            case Go():
                self._go_to_address(message)
            case Back():
                self._go_back()
            case Press() | SetField() | Paste() | OpenFile():
                self._take_input(message)

    def _take_input(self, message: Press | SetField | Paste | OpenFile) -> None:
        """Any input cancels a screen that is still loading."""
        route = self._route
        if self._has_changed:
            route.screen()  # Describing a screen registers its commands and fields.
        self._screen = None
        if not isinstance(route, LoadingScreen):
            self._tasks.cancel_all()
        if isinstance(message, SetField):
            route.set_field(message)
        elif isinstance(message, Press):
            origin = route.address if isinstance(route, BoardScreen) else UNSAVED
            self._redirect(route.press(message), origin)
        else:
            self._redirect(open_brought(route, message), UNSAVED)

    def _tick(self) -> None:
        self.next_tick = POLL_SECONDS  # If a job has failed, there may be more to collect.
        if self._tasks.running:
            self._collect_the_loaded_screen()
        due = self._route.tick()
        self.next_tick = POLL_SECONDS if self._tasks.running else due

    def _collect_the_loaded_screen(self) -> None:
        try:
            self._tasks.collect()
        except SolvecadeError as error:
            if not isinstance(self._route, LoadingScreen):
                raise
            self._switch_to(ErrorScreen(self.visitor, self._route.address, error), False)
        finally:
            if not self._tasks.running:
                self._screen = None

    # Going from one screen to another.

    def _go_to_address(self, to: Go) -> None:
        """An address that leads nowhere shows why, as it is in the address bar by now."""
        head = split_address(to.address)[0]
        for depth, earlier in enumerate(self._way_back):
            if earlier.key == to.key and (to.key or split_address(earlier.address)[0] == head):
                del self._way_back[depth:]
                break
        else:
            self._add_to_the_way_back(to.address)
        self._switch_to(LoadingScreen(self.visitor, to.address), False)
        try:
            self._redirect(self._find(to), to.address, adds_to_history=False)
        except SolvecadeError as error:
            self._switch_to(ErrorScreen(self.visitor, to.address, error), False)

    def _go_back(self) -> None:
        self._go_to_address(self._way_back[-1] if self._way_back else Go(""))

    def _follow_any_forced_redirect(self) -> None:
        match self._route.forced_redirect():
            case str(address):
                self._switch_to(LoadingScreen(self.visitor, address), False)
                self._go_to_address(Go(address))
            case Route() as route:
                self._switch_to(route, False)

    def _find(self, to: Go) -> Redirect:
        """Find what is at an address. A guest can reach only their own series."""
        visitor, registry = self.visitor, self.visitor.registry
        if len(to.address) > LONGEST_ADDRESS:
            raise InputError(f"this link is past the limit of {LONGEST_ADDRESS:,} characters")
        opened = registry.find(visitor, to.key)
        if opened and (not opened.series or registry.is_open(opened.series[0])):
            return OwnBoard(visitor, opened)
        if not visitor.is_owner:
            if to.address not in ("", f"friend/{visitor.code}"):
                raise InputError("an invitation is for one series, and nothing else")
            return SeriesScreen(visitor, visitor.code)
        head = split_address(to.address)[0]
        if head not in self.routes:
            raise InputError(f"there is no page {quote(to.address)}")
        # A game that was open is gone after a restart. Its clock must not start by surprise.
        is_reopened = head == "game" and to.key
        return self.routes[head](visitor, f"{to.address}?paused=1" if is_reopened else to.address)

    def _redirect(self, to: Redirect, origin: str, adds_to_history: bool = True) -> None:
        """`origin` is the address for an activity that has none of its own."""
        match to:
            case str(address):
                self._redirect(self._find(Go(address)), address, adds_to_history)
            case Later(job):
                self._tasks.start(
                    _LOADING, job, lambda to: self._redirect(to, origin, adds_to_history)
                )
            case Back():
                self._go_back()
            case PlayOn(record):
                self._go_on_to(self._board_for(Play(self.context, record), origin, True), True)
            case Activity():
                self._go_on_to(self._board_for(to, origin, False), adds_to_history)
            case Route():
                self._go_on_to(to, adds_to_history)

    def _board_for(self, activity: Activity, origin: str, is_a_detour: bool) -> OwnBoard:
        registry, route = self.visitor.registry, self._route
        opened = registry.add(self.visitor, activity, origin)
        opened.is_a_detour = is_a_detour
        if isinstance(route, BoardScreen) and origin != UNSAVED and (code := route.series_code):
            opened.series = code, registry.series(code)[1].number
        return OwnBoard(self.visitor, opened)

    def _go_on_to(self, route: Route, adds_to_history: bool) -> None:
        """From a game that is being played, the way back leads straight to the menu."""
        is_a_game = isinstance(route, BoardScreen) and isinstance(route.opened.activity, Play)
        if isinstance(route, BoardScreen) and is_a_game and not route.opened.is_a_detour:
            self._way_back.clear()
        elif adds_to_history:
            self._add_to_the_way_back(route.address)
        self._switch_to(route, adds_to_history)

    def _add_to_the_way_back(self, next_address: str) -> None:
        """Remember the screen that is being left, unless the next is only another page of it."""
        route = self._route
        head = split_address(route.address)[0]
        is_a_page = split_address(next_address)[0] == head
        is_a_stop = route.key or not (is_a_page or head in ("", UNSAVED))
        if is_a_stop and not isinstance(route, LoadingScreen | ErrorScreen):
            self._way_back = [*self._way_back[-_LONGEST_WAY_BACK:], Go(route.address, route.key)]
        if next_address == "":
            self._way_back.clear()

    def _switch_to(self, route: Route, adds_to_history: bool) -> None:
        self._tasks.cancel_all()
        self._route.leave()
        self._route, self._screen = route, None
        self._location = Location(visit=self._location.visit + 1, adds_to_history=adds_to_history)
        try:
            route.enter()
        except SolvecadeError as error:
            self._switch_to(ErrorScreen(self.visitor, route.address, error), adds_to_history)

    @property
    def _has_changed(self) -> bool:
        return self._screen is None or self._route.version != self._route_version

    @property
    def _back_label(self) -> str:
        route = self._route
        if self.visitor.is_owner:
            return "Back" if self._way_back else "Menu" if route.address else ""
        is_final = isinstance(route, ErrorScreen) and route.is_final
        return "" if is_final or isinstance(route, SeriesScreen) else "Back"


def warm_up(context: AppContext) -> None:
    """Start compiling the solver for the first game on the menu, so that its first move needn't
    wait. A host calls this once its first screen is showing."""

    def compile_it(stop: Event) -> Iterator[None]:
        stop.wait(_SECONDS_TO_FINISH_A_SCREEN)
        game_type = GAMES[0].type
        with contextlib.suppress(SolvecadeError):  # The game that needs it will say what is wrong.
            game_type.warm_up(Form(context, GAMES[0].kind, game_type.OPTIONS).chosen)
        yield

    with contextlib.suppress(SolvecadeError):
        context.start_job(compile_it)


def check_file(name: str, size: int, start: bytes) -> None:
    """Refuse a file that `OpenFile` would, when a host has taken in only the start of it."""
    from solvecade.app.screens.pasting import kind_of_file

    kind_of_file(name, size, start)
