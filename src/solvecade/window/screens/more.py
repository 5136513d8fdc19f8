"""The actions that a screen has no room for, over that screen."""

import dataclasses
import functools

import pygame

from solvecade.app import wording
from solvecade.app.view import Action, Group
from solvecade.window.app import Screen
from solvecade.window.chrome import draw_over
from solvecade.window.screens.activity import ActivityScreen
from solvecade.window.toolkit.buttons import HEIGHT, Button
from solvecade.window.toolkit.layout import columns, cut_top
from solvecade.window.toolkit.theme import SMALL
from solvecade.window.toolkit.ui import Ui


class More(Screen):
    def __init__(self, below: ActivityScreen) -> None:
        super().__init__(below.app)
        self._below = below

    def draw(self, ui: Ui) -> None:
        actions, levels = map(self._below.actions, (Group.MORE, Group.LEVELS))
        inner = draw_over(
            ui, self._below, 460, (len(actions) + 1) * (HEIGHT + 8) + 36 + 74 * bool(levels)
        )
        for action in actions:
            self._button(action).draw(ui, cut_top(inner, HEIGHT, 8))
        if levels:
            ui.text(wording.PLAY_ON, cut_top(inner, 22, 4), SMALL, ui.theme.muted)
            places = columns(cut_top(inner, HEIGHT, 8), len(levels), 4)
            for action, place in zip(levels, places, strict=True):
                self._button(action).draw(ui, place)
        Button("Close", None, self.app.back, key=pygame.K_ESCAPE).draw(ui, cut_top(inner, HEIGHT))

    def _button(self, action: Action) -> Button:
        use = functools.partial(self._use, action)
        return dataclasses.replace(self._below.button(action), action=use)

    def _use(self, action: Action) -> None:
        self.app.back()
        self._below.use(action)
