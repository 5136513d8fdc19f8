"""The saved games."""

import functools

import pygame

from solvecade.play import history
from solvecade.play.catalog import GAMES
from solvecade.play.options import choices_of
from solvecade.play.saving.records import SavedGame, Status, Summary, Wanted
from solvecade.window.app import App, Screen
from solvecade.window.chrome import GAME_ROW, Pager, empty_page, game_row, top_bar
from solvecade.window.screens.confirm import Confirm
from solvecade.window.toolkit import clipboard, fields
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.choices import Choice
from solvecade.window.toolkit.controls import COMMAND, Action
from solvecade.window.toolkit.layout import columns, cut_top
from solvecade.window.toolkit.ui import Ui

_FALSE_STARTS = {False: "Real games", True: "False starts too"}


class History(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager, self._copied = Pager(), 0
        games = {"": "Every game"} | {game.kind: game.title for game in GAMES}
        self._kind = Choice("", games, self._filter)
        self._status = Choice(
            None, choices_of([None, *Status]) | {None: "Any result"}, self._filter
        )
        self._false_starts = Choice(False, _FALSE_STARTS, self._filter)

    def enter(self) -> None:
        wanted = Wanted(self._kind.value or None, self._status.value, self._false_starts.value)
        self._numbers, self._hidden = history.find(self.app.room.store, wanted)
        self._shown = range(0)
        self._rows: list[tuple[SavedGame, Summary]] = []

    def draw(self, ui: Ui) -> None:
        paste = Button("Paste moves", "paste", self.app.paste, key=pygame.K_v | COMMAND)
        page = top_bar(ui, self, "History", [paste])
        game, result, short = columns(cut_top(page, fields.HEIGHT, 10), 3, 8)
        fields.stepper(ui, game, "Game", self._kind)
        fields.stepper(ui, result, "Result", self._status)
        fields.segments(ui, short, "Show", self._false_starts)
        if not self._numbers:
            advice = "Every game is saved here as you play it, in the window or the terminal."
            empty_page(ui, page, "history", "No games to show", self._hidden or advice)
        shown = self._pager.draw(ui, page, len(self._numbers), GAME_ROW)
        if shown != self._shown:
            games = filter(None, (self.app.room.store.game(self._numbers[i]) for i in shown))
            self._shown, self._rows = shown, [(game, history.summary_of(game)) for game in games]
        for saved, summary in self._rows:
            detail = history.when_played(saved), history.time_taken(saved), summary.status
            words_of_row = summary.title, summary.board, "  ·  ".join(detail)
            game_row(ui, page, words_of_row, self._buttons(saved, summary))

    def _buttons(self, saved: SavedGame, summary: Summary) -> list[Button]:
        app, copy = self.app, "Copied" if self._copied == saved.id else "Copy"
        uses: dict[str, tuple[str, str | None, Action]] = {
            "Resume": ("Resume", "play", lambda: app.open(history.resume(app.room, saved))),
            "Replay": ("Replay", "review", lambda: app.open(history.replay(app.room, saved))),
            "Copy": (copy, None, functools.partial(self._copy, saved, summary)),
            "Delete": ("", "delete", functools.partial(self._delete, saved, summary)),
        }
        return [
            Button(*uses[name], name=f"{name} {saved.id}", primary=name == "Resume", default=True)
            for name in list(uses)[saved.finished :]
        ]

    def _filter(self, _: object) -> None:
        self._pager = Pager()
        self.enter()

    def _copy(self, saved: SavedGame, summary: Summary) -> None:
        clipboard.copy(summary.clipboard)
        self._copied = saved.id

    def _delete(self, saved: SavedGame, summary: Summary) -> None:
        detail = f"{summary.title}, {history.when_played(saved)}. Its score stays."
        delete = functools.partial(self.app.room.store.delete, saved.id)
        self.app.push(Confirm(self.app, "Delete this game?", detail, "Delete", delete))
