"""How the window looks and sounds."""

from solvecade.window.app import Screen
from solvecade.window.chrome import setting_row, top_bar
from solvecade.window.toolkit.fields import segments
from solvecade.window.toolkit.ui import Ui


class SettingsScreen(Screen):
    def draw(self, ui: Ui) -> None:
        page = top_bar(ui, self, "Settings")
        rows = [(option.label, option.about, own) for option, own in self.app.settings.items()]
        rows.append(("Full screen", "F11 does the same, on any screen.", self.app.full_screen))
        for name, about, choice in rows:
            segments(ui, setting_row(ui, page, name, about, 200), name, choice)
