"""Choosing a Mosaic's size and clues. Each choice is remembered as it is made."""

import functools
import random

import pygame

from solvecade.core.errors import InputError, sentence
from solvecade.core.grids import check_size
from solvecade.mosaic.formats import puzzle_in
from solvecade.mosaic.generation import Clues
from solvecade.play.mosaic import MosaicGame
from solvecade.play.thought import Thought
from solvecade.window.app import App
from solvecade.window.chrome import top_bar
from solvecade.window.forms import number_fields, number_in, play_row, setting_row
from solvecade.window.mosaic.game import MosaicScreen
from solvecade.window.screen import Screen
from solvecade.window.toolkit import clipboard, fields
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.controls import COMMAND
from solvecade.window.toolkit.ui import Ui

_SIDES = {"5x5": 5, "10x10": 10, "15x15": 15}
_CUSTOM = "custom"


class MosaicSetUp(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        option = app.preferences.option
        self._preset = option("mosaic.size", "10x10", [*_SIDES, _CUSTOM])
        usual = {"Columns": "25", "Rows": "15"}
        self._custom = {
            name: option(f"mosaic.{name.lower()}", text) for name, text in usual.items()
        }
        self._clues = option("mosaic.clues", Clues.ALL, list(Clues))
        self._rng = random.Random(app.seed)
        self._making: Thought[MosaicGame] | None = None

    @property
    def size(self) -> tuple[int, int]:
        if side := _SIDES.get(self._preset.value):
            return side, side
        width, height = (number_in(option, name) for name, option in self._custom.items())
        check_size(width, height)
        return width, height

    def leave(self) -> None:
        if self._making:
            self._making.cancel()
        self._making = None

    def update(self) -> bool:
        if not (self._making and self._making.done):
            return False
        made, self._making = self._making, None
        self.app.start(MosaicScreen(self.app, made.result(), self._rng))
        return True

    def draw(self, ui: Ui) -> None:
        paste = Button("Paste a puzzle", "paste", self._paste, key=pygame.K_v | COMMAND)
        page = top_bar(ui, self, "New Mosaic", [paste])
        fields.segments(
            ui, setting_row(ui, page, "Size", "Columns by rows.", 400), "Size", self._preset
        )
        if self._preset.value == _CUSTOM:
            place = setting_row(ui, page, "Columns and rows", "Up to 255 by 255.", 300)
            number_fields(ui, place, self._custom)
        place = setting_row(ui, page, "Clues", "Every number, or only those that are needed.", 300)
        fields.segments(ui, place, "Clues", self._clues)
        try:
            width, height = self.size
        except InputError as error:
            play_row(ui, page, "That can't be played", sentence(error), None)
        else:
            words = "Making it…" if self._making else "It has one solution, and needs no guess."
            play_row(ui, page, f"{width}x{height}, {self._clues.value} clues", words, self._play)

    def open_puzzle(self, text: str) -> None:
        self.app.start(MosaicScreen(self.app, MosaicGame.on(puzzle_in(text)), self._rng))

    def _play(self) -> None:
        self.leave()
        make = functools.partial(MosaicGame.new, *self.size, self._clues.value, self._rng)
        self._making = Thought(make, None, self)

    def _paste(self) -> None:
        self.open_puzzle(clipboard.paste())
