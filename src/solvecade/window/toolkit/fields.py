"""The widgets of a form. Each shows an option, and changes it."""

import functools
from collections.abc import Callable
from typing import Any

import pygame
from pygame import FRect

from solvecade.window.toolkit import clipboard
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.choices import Choice
from solvecade.window.toolkit.controls import COMMAND, Control
from solvecade.window.toolkit.layout import cut_left, cut_right, cut_top, inset, shares
from solvecade.window.toolkit.theme import BODY, LABEL, SMALL
from solvecade.window.toolkit.ui import Ui

HEIGHT = 38
LABELLED_HEIGHT = HEIGHT + 22


def labelled(ui: Ui, area: FRect, label: str) -> FRect:
    """Put the label at the top of the area, and give the place for its field."""
    ui.text(label, cut_top(area, 18, 4), SMALL, ui.theme.muted)
    return area


def segments(ui: Ui, area: FRect, name: str, option: Choice[Any]) -> None:
    """A few choices, side by side."""
    theme = ui.theme
    ui.box(area, theme.button)
    ui.controls.add(Control(name, area, option.cycle, key=_by_arrows(option)))
    widths = [ui.width_of(words, LABEL) + 12 for words in option.words.values()]
    is_roomy = max(widths) * len(widths) < area.w
    places = shares(inset(area, 3), [1] * len(widths) if is_roomy else widths, 2)
    for (choice, words), place in zip(option.words.items(), places, strict=True):
        part, is_chosen = f"{name}: {words}", choice == option.value
        choose = functools.partial(option.set, choice)
        ui.controls.add(Control(part, place.inflate(2, 6), choose, focusable=False))
        if is_chosen or ui.is_hovered(part):
            ui.box(place, theme.accent if is_chosen else theme.hover, 8)
        ink = theme.on_accent if is_chosen else theme.muted
        ui.text(words, place, LABEL if is_chosen else BODY, ink, Align.CENTRE)


def stepper(ui: Ui, area: FRect, name: str, option: Choice[Any], arrow: float = HEIGHT) -> None:
    """One of many choices, between arrows that step through them."""
    theme, middle = ui.theme, area.copy()
    ui.box(area, theme.button)
    ui.controls.add(Control(name, area, key=_by_arrows(option)))
    for icon, by, cut in (("back", -1, cut_left), ("next", 1, cut_right)):
        place, part = cut(middle, arrow), f"{name}: {icon}"
        if option.can_step(by):
            step = functools.partial(option.step, by)
            ui.controls.add(Control(part, place, step, focusable=False))
        if ui.is_hovered(part):
            ui.box(inset(place, 3), theme.hover, 8)
        ui.icon(icon, place.center, theme.text if option.can_step(by) else theme.faint, 15)
    ui.text(option.words[option.value], middle, LABEL, align=Align.CENTRE)
    if (ui.controls.hovered or "").startswith(name):
        ui.controls.scroll = option.step


def text_field(
    ui: Ui, area: FRect, name: str, option: Choice[str], placeholder: str, longest: int = 60
) -> None:
    def type_in(text: str) -> None:
        option.set((option.value + text)[:longest])

    def edit(key: int) -> bool:
        if key == pygame.K_BACKSPACE:
            option.set(option.value[:-1])
        elif key in (pygame.K_BACKSPACE | COMMAND, pygame.K_DELETE):
            option.set("")
        elif key == pygame.K_v | COMMAND:
            type_in(" ".join(clipboard.paste().split()))
        else:
            return pygame.K_SPACE <= key < pygame.K_DELETE  # The text itself comes separately.
        return True

    def leave() -> None:
        ui.controls.chosen = None

    ui.controls.add(Control(name, area, key=edit, type=type_in))
    ui.box(area, ui.theme.page)
    ui.box(area, ui.theme.line, outline=1)
    inner, shown = inset(area, 12, 9), option.value
    if ui.has_focus(name):
        for key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            ui.controls.shortcuts[key] = leave
        shown = shown[-100:]
        while ui.width_of(shown) > inner.w - 4:
            shown = shown[1:]
        ui.box(FRect(inner.x + ui.width_of(shown) + 1, inner.y, 2, inner.h), ui.theme.focus, 0)
    if shown:
        ui.text(shown, inner)
    else:
        ui.text(placeholder, inner.move(5, 0), BODY, ui.theme.muted)


def _by_arrows(option: Choice[Any]) -> Callable[[int], bool]:
    def key(key: int) -> bool:
        by = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(key, 0)
        if by:
            option.step(by)
        return bool(by)

    return key
