"""One named player's puzzles in one game: their attempts, rating and mistakes."""

import contextlib
import time
import zlib
from collections import Counter
from typing import Any

from solvecade.app.context import AppContext
from solvecade.app.games.coach import Task
from solvecade.app.learning.glicko import Rating
from solvecade.app.learning.mistakes import INTERVALS
from solvecade.app.learning.trainer import Lesson, Puzzle, Trainer
from solvecade.app.record import Record
from solvecade.app.storage import progress
from solvecade.app.storage.store import Store
from solvecade.app.storage.types import Step
from solvecade.core.errors import InputError

TO_PASS = 3
"""How many puzzles on its themes pass a lesson."""

_PUZZLE_DEVIATION = 100
_FEWEST_TO_JUDGE_A_THEME = 3
_MOST_REMEMBERED = 10
_DAMAGED_PUZZLE = InputError, TypeError, AttributeError, LookupError


class Learner:
    """The rating is worked out from the attempts, so two copies of the program can't spoil it."""

    def __init__(self, store: Store, learner_id: progress.LearnerId, trainer: Trainer) -> None:
        self._store, self.id, self.trainer = store, learner_id, trainer
        self.attempts: list[progress.Attempt] = []
        self.ratings, self.seen = [Rating()], set[str]()
        self._mistakes: dict[str, progress.Mistake] = {}
        self.catch_up()

    def catch_up(self) -> None:
        """Read what has been saved since, as the same puzzle may be open on another page."""
        for attempt in progress.attempts(self._store, self.id):
            if attempt.start not in self.seen:
                self._add(attempt)
        self._mistakes |= {own.start: own for own in progress.mistakes(self._store, self.id)}

    @property
    def rating(self) -> Rating:
        return self.ratings[-1]

    def solved_in(self, lesson: Lesson) -> int:
        return sum(a.is_solved and not {*a.themes}.isdisjoint(lesson.themes) for a in self.attempts)

    def by_theme(self) -> dict[str, tuple[int, int]]:
        """How many puzzles of each theme were solved, and how many were tried."""
        tried = Counter(theme for a in self.attempts for theme in a.themes)
        solved = Counter(theme for a in self.attempts if a.is_solved for theme in a.themes)
        return {t: (solved[t], tried[t]) for t in self.trainer.THEMES if tried[t]}

    def weakest_theme(self) -> str | None:
        shares = {
            theme: solved / tried
            for theme, (solved, tried) in self.by_theme().items()
            if solved < tried and tried >= _FEWEST_TO_JUDGE_A_THEME
        }
        return min(shares, key=shares.__getitem__, default=None)

    def due_mistakes(self) -> list[progress.Mistake]:
        """Those that have waited longest come first.

        One that is further off than the longest interval is due, as the clock has been set back.
        """
        now = time.time()
        waiting = (mistake for mistake in self._mistakes.values() if mistake.due is not None)
        due = (own for own in waiting if not now < (own.due or 0) <= now + max(INTERVALS))
        return sorted(due, key=lambda mistake: mistake.due or 0)

    def next_mistake(self) -> Puzzle | None:
        """One that is damaged in the file is passed over."""
        for start, task, *_ in self.due_mistakes():
            with contextlib.suppress(*_DAMAGED_PUZZLE):
                return self._checked(Puzzle(start, Task(**task)))
        return None

    def has_met(self, start: str) -> bool:
        """Whether this position is among those that come back, or that did until they retired."""
        return start in self._mistakes

    def has_attempted(self, puzzle: Puzzle) -> bool:
        if puzzle.rating is None:
            return all(mistake.start != puzzle.start for mistake in self.due_mistakes())
        return puzzle.start in self.seen

    def count_attempt(self, puzzle: Puzzle, is_solved: bool) -> float | None:
        """Save a first attempt, and return the seconds until the puzzle comes back, if it will."""
        attempt, mistake, wait = None, None, None
        if puzzle.rating is not None:
            attempt = progress.Attempt(puzzle.start, puzzle.themes, puzzle.rating, is_solved)
            self._add(attempt)
        if not (attempt and is_solved):
            streak = self._mistakes[puzzle.start].streak + 1 if is_solved else 0
            wait = INTERVALS[streak] if streak < len(INTERVALS) else None
            due = wait and time.time() + wait
            mistake = progress.Mistake(puzzle.start, puzzle.task._asdict(), streak, due)
            self._mistakes[puzzle.start] = mistake
        progress.save_attempt(self._store, self.id, attempt, mistake)
        return wait

    def remember(self, context: AppContext, puzzle: Puzzle) -> str:
        """Keep a puzzle that is on the screen, and return the id by which an address names it."""
        puzzle_id = f"{zlib.crc32(puzzle.start.encode()):x}"
        others = [pair for pair in self._remembered(context).items() if pair[0] != puzzle_id]
        latest = [*others[1 - _MOST_REMEMBERED :], (puzzle_id, puzzle)]
        context.set_preference(f"{self.id.kind}.recent_puzzles", dict(latest))
        return puzzle_id

    def recall(self, context: AppContext, puzzle_id: str) -> Puzzle | None:
        with contextlib.suppress(*_DAMAGED_PUZZLE, ValueError):
            start, task, themes, rating = self._remembered(context)[puzzle_id]
            return self._checked(Puzzle(start, Task(*task), themes, rating))
        return None

    def _remembered(self, context: AppContext) -> dict[str, Any]:
        return context.preference(f"{self.id.kind}.recent_puzzles", {})

    def _add(self, attempt: progress.Attempt) -> None:
        puzzle = Rating(attempt.rating, _PUZZLE_DEVIATION)
        self.attempts.append(attempt)
        self.seen.add(attempt.start)
        self.ratings.append(self.rating.after([(puzzle, attempt.is_solved)]))

    def _checked(self, puzzle: Puzzle) -> Puzzle:
        """It raises an error unless the puzzle has a solution that follows the rules."""
        record, solution = Record(self.trainer.game_at(puzzle.start)), puzzle.task.solution
        for move in (solution[0], *solution[1:]):
            record.add(Step(move, 0.0))
        return puzzle
