"""How the window looks and sounds."""

from solvecade.window.app import Screen
from solvecade.window.chrome import setting_row, top_bar
from solvecade.window.toolkit.fields import segments
from solvecade.window.toolkit.ui import Ui


class SettingsScreen(Screen):
    def draw(self, ui: Ui) -> None:
        app = self.app
        page = top_bar(ui, self, "Settings")
        for name, about, choice in (
            ("Theme", "The colours of every screen.", app.theme),
            ("Animation", "With it off, each move appears at once.", app.animation),
            ("Sound", "A short note for each move, and for the end of a game.", app.sound),
            ("Full screen", "F11 does the same, on any screen.", app.full_screen),
        ):
            segments(ui, setting_row(ui, page, name, about, 200), name, choice)
