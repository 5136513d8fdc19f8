"""Placing a player among the levels, by how they would do on the very same positions."""

import bisect
import itertools
import random
from collections.abc import Sequence

from solvecade.connect.engine.foresight import Foresight
from solvecade.connect.players.level import SKILLS, play_by_feel
from solvecade.connect.position import Position, moves_to_win, sign

_TRIES = 8


class Hindsight(Foresight):
    """What a level can see of one position, read off its columns' scores with no search."""

    def __init__(self, position: Position, scores: dict[int, int]) -> None:
        self._scores = {position.play(column): -score for column, score in scores.items()}
        self._scores[position] = max(scores.values())

    def wins_within(self, position: Position, moves: int) -> bool:
        return self._scores[position] > 0 and self._ends_within(position, moves)

    def loses_within(self, position: Position, moves: int) -> bool:
        return self._scores[position] < 0 and self._ends_within(position, moves)

    def _ends_within(self, position: Position, moves: int) -> bool:
        return moves_to_win(self._scores[position], position.empty) <= moves


def chances_of_the_levels(position: Position, scores: dict[int, int]) -> tuple[float, ...]:
    """Each one's chance of keeping the outcome, from level 0, which plays at random, to 10."""
    outcome = sign(max(scores.values()))
    keepers = {column for column, score in scores.items() if sign(score) == outcome}
    sight, rng = Hindsight(position, scores), random.Random(position.key)
    kept = (
        sum(play_by_feel(position, skill, rng, sight) in keepers for _ in range(_TRIES)) / _TRIES
        for skill in SKILLS.values()
    )
    return len(keepers) / len(scores), *kept, 1.0


def levels_with(share: float, shares: Sequence[float]) -> tuple[float, float]:
    """The lowest and highest level, with fractions, that keeps the outcome just so often."""
    rising = list(itertools.accumulate(shares, max))

    def level_before(place: int) -> float:
        if not 0 < place < len(rising):
            return min(place, len(rising) - 1)
        return place - (rising[place] - share) / (rising[place] - rising[place - 1])

    first, last = bisect.bisect_left(rising, share), bisect.bisect_right(rising, share)
    return level_before(first), level_before(last)
