"""A test that stops a match as soon as it can tell whether one player is better.

It is two of Wald's sequential tests, of "they are equal" against "this one is better by the
margin", one for each player. A trial is a pair of games with one opening. As in the testing of
chess engines, nothing is assumed about how often a pair ends in each of its five ways: each
hypothesis gets the chances that suit it best.
"""

import math
from collections import Counter

from solvecade.core.errors import InputError

USUAL_MARGIN = 50
FALSE_ALARMS = MISSES = 0.05
"""How often one of two equal players is called better, and one that leads by the margin is not."""

_ACCEPT = math.log((1 - MISSES) / (FALSE_ALARMS / 2))
_REJECT = math.log(MISSES / (1 - FALSE_ALARMS / 2))


class SequentialTest:
    """Once it `is_settled`, `better` is 0 or 1, or None if neither leads by the margin."""

    def __init__(self, margin: float = USUAL_MARGIN) -> None:
        if not 1 <= margin <= 400:
            raise InputError(f"the margin is from 1 to 400 Elo, not {margin:g}")
        self.margin = margin
        self.better: int | None = None
        lead = 1 / (1 + 10 ** (-margin / 400))
        self._open = {0: lead, 1: 1 - lead}
        """For each player who may yet be better, the first player's share if that is so."""
        self._counts: Counter[float] = Counter()

    @property
    def is_settled(self) -> bool:
        return not self._open

    def add(self, share: float) -> None:
        """Count a pair of games, in which the first player took this share of the points."""
        self._counts[share] += 1
        against_equal = self._evidence_against(0.5)
        for player, wanted in [*self._open.items()]:
            ratio = against_equal - self._evidence_against(wanted)
            if ratio >= _ACCEPT:
                self.better, self._open = player, {}
                return
            if ratio <= _REJECT:
                del self._open[player]

    def _evidence_against(self, mean: float) -> float:
        """The log of how much less likely the results are if their true mean is this one.

        That is the most that the sum of log(1 + tilt * (share - mean)) can be. Its slope falls as
        the tilt grows, so halving finds it.
        """
        terms = [(count, share - mean) for share, count in self._counts.items()]
        low, high = -1 / (1 - mean), 1 / mean
        for _ in range(20):
            tilt = (low + high) / 2
            slope = sum(count * gap / (1 + tilt * gap) for count, gap in terms)
            low, high = (tilt, high) if slope > 0 else (low, tilt)
        return sum(count * math.log(1 + tilt * gap) for count, gap in terms)
