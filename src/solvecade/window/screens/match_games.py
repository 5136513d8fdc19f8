"""The games of a match, to pick one to replay."""

import functools
from collections.abc import Callable
from typing import Any

from solvecade.core.errors import InputError, sentence
from solvecade.app import history
from solvecade.app.record import Record
from solvecade.window.app import App, Screen
from solvecade.window.chrome import GAME_ROW, Pager, game_row, top_bar
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.ui import Ui


class MatchGames(Screen):
    def __init__(self, app: App, count: int, read: Callable[[int], Record[Any]]) -> None:
        super().__init__(app)
        self._count, self._read, self._pager = count, read, Pager()
        self._words = functools.lru_cache(maxsize=64)(self._in_words)

    def replay(self, index: int) -> None:
        self.app.open(history.replay(self.app.room, self._read(index)))

    def draw(self, ui: Ui) -> None:
        page = top_bar(ui, self, "The games of a match")
        for index in self._pager.draw(ui, page, self._count, GAME_ROW):
            replay, (title, status) = functools.partial(self.replay, index), self._words(index)
            button = Button("Replay", "review", replay, name=f"Replay {index + 1}", default=True)
            game_row(ui, page, (f"{index + 1}.  {title}", "", status), [button])

    def _in_words(self, index: int) -> tuple[str, str]:
        try:
            record = self._read(index)
        except InputError as error:
            return "It can't be opened", sentence(error)
        summary = record.summary
        return summary.title, ": ".join(filter(None, (summary.status, record.forfeit)))
