"""In a lost position, the move after which the levels most often throw the win away."""

import random
from typing import NamedTuple

from solvecade.connect.coach.threats import safe_columns
from solvecade.connect.engine.mate_search import MateSearch
from solvecade.connect.players.level import SKILLS, play_by_feel
from solvecade.connect.position import Position

LEVELS, TRIES = range(3, 8), 10
"""The levels that are asked for a reply to each move, and how often each is asked."""


class Problem(NamedTuple):
    """After this column, the levels' reply threw the win away so many times."""

    column: int
    errors: int

    def __str__(self) -> str:
        levels = f"levels {LEVELS[0]} to {LEVELS[-1]}"
        return (
            f"Column {self.column + 1} sets the most problems: "
            f"{levels} lost the win with {self.errors} of their {len(LEVELS) * TRIES} replies."
        )


def hardest_problem(position: Position, preferred: int, mate_search: MateSearch) -> Problem | None:
    """None if no reply went wrong. The same position always gives the same answer."""

    def errors_after(column: int) -> int:
        after, rng = position.play(column), random.Random(0)
        skills = [SKILLS[level] for level in LEVELS] * TRIES
        replies = [play_by_feel(after, skill, rng, mate_search) for skill in skills]
        wrong = (c for c in set(replies) if mate_search.reaches(after.play(c), 0))
        return sum(map(replies.count, wrong))

    problems = (Problem(column, errors_after(column)) for column in safe_columns(position))
    hardest = max(problems, key=lambda p: (p.errors, p.column == preferred), default=None)
    return hardest if hardest and hardest.errors else None
