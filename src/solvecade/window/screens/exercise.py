"""A task on the board, with the feedback beside it."""

from solvecade.play.view import Group
from solvecade.window import panels
from solvecade.window.screens.activity import ActivityScreen
from solvecade.window.toolkit.buttons import HEIGHT
from solvecade.window.toolkit.layout import cut_bottom
from solvecade.window.toolkit.ui import Ui


class ExerciseScreen(ActivityScreen):
    def draw(self, ui: Ui) -> None:
        page, side = self.two_columns(ui, self.view.title, self.buttons(Group.MAIN))
        self.board.draw(ui, page)
        buttons = self.next_buttons() + self.buttons(Group.ASIDE)
        places = [cut_bottom(side, HEIGHT, 8) for _ in buttons]
        for button, place in zip(buttons, reversed(places), strict=True):
            button.draw(ui, place)
        for remark in self.remarks:
            panels.draw_remark(ui, side, remark)
