"""The event loop. Each turn handles the input, ticks the session, and draws a frame if needed."""

import math
import time
from typing import NamedTuple

import pygame

from solvecade import desktop
from solvecade.app.messages import Resize, Visible
from solvecade.app.view import Layout
from solvecade.looks.colours import THEMES
from solvecade.window.blocks import draw_screen
from solvecade.window.host import PASTE_KEY, Host
from solvecade.window.layouts.base import BoardLayout
from solvecade.window.layouts.duel import DuelLayout
from solvecade.window.layouts.duel_review import DuelReviewLayout
from solvecade.window.layouts.exercise import ExerciseLayout
from solvecade.window.layouts.solo import SoloLayout
from solvecade.window.layouts.solo_review import SoloReviewLayout
from solvecade.window.toolkit.canvas import Canvas
from solvecade.window.toolkit.controls import COMMAND
from solvecade.window.toolkit.ui import Ui

_FRAME, _IDLE_FRAME = 1 / 60, 1 / 25
"""The seconds between turns of the loop, and the same once nothing has happened for a second."""

_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
_ACTING = (*_POINTING[1:], pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.TEXTINPUT)

_LAYOUTS: dict[Layout, type[BoardLayout]] = {
    Layout.SOLO: SoloLayout,
    Layout.DUEL: DuelLayout,
    Layout.SOLO_REVIEW: SoloReviewLayout,
    Layout.DUEL_REVIEW: DuelReviewLayout,
    Layout.EXERCISE: ExerciseLayout,
}


class _LeftScreen(NamedTuple):
    """What going back to a screen restores. The layout has its board's cursor, zoom and mode."""

    focus: str | None
    layout: BoardLayout | None


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.layout: BoardLayout | None = None
        """None unless the screen has a board."""
        self._shown = host.screen
        self._left: dict[str, _LeftScreen] = {}
        """The screens that have been left, by title."""
        self._rows_per_page = 0
        self._scale = 1.0
        self._text_field: pygame.FRect | None = None
        self._next_frame, self._controls_are_stale = 0.0, True

    def run(self) -> None:
        # `pygame.event.wait` polls every millisecond, so sleeping costs far less.
        host, last_frame = self.host, time.monotonic()
        while host.is_running:
            started = time.monotonic()
            if self.step():
                last_frame = started
            due = started + (_FRAME if started < last_frame + 1 else _IDLE_FRAME)
            if host.screen.preferences.sound:
                host.speaker.prepare()
            time.sleep(max(0.0, due - time.monotonic()))

    def step(self) -> bool:
        """Run one turn of the loop, and say whether it showed a frame."""
        host = self.host
        for event in pygame.event.get():
            if self._controls_are_stale and event.type in _ACTING:
                self._update()
                self._draw()
            with host.errors_as_notices():
                self._handle(event)
            self._follow_the_screen()
            self._next_frame = 0
            self._controls_are_stale |= event.type in _ACTING
        self._update()
        if host.now() < self._next_frame:
            return False
        self._draw()
        host.window.flip()
        return True

    def _handle(self, event: pygame.Event) -> None:
        host, controls = self.host, self.host.controls
        if event.type in _POINTING:
            point = pygame.Vector2(event.pos) / self._scale
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                host.quit()
            case pygame.MOUSEMOTION:
                controls.move_pointer(point)
            case pygame.WINDOWLEAVE:
                controls.move_pointer(pygame.Vector2(-math.inf))
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                controls.button_down(point, event.button, host.now())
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
                host.send(desktop.file_to_open(event.file))
            case pygame.WINDOWHIDDEN | pygame.WINDOWMINIMIZED:
                host.send(Visible(False))
            case pygame.WINDOWSHOWN | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                host.send(Visible(True))
            case pygame.WINDOWFOCUSLOST:
                controls.let_go()
            case pygame.WINDOWFOCUSGAINED:
                # SDL tells the input method only while the window has the focus.
                self._take_text_in(self._text_field)
                host.send(Visible(True))  # The game may have been played on elsewhere.

    def _update(self) -> None:
        """A frame that is due also needs a tick, as that is what reads a game's clock."""
        host = self.host
        if host.needs_a_tick or host.now() >= self._next_frame:
            with host.errors_as_notices():
                host.tick()
        self._follow_the_screen()
        for notice in host.session.take_notices():
            host.notices.add(notice, is_important=True)
        if (self.layout and self.layout.board.update()) or host.notices.has_news:
            self._next_frame = 0

    def _follow_the_screen(self) -> None:
        host = self.host
        if host.screen.location.visit != self._shown.location.visit:
            self._arrive()
        if self.layout:
            self.layout.follow()
        if host.screen.version != self._shown.version:
            self._next_frame = 0
        self._shown = host.screen

    def _arrive(self) -> None:
        """Going back to a screen restores its focus and its board."""
        host, screen = self.host, self.host.screen
        host.refusal, host.copied = None, ""
        if screen.title == self._shown.title and not (screen.view or self.layout):
            return  # It is another page of the same list.
        host.close_dialog()
        self._left[self._shown.title] = _LeftScreen(host.controls.chosen, self.layout)
        earlier = self._left.get(screen.title) if host.is_going_back else None
        focus, layout = earlier or (None, None)
        if not (layout and layout.key == screen.location.key):
            layout = _LAYOUTS[screen.view.layout](host, screen.view) if screen.view else None
        self.layout, self._controls_are_stale = layout, True
        host.controls.start_afresh(focus)

    def _draw(self) -> None:
        host, controls = self.host, self.host.controls
        ui = self._draw_the_screen()
        if ui.rows_that_fit and ui.rows_that_fit != self._rows_per_page:
            self._rows_per_page = ui.rows_that_fit
            host.send(Resize(self._rows_per_page))
            ui = self._draw_the_screen()
        if host.screen.takes_paste:
            controls.shortcuts[PASTE_KEY] = host.paste
        if host.dialog:
            host.dialog(ui)
        controls.shortcuts[pygame.K_F11] = lambda: host.set_full_screen(not host.is_full_screen)
        controls.shortcuts[pygame.K_q | COMMAND] = host.quit
        ui.finish()
        host.notices.draw(ui)
        # On a dense display, SDL gives and takes positions in points, not pixels.
        self._scale = ui.scale * host.window.size[0] / ui.surface.width
        self._next_frame, self._controls_are_stale = ui.next_frame, False
        field = controls.focused.area if controls.focused and controls.focused.type else None
        if field != self._text_field:
            self._take_text_in(field)

    def _draw_the_screen(self) -> Ui:
        host = self.host
        surface, theme = host.window.get_surface(), THEMES[host.screen.preferences.theme]
        strip = host.notices.room_needed(Canvas(surface, theme), host.now())
        ui = Ui(surface, theme, host.controls, host.now(), strip)
        surface.fill(theme.page)
        if self.layout:
            self.layout.draw(ui)
        else:
            draw_screen(ui, host)
        return ui

    def _take_text_in(self, field: pygame.FRect | None) -> None:
        """Text input is on only in a text field, because an input method swallows shortcuts."""
        self._text_field = field
        if field:
            pygame.key.set_text_input_rect(pygame.Rect([side * self._scale for side in field]))
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()
