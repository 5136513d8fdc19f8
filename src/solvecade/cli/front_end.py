"""Opening the app in the window or the terminal. Each is imported only when it is needed."""

import contextlib
import functools
import os
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from solvecade.cli.common import warn
from solvecade.core.links import USUAL_PORT

if TYPE_CHECKING:
    from solvecade.app.activities.activity import Activity
    from solvecade.app.context import AppContext
    from solvecade.app.games.game import Game
    from solvecade.app.session import Session
    from solvecade.server.server import Server

Begin = Callable[["Session"], object]
"""Leads a new session on from its menu."""

PAUSE_EVERY = 5
"""The moves between pauses, when two computers play in a terminal."""

_SIGNS_OF_A_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def open_context(seed: int | None = None) -> "contextlib.AbstractContextManager[AppContext]":
    from solvecade import desktop

    return desktop.open_context(seed)


def has_a_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, _SIGNS_OF_A_DISPLAY))


def open_window(context: "AppContext", begin: Begin | None = None) -> bool:
    """Run the window until it is closed. If there can't be one, say so, and return False."""
    if has_a_display():
        from solvecade.window.launch import launch

        with _browser_for(context):
            if launch(context, begin):
                return True
    context.is_graphical = False
    warn("There is no display for a window, so Solvecade runs in the terminal.")
    return False


def open_terminal(
    context: "AppContext",
    begin: Begin | None = None,
    pause_every: int = PAUSE_EVERY,
    farewell: bool = True,
) -> None:
    from solvecade.terminal.main import run

    run(context, begin, pause_every, farewell)


def show(
    context: "AppContext", activity: "Activity", window: bool, pause_every: int = PAUSE_EVERY
) -> None:
    """Show it in the window if that is wanted and there is a display, or else in the terminal."""

    def begin(session: "Session") -> None:
        session.show(activity)

    if not (window and open_window(context, begin)):
        open_terminal(context, begin, pause_every)


def play(game: "Game[Any]", window: bool, seed: int | None, pause_every: int = PAUSE_EVERY) -> None:
    from solvecade.app.activities.play import Play
    from solvecade.app.record import Record

    if not window:
        # A computer player loads its solver in the background, which would slow this import down.
        import solvecade.terminal.main  # noqa: F401

    with open_context(seed) as context:
        show(context, Play(context, Record(game)), window, pause_every)


def play_the_daily_board(kind: str, window: bool) -> None:
    from solvecade.app.catalog import entry_of
    from solvecade.app.screens.daily import play_todays, streak_in_words
    from solvecade.core.limit import Limit

    with open_context() as context:
        show(context, play_todays(context, entry_of(kind), Limit()), window)
        print(streak_in_words(context.store, kind))


@contextlib.contextmanager
def _browser_for(context: "AppContext") -> Iterator[None]:
    """Meanwhile, the app can open an address in a browser. The first time, a server is started."""

    @functools.cache
    def running_server() -> "Server":
        from solvecade.server.addresses import Addresses, PortTakenError
        from solvecade.server.server import Server

        try:
            server = Server(Addresses(None, USUAL_PORT, None), context.store, context.seed)
        except PortTakenError:
            server = Server(Addresses(None, 0, None), context.store, context.seed)
        server.start()
        cleanup.callback(server.stop)
        return server

    def open_in_browser(address: str) -> None:
        server = running_server()
        server.open_a_browser(address)
        print(f"Solvecade is at {server.link(server.addresses.url)}#{address}", flush=True)

    with contextlib.ExitStack() as cleanup:
        context.open_in_browser = open_in_browser
        cleanup.callback(setattr, context, "open_in_browser", None)
        yield
