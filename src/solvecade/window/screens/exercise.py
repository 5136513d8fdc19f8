"""A task on the board, with the feedback beside it."""

from solvecade.app.view import Group
from solvecade.window import panels
from solvecade.window.chrome import TIGHT_GAP, top_bar
from solvecade.window.screens.activity import ActivityScreen
from solvecade.window.toolkit.buttons import HEIGHT
from solvecade.window.toolkit.layout import cut_bottom
from solvecade.window.toolkit.ui import Ui

_WIDE = 1.5
"""A board that is so much wider than it is high has the feedback under it."""


class ExerciseScreen(ActivityScreen):
    def draw(self, ui: Ui) -> None:
        buttons, title = self.next_buttons() + self.buttons(Group.ASIDE), self.view.title
        if len(self.view.seats) == 1 and self.board.width_for(1) > _WIDE:
            page = top_bar(ui, self, title, buttons, panels.WIDE_PAGE, True)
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
