"""The bar at the top of a screen."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from solvecade.window.host import Host
from solvecade.window.toolkit.buttons import HEIGHT, Button, draw_row
from solvecade.window.toolkit.layout import centred, cut_left, cut_top, inset
from solvecade.window.toolkit.theme import HEADING, TITLE
from solvecade.window.toolkit.ui import Ui

TIGHT_ROW, TIGHT_GAP = 34, 5
"""The height of a row, and the gap after it, around a board that needs all the room."""

_MARGIN = 20


def top_bar(
    ui: Ui,
    host: Host,
    title: str,
    buttons: Sequence[Button],
    width: float,
    is_tight: bool = False,
) -> FRect:
    """Draw the way back, the title if there is room, and the buttons. Return the area below."""
    page = centred(inset(ui.area, _MARGIN, TIGHT_GAP if is_tight else 16), width, ui.area.h)
    bar = cut_top(page, TIGHT_ROW, TIGHT_GAP) if is_tight else cut_top(page, HEIGHT, 16)
    back = way_out(host)
    back.draw(ui, cut_left(bar, back.width(ui), 16))
    draw_row(ui, bar, buttons, 8)
    if style := next((s for s in (TITLE, HEADING) if ui.width_of(title, s) <= bar.w), None):
        ui.text(title, bar, style)
    return page


def way_out(host: Host) -> Button:
    """The button for Esc. It goes back, or it quits if there is no way back."""
    if label := host.screen.location.back_label:
        return Button(label, "back", host.go_back, key=pygame.K_ESCAPE)
    return Button("Quit", "quit", host.quit, key=pygame.K_ESCAPE)
