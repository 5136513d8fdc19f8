"""The analysis board of a game for two seats."""

from typing import Any

from msgspec.structs import replace

from solvecade.app.activities.duel_review import DuelReview
from solvecade.app.context import AppContext
from solvecade.app.record import Record
from solvecade.app.view import ReviewView, View


class Analysis(DuelReview):
    """A board to try things on. A move at the end of its main line makes that line longer."""

    _TITLE, _MAIN_LINE_LABEL = "Analysis", "Back to the main line"

    def __init__(self, context: AppContext, record: Record[Any]) -> None:
        super().__init__(context, record, is_coached=True)
        self._follows_the_judge = False
        while record.here.children:  # A study's main line may have grown since it was first saved.
            record.add(record.here.children[0].step)
        self._game_line[:] = record.line
        self._follow_the_line()
        record.note_help_for_copies(context.store)

    @property
    def address(self) -> str:
        tools = self.record.game.analysis
        return super().address or (tools.address(self.record.state) if tools else "")

    def view(self, seat: int | None) -> View:
        return replace(super().view(seat), title=self._TITLE, clock=None, ending=None, advice=None)

    def _review_view(self) -> ReviewView:
        return replace(super()._review_view(), is_analysis=True)

    def _take_input(self, seat: int | None, text: str) -> None:
        super()._take_input(seat, text)
        self._lengthen_the_main_line()

    def _lengthen_the_main_line(self) -> None:
        if self.record.ply == len(self._game_line) and self.record.line[:-1] == self._game_line:
            self._game_line.append(self.record.here)
            self._follow_the_line()
