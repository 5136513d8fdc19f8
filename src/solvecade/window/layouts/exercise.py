"""A task on the board, with the feedback beside it."""

from solvecade.app.controls import Group
from solvecade.window.chrome import TIGHT_GAP
from solvecade.window.layouts import panels
from solvecade.window.layouts.base import BoardLayout
from solvecade.window.toolkit.buttons import HEIGHT
from solvecade.window.toolkit.layout import cut_bottom
from solvecade.window.toolkit.ui import Ui

_WIDE = 1.5
"""A board that is over this many times as wide as it is high has the feedback under it."""


class ExerciseLayout(BoardLayout):
    def draw(self, ui: Ui) -> None:
        buttons, title = self.next_buttons() + self.buttons(Group.ASIDE), self.view.title
        if len(self.view.seats) == 1 and self.board.width_for(1) > _WIDE:
            page = self.one_column(ui, buttons)
            for remark in reversed(self.remarks):
                panels.draw_foot(ui, cut_bottom(page, panels.FOOT_HEIGHT, TIGHT_GAP), remark)
            return self.board.draw(ui, page)
        page, side = self.two_columns(ui, title, self.buttons(Group.MAIN))
        self.board.draw(ui, page)
        places = [cut_bottom(side, HEIGHT, 8) for _ in buttons]
        for button, place in zip(buttons, reversed(places), strict=True):
            button.draw(ui, place)
        for remark in self.remarks:
            panels.draw_remark(ui, side, remark)
        return None
