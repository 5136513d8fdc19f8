"""One puzzle after another, or a lesson followed by puzzles on its themes."""

import functools
import random
import urllib.parse
from collections.abc import Iterator

from msgspec.structs import replace

from solvecade.app.activities.activity import Offer
from solvecade.app.activities.duel_analysis import Analysis
from solvecade.app.activities.exercise import Exercise, Stage
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Group, Remark
from solvecade.app.games.rules import Hint
from solvecade.app.learning import mistakes
from solvecade.app.learning.learner import TO_PASS, Learner
from solvecade.app.learning.trainer import Lesson, Puzzle, PuzzleRequest
from solvecade.app.record import Record

_FIND = "find"
_LESSON_HANDICAP = 150
"""A lesson's puzzles are rated this far below the player."""

_NEXT = Command(
    "next", "Next puzzle", "n", Group.NEXT, "go on to another puzzle", icon="next", uses_solver=True
)
_NEXT_LESSON = Command("lesson", "Next lesson", "l", Group.NEXT, icon="learn", uses_solver=True)
_ANALYSE = Command(
    "analyse", "Analyse", "a", Group.NEXT, "open the analysis board", icon="grid", uses_solver=True
)


class PuzzleSeries(Exercise):
    """Unless a theme was asked for, the player's own mistakes that are due come first."""

    def __init__(
        self,
        context: AppContext,
        learner: Learner,
        request: PuzzleRequest,
        lesson: Lesson | None = None,
        puzzle_id: str = "",
    ) -> None:
        """With the `puzzle_id` from an address, it starts at that puzzle, if it is remembered."""
        self._learner, self._trainer, self._request = learner, learner.trainer, request
        self._rng = random.Random(context.seed)
        super().__init__(context, Record(self._trainer.game_at(request.start)), "Puzzles", None)
        self._lesson: Lesson | None = None
        self._puzzle_id = ""
        if lesson:
            self._teach(lesson)
        if puzzle := learner.recall(context, puzzle_id):
            self._pose(puzzle)
            self._is_attempted = learner.has_attempted(puzzle)
        elif not lesson:
            self._find_a_puzzle()

    @property
    def address(self) -> str:
        kind, query = self._learner.id.kind, {"puzzle": self._puzzle_id}
        if self._lesson:
            query["lesson"] = str(self._trainer.LESSONS.index(self._lesson) + 1)
        asked = urllib.parse.urlencode({name: value for name, value in query.items() if value})
        return f"practice/{kind}?{asked}".removesuffix("?")

    @property
    def _remarks(self) -> tuple[Remark, ...]:
        return *super()._remarks, self._standing

    def _ways_on(self) -> Iterator[Offer]:
        if self._is_teaching:
            yield replace(_NEXT, label="Try it", key="return"), self._find_a_puzzle
        if not self._is_attempted:
            return
        if self._is_passed and (lesson := self._trainer.lesson_after(self._lesson)):
            yield _NEXT_LESSON, functools.partial(self._teach, lesson)
        yield _NEXT, self._find_a_puzzle
        if self.record.game.analysis:
            yield _ANALYSE, lambda: Analysis(self.context, self.record.copy())

    def _teach(self, lesson: Lesson) -> None:
        self._lesson, self._is_teaching, self._puzzle_id = lesson, True, ""
        self._title = f"Lesson {self._trainer.LESSONS.index(lesson) + 1}: {lesson.title}"
        self._request = PuzzleRequest(self._trainer.USUAL_START, lesson.themes)
        self._set_the_task(Record(self._trainer.game_at(lesson.example)), None)
        self._instructions = Remark(lesson.title, self._shown(lesson.words, self.record))
        self._show_the_standing()

    def _find_a_puzzle(self) -> None:
        learner, request = self._learner, self._request
        self._is_teaching, self._puzzle_id = False, ""
        mistake = None if request.themes else learner.next_mistake()
        rating = learner.rating.value - (_LESSON_HANDICAP if self._lesson else 0)
        self._search = request, rating, learner.seen, self._rng
        if puzzle := mistake or self._trainer.pick(*self._search):
            return self._pose(puzzle)
        self._set_the_task(Record(self._trainer.game_at(request.start)), None)
        self._instructions = Remark("Making a puzzle…", "The first on a new board takes a while.")
        return self._show_the_standing()

    def _pose(self, puzzle: Puzzle) -> None:
        self._puzzle, self._is_teaching = puzzle, False
        self._puzzle_id = self._learner.remember(self.context, puzzle)
        self._set_the_task(Record(self._trainer.game_at(puzzle.start)), puzzle.task)
        is_own = puzzle.rating is None
        self._show_the_standing("One of your own mistakes is back." if is_own else "")

    def _start_jobs(self) -> None:
        super()._start_jobs()
        is_idle = self._is_open and not (self._explanation or self._tasks.running)
        if is_idle and self._stage is Stage.WAITING:
            if self._is_teaching and self._lesson:
                explain = functools.partial(self._trainer.illustrate, self._lesson)
                self._tasks.start(_FIND, explain, functools.partial(setattr, self, "_explanation"))
            else:
                make = functools.partial(self._trainer.make, *self._search)
                self._tasks.start(_FIND, make, self._pose)

    def _stop_after(self, failure: BaseException) -> None:
        if self._stage is Stage.WAITING and not self._is_teaching:
            self._instructions = Remark("No puzzle", "Try another theme, or another board.")
        self._explanation = self._explanation or Hint()

    def _count_the_attempt(self, is_right: bool) -> None:
        self._learner.catch_up()
        if self._is_attempted or self._learner.has_attempted(self._puzzle):
            return None
        self._is_attempted = True
        learner, puzzle, before = self._learner, self._puzzle, round(self._learner.rating.value)
        wait = learner.count_attempt(puzzle, is_right)
        comes_back = mistakes.when_it_returns(wait) if wait or puzzle.rating is None else ""
        if puzzle.rating is None:
            return self._show_the_standing(comes_back)
        themes = ", ".join(self._trainer.THEMES[theme] for theme in puzzle.themes).capitalize()
        words = f"{themes}, rated {puzzle.rating}. {comes_back}".strip()
        return self._show_the_standing(words, round(learner.rating.value) - before)

    def _show_the_standing(self, words: str = "", change: int | None = None) -> None:
        heading = f"Rating {self._learner.rating}" + ("" if change is None else f" ({change:+})")
        self._is_passed = False
        if lesson := self._lesson:
            solved = self._learner.solved_in(lesson)
            self._is_passed = solved >= TO_PASS
            words += " Lesson passed." if self._is_passed else f" {solved} of {TO_PASS} solved."
        self._standing = Remark(heading, words.strip() or "Only a first attempt counts.")
