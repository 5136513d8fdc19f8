"""Choosing the disks, the pegs, the start and the goal, with the tower on show."""

import functools
import random

import pygame
from pygame import FRect

from solvecade.core.errors import InputError, sentence
from solvecade.hanoi.rules import PEGS
from solvecade.play.hanoi import HanoiGame
from solvecade.window.app import App
from solvecade.window.chrome import top_bar
from solvecade.window.forms import play_row
from solvecade.window.hanoi.drawing import Stand, draw_disks, draw_goal, draw_stand
from solvecade.window.hanoi.game import HanoiScreen
from solvecade.window.screen import Screen
from solvecade.window.toolkit import fields
from solvecade.window.toolkit.layout import GAP, columns, cut_bottom, cut_left, cut_top, inset
from solvecade.window.toolkit.options import Option, Preferences
from solvecade.window.toolkit.ui import Ui

_DISKS = range(1, 17)
_TOWER, _RANDOM, _TYPED = "tower", "random", "typed"


class _StateForm:
    def __init__(self, preferences: Preferences, title: str) -> None:
        self._title, key = title, f"hanoi.{title.lower()}"
        self._kind = preferences.option(key, _TOWER, (_TOWER, _RANDOM, _TYPED))
        self._text = preferences.option(f"{key}.state", "")

    @property
    def is_typed(self) -> bool:
        return self._kind.value == _TYPED

    @property
    def text(self) -> str | None:
        return {_TOWER: None, _RANDOM: _RANDOM, _TYPED: self._text.value}[self._kind.value]

    def draw(self, ui: Ui, area: FRect) -> None:
        place = fields.labelled(ui, area, self._title)
        fields.segments(
            ui, cut_left(place, 204, 8) if self.is_typed else place, self._title, self._kind
        )
        if self.is_typed:
            fields.text_field(ui, place, f"{self._title} state", self._text, "Such as CCA")


class HanoiSetUp(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._disks: Option[int] = app.preferences.option("hanoi.disks", 3, _DISKS)
        self._pegs: Option[int] = app.preferences.option("hanoi.pegs", 3, PEGS)
        self._forms = [_StateForm(app.preferences, title) for title in ("Start", "Goal")]
        self._seed = random.Random(app.seed).random()

    @property
    def game(self) -> HanoiGame:
        """A typed state sets the number of disks. What is drawn at random is what is on show."""
        disks = None if any(form.is_typed for form in self._forms) else self._disks.value
        start, goal = (form.text for form in self._forms)
        return HanoiGame.new(disks, self._pegs.value, start, goal, random.Random(self._seed))

    def draw(self, ui: Ui) -> None:
        page = top_bar(ui, self, "New Tower of Hanoi")
        foot, card = cut_bottom(page, 84, GAP), cut_bottom(page, 160, GAP)
        ui.card(card)
        inner = inset(card, 18, 14)
        sizes = columns(cut_top(inner, fields.LABELLED_HEIGHT, 10), 2, 24)
        steppers = (
            ("Disks", self._disks, pygame.K_LEFT, pygame.K_RIGHT, "Left and Right"),
            ("Pegs", self._pegs, pygame.K_DOWN, pygame.K_UP, "Down and Up"),
        )
        for place, (name, option, less, more, keys) in zip(sizes, steppers, strict=True):
            fields.stepper(ui, fields.labelled(ui, place, f"{name}  ·  {keys}"), name, option)
            ui.controls.shortcuts[less] = functools.partial(option.step, -1)
            ui.controls.shortcuts[more] = functools.partial(option.step, 1)
        for form, place in zip(
            self._forms, columns(cut_top(inner, fields.LABELLED_HEIGHT), 2, 24), strict=True
        ):
            form.draw(ui, place)
        try:
            game = self.game
        except InputError as error:
            advice = "A state names each disk's peg, smallest first"
            play_row(ui, foot, advice, sentence(error), None)
        else:
            puzzle = game.puzzle
            stand = Stand.fit(page, puzzle.pegs, puzzle.disks)
            draw_stand(ui, stand)
            draw_goal(ui, stand, puzzle.goal)
            draw_disks(ui, stand, puzzle.start)
            play_row(ui, foot, game.variant, f"Goal: {game.goal_in_words}", self._play)
        if not any(ui.has_focus(f"{title} state") for title in ("Start", "Goal")):
            ui.controls.shortcuts[pygame.K_RETURN] = self._play

    def _play(self) -> None:
        self.app.start(HanoiScreen(self.app, self.game))
