"""How to play: each game's rules and keys."""

from collections.abc import Mapping

from pygame import FRect

from solvecade.app import wording
from solvecade.app.catalog import GAMES
from solvecade.window.app import App, Screen
from solvecade.window.chrome import top_bar
from solvecade.window.toolkit.buttons import cap_width, key_cap
from solvecade.window.toolkit.choices import Choice
from solvecade.window.toolkit.fields import HEIGHT, segments
from solvecade.window.toolkit.layout import GAP, cut_left, cut_right, cut_top
from solvecade.window.toolkit.theme import BODY, HEADING
from solvecade.window.toolkit.ui import Ui


class Help(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game = Choice(GAMES[0], {game: game.title for game in GAMES})

    def draw(self, ui: Ui) -> None:
        game = self._game.value
        page = top_bar(ui, self, f"How to play {game.title}")
        segments(ui, cut_top(page, HEIGHT, GAP), "Game", self._game)
        page.h = min(page.h, 520)
        keys = ui.card(cut_right(page, 290, GAP), 22, 20)
        text = ui.card(page, 22, 20)
        for heading, paragraph in game.game.MANUAL.rules.items():
            ui.text(heading, cut_top(text, 24, 3), HEADING)
            cut_top(text, ui.paragraph(paragraph, text, BODY, ui.theme.muted), 13)
        _keys(ui, keys, "In a game", game.game.MANUAL.keys)
        _keys(ui, keys, "Everywhere", wording.KEYS_EVERYWHERE | {"F11": "Full screen"})


def _keys(ui: Ui, area: FRect, heading: str, keys: Mapping[str, str]) -> None:
    ui.text(heading, cut_top(area, 24, 4), HEADING)
    for key, meaning in keys.items():
        row = cut_top(area, 27)
        key_cap(ui, key, cut_left(row, 72).move_to(w=cap_width(ui, key)), ui.theme.text)
        ui.text(meaning, row, BODY, ui.theme.muted)
    cut_top(area, 14)
