"""The parts that every screen and every game share: the top bar, rows of lists, and paging."""

import functools
from collections.abc import Sequence

import pygame
from pygame import FRect

from solvecade.app.view import Remark
from solvecade.window.app import Screen
from solvecade.window.toolkit import fields
from solvecade.window.toolkit.buttons import HEIGHT, Button, draw_row
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.layout import (
    GAP,
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from solvecade.window.toolkit.theme import BODY, HEADING, LABEL, SMALL, TITLE
from solvecade.window.toolkit.ui import Ui

GAME_ROW = 51
PAGE_WIDTH = 880
TIGHT_ROW, TIGHT_GAP = 34, 5
"""Around a board that wants all the room."""

_MARGIN = 20


def top_bar(
    ui: Ui,
    screen: Screen,
    title: str,
    buttons: Sequence[Button] = (),
    width: float = PAGE_WIDTH,
    is_tight: bool = False,
) -> FRect:
    """Draw the way back, the title if there is room, and the buttons. It gives the area below."""
    page = centred(inset(ui.area, _MARGIN, TIGHT_GAP if is_tight else 16), width, ui.area.h)
    bar = cut_top(page, TIGHT_ROW, TIGHT_GAP) if is_tight else cut_top(page, HEIGHT, 16)
    back = Button(screen.app.way_back(screen), "back", screen.app.back, key=pygame.K_ESCAPE)
    back.draw(ui, cut_left(bar, back.width(ui), 16))
    draw_row(ui, bar, buttons, 8)
    if style := next((s for s in (TITLE, HEADING) if ui.width_of(title, s) <= bar.w), None):
        ui.text(title, bar, style)
    return page


def draw_over(ui: Ui, below: Screen, width: float, height: float) -> FRect:
    """Dim that screen, and give the inside of a card on top of it."""
    below.draw(ui)
    ui.controls.clear()
    ui.surface.fill("#707070", special_flags=pygame.BLEND_RGB_MULT)
    return ui.card(centred(ui.area, width, height), 22)


def setting_row(ui: Ui, page: FRect, name: str, about: str, width: float) -> FRect:
    """Take a card off the page, and give the place in it for a field."""
    inner = ui.card(cut_top(page, 70, 8), 20, 14)
    place = centred(cut_right(inner, width, GAP), width, fields.HEIGHT)
    ui.titled(inner, name, about)
    return place


def game_row(ui: Ui, page: FRect, words: tuple[str, str, str], buttons: Sequence[Button]) -> None:
    """Take a card off the page. Its words are a title, what goes beside that, and a line below."""
    (title, beside, below), inner = words, ui.card(cut_top(page, GAME_ROW - 5, 5), 6, 5)
    draw_row(ui, inner, buttons, 6)
    cut_left(inner, 10)
    first = cut_top(inner, 19)
    ui.text(title, cut_left(first, min(ui.width_of(title, LABEL) + 2, first.w - 140), 8), LABEL)
    ui.text(beside, first.move(0, 1), SMALL, ui.theme.muted)
    ui.text(below, inner, SMALL, ui.theme.muted)


def empty_page(ui: Ui, area: FRect, icon: str, remark: Remark) -> None:
    block = centred(area, 560, 190)
    ui.icon(icon, cut_top(block, 64, 10).center, ui.theme.faint, 56)
    ui.text(remark.heading, cut_top(block, 30, 2), HEADING, align=Align.CENTRE)
    ui.paragraph(remark.words, block, BODY, ui.theme.muted, Align.CENTRE)


class Pager:
    """Shows a long list a page at a time."""

    def __init__(self) -> None:
        self._page = 0

    def draw(self, ui: Ui, area: FRect, count: int, row_height: float) -> range:
        """Take room at the bottom of the area if it is needed, and give the rows to show."""
        if count * row_height <= area.h:
            return range(count)
        bar = centred(cut_bottom(area, HEIGHT, 4), 260, HEIGHT)
        size = max(1, int(area.h / row_height))
        pages = -(-count // size)
        self._page = max(0, min(self._page, pages - 1))
        turns = (("back", -1, cut_left, pygame.K_PAGEUP), ("next", 1, cut_right, pygame.K_PAGEDOWN))
        for icon, by, cut, key in turns:
            turn = ui.controls.shortcuts[key] = functools.partial(self._turn, by)
            enabled = 0 <= self._page + by < pages
            Button("", icon, turn, name=f"Page: {icon}", enabled=enabled).draw(ui, cut(bar, 56))
        ui.controls.scroll = lambda up: self._turn(-up)
        ui.text(f"Page {self._page + 1} of {pages}", bar, BODY, ui.theme.muted, Align.CENTRE)
        return range(self._page * size, min(count, (self._page + 1) * size))

    def _turn(self, by: int) -> None:
        self._page += by
