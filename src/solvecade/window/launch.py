"""Opening the window, and closing it again."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator

import pygame

from solvecade.app.context import AppContext
from solvecade.app.messages import Go
from solvecade.app.session import Session, warm_up
from solvecade.looks.shapes import LOGO
from solvecade.window.app import App
from solvecade.window.host import Host
from solvecade.window.toolkit import fonts, sprites
from solvecade.window.toolkit.canvas import SMALLEST

_UNSEEN_DRIVERS = ("dummy", "evdev", "offscreen")
_SWITCH_INTERVAL = 0.0005
"""While a player thinks in Python, a frame waits this long each time that it needs the GIL back."""


def launch(context: AppContext, begin: Callable[[Session], object] | None) -> bool:
    """Run until the window is closed. False means that there is no display to open it on.

    `begin` may lead on from the menu, before the first frame is drawn.
    """
    window = open_display()
    if window is None:
        return False
    with arcade(window, context) as app:
        if begin:
            begin(app.host.session)
        app.step()
        warm_up(context)
        app.run()
    return True


def open_display(size: tuple[int, int] | None = None) -> pygame.Window | None:
    # Otherwise Windows stretches the window's pixels on a scaled display, which blurs them.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    with contextlib.suppress(pygame.error):
        pygame.display.init()
        if pygame.display.get_driver() not in _UNSEEN_DRIVERS or os.environ.get("SDL_VIDEODRIVER"):
            if pygame.display.get_driver() == "x11":
                # Shared memory takes a frame faster than OpenGL, by far where that is in software.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            width, height = pygame.display.get_desktop_sizes()[0]
            scale = max(1, min(0.8 * width / SMALLEST[0], 0.75 * height / SMALLEST[1]))
            size = size or (round(SMALLEST[0] * scale), round(SMALLEST[1] * scale))
            window = pygame.Window("Solvecade", size, resizable=True, allow_high_dpi=True)
            window.minimum_size = (SMALLEST[0] // 2, SMALLEST[1] // 2)
            window.set_icon(sprites.svg(LOGO, 128))
            window.get_surface()
            return window
    pygame.quit()
    return None


@contextlib.contextmanager
def arcade(window: pygame.Window, context: AppContext) -> Iterator[App]:
    """The app at its menu. The window is closed afterwards."""
    pygame.font.init()
    pygame.key.set_repeat(350, 50)
    pygame.key.stop_text_input()
    switch_interval = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_INTERVAL)
    try:
        context.use_graphics()
        app = App(Host(window, context))
        with contextlib.closing(app.host.session):
            app.host.send(Go(""))
            yield app
    finally:
        sys.setswitchinterval(switch_interval)
        fonts.forget()
        window.destroy()
        pygame.quit()
