"""A puzzle's rating, as an estimate from how often each level solves it."""

import random
from collections.abc import Sequence

from solvecade.connect.engine.mate_search import MateSearch
from solvecade.connect.players.level import RATINGS, SKILLS, Skill, play_by_feel
from solvecade.connect.position import Position

_TRIES = 8
_SCALE = range(400, 3001, 10)


def rate(position: Position, solution: Sequence[int], rng: random.Random, sight: MateSearch) -> int:
    """The Elo of an opponent against whom the levels would be expected to score as they did."""

    def solves(skill: Skill) -> bool:
        now = position
        for ply, column in enumerate(solution):
            if ply % 2 == 0:
                played = play_by_feel(now, skill, rng, sight)
                if played != column and not now.wins(played):
                    return False
            now = now.play(column)
        return True

    def expected(rating: int) -> float:
        return sum(1 / (1 + 10 ** ((rating - own) / 400)) for own in RATINGS.values())

    # The 1 is for the top level, which is perfect and so always solves it.
    solved = 1 + sum(solves(skill) for skill in SKILLS.values() for _ in range(_TRIES)) / _TRIES
    solved = min(solved, len(RATINGS) - 0.5 / _TRIES)
    return min(_SCALE, key=lambda rating: abs(expected(rating) - solved))
