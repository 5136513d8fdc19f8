"""The way in to one game's puzzles, lessons and progress."""

from solvecade.app.activities.puzzles import PuzzleSeries
from solvecade.app.catalog import CatalogEntry
from solvecade.app.context import AppContext
from solvecade.app.form import Form
from solvecade.app.learning.learner import Learner
from solvecade.app.learning.progress import progress_of
from solvecade.app.learning.trainer import Progress, PuzzleRequest
from solvecade.app.names import trimmed_name
from solvecade.app.options import Chosen, Option
from solvecade.app.storage import progress
from solvecade.app.storage.types import YOU
from solvecade.core.errors import InputError, quote

_NAME = Option("first.name", "Your name", "", placeholder=YOU, row=-1)
"""It is the first seat's name too, so that a player's games and puzzles are kept together."""


class Course:
    """It is for the named `player`, or else for the one in its `form`."""

    def __init__(self, context: AppContext, entry: CatalogEntry, player: str | None = None) -> None:
        self._context, self._player = context, player
        self.entry, self.trainer = entry, entry.new_trainer()
        self._theme = Option("practice.theme", "Theme", "", {"": "Any", **self.trainer.THEMES})
        names = (_NAME,) if self.trainer.IS_A_DUEL else ()
        self.form = Form(context, entry.kind, (*names, self._theme, *self.trainer.OPTIONS))

    @property
    def player(self) -> str:
        return trimmed_name(self.form.value(_NAME) if self._player is None else self._player) or YOU

    def players(self) -> list[str]:
        """This player, and then the others who have any progress."""
        others = progress.players(self._context.store, self.entry.kind)
        return list(dict.fromkeys([self.player, *others]))

    def learner(self, player: str, deck: str = "") -> Learner:
        """A `deck` is a set of positions that is practised apart from the puzzles."""
        learner_id = progress.LearnerId(player, f"{self.entry.kind}.{deck}".removesuffix("."))
        return Learner(self._context.store, learner_id, self.trainer)

    def progress(self, player: str) -> Progress:
        return progress_of(self._context.store, self.learner(player))

    def puzzles(
        self, theme: str | None = None, board: Chosen | None = None, puzzle_id: str = ""
    ) -> PuzzleSeries:
        """The theme and the board come from the form, unless they are given."""
        theme = self.form.value(self._theme) if theme is None else theme
        chosen = {**self.form.chosen, **{f"practice.{k}": v for k, v in (board or {}).items()}}
        request = PuzzleRequest(self.trainer.start_for(chosen), [theme] if theme else [])
        learner = self.learner(self.player)
        return PuzzleSeries(self._context, learner, self.trainer.check(request), None, puzzle_id)

    def lesson(self, number: int, puzzle_id: str = "") -> PuzzleSeries:
        lessons = self.trainer.LESSONS
        if not 0 < number <= len(lessons):
            raise InputError(f"there is no lesson {quote(str(number))}: there are {len(lessons)}")
        learner, request = self.learner(self.player), PuzzleRequest(self.trainer.USUAL_START)
        return PuzzleSeries(self._context, learner, request, lessons[number - 1], puzzle_id)
