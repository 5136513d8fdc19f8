"""Input. Drawing a frame lists its controls, and events go to the controls of the last frame."""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import FRect, Vector2

Action = Callable[[], object]

CONFIRM = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
COMMAND = 1 << 31
"""Add it to a shortcut's key for Ctrl, or for Cmd on a Mac."""

DOUBLE_CLICK = 0.35
"""The most seconds between the two presses of a double click."""
SLIP = 6
"""A press that strays by more units than this is a drag, and not a click."""

_ARROWS = {
    pygame.K_LEFT: Vector2(-1, 0),
    pygame.K_RIGHT: Vector2(1, 0),
    pygame.K_UP: Vector2(0, -1),
    pygame.K_DOWN: Vector2(0, 1),
}
_REPEATING = (*_ARROWS, pygame.K_TAB, pygame.K_BACKSPACE)
_KEYPAD = {getattr(pygame, f"K_KP{n}"): pygame.K_0 + n for n in range(10)}
_US_KEYS = dict(enumerate(b"abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A))
"""By scancode, which is a key's place on the keyboard, whatever the layout."""
_SCANCODES = 512


@dataclass(frozen=True)
class Control:
    """`name` is unique on its screen. The `default` control has the focus when no other has."""

    name: str
    area: FRect
    activate: Action | None = None
    """Called for a click that ends on it, and for Enter or Space."""
    press: Callable[[Vector2], object] | None = None
    mouse: Callable[[int, bool], object] | None = None
    """Called when a button goes down on it, and when that button comes up again anywhere."""
    hover: Callable[[Vector2], object] | None = None
    """Called when the pointer moves over it, or anywhere while a button that it got is down."""
    key: Callable[[int], bool] | None = None
    """It sees each key first while it has the focus, and says whether it used it."""
    type: Callable[[str], object] | None = None
    focusable: bool = True
    default: bool = False


class Controls:
    """`chosen` is the name of the control that the user last gave the focus to."""

    def __init__(self) -> None:
        self.listed: dict[str, Control] = {}
        self.shortcuts: dict[int, Action] = {}
        self.scroll: Callable[[int], object] | None = None
        self.wheel: Callable[[Vector2, int], object] | None = None
        """If set, it is called instead of `scroll`, with both directions and the modifier keys."""
        self.chosen: str | None = None
        self.focused: Control | None = None
        self.hovered: str | None = None
        self.pressed: str | None = None
        self.by_keyboard = True
        self._held: set[int] = set()
        self.pointer = Vector2(-1, -1)
        self.is_dragging = False
        """Whether the pointer has strayed since the last press."""
        self._pressed_at, self._pressed_when = self.pointer, -math.inf
        self._under_the_last_press: str | None = None
        self._places_then: dict[str, tuple[float, float]] = {}
        """Where each control was at the last press. It is empty once the screen has changed."""
        self._buttons: dict[int, tuple[str, int]] = {}
        """For each button that is down: its control's name, and the button that it counts as."""

    def clear(self) -> None:
        self.listed, self.shortcuts, self.scroll, self.wheel = {}, {}, None, None

    def buttons_on(self, name: str) -> set[int]:
        """The buttons that went down on a control that takes `mouse`, and are still down."""
        return {button for holder, button in self._buttons.values() if holder == name}

    def add(self, control: Control) -> None:
        self.listed[control.name] = control

    def settle(self) -> None:
        """Find the focus, and what is under the pointer, once the controls are listed."""
        order = self._order()
        wanted = [c for c in order if c.name == self.chosen] or [c for c in order if c.default]
        self.focused = next(iter(wanted or order), None)
        under = self._under_pointer()
        self.hovered = under.name if under else None

    def move_pointer(self, to: Vector2) -> None:
        self.pointer = to
        self.settle()
        self.is_dragging |= to.distance_to(self._pressed_at) > SLIP
        holders = (holder for holder, _ in self._buttons.values())
        under = self.listed.get(next(holders, self.hovered or ""))
        if under and under.hover and math.isfinite(to.x):
            under.hover(to)

    def button_down(self, at: Vector2, button: int, now: float) -> None:
        """The second press of a double click is ignored on a control that the first put there."""
        self.move_pointer(at)
        under = self._under_pointer()
        is_second = (
            now < self._pressed_when + DOUBLE_CLICK and at.distance_to(self._pressed_at) <= SLIP
        )
        is_new = (
            under
            and under.name != self._under_the_last_press
            and self._places_then.get(under.name) != under.area.topleft
        )
        self._pressed_at, self._pressed_when, self.is_dragging = at, now, False
        self._under_the_last_press = self.hovered
        self._places_then = {name: control.area.topleft for name, control in self.listed.items()}
        if is_second and is_new:
            return
        if under and under.mouse:
            # On a Mac, a click with Ctrl is a right click, but SDL reports the left button.
            has_ctrl = button == pygame.BUTTON_LEFT and pygame.key.get_mods() & pygame.KMOD_CTRL
            meant = pygame.BUTTON_RIGHT if has_ctrl else button
            self._buttons[button], self.by_keyboard, self.chosen = (under.name, meant), False, None
            under.mouse(meant, True)
        if button != pygame.BUTTON_LEFT:
            return
        self.by_keyboard, self.pressed = False, self.hovered
        # Only a text field takes the focus from a click, so that Enter still does the main thing.
        self.chosen = under.name if under and under.type else None
        if under and under.press:
            under.press(at)

    def button_up(self, at: Vector2, button: int) -> None:
        self.move_pointer(at)
        name, meant = self._buttons.pop(button, ("", button))
        if (holder := self.listed.get(name)) and holder.mouse:
            holder.mouse(meant, False)
        if button != pygame.BUTTON_LEFT:
            return
        under, pressed, self.pressed = self._under_pointer(), self.pressed, None
        if under and under.name == pressed and under.activate:
            under.activate()

    def key_down(self, key: int, scancode: int, modifiers: int) -> None:
        if key in self._held and key not in _REPEATING:
            return
        self._held.add(key)
        self.by_keyboard, focused = True, self.focused
        key = _as_a_shortcut(key, scancode)
        if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            key |= COMMAND
        if focused and focused.key and focused.key(key):
            return
        if key in CONFIRM and focused and focused.activate:
            focused.activate()
        elif key in self.shortcuts:
            self.shortcuts[key]()
        elif key == pygame.K_TAB and focused:
            order, step = self._order(), -1 if modifiers & pygame.KMOD_SHIFT else 1
            self.chosen = order[(order.index(focused) + step) % len(order)].name
        elif key in _ARROWS and focused:
            self._move_focus(focused.area, _ARROWS[key])

    def key_up(self, key: int) -> None:
        self._held.discard(key)

    def let_go(self) -> None:
        """Forget what is held. Another window has the focus, so no release will be reported."""
        self._held.clear()
        self.start_afresh(self.chosen)

    def start_afresh(self, focus: str | None) -> None:
        """Set the focus for a new screen, and make the release of the last press do nothing."""
        self.chosen = focus
        self._buttons.clear()
        self._places_then.clear()
        self.pressed = self._under_the_last_press = None

    def type(self, text: str) -> None:
        if self.focused and self.focused.type:
            self.focused.type(text)

    def _order(self) -> list[Control]:
        return [control for control in self.listed.values() if control.focusable]

    def _under_pointer(self) -> Control | None:
        topmost_first = reversed(self.listed.values())
        return next((c for c in topmost_first if c.area.collidepoint(self.pointer)), None)

    def _move_focus(self, start: FRect, direction: Vector2) -> None:
        """Focus the nearest control in a direction. One that is in line is much preferred."""

        def offsets(area: FRect) -> tuple[float, float]:
            across = max(area.left - start.right, start.left - area.right)
            down = max(area.top - start.bottom, start.top - area.bottom)
            return (across, down) if direction.x else (down, across)

        def distance(control: Control) -> float:
            ahead, aside = offsets(control.area)
            skew = Vector2(control.area.topleft).distance_to(start.topleft)
            return ahead + 3 * max(0, aside) + skew / 100

        beyond = [
            control
            for control in self._order()
            if direction.dot(Vector2(control.area.center) - start.center) > 0
            and offsets(control.area)[0] > -1
        ]
        if beyond:
            self.chosen = min(beyond, key=distance).name


@functools.cache
def code_of(key: str) -> int:
    """The code of a key, from the name that a command gives it."""
    return pygame.key.key_code(key)


def _as_a_shortcut(key: int, scancode: int) -> int:
    """If the layout lacks a letter or digit, as Russian lacks Z, use its place on a US keyboard."""
    stand_in = _US_KEYS.get(scancode, key)
    if key not in _US_KEYS.values() and stand_in != key and not _is_in_the_layout(stand_in):
        return stand_in
    return _KEYPAD.get(key, key)


def _is_in_the_layout(key: int) -> bool:
    # This tuple of scancodes is indexed by key, and a key that has no place gets the first item.
    return pygame.key.ScancodeWrapper([False] + [True] * (_SCANCODES - 1))[key]
