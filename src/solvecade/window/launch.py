"""Opening the window, and closing it again."""

import contextlib
import os
import sys
import warnings
from collections.abc import Callable, Iterator

import pygame

from solvecade.looks.shapes import LOGO
from solvecade.app.activity import Activity
from solvecade.app.room import Room
from solvecade.window.app import App, Screen
from solvecade.window.notices import Notices
from solvecade.window.screens.duel import DuelScreen
from solvecade.window.screens.exercise import ExerciseScreen
from solvecade.window.screens.menu import Browse, Menu
from solvecade.window.screens.replay import ReplayScreen
from solvecade.window.screens.review import ReviewScreen
from solvecade.window.screens.solo import SoloScreen
from solvecade.window.toolkit import fonts, sprites
from solvecade.window.toolkit.canvas import SMALLEST

_UNSEEN_DRIVERS = ("dummy", "evdev", "offscreen")
_SWITCH_INTERVAL = 0.0005
"""While a player thinks in Python, a frame waits this long each time that it needs the GIL back."""


def launch(room: Room, begin: Callable[[App], None] | None, browse: Browse) -> bool:
    """Run until the window is closed. False means that there is no display to open it on."""
    window = open_display()
    if window is None:
        return False
    with arcade(window, room, browse) as app:
        if begin:
            begin(app)
        app.run()
    return True


def open_display(size: tuple[int, int] | None = None) -> pygame.Window | None:
    # Or Windows stretches the window's pixels on a scaled display, which blurs them.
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
def arcade(window: pygame.Window, room: Room, browse: Browse) -> Iterator[App]:
    """The app at its menu. Meanwhile, warnings show in the window as well as where they did."""
    pygame.font.init()
    pygame.key.set_repeat(350, 50)
    pygame.key.stop_text_input()
    show_warning, switch_interval = warnings.showwarning, sys.getswitchinterval()
    notices = Notices()

    def show_in_both(message: Warning | str, *details: object) -> None:
        show_warning(message, *details)  # type: ignore[arg-type]
        notices.add(f"Warning: {message}", is_warning=True)

    warnings.showwarning = show_in_both  # type: ignore[assignment]
    sys.setswitchinterval(_SWITCH_INTERVAL)
    try:
        app = App(window, room, notices, _screen_for)
        app.push(Menu(app, browse))
        yield app
    finally:
        warnings.showwarning = show_warning
        sys.setswitchinterval(switch_interval)
        fonts.forget()
        window.destroy()
        pygame.quit()


def _screen_for(app: App, activity: Activity) -> Screen:
    is_a_duel = len(activity.view(None).seats) > 1
    if activity.SCREEN == "review":
        return (ReviewScreen if is_a_duel else ReplayScreen)(app, activity)
    if activity.SCREEN == "exercise":
        return ExerciseScreen(app, activity)
    return (DuelScreen if is_a_duel else SoloScreen)(app, activity)
