"""Choosing the board, the players and the rules. Each choice is remembered as it is made."""

import functools

import pygame
from pygame import FRect

from solvecade.connect.players.minimax import DEFAULT_DEPTH
from solvecade.connect.players.names import LEVELS, STRATEGIES, how_it_plays, level_of
from solvecade.connect.shape import LARGEST, Shape
from solvecade.play.connect.series import Series
from solvecade.play.games.connect.seats import seat_names
from solvecade.play.games.connect.settings import HUMAN, Colour, FullColumn, Settings, Start
from solvecade.window.app import App
from solvecade.window.chrome import top_bar
from solvecade.window.connect.game import ConnectScreen
from solvecade.window.connect.pasted import open_moves
from solvecade.window.screen import Screen
from solvecade.window.toolkit import clipboard, fields
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.controls import COMMAND
from solvecade.window.toolkit.layout import GAP, columns, cut_right, cut_top, inset
from solvecade.window.toolkit.options import Preferences
from solvecade.window.toolkit.theme import BODY, HEADING
from solvecade.window.toolkit.ui import Ui

_USUAL = Settings()
_BOT = "bot.py"
_SIZES = range(1, LARGEST + 1)
_TURN_LIMITS = (None, 2, 3, 5, 10, 15, 20, 30, 45, 60, 120)
_FULL_COLUMN = {FullColumn.RETRY: "Ask again", FullColumn.FORFEIT: "Lose the turn"}


class _SeatForm:
    def __init__(self, preferences: Preferences, title: str, kind: str) -> None:
        self.title, key = title, f"connect.{title.split()[0].lower()}"
        option = preferences.option
        self.kind = option(f"{key}.kind", kind, (HUMAN, "level", "strategy", "bot"))
        self.name = option(f"{key}.name", "")
        self.level = option(f"{key}.level", level_of(_USUAL.players[1]) or 1, list(LEVELS))
        self.strategy = option(f"{key}.strategy", "minimax", list(STRATEGIES))
        self.depth = option(f"{key}.depth", DEFAULT_DEPTH, range(1, 13))
        self.file = option(f"{key}.file", "")

    @property
    def player(self) -> str:
        if self.kind.value == HUMAN:
            return f"{HUMAN}:{self.name.value}" if self.name.value else HUMAN
        if self.kind.value == "level":
            return LEVELS[self.level.value]
        if self.kind.value == "bot":
            return self.file.value.strip() or _BOT
        strategy = self.strategy.value
        return f"{strategy}:{self.depth.value}" if strategy == "minimax" else strategy

    def draw(self, ui: Ui, card: FRect) -> None:
        ui.card(card)
        inner = inset(card, 18, 14)
        ui.text(self.title, cut_top(inner, 24, 8), HEADING)
        fields.segments(ui, cut_top(inner, fields.HEIGHT, 10), self.title, self.kind)
        row, name = cut_top(inner, fields.HEIGHT, 10), self.title.split()[0]
        if self.kind.value == HUMAN:
            fields.text_field(ui, row, f"{name} name", self.name, "Name, if you like")
            about = "You, or a friend. Scores are kept by name."
        elif self.kind.value == "level":
            fields.stepper(ui, row, f"{name} level", self.level, _level_in_words)
            about = how_it_plays(self.player)
        elif self.kind.value == "bot":
            fields.text_field(ui, row, f"{name} file", self.file, _BOT, longest=1000)
            about = "The path of a file with a Kaggle agent. It is code that runs with your rights."
        else:
            is_deep = self.strategy.value == "minimax"
            depth = cut_right(row, 146, 8) if is_deep else None
            fields.stepper(ui, row, f"{name} strategy", self.strategy)
            if depth:
                fields.stepper(ui, depth, f"{name} depth", self.depth, "Depth {}".format)
            about = how_it_plays(self.strategy.value)
        ui.paragraph(about, inner, BODY, ui.theme.muted)


class SetUp(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        option = app.preferences.option
        self._seats = (
            _SeatForm(app.preferences, "First seat", HUMAN),
            _SeatForm(app.preferences, "Second seat", "level"),
        )
        self._width = option("connect.width", _USUAL.shape.width, _SIZES)
        self._height = option("connect.height", _USUAL.shape.height, _SIZES)
        self._connect = option("connect.connect", _USUAL.shape.connect, _SIZES)
        self._turn_limit = option("connect.turn_limit", None, _TURN_LIMITS)
        self._colour = option("connect.colour", Colour.RANDOM, list(Colour))
        self._start = option("connect.start", _USUAL.start, list(Start)[1:])
        self._full_column = option("connect.full_column", _USUAL.full_column, list(FullColumn))

    @property
    def settings(self) -> Settings:
        return Settings(
            shape=Shape(self._width.value, self._height.value, self._connect.value),
            players=(self._seats[0].player, self._seats[1].player),
            start=self._start.value,
            colour=self._colour.value,
            turn_limit=self._turn_limit.value,
            full_column=self._full_column.value,
            seed=self.app.seed,
        )

    def draw(self, ui: Ui) -> None:
        paste = Button("Paste moves", "paste", self._paste, key=pygame.K_v | COMMAND)
        page = top_bar(ui, self, "New game of Connect-N", [paste])
        for seat, card in zip(self._seats, columns(cut_top(page, 204, GAP), 2), strict=True):
            seat.draw(ui, card)
        self._draw_rules(ui, cut_top(page, 174, GAP))
        foot = cut_top(page, 84)
        ui.card(foot)
        foot = inset(foot, 18, 16)
        play = Button("Play", "play", self._play, primary=True, default=True)
        play.draw(ui, cut_right(foot, 200, GAP))
        shape = self.settings.shape
        ui.text(" vs ".join(seat_names(self.settings.players)), cut_top(foot, 28), HEADING)
        words = f"{shape.connect} in a row on {shape.width} columns and {shape.height} rows"
        if shape.connect > max(shape.width, shape.height):
            words = f"No line of {shape.connect} fits on this board, so it will be a draw"
        ui.text(words, foot, BODY, ui.theme.muted)

    def _draw_rules(self, ui: Ui, card: FRect) -> None:
        ui.card(card)
        inner, label = inset(card, 18), functools.partial(fields.labelled, ui)
        *sizes, timing = columns(cut_top(inner, fields.LABELLED_HEIGHT, 16), 4)
        options = {"Columns": self._width, "Rows": self._height, "Line length": self._connect}
        for (name, option), place in zip(options.items(), sizes, strict=True):
            fields.stepper(ui, label(place, name), name, option)
        timing = label(timing, "Turn limit")
        fields.stepper(ui, timing, "Turn limit", self._turn_limit, _limit_in_words)
        colour, start, full = columns(cut_top(inner, fields.LABELLED_HEIGHT), 3)
        fields.segments(ui, label(colour, "First seat's colour"), "Colour", self._colour)
        fields.segments(ui, label(start, "Seat that starts"), "Starter", self._start)
        full = label(full, "Picking a full column")
        fields.segments(ui, full, "Full column", self._full_column, _FULL_COLUMN.__getitem__)

    def _play(self) -> None:
        series = Series(self.settings, self.app.store)
        self.app.start(ConnectScreen(self.app, series, series.new_game()))

    def _paste(self) -> None:
        open_moves(self.app, clipboard.paste(), self.settings)


def _level_in_words(level: int) -> str:
    name = LEVELS[level]
    return f"Level {level}" if ":" in name else f"Level {level}  ·  {name}"


def _limit_in_words(seconds: int | None) -> str:
    return f"{seconds} s" if seconds else "None"
