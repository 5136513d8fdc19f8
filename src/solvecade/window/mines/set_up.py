"""Choosing the board and the rules. Each choice is remembered as it is made."""

import random

import pygame

from solvecade.core.display import count_of
from solvecade.core.errors import InputError, sentence
from solvecade.mines.engine.engine import mines_kernel
from solvecade.mines.formats import board_in
from solvecade.mines.rules import SIZES, FirstClick, Level, Rules
from solvecade.play.mines import MinesGame
from solvecade.window.app import App
from solvecade.window.chrome import top_bar
from solvecade.window.forms import number_fields, number_in, play_row, setting_row
from solvecade.window.mines.game import MinesScreen
from solvecade.window.screen import Screen
from solvecade.window.toolkit import clipboard, fields
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.controls import COMMAND
from solvecade.window.toolkit.options import ON_OFF
from solvecade.window.toolkit.ui import Ui

_CUSTOM = "custom"
_FIRST_CLICKS = {FirstClick.SAFE: "Is safe", FirstClick.ZERO: "Opens a zero"}
_FLAGS = {False: "One a mine", True: "No limit"}


class MinesSetUp(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        option = app.preferences.option
        self._level = option("mines.level", str(Level.BEGINNER), [*map(str, Level), _CUSTOM])
        usual = {"Columns": "24", "Rows": "20", "Mines": "90"}
        self._custom = {name: option(f"mines.{name.lower()}", text) for name, text in usual.items()}
        self._first_click = option("mines.first_click", FirstClick.SAFE, list(FirstClick))
        self._no_guess = option("mines.no_guess", False, ON_OFF)
        self._free_flags = option("mines.free_flags", False, list(_FLAGS))
        mines_kernel()  # It compiles while the player chooses.

    @property
    def rules(self) -> Rules:
        if self._level.value == _CUSTOM:
            width, height, mines = (number_in(o, name) for name, o in self._custom.items())
        else:
            width, height, mines = SIZES[Level(self._level.value)]
        return Rules(width, height, mines, self._first_click.value, self._no_guess.value)

    def draw(self, ui: Ui) -> None:
        paste = Button("Paste a board", "paste", self._paste, key=pygame.K_v | COMMAND)
        page = top_bar(ui, self, "New game of Minesweeper", [paste])
        place = setting_row(ui, page, "Level", "The board's size, and its mines.", 440)
        fields.segments(ui, place, "Level", self._level)
        if self._level.value == _CUSTOM:
            place = setting_row(ui, page, "Columns, rows and mines", "Up to 255 by 255.", 300)
            number_fields(ui, place, self._custom)
        place = setting_row(ui, page, "First click", "A zero opens a patch to start from.", 300)
        fields.segments(ui, place, "First click", self._first_click, _FIRST_CLICKS.__getitem__)
        about = "Logic alone clears the board, from wherever you click first."
        fields.segments(
            ui, setting_row(ui, page, "No guessing", about, 300), "No guessing", self._no_guess
        )
        place = setting_row(ui, page, "Flags", "How many may be placed.", 300)
        fields.segments(ui, place, "Flags", self._free_flags, _FLAGS.__getitem__)
        try:
            rules = self.rules
        except InputError as error:
            play_row(ui, page, "That can't be played", sentence(error), None)
        else:
            words = (
                f"{rules.width} columns, {rules.height} rows and {count_of(rules.mines, 'mine')}"
            )
            play_row(ui, page, str(rules), words, self._play)

    def open_board(self, text: str) -> None:
        game = MinesGame.on(board_in(text), self._free_flags.value, random.Random(self.app.seed))
        self.app.start(MinesScreen(self.app, game))

    def _play(self) -> None:
        game = MinesGame(self.rules, self._free_flags.value, random.Random(self.app.seed))
        self.app.start(MinesScreen(self.app, game))

    def _paste(self) -> None:
        self.open_board(clipboard.paste())
