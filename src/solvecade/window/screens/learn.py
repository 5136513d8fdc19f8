"""The way in to a game's puzzles, lessons and analysis board."""

import functools
from collections.abc import Callable

import pygame
from pygame import FRect

from solvecade.app import wording
from solvecade.app.activity import Activity
from solvecade.app.learning.study import GAME, Study
from solvecade.app.options import Option
from solvecade.window.app import App, Screen
from solvecade.window.chrome import top_bar
from solvecade.window.screens.progress import ProgressScreen
from solvecade.window.toolkit import fields
from solvecade.window.toolkit.buttons import HEIGHT, Button
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.choices import Choice
from solvecade.window.toolkit.controls import Control
from solvecade.window.toolkit.layout import GAP, columns, cut_bottom, cut_left, cut_top, inset
from solvecade.window.toolkit.theme import BODY, HEADING, LABEL, SMALL
from solvecade.window.toolkit.ui import Ui


class Learn(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game = Choice(Study.last_chosen(app.room).kind, GAME.choices, self._switch)

    def enter(self) -> None:
        self._study = Study.last_chosen(self.app.room)
        self._standing, self._lessons = self._study.overview()

    def draw(self, ui: Ui) -> None:
        app, study = self.app, self._study
        buttons = [
            Button(wording.ANALYSIS, "grid", self._opener(study.analysis), key=pygame.K_a),
            Button(wording.PROGRESS, "review", lambda: app.push(ProgressScreen(app, study))),
        ]
        page = top_bar(ui, self, study.title, buttons[not study.is_a_duel :])
        fields.segments(ui, cut_top(page, fields.HEIGHT, GAP), GAME.label, self._game)
        puzzles, course = columns(page.move_to(h=min(page.h, 512)), 2)
        self._draw_puzzles(ui, ui.card(puzzles, 18, 16))
        self._draw_course(ui, ui.card(course, 18, 16))

    def _draw_puzzles(self, ui: Ui, area: FRect) -> None:
        ui.text(wording.PUZZLES, cut_top(area, 26, 8), HEADING)
        for row in self._study.form.rows():
            places = columns(cut_top(area, fields.LABELLED_HEIGHT, GAP), len(row), 8)
            for option, place in zip(row, places, strict=True):
                self._draw_field(ui, fields.labelled(ui, place, option.label), option)
        start = self._opener(self._study.puzzles)
        button = Button(wording.START_PUZZLES, "play", start, primary=True, default=True)
        button.draw(ui, cut_bottom(area, HEIGHT + 8, GAP))
        ui.text(self._standing.heading, cut_top(area, 44), HEADING)
        ui.paragraph(self._standing.words, area, BODY, ui.theme.muted)

    def _draw_field(self, ui: Ui, place: FRect, option: Option) -> None:
        form = self._study.form

        def choose(value: object) -> None:
            form.set(option, value)
            self.enter()

        choice = Choice(form.value(option), option.choices, choose)
        if option.choices:
            fields.stepper(ui, place, option.label, choice, 32)
        else:
            fields.text_field(ui, place, option.label, choice, form.blank(option))

    def _draw_course(self, ui: Ui, area: FRect) -> None:
        ui.text(wording.LESSONS, cut_top(area, 26, 8), HEADING)
        height, theme = min(60, area.h / len(self._lessons)), ui.theme
        for number, (title, standing, is_passed) in enumerate(self._lessons, 1):
            row, lesson = (
                cut_top(area, height - 6, 6),
                functools.partial(self._study.lesson, number),
            )
            ui.controls.add(Control(title, row, self._opener(lesson)))
            ui.box(row, theme.hover if ui.is_hovered(title) else theme.button)
            inner, colour = inset(row, 12, 0), theme.good if is_passed else theme.muted
            ui.icon("tick" if is_passed else "dot", cut_left(inner, 18, 8).center, colour)
            ui.text(title, inner, LABEL)
            ui.text(standing, inner, SMALL, theme.muted, Align.RIGHT)

    def _switch(self, kind: str) -> None:
        self.app.room.prefer(GAME.name, kind)
        self.enter()

    def _opener(self, make: Callable[[], Activity]) -> Callable[[], None]:
        return lambda: self.app.open(make())
