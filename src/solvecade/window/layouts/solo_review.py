"""Looking back over a game for one seat, with the coach's verdicts once it is called."""

from dataclasses import replace

from pygame import FRect

from solvecade.app.controls import Group, Remark
from solvecade.app.view import ReviewView
from solvecade.core.display import clock_time
from solvecade.window.chrome import TIGHT_GAP
from solvecade.window.layouts import panels
from solvecade.window.layouts.base import BoardLayout
from solvecade.window.toolkit.buttons import draw_row
from solvecade.window.toolkit.canvas import Align
from solvecade.window.toolkit.controls import Control
from solvecade.window.toolkit.layout import centred, cut_bottom, cut_left, cut_top
from solvecade.window.toolkit.theme import BODY, HEADING, SMALL, TAG
from solvecade.window.toolkit.ui import Ui


class SoloReviewLayout(BoardLayout):
    def draw(self, ui: Ui) -> None:
        buttons = [replace(button, default=True) for button in self.buttons(Group.PACE)]
        page = self.one_column(ui, buttons + self.buttons(Group.STEPS, Group.MAIN))
        review = self.view.review
        assert review
        if review.is_coached:
            timeline, foot = cut_bottom(page, 68, TIGHT_GAP), cut_bottom(page, 84, TIGHT_GAP)
            self._draw_timeline(ui, ui.card(timeline, 14, 4), review)
            self._draw_verdict(ui, foot, review)
        else:
            self._draw_track(ui, ui.card(cut_bottom(page, 66, TIGHT_GAP), 18, 6), review)
        self.board.draw(ui, page)

    def _draw_track(self, ui: Ui, inner: FRect, review: ReviewView) -> None:
        buttons = self.buttons(Group.NEXT)
        draw_row(ui, centred(inner, inner.w, 40), buttons, 8)
        inner.w -= sum(button.width(ui) + 8 for button in buttons) + 16
        head, track = cut_top(inner, 26, 2), centred(inner, inner.w, 8)
        self._follow_a_drag(ui, inner, review)
        ply = review.ply
        ui.text(review.moves[ply - 1].words if ply else review.progress, head, HEADING)
        ui.text(self._place(review) if ply else "", head, BODY, ui.theme.muted, Align.RIGHT)
        done = track.move_to(w=track.w * ply / max(1, len(review.moves)))
        ui.box(track, ui.theme.button, 4)
        ui.box(done, ui.theme.accent, 4)
        ui.icon("dot", done.midright, ui.theme.text, 26, filled=True)

    def _draw_timeline(self, ui: Ui, area: FRect, review: ReviewView) -> None:
        """There is a place for each move, and one more for the end."""
        head, theme, places = cut_top(area, 18), ui.theme, len(review.moves) + 1
        self._follow_a_drag(ui, area.inflate(-area.w / places, 0), review)
        labels, step = cut_top(area, 13), area.w / places
        place = self._place(review)
        ui.text(place, cut_left(head, ui.width_of(place, SMALL) + 2, 12), SMALL)
        ui.text("   ".join(review.figures), head, SMALL, theme.muted, Align.RIGHT)
        colours = {"slip": theme.bad, "guess": theme.lit, "wasted": theme.line}
        width = min(14, max(1.5, 0.7 * area.w / (len(review.timeline) + 1)))
        here = FRect(0, area.y - 2, max(7, width + 6), area.h + 4)
        ui.box(here.move_to(centerx=area.x + (review.ply + 0.5) * step), theme.accent, 3)
        for bar in review.timeline:
            least = 0.5 if bar.kind in ("slip", "guess") else 0.1
            box = FRect(0, 0, width, area.h * max(least, bar.height))
            box.midbottom = area.x + (bar.ply + 0.5) * step, area.bottom
            ui.box(box, colours.get(bar.kind, theme.faint), 1)
            if bar.label:
                label = labels.move_to(w=60, centerx=box.centerx)
                ui.text(bar.label, label, TAG._replace(size=11), theme.muted, Align.CENTRE)

    def _draw_verdict(self, ui: Ui, foot: FRect, review: ReviewView) -> None:
        remark, pointed = self.remarks[0], self.board.pointed_mark()
        verdict = next((move.verdict for move in review.moves[review.ply : review.ply + 1]), None)
        remark = Remark(remark.heading, pointed.words if pointed else remark.words)
        colour = panels.verdict_colour(ui, verdict) if verdict and verdict.tone else None
        panels.draw_foot(ui, foot, remark, self.buttons(Group.ASIDE), colour=colour)

    def _follow_a_drag(self, ui: Ui, track: FRect, review: ReviewView) -> None:
        controls, left, width = ui.controls, track.x, max(1, track.w)

        def go_to_the_pointer(*_: object) -> None:
            along = min(max((controls.pointer.x - left) / width, 0), 1)
            ply = round(along * len(review.moves))
            shown = self.view.review  # The drag may have moved on since this frame was drawn.
            if controls.buttons_on("Track") and shown and ply != shown.ply:
                self.send(f"go {ply}")

        area = track.inflate(20, 0)
        controls.add(
            Control(
                "Track", area, mouse=go_to_the_pointer, hover=go_to_the_pointer, focusable=False
            )
        )

    def _place(self, review: ReviewView) -> str:
        """Which move is shown, and the time on the game's clock at that move."""
        if clock := self.view.clock:
            return f"{review.progress}  ·  {clock_time(clock.seconds, clock.digits)}"
        return review.progress
