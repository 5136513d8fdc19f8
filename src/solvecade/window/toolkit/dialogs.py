"""Cards that are drawn over the screen, and take all the input."""

import pygame
from pygame import FRect

from solvecade.app.controls import Remark
from solvecade.window.toolkit.buttons import HEIGHT, Button
from solvecade.window.toolkit.controls import Action
from solvecade.window.toolkit.layout import centred, columns, cut_bottom, cut_top
from solvecade.window.toolkit.theme import BODY, HEADING
from solvecade.window.toolkit.ui import Ui

_MARGIN, _QUESTION_WIDTH = 22, 420


def draw_card(ui: Ui, width: float, height: float) -> FRect:
    """Dim what has been drawn, drop its controls, and return the inside of a card on top of it."""
    ui.controls.clear()
    ui.surface.fill("#707070", special_flags=pygame.BLEND_RGB_MULT)
    return ui.card(centred(ui.area, width, height), _MARGIN)


def draw_question(ui: Ui, question: Remark, confirm: Button, cancel: Action) -> None:
    words_height = ui.height_of(question.words, _QUESTION_WIDTH - 2 * _MARGIN)
    inner = draw_card(ui, _QUESTION_WIDTH, 143 + max(41, words_height))
    left, right = columns(cut_bottom(inner, HEIGHT, 8), 2)
    ui.text(question.heading, cut_top(inner, 26, 6), HEADING)
    ui.paragraph(question.words, inner, BODY, ui.theme.muted)
    Button("Cancel", "", cancel, key=pygame.K_ESCAPE, default=True).draw(ui, left)
    confirm.draw(ui, right)
