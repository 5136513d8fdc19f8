"""Opening the saved games, the window or the terminal. Each is imported only when it is needed."""

import contextlib
import functools
import os
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from solvecade.cli.common import warn
from solvecade.core.links import USUAL_PORT

if TYPE_CHECKING:
    from solvecade.app.activity import Activity
    from solvecade.app.game import Game
    from solvecade.app.room import Room
    from solvecade.terminal.console import Console
    from solvecade.server.server import Server
    from solvecade.window.app import App

PAUSE_EVERY = 5
"""The moves between pauses, when two computers play in a terminal."""

_SIGNS_OF_A_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


@contextlib.contextmanager
def open_room(seed: int | None = None) -> Iterator["Room"]:
    from solvecade.app.room import Room
    from solvecade.app.storage.store import Store

    with contextlib.closing(Store()) as store:
        yield Room(store, seed)


def has_a_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, _SIGNS_OF_A_DISPLAY))


@contextlib.contextmanager
def _browser() -> Iterator[Callable[[str], str]]:
    """It opens a place in the browser, and gives its link. The first time, it starts a server."""

    @functools.cache
    def started() -> "Server":
        from solvecade.server.addresses import Addresses, PortTakenError
        from solvecade.server.server import Server

        try:
            server = Server(Addresses(None, USUAL_PORT, None))
        except PortTakenError:
            server = Server(Addresses(None, 0, None))
        server.start()
        stack.callback(server.stop)
        return server

    def browse(place: str) -> str:
        server = started()
        server.open_a_browser(place)
        return f"{server.link(server.addresses.url)}#{place}"

    with contextlib.ExitStack() as stack:
        yield browse


def open_window(room: "Room", begin: Callable[["App"], None] | None = None) -> bool:
    """Run the window until it is closed. `begin` may lead on from its menu.

    If there can't be a window, say so, and give False.
    """
    if has_a_display():
        from solvecade.window.launch import launch

        with _browser() as browse:
            if launch(room, begin, browse):
                return True
    warn("There is no display for a window, so Solvecade runs in the terminal.")
    return False


@contextlib.contextmanager
def terminal_session(farewell: bool = True) -> Iterator["Console"]:
    from solvecade.terminal.console import Console, QuitError

    console = Console()
    try:
        with contextlib.suppress(QuitError):
            yield console
    except KeyboardInterrupt:
        console.say()
        raise
    if farewell:
        console.say("Thanks for playing.")


def show(activity: "Activity", window: bool, pause_every: int = PAUSE_EVERY) -> None:
    """In the window if that is wanted and can be had, and else in the terminal."""
    if not (window and open_window(activity.room, lambda app: app.open(activity))):
        from solvecade.terminal.prompt import run

        with terminal_session() as console:
            run(console, activity, pause_every)


def play(game: "Game[Any]", window: bool, seed: int | None, pause_every: int = PAUSE_EVERY) -> None:
    from solvecade.app.activities.play import Play
    from solvecade.app.record import Record

    if not window:
        # A player loads its solver in the background, and would slow this import down.
        import solvecade.terminal.prompt  # noqa: F401

    with open_room(seed) as room:
        show(Play(room, Record(game)), window, pause_every)
