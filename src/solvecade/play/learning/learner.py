"""One named player's puzzles in one game: their attempts, rating and mistakes."""

import contextlib
import time
from collections import Counter

from solvecade.core.errors import InputError
from solvecade.play.coach import Task
from solvecade.play.learning.glicko import Rating
from solvecade.play.learning.mistakes import INTERVALS
from solvecade.play.learning.trainer import Lesson, Puzzle, Trainer
from solvecade.play.record import Record
from solvecade.play.saving import progress
from solvecade.play.saving.records import Step
from solvecade.play.saving.store import Store

TO_PASS = 3
"""The puzzles on its themes that a lesson takes."""

_PUZZLES_DEVIATION = 100
_ENOUGH_TO_TELL = 3


class Learner:
    """The rating is worked out from the attempts, so two copies of the program can't spoil it."""

    def __init__(self, store: Store, who: progress.Who, trainer: Trainer) -> None:
        self._store, self.who, self.trainer = store, who, trainer
        self.attempts: list[progress.Attempt] = []
        self.ratings, self.seen = [Rating()], set[str]()
        for attempt in progress.attempts(store, who):
            self._count(attempt)
        self._mistakes = {mistake.start: mistake for mistake in progress.mistakes(store, who)}

    @property
    def rating(self) -> Rating:
        return self.ratings[-1]

    def solved_in(self, lesson: Lesson) -> int:
        return sum(a.is_solved and not {*a.themes}.isdisjoint(lesson.themes) for a in self.attempts)

    def by_theme(self) -> dict[str, tuple[int, int]]:
        """How many were solved, and how many tried."""
        tried = Counter(theme for a in self.attempts for theme in a.themes)
        solved = Counter(theme for a in self.attempts if a.is_solved for theme in a.themes)
        return {t: (solved[t], tried[t]) for t in self.trainer.THEMES if tried[t]}

    def weakest_theme(self) -> str | None:
        shares = {t: n / of for t, (n, of) in self.by_theme().items() if n < of >= _ENOUGH_TO_TELL}
        return min(shares, key=shares.__getitem__, default=None)

    def due_mistakes(self) -> list[progress.Mistake]:
        """Those that have waited longest come first."""
        now = time.time()
        due = (own for own in self._mistakes.values() if own.due is not None and own.due <= now)
        return sorted(due, key=lambda mistake: mistake.due or 0)

    def next_mistake(self) -> Puzzle | None:
        """One that is spoilt in the file is passed over."""
        for start, task, *_ in self.due_mistakes():
            with contextlib.suppress(InputError, TypeError, AttributeError, IndexError):
                return self._checked(Puzzle(start, Task(**task)))
        return None

    def note(self, puzzle: Puzzle, is_solved: bool) -> float | None:
        """Save a first attempt, and give the seconds until the puzzle comes back, if it does."""
        attempt, mistake, wait = None, None, None
        if puzzle.rating is not None:
            attempt = progress.Attempt(puzzle.start, puzzle.themes, puzzle.rating, is_solved)
            self._count(attempt)
        if not (attempt and is_solved):
            streak = self._mistakes[puzzle.start].streak + 1 if is_solved else 0
            wait = INTERVALS[streak] if streak < len(INTERVALS) else None
            due = wait and time.time() + wait
            mistake = progress.Mistake(puzzle.start, puzzle.task._asdict(), streak, due)
            self._mistakes[puzzle.start] = mistake
        progress.keep_attempt(self._store, self.who, attempt, mistake)
        return wait

    def _count(self, attempt: progress.Attempt) -> None:
        puzzle = Rating(attempt.rating, _PUZZLES_DEVIATION)
        self.attempts.append(attempt)
        self.seen.add(attempt.start)
        self.ratings.append(self.rating.after([(puzzle, attempt.is_solved)]))

    def _checked(self, puzzle: Puzzle) -> Puzzle:
        record, solution = Record(self.trainer.game_at(puzzle.start)), puzzle.task.solution
        for move in (solution[0], *solution[1:]):
            record.add(Step(move, 0.0))
        return puzzle
