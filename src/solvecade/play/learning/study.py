"""The way in to a game's puzzles, lessons, analysis board and progress."""

from typing import NamedTuple

from solvecade.core.display import count_of
from solvecade.core.errors import InputError, quote
from solvecade.play.activities.play import detour
from solvecade.play.activities.practice import Practice
from solvecade.play.activities.review import Analysis
from solvecade.play.catalog import TAUGHT, Listing, listing_of
from solvecade.play.form import Form
from solvecade.play.learning.charts import Progress
from solvecade.play.learning.learner import TO_PASS, Learner
from solvecade.play.learning.progress import progress_of
from solvecade.play.learning.trainer import Wish
from solvecade.play.options import Chosen, Option
from solvecade.play.room import Room
from solvecade.play.saving import progress
from solvecade.play.saving.records import YOU
from solvecade.play.view import Remark

NAME = Option("first.name", "Your name", "", blank=YOU, row=-1)
"""It is the first seat's too, so that a player's games and puzzles are kept together."""

GAME = Option("learn.game", "Game", TAUGHT[0].kind, {game.kind: game.title for game in TAUGHT})


class Row(NamedTuple):
    title: str
    standing: str
    is_passed: bool


class Study:
    def __init__(self, room: Room, listing: Listing, player: str | None = None) -> None:
        self._player = player
        self._room, self.kind, self._trainer = room, listing.kind, listing.new_trainer()
        self.title = f"Learn {listing.title}"
        self._theme = Option("practice.theme", "Theme", "", {"": "Any", **self._trainer.THEMES})
        self.is_a_duel = self._trainer.IS_A_DUEL
        options = *[NAME] * self.is_a_duel, self._theme, *self._trainer.OPTIONS
        self.form = Form(room, listing, options)

    @classmethod
    def last_chosen(cls, room: Room) -> "Study":
        """Of the game that `GAME` is set to."""
        return cls(room, listing_of(room.preference(GAME.name, GAME.default, GAME.choices)))

    @property
    def player(self) -> str:
        name: str = self.form.value(NAME) if self._player is None else self._player
        return name if name.strip() else YOU

    def players(self) -> list[str]:
        """This one, and then the rest that have any progress."""
        return [*dict.fromkeys([self.player, *progress.players(self._room.store, self.kind)])]

    def overview(self) -> tuple[Remark, list[Row]]:
        """How the puzzles stand, and each lesson."""
        learner, rows = self._learner(self.player), []
        for number, lesson in enumerate(self._trainer.LESSONS, 1):
            solved = min(learner.solved_in(lesson), TO_PASS)
            rows.append(
                Row(f"{number}. {lesson.title}", f"{solved} of {TO_PASS}", solved == TO_PASS)
            )
        words = "Puzzles are picked to suit it. The mistakes in your reviewed games come back here."
        if due := len(learner.due_mistakes()):
            words = f"{count_of(due, 'mistake')} of your own will come first, with any theme."
        return Remark(f"Rating {learner.rating}", words), rows

    def puzzles(self, theme: str | None = None, board: Chosen | None = None) -> Practice:
        """What isn't given is as the form has it."""
        theme = self.form.value(self._theme) if theme is None else theme
        chosen = {**self.form.chosen, **{f"practice.{k}": v for k, v in (board or {}).items()}}
        wish = Wish(self._trainer.start_for(chosen), [theme] * bool(theme))
        return Practice(self._room, self._learner(self.player), self._trainer.check(wish), detour)

    def lesson(self, number: int) -> Practice:
        if not 0 < number <= len(lessons := self._trainer.LESSONS):
            raise InputError(f"there is no lesson {quote(str(number))}: there are {len(lessons)}")
        wish = Wish(self._trainer.USUAL_START)
        return Practice(self._room, self._learner(self.player), wish, detour, lessons[number - 1])

    def analysis(self, start: str | None = None) -> Analysis:
        if not self.is_a_duel:
            raise InputError("this game has no analysis board")
        start = self._trainer.start_for(self.form.chosen) if start is None else start
        return Analysis.of(self._room, self._trainer.game_at(start), detour)

    def progress(self, player: str) -> Progress:
        return progress_of(self._room.store, self._learner(player))

    def _learner(self, player: str) -> Learner:
        return Learner(self._room.store, progress.Who(player, self.kind), self._trainer)
