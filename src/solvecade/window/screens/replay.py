"""Looking back over a game for one seat, with the coach's verdicts once it is called."""

from pygame import FRect

from solvecade.core.display import clock_time
from solvecade.app.view import Group, Remark
from solvecade.window import panels
from solvecade.window.chrome import TIGHT_GAP, top_bar
from solvecade.window.screens.activity import ActivityScreen
from solvecade.window.screens.move_list import verdict_colour
from solvecade.window.toolkit.buttons import draw_row
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.controls import Control
from solvecade.window.toolkit.layout import centred, cut_bottom, cut_left, cut_top
from solvecade.window.toolkit.theme import BODY, HEADING, SMALL, TAG
from solvecade.window.toolkit.ui import Ui


class ReplayScreen(ActivityScreen):
    def draw(self, ui: Ui) -> None:
        buttons = [self.button(action, default=True) for action in self.actions(Group.PACE)]
        buttons += self.buttons(Group.STEPS, Group.MAIN)
        page = top_bar(ui, self, self.view.title, buttons, panels.WIDE_PAGE, True)
        if self.view.remarks:
            timeline, foot = cut_bottom(page, 68, TIGHT_GAP), cut_bottom(page, 84, TIGHT_GAP)
            self._draw_timeline(ui, ui.card(timeline, 14, 4))
            self._draw_verdict(ui, foot)
        else:
            self._draw_track(ui, ui.card(cut_bottom(page, 66, TIGHT_GAP), 18, 6))
        self.board.draw(ui, page)

    def _draw_track(self, ui: Ui, inner: FRect) -> None:
        if coach := self.buttons(Group.NEXT):
            draw_row(ui, centred(inner, inner.w, 40), coach, 0)
            inner.w -= coach[0].width(ui) + 24
        head, track = cut_top(inner, 26, 2), centred(inner, inner.w, 8)
        self._follow_a_drag(ui, inner, len(self.view.moves))
        view, ply = self.view, self.view.ply
        ui.text(view.moves[ply - 1].words if ply else view.progress, head, HEADING)
        ui.text(self._place * bool(ply), head, BODY, ui.theme.muted, Align.RIGHT)
        done = track.move_to(w=track.w * ply / max(1, len(view.moves)))
        ui.box(track, ui.theme.button, 4)
        ui.box(done, ui.theme.accent, 4)
        ui.icon("dot", done.midright, ui.theme.text, 26, filled=True)

    def _draw_timeline(self, ui: Ui, area: FRect) -> None:
        """There is a place for each move, and one more for the end."""
        head, theme, places = cut_top(area, 18), ui.theme, len(self.view.moves) + 1
        self._follow_a_drag(ui, area.inflate(-area.w / places, 0), places - 1)
        view, labels, step = self.view, cut_top(area, 13), area.w / places
        ui.text(self._place, cut_left(head, ui.width_of(self._place, SMALL) + 2, 12), SMALL)
        ui.text("   ".join(view.figures), head, SMALL, theme.muted, Align.RIGHT)
        colours = {"slip": theme.bad, "guess": theme.lit, "wasted": theme.line}
        width = min(14, max(1.5, 0.7 * area.w / (len(view.timeline) + 1)))
        here = FRect(0, area.y - 2, max(7, width + 6), area.h + 4)
        ui.box(here.move_to(centerx=area.x + (view.ply + 0.5) * step), theme.accent, 3)
        for bar in view.timeline:
            least = 0.5 if bar.kind in ("slip", "guess") else 0.1
            box = FRect(0, 0, width, area.h * max(least, bar.height))
            box.midbottom = area.x + (bar.ply + 0.5) * step, area.bottom
            ui.box(box, colours.get(bar.kind, theme.faint), 1)
            if bar.label:
                label = labels.move_to(w=60, centerx=box.centerx)
                ui.text(bar.label, label, TAG._replace(size=11), theme.muted, Align.CENTRE)

    def _draw_verdict(self, ui: Ui, foot: FRect) -> None:
        view, remark, pointed = self.view, self.remarks[0], self.board.pointed_mark()
        verdict = next((move.verdict for move in view.moves[view.ply : view.ply + 1]), None)
        remark = Remark(remark.heading, pointed.words if pointed else remark.words)
        colour = verdict_colour(ui, verdict) if verdict and verdict.tone else None
        panels.draw_foot(ui, foot, remark, self.buttons(Group.ASIDE), colour=colour)

    def _follow_a_drag(self, ui: Ui, track: FRect, last: int) -> None:
        ui.controls.add(
            Control("Track", track.inflate(20, 0), mouse=lambda *_: None, focusable=False)
        )
        if ui.controls.buttons_on("Track"):
            along = (ui.controls.pointer.x - track.x) / max(1, track.w)
            if (ply := round(min(max(along, 0), 1) * last)) != self.view.ply:
                self.send(f"go {ply}")

    @property
    def _place(self) -> str:
        clock = self.view.clock
        return self.view.progress + (
            f"  ·  {clock_time(clock.seconds, clock.digits)}" if clock else ""
        )
