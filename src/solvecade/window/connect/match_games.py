"""The games of a match, to pick one to replay."""

import functools

from pygame import FRect

from solvecade.core.errors import InputError, sentence
from solvecade.core.text import Line
from solvecade.play.connect.match_file import read_game
from solvecade.window.app import App
from solvecade.window.chrome import Pager, top_bar
from solvecade.window.connect.game import play_on
from solvecade.window.connect.review import ReviewScreen
from solvecade.window.screen import Screen
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.layout import cut_left, cut_right, cut_top, inset
from solvecade.window.toolkit.theme import HEADING, SMALL
from solvecade.window.toolkit.ui import Ui

_ROW, _GAP = 68, 8


class MatchGames(Screen):
    def __init__(self, app: App, lines: list[Line]) -> None:
        super().__init__(app)
        self._lines, self._pager = lines, Pager()

    def replay(self, index: int) -> None:
        record = read_game(self._lines[index])
        self.app.push(ReviewScreen(self.app, record, functools.partial(play_on, self.app)))

    def draw(self, ui: Ui) -> None:
        page = top_bar(ui, self, "The games of a match")
        for index in self._pager.draw(ui, page, len(self._lines), _ROW + _GAP):
            self._row(ui, cut_top(page, _ROW, _GAP), index)

    def _row(self, ui: Ui, area: FRect, index: int) -> None:
        ui.card(area)
        inner, replay = inset(area, 14), functools.partial(self.replay, index)
        button = Button("Replay", "review", replay, name=f"Replay {index + 1}", default=True)
        button.draw(ui, cut_right(inner, 104, 8))
        cut_left(inner, 4)
        title, status = _in_words(self._lines[index])
        ui.text(f"{index + 1}.  {title}", cut_top(inner, 21, 1), HEADING)
        ui.text(status, inner, SMALL, ui.theme.muted)


@functools.lru_cache(maxsize=64)
def _in_words(line: Line) -> tuple[str, str]:
    try:
        record = read_game(line)
    except InputError as error:
        return "It can't be opened", sentence(error)
    summary = record.summary
    return summary.title, ": ".join(filter(None, (summary.status, record.forfeit)))
