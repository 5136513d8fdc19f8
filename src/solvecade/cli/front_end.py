"""Opening the saved games, the window or the terminal. Each is imported only when it is needed."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from solvecade.cli.common import warn

if TYPE_CHECKING:
    from solvecade.play.saving.store import Store
    from solvecade.terminal.console import Console
    from solvecade.window.app import App

_SIGNS_OF_A_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def open_store() -> contextlib.closing["Store"]:
    from solvecade.play.saving.store import Store

    return contextlib.closing(Store())


def open_window(
    store: "Store", begin: Callable[["App"], None] | None = None, seed: int | None = None
) -> bool:
    """Run the window until it is closed. `begin` may lead on from its menu.

    If there can't be a window, say so, and give False.
    """
    if sys.platform in ("win32", "darwin") or any(map(os.environ.get, _SIGNS_OF_A_DISPLAY)):
        from solvecade.window.launch import launch

        if launch(store, begin, seed):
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


def play(
    window: bool,
    seed: int | None,
    in_window: Callable[["App"], None],
    in_terminal: Callable[["Console", "Store"], None],
) -> None:
    """Play in the window if that is wanted and can be had, and else in the terminal."""
    with open_store() as store:
        if not (window and open_window(store, in_window, seed)):
            with terminal_session() as console:
                in_terminal(console, store)
