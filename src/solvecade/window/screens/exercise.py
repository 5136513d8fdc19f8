"""A task on the board, with the feedback beside it."""

from solvecade.window import panels
from solvecade.window.screens.activity import ActivityScreen
from solvecade.window.toolkit.buttons import HEIGHT
from solvecade.window.toolkit.layout import cut_top
from solvecade.window.toolkit.ui import Ui


class ExerciseScreen(ActivityScreen):
    def draw(self, ui: Ui) -> None:
        page, side = self.two_columns(ui, self.view.title, ())
        self.board.draw(ui, page)
        for remark in self.remarks:
            panels.draw_remark(ui, side, remark)
        for button in self.next_buttons() if self.view.ending else ():
            button.draw(ui, cut_top(side, HEIGHT, 8))
