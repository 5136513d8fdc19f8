"""A question before something that can't be undone."""

import pygame

from solvecade.app.view import Remark
from solvecade.window.app import App, Screen
from solvecade.window.chrome import draw_over
from solvecade.window.toolkit.buttons import HEIGHT, Button
from solvecade.window.toolkit.controls import Action
from solvecade.window.toolkit.layout import columns, cut_bottom, cut_top
from solvecade.window.toolkit.theme import BODY, HEADING
from solvecade.window.toolkit.ui import Ui


class Confirm(Screen):
    def __init__(self, app: App, question: Remark, deed: str, action: Action) -> None:
        super().__init__(app)
        self._question, self._deed, self._action = question, deed, action
        self._below = app.screen

    def draw(self, ui: Ui) -> None:
        inner = draw_over(ui, self._below, 420, 184)
        cancel, confirm = columns(cut_bottom(inner, HEIGHT, 8), 2)
        ui.text(self._question.heading, cut_top(inner, 26, 6), HEADING)
        ui.paragraph(self._question.words, inner, BODY, ui.theme.muted)
        Button("Cancel", None, self.app.back, key=pygame.K_ESCAPE, default=True).draw(ui, cancel)
        Button(self._deed, "delete", self._confirm, primary=True).draw(ui, confirm)

    def _confirm(self) -> None:
        self._action()
        self.app.back()
