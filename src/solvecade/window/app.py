"""The event loop, and the stack of screens."""

import abc
import contextlib
import functools
import math
import time
from collections.abc import Callable, Iterator
from typing import Any

import pygame

from solvecade.core.errors import SolvecadeError, sentence
from solvecade.looks.colours import THEMES
from solvecade.app import history, wording
from solvecade.app.activities.play import Play
from solvecade.app.activity import Activity
from solvecade.app.form import Form
from solvecade.app.options import ON_OFF, Option
from solvecade.app.room import Room
from solvecade.window.notices import Notices
from solvecade.window.toolkit import clipboard
from solvecade.window.toolkit.canvas import Canvas
from solvecade.window.toolkit.choices import Choice
from solvecade.window.toolkit.controls import COMMAND, Controls
from solvecade.window.toolkit.sound import Speaker
from solvecade.window.toolkit.ui import Ui

_FRAME, _DOZE = 1 / 60, 1 / 25
"""The seconds between turns of the loop, and the same once nothing has happened for a second."""

_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
_ACTING = (*_POINTING[1:], pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.TEXTINPUT)


class Screen(abc.ABC):
    def __init__(self, app: "App") -> None:
        self.app = app

    @abc.abstractmethod
    def draw(self, ui: Ui) -> None:
        """Paint the whole screen, and list its controls."""

    def update(self) -> bool:
        """Follow the clock and any thinking, and say whether there is something new to draw."""
        return False

    def enter(self) -> None:  # noqa: B027
        """It has come into view. This and `leave` may be called twice running."""

    def leave(self) -> None:  # noqa: B027
        """It is out of view, so its clocks and its thinking must stop."""


class App:
    def __init__(
        self,
        window: pygame.Window,
        room: Room,
        notices: Notices,
        screen_for: Callable[["App", Activity], Screen],
    ) -> None:
        self.window, self.room, self._screen_for = window, room, screen_for
        self.controls, self.notices, self._speaker = Controls(), notices, Speaker()
        room.go_live()
        self.settings = {option: self._remembered(option) for option in wording.SETTINGS}
        self.animation: Choice[bool]
        self.theme, self.animation, self.sound = self.settings.values()
        self.full_screen = Choice(False, ON_OFF, self._fill_the_screen)
        self.running = True
        self._screens: list[Screen] = []
        self._focus_below: list[str | None] = []
        self._scale = 1.0
        self._text_field: pygame.FRect | None = None
        self._next_frame, self._controls_are_stale = 0.0, True

    @property
    def screen(self) -> Screen:
        return self._screens[-1]

    def now(self) -> float:
        return self.room.clock()

    def way_back(self, screen: Screen) -> str:
        return "Menu" if self._screens.index(screen) == 1 else "Back"

    def push(self, screen: Screen) -> None:
        self._focus_below.append(self.controls.chosen)
        self._show([*self._screens, screen], None)

    def open(self, activity: Activity) -> None:
        """From a game being played, the way back leads straight to the menu."""
        screen = self._screen_for(self, activity)
        if isinstance(activity, Play) and not activity.is_a_detour:
            self._focus_below = [None, None]
            self._show([self._screens[0], screen], None)
        else:
            self.push(screen)

    def back(self) -> None:
        self._show(self._screens[:-1], self._focus_below.pop())

    def home(self) -> None:
        self._focus_below = [None]
        self._show(self._screens[:1], None)

    def quit(self) -> None:
        self.running = False

    def paste(self, form: Form | None = None) -> None:
        self.open(history.paste(self.room, clipboard.paste(), form))

    def play(self, sound: str) -> None:
        if self.sound.value:
            self._speaker.play(sound)

    def run(self) -> None:
        # `pygame.event.wait` polls every millisecond, so a nap costs far less.
        last_frame = 0.0
        try:
            while self.running:
                started = time.monotonic()
                if self.step():
                    last_frame = started
                due = started + (_FRAME if started < last_frame + 1 else _DOZE)
                if self.sound.value:
                    self._speaker.prepare()
                time.sleep(max(0.0, due - time.monotonic()))
        finally:
            self.screen.leave()

    def step(self) -> bool:
        """One turn of the loop. It says whether it showed a frame."""
        for event in pygame.event.get():
            if self._controls_are_stale and event.type in _ACTING:
                self._draw()
            with self._telling_of_errors():
                self._handle(event)
            self._next_frame = 0
            self._controls_are_stale |= event.type in _ACTING
        with self._telling_of_errors():
            if self.screen.update() or self.notices.has_news:
                self._next_frame = 0
        if self.now() < self._next_frame:
            return False
        self._draw()
        self.window.flip()
        return True

    @contextlib.contextmanager
    def _telling_of_errors(self) -> Iterator[None]:
        try:
            yield
        except SolvecadeError as error:
            self.notices.add(sentence(error))
            self.play("refuse")

    def _handle(self, event: pygame.Event) -> None:
        controls = self.controls
        if event.type in _POINTING:
            point = pygame.Vector2(event.pos) / self._scale
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.MOUSEMOTION:
                controls.move_pointer(point)
            case pygame.WINDOWLEAVE:
                controls.move_pointer(pygame.Vector2(-math.inf))
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                controls.button_down(point, event.button, self.now())
            case pygame.MOUSEBUTTONUP if event.button in _BUTTONS:
                controls.button_up(point, event.button)
            case pygame.MOUSEWHEEL if controls.wheel:
                controls.wheel(pygame.Vector2(event.x, event.y), pygame.key.get_mods())
            case pygame.MOUSEWHEEL if controls.scroll and event.y:
                controls.scroll(1 if event.y > 0 else -1)
            case pygame.KEYDOWN:
                controls.key_down(event.key, event.scancode, event.mod)
            case pygame.KEYUP:
                controls.key_up(event.key)
            case pygame.TEXTINPUT:
                controls.type(event.text)
            case pygame.DROPFILE:
                self.open(history.replay(self.room, history.load_file(event.file), True))
            case pygame.WINDOWHIDDEN | pygame.WINDOWMINIMIZED:
                self.screen.leave()
            case pygame.WINDOWSHOWN | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self.screen.enter()
            case pygame.WINDOWFOCUSLOST:
                controls.let_go()
            case pygame.WINDOWFOCUSGAINED:  # SDL tells the input method only if it has the focus.
                self._take_text_in(self._text_field)

    def _draw(self) -> None:
        surface, theme, now = self.window.get_surface(), THEMES[self.theme.value], self.now()
        strip = self.notices.room_needed(Canvas(surface, theme), now)
        ui = Ui(surface, theme, self.controls, now, strip)
        ui.surface.fill(ui.theme.page)
        self.screen.draw(ui)
        self.controls.shortcuts[pygame.K_F11] = self.full_screen.cycle
        self.controls.shortcuts[pygame.K_q | COMMAND] = self.quit
        ui.finish()
        self.notices.draw(ui)
        # On a dense display, SDL gives and takes positions in points, not pixels.
        self._scale = ui.scale * self.window.size[0] / ui.surface.width
        self._next_frame, self._controls_are_stale = ui.next_frame, False
        focused = self.controls.focused
        field = focused.area if focused and focused.type else None
        if field != self._text_field:
            self._take_text_in(field)

    def _take_text_in(self, field: pygame.FRect | None) -> None:
        """Only in a text field, as an input method, such as Japanese's, swallows shortcuts."""
        self._text_field = field
        if field:
            pygame.key.set_text_input_rect(pygame.Rect([side * self._scale for side in field]))
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def _show(self, screens: list[Screen], focus: str | None) -> None:
        if self._screens:
            self.screen.leave()
        self._screens, self.controls.chosen = screens, focus
        self.controls.drop_buttons()
        self.screen.enter()
        self._next_frame, self._controls_are_stale = 0, True

    def _remembered(self, option: Option) -> Choice[Any]:
        value = self.room.preference(option.name, option.default, option.choices)
        return Choice(value, option.choices, functools.partial(self.room.prefer, option.name))

    def _fill_the_screen(self, on: bool) -> None:
        try:
            if on:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        except pygame.error as error:
            self.full_screen.value = not on
            raise SolvecadeError(f"the window can't change its mode: {error}") from error
