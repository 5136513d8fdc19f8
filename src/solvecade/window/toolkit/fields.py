"""The widgets of a form. Each shows a field, and calls `change` with its new value."""

import functools
from collections.abc import Callable

import pygame
from pygame import FRect

from solvecade.app.controls import Field
from solvecade.window.toolkit import clipboard
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.controls import COMMAND, Control, code_of
from solvecade.window.toolkit.layout import cut_left, cut_right, cut_top, inset, shares
from solvecade.window.toolkit.theme import BODY, LABEL, SMALL
from solvecade.window.toolkit.ui import Ui

HEIGHT = 38
LABELLED_HEIGHT = HEIGHT + 22

_SEGMENT_COUNTS = range(2, 5)
_MOST_LETTERS = 44

Choose = Callable[[int], object]


def draw_field(ui: Ui, area: FRect, field: Field, change: Callable[[int | str], object]) -> None:
    """Draw the widget that suits the field. Choices are side by side if they are few, and fit."""
    count = len(field.choices)
    if not count:
        _text_field(ui, area, field, change)
    elif _may_have_segments(field) and usual_width(ui, field) - 10 * count <= area.w:
        segments(ui, area, field, change)
    else:
        stepper(ui, area, field, change, min(HEIGHT, 0.3 * area.w))
    for key, by in zip(field.keys, (-1, 1), strict=False):
        ui.controls.shortcuts[code_of(key)] = functools.partial(_step, field, change, by)


def usual_width(ui: Ui, field: Field) -> float:
    if not _may_have_segments(field):
        return 146 if len(field.choices) not in _SEGMENT_COUNTS else 200
    return sum(ui.width_of(words, LABEL) + 14 for words in field.choices)


def _may_have_segments(field: Field) -> bool:
    return len(field.choices) in _SEGMENT_COUNTS and len("".join(field.choices)) <= _MOST_LETTERS


def labelled(ui: Ui, area: FRect, label: str) -> FRect:
    """Put the label at the top of the area, and return the place for its field."""
    ui.text(label, cut_top(area, 18, 4), SMALL, ui.theme.muted)
    return area


def segments(ui: Ui, area: FRect, field: Field, choose: Choose) -> None:
    """A few choices, side by side."""
    theme, name = ui.theme, field.label
    ui.box(area, theme.button)
    cycle = functools.partial(choose, (int(field.value) + 1) % len(field.choices))
    ui.controls.add(Control(name, area, cycle, key=functools.partial(_take_arrow, field, choose)))
    widths = [ui.width_of(words, LABEL) + 12 for words in field.choices]
    is_roomy = max(widths) * len(widths) < area.w
    places = shares(inset(area, 3), [1] * len(widths) if is_roomy else widths, 2)
    for number, (words, place) in enumerate(zip(field.choices, places, strict=True)):
        part, is_chosen = f"{name}: {words}", number == field.value
        choose_it = functools.partial(choose, number)
        ui.controls.add(Control(part, place.inflate(2, 6), choose_it, focusable=False))
        if is_chosen or ui.is_hovered(part):
            ui.box(place, theme.accent if is_chosen else theme.hover, 8)
        ink = theme.on_accent if is_chosen else theme.muted
        ui.text(words, place, LABEL if is_chosen else BODY, ink, Align.CENTRE)


def stepper(ui: Ui, area: FRect, field: Field, choose: Choose, arrow_width: float) -> None:
    """One of many choices, between arrows that step through them."""
    theme, name, middle = ui.theme, field.label, area.copy()
    ui.box(area, theme.button)
    ui.controls.add(Control(name, area, key=functools.partial(_take_arrow, field, choose)))
    for icon, by, cut in (("back", -1, cut_left), ("next", 1, cut_right)):
        place, part = cut(middle, arrow_width), f"{name}: {icon}"
        if _can_step(field, by):
            step = functools.partial(_step, field, choose, by)
            ui.controls.add(Control(part, place, step, focusable=False))
        if ui.is_hovered(part):
            ui.box(inset(place, 3), theme.hover, 8)
        ui.icon(icon, place.center, theme.text if _can_step(field, by) else theme.faint, 15)
    ui.text(field.choices[int(field.value)], middle, LABEL, align=Align.CENTRE)
    if (ui.controls.hovered or "").startswith(name):
        ui.controls.scroll = functools.partial(_step, field, choose)


def _text_field(ui: Ui, area: FRect, field: Field, change: Callable[[str], object]) -> None:
    name, value = field.label, str(field.value)[: field.longest]

    def type_in(text: str) -> None:
        change((value + text)[: field.longest])

    def edit(key: int) -> bool:
        if key == pygame.K_BACKSPACE:
            change(value[:-1])
        elif key in (pygame.K_BACKSPACE | COMMAND, pygame.K_DELETE):
            change("")
        elif key == pygame.K_v | COMMAND:
            type_in(" ".join(clipboard.paste().split()))
        else:
            return pygame.K_SPACE <= key < pygame.K_DELETE  # The text itself comes separately.
        return True

    def leave() -> None:
        ui.controls.chosen = None

    ui.controls.add(Control(name, area, key=edit, type=type_in, default=field.takes_focus))
    ui.box(area, ui.theme.page)
    ui.box(area, ui.theme.line, outline=1)
    inner, shown = inset(area, 12, 9), value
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
        ui.text(field.placeholder, inner.move(5, 0), BODY, ui.theme.muted)


def _can_step(field: Field, by: int) -> bool:
    return 0 <= int(field.value) + by < len(field.choices)


def _step(field: Field, choose: Choose, by: int) -> None:
    if _can_step(field, by):
        choose(int(field.value) + by)


def _take_arrow(field: Field, choose: Choose, key: int) -> bool:
    if by := {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(key, 0):
        _step(field, choose, by)
    return bool(by)
