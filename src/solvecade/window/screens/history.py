"""The saved games."""

import functools

import pygame

from solvecade.app import history, wording
from solvecade.app.storage.types import SavedGame, Summary, Wanted
from solvecade.window.app import App, Screen
from solvecade.window.chrome import GAME_ROW, Pager, empty_page, game_row, top_bar
from solvecade.window.screens.confirm import Confirm
from solvecade.window.toolkit import clipboard, fields
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.choices import Choice
from solvecade.window.toolkit.controls import COMMAND, Action
from solvecade.window.toolkit.layout import columns, cut_top
from solvecade.window.toolkit.ui import Ui


class History(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager, self._copied = Pager(), 0
        filters = wording.history_filters()
        self._filters = {o.label: Choice(o.default, o.choices, self._filter) for o in filters}

    def enter(self) -> None:
        wanted = Wanted(*(choice.value for choice in self._filters.values()))
        self._numbers, self._hidden = history.find(self.app.room.store, wanted)
        self._shown = range(0)
        self._rows: list[tuple[SavedGame, Summary]] = []

    def draw(self, ui: Ui) -> None:
        paste = Button(wording.PASTE, "paste", self.app.paste, key=pygame.K_v | COMMAND)
        page = top_bar(ui, self, "History", [paste])
        places = columns(cut_top(page, fields.HEIGHT, 10), 3, 8)
        for (name, choice), place in zip(self._filters.items(), places, strict=True):
            (fields.stepper if len(choice.words) > 2 else fields.segments)(ui, place, name, choice)
        if not self._numbers:
            empty_page(ui, page, "history", history.why_empty(self._hidden))
        shown = self._pager.draw(ui, page, len(self._numbers), GAME_ROW)
        if shown != self._shown:
            games = filter(None, (self.app.room.store.game(self._numbers[i]) for i in shown))
            self._shown, self._rows = shown, [(game, history.summary_of(game)) for game in games]
        for saved, summary in self._rows:
            game_row(ui, page, history.row_of(saved, summary), self._buttons(saved, summary))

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
        delete = functools.partial(self.app.room.store.delete, saved.id)
        self.app.push(Confirm(self.app, history.before_deleting(saved, summary), "Delete", delete))
