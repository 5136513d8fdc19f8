"""Running a session in the terminal, from its first screen until the player leaves."""

import contextlib
from collections.abc import Callable

from solvecade.app.context import AppContext
from solvecade.app.messages import Back, Go
from solvecade.app.registry import Registry
from solvecade.app.session import Session, warm_up
from solvecade.terminal import screens
from solvecade.terminal.console import Console, QuitError
from solvecade.terminal.host import BoardGoneError, Host
from solvecade.terminal.prompt import use_board


def run(
    context: AppContext, begin: Callable[[Session], object] | None, pause_every: int, farewell: bool
) -> None:
    """It starts at the menu, unless `begin` leads the session to a board."""
    console = Console()
    try:
        with contextlib.closing(Session(Registry(context))) as session:
            host = Host(console, session)
            if begin:
                begin(session)
            else:
                host.send(Go(""))
            with contextlib.suppress(QuitError):
                _show_screens(host, context, pause_every)
    except KeyboardInterrupt:
        console.say()
        raise
    if farewell:
        console.say("Thanks for playing.")


def _show_screens(host: Host, context: AppContext, pause_every: int) -> None:
    """Leaving a game ends the program. Any other board leads back to the screen before it."""
    has_shown_a_screen = False
    while True:
        if view := host.screen.view:
            may_leave = has_shown_a_screen and not view.play
            with contextlib.suppress(BoardGoneError):
                use_board(host, pause_every, may_leave)
                if not may_leave:
                    return
                host.send(Back())
        else:
            screens.print_screen(host.console, host.screen)
            if not has_shown_a_screen:
                warm_up(context)
            has_shown_a_screen = True
            screens.take_input(host)
