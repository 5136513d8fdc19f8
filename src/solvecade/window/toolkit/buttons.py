"""Buttons."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

import pygame
from pygame import FRect

from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.controls import COMMAND, Action, Control
from solvecade.window.toolkit.layout import centred, cut_left, cut_right
from solvecade.window.toolkit.theme import LABEL, TAG
from solvecade.window.toolkit.ui import Ui

HEIGHT = 40

_PADDING, _ICON, _SPACE = 12, 18, 7
_NAMED_KEYS = {pygame.K_ESCAPE: "Esc", pygame.K_F2: "F2", pygame.K_RETURN: "Enter"}
_NAMED_KEYS |= {pygame.K_LEFT: "Left", pygame.K_RIGHT: "Right"}


@dataclass(frozen=True)
class Button:
    """`key` is its shortcut, which calls `key_action` if there is one. `name` tells the button
    from others with the same label."""

    label: str
    icon: str
    action: Action
    _: KW_ONLY
    key: int | None = None
    key_action: Action | None = None
    name: str = ""
    enabled: bool = True
    primary: bool = False
    default: bool = False

    def width(self, ui: Ui) -> float:
        parts = (_ICON if self.icon else 0, ui.width_of(self.label, LABEL), self._cap_width(ui))
        return sum(part + _SPACE for part in parts if part) - _SPACE + 2 * _PADDING

    def draw(self, ui: Ui, area: FRect) -> None:
        name, theme = self.name or self.label, ui.theme
        fill, lit, ink, cap = theme.button, theme.hover, theme.text, theme.muted
        if not self.enabled:
            ink = cap = theme.faint
        else:
            ui.controls.add(Control(name, area, self.action, default=self.default))
            if self.key:
                ui.controls.shortcuts[self.key] = self.key_action or self.action
            if self.primary:
                fill, lit, ink, cap = theme.accent, theme.accent_hover, *[theme.on_accent] * 2
        is_down = ui.is_hovered(name) and ui.controls.pressed == name
        ui.box(area.inflate(-2, -2) if is_down else area, lit if ui.is_hovered(name) else fill)
        content = centred(area, min(self.width(ui) - 2 * _PADDING, area.w - 8), area.h)
        if self.icon:
            ui.icon(self.icon, cut_left(content, _ICON, _SPACE).center, ink)
        if self.key and self.label:
            place = cut_right(content, self._cap_width(ui), _SPACE)
            key_cap(ui, _key_name(self.key), place, cap)
        if self.label:
            ui.text(self.label, content, LABEL, ink)

    def _cap_width(self, ui: Ui) -> float:
        return cap_width(ui, _key_name(self.key)) if self.key and self.label else 0


def draw_row(ui: Ui, area: FRect, buttons: Sequence[Button], gap: float) -> None:
    """Draw buttons at the right of the area, and cut their room off it."""
    row = cut_right(area, sum(button.width(ui) + gap for button in buttons) - gap, gap)
    for button in buttons:
        button.draw(ui, cut_left(row, button.width(ui), gap))


def cap_width(ui: Ui, key: str) -> float:
    return max(19, ui.width_of(key, TAG) + 10)


def key_cap(ui: Ui, key: str, area: FRect, colour: str) -> None:
    cap = centred(area, area.w, 19)
    ui.box(cap, colour, 5, outline=1)
    ui.text(key, cap, TAG, colour, Align.CENTRE)


def _key_name(key: int) -> str:
    name = _NAMED_KEYS.get(key) or chr(key & ~COMMAND).upper()
    return f"Ctrl+{name}" if key & COMMAND else name
