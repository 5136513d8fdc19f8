"""Looking back over a game for one seat, move by move or at the pace that it was played."""

from pygame import FRect

from solvecade.core.display import clock_time
from solvecade.play.view import Group
from solvecade.window.chrome import top_bar
from solvecade.window.panels import WIDE_PAGE
from solvecade.window.screens.activity import ActivityScreen
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.controls import Control
from solvecade.window.toolkit.layout import centred, cut_bottom, cut_top
from solvecade.window.toolkit.theme import BODY, HEADING
from solvecade.window.toolkit.ui import Ui


class ReplayScreen(ActivityScreen):
    def draw(self, ui: Ui) -> None:
        buttons = [self.button(action, default=True) for action in self.actions(Group.PACE)]
        page = top_bar(ui, self, self.view.title, buttons + self.buttons(Group.STEPS), WIDE_PAGE)
        self._draw_track(ui, cut_bottom(page, 74, 10))
        self.board.draw(ui, page)

    def _draw_track(self, ui: Ui, card: FRect) -> None:
        inner, count = ui.card(card, 18, 10), len(self.view.moves)
        head, track = cut_top(inner, 26, 2), centred(inner, inner.w, 8)
        ui.controls.add(Control("Track", inner, mouse=lambda *_: None, focusable=False))
        if ui.controls.buttons_on("Track"):
            along = (ui.controls.pointer.x - track.x) / track.w
            self.send(f"go {round(min(max(along, 0), 1) * count)}")
        view, ply = self.view, self.view.ply
        ui.text(view.moves[ply - 1].words if ply else view.progress, head, HEADING)
        when = clock_time(view.clock.seconds, view.clock.digits) if view.clock else ""
        ui.text(f"{view.progress}  ·  {when}" * bool(ply), head, BODY, ui.theme.muted, Align.RIGHT)
        done = track.move_to(w=track.w * ply / max(1, count))
        ui.box(track, ui.theme.button, 4)
        ui.box(done, ui.theme.accent, 4)
        ui.icon("dot", done.midright, ui.theme.text, 26, filled=True)
