"""One puzzle after another, or a lesson with its own."""

import dataclasses
import functools
import random
from collections.abc import Iterator

from solvecade.play.activities.exercise import Exercise, PlayOn, Stage
from solvecade.play.activities.review import Analysis
from solvecade.play.activity import Offer
from solvecade.play.coach import as_shown
from solvecade.play.game import Finding
from solvecade.play.learning import mistakes
from solvecade.play.learning.learner import TO_PASS, Learner
from solvecade.play.learning.trainer import Lesson, Puzzle, Wish
from solvecade.play.record import Record
from solvecade.play.room import Room
from solvecade.play.view import Action, Group, Remark, View

_FIND = "find"
_EASIER = 150
"""A lesson's puzzles are rated this far below the player."""

_NEXT = Action("next", "Next puzzle", "n", Group.NEXT, "go on to another puzzle", thinks=True)
_LESSON = Action("lesson", "Next lesson", "l", Group.NEXT, thinks=True)
_ANALYSE = Action("analyse", "Analyse", "a", Group.NEXT, "open the analysis board", thinks=True)


class Practice(Exercise):
    """With no theme, the player's own mistakes that are due come first."""

    def __init__(
        self,
        room: Room,
        learner: Learner,
        wish: Wish,
        play_on: PlayOn,
        lesson: Lesson | None = None,
    ) -> None:
        self._learner, self._trainer, self._wish = learner, learner.trainer, wish
        self._rng, self._number = random.Random(room.seed), 0
        super().__init__(room, Record(self._trainer.game_at(wish.start)), "Puzzles", None, play_on)
        self._lesson: Lesson | None = None
        if lesson:
            self._teach(lesson)
        else:
            self._go_on()

    def view(self, seat: int | None) -> View:
        return dataclasses.replace(super().view(seat), number=self._number)

    @property
    def _remarks(self) -> tuple[Remark | None, ...]:
        return *super()._remarks, self._standing

    def _ways_on(self) -> Iterator[Offer]:
        if self._is_teaching:
            yield dataclasses.replace(_NEXT, label="Try it", key="return"), self._go_on
        if not self._is_marked:
            return
        if self._is_passed and (lesson := self._trainer.lesson_after(self._lesson)):
            yield _LESSON, functools.partial(self._teach, lesson)
        yield _NEXT, self._go_on
        if len(self.record.players) > 1:
            yield _ANALYSE, lambda: Analysis(self.room, self.record.copy(), self._play_on)

    def _teach(self, lesson: Lesson) -> None:
        self._lesson, self._is_teaching, self._number = lesson, True, self._number + 1
        self._title = f"Lesson {self._trainer.LESSONS.index(lesson) + 1}: {lesson.title}"
        self._wish = Wish(self._trainer.USUAL_START, lesson.themes)
        self._set(Record(self._trainer.game_at(lesson.example)), None)
        self._brief = Remark(lesson.title, as_shown(lesson.words, self.room, self.record.players))
        self._note_the_standing()

    def _go_on(self) -> None:
        learner, wish, self._is_teaching = self._learner, self._wish, False
        own = None if wish.themes else learner.next_mistake()
        rating = learner.rating.value - _EASIER * bool(self._lesson)
        self._search = wish, rating, learner.seen, self._rng
        if puzzle := own or self._trainer.pick(*self._search):
            return self._pose(puzzle)
        self._set(Record(self._trainer.game_at(wish.start)), None)
        self._brief = Remark("Making a puzzle…", "The first on a new board takes a while.")
        return self._note_the_standing()

    def _pose(self, puzzle: Puzzle) -> None:
        self._puzzle, self._number = puzzle, self._number + 1
        self._set(Record(self._trainer.game_at(puzzle.start)), puzzle.task)
        self._note_the_standing("One of your own mistakes is back." * (puzzle.rating is None))

    def _think(self) -> None:
        super()._think()
        is_idle = self._is_open and not (self._found or self._thinking.jobs)
        if is_idle and self._stage is Stage.WAITING:
            if self._is_teaching:
                explain = functools.partial(self.record.coach.explain, self.record.state)
                self._thinking.start(_FIND, explain, functools.partial(setattr, self, "_found"))
            else:
                make = functools.partial(self._trainer.make, *self._search)
                self._thinking.start(_FIND, make, self._pose)

    def _halt(self, failure: BaseException) -> None:
        if self._stage is Stage.WAITING and not self._is_teaching:
            self._brief = Remark("No puzzle", "Try another theme, or another board.")
        self._found = self._found or Finding()

    def _note_the_first_attempt(self, is_right: bool) -> None:
        learner, puzzle, before = self._learner, self._puzzle, round(self._learner.rating.value)
        wait = learner.note(puzzle, is_right)
        again = mistakes.when_it_returns(wait) if wait or puzzle.rating is None else ""
        if puzzle.rating is None:
            return self._note_the_standing(again)
        themes = ", ".join(self._trainer.THEMES[theme] for theme in puzzle.themes).capitalize()
        words = f"{themes}, rated {puzzle.rating}. {again}".strip()
        return self._note_the_standing(words, round(learner.rating.value) - before)

    def _note_the_standing(self, words: str = "", change: int | None = None) -> None:
        heading = f"Rating {self._learner.rating}" + ("" if change is None else f" ({change:+})")
        self._is_passed = False
        if lesson := self._lesson:
            solved = self._learner.solved_in(lesson)
            self._is_passed = solved >= TO_PASS
            words += " Lesson passed." if self._is_passed else f" {solved} of {TO_PASS} solved."
        self._standing = Remark(heading, words.strip() or "Only a first attempt counts.")
