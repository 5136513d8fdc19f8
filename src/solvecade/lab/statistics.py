"""How far a count of wins can be trusted."""

import math
import statistics
from collections.abc import Mapping, Sequence
from typing import NamedTuple

_Z = 1.959964
"""The standard deviations that hold 95% of a normal distribution."""


def wilson_interval(share: float, trials: float) -> tuple[float, float]:
    """The 95% interval for the true share. Wilson's stays accurate near 0 and 1."""
    weight = _Z * _Z / trials
    middle = (share + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight)
    return (middle - margin if share > 0 else 0.0), (middle + margin if share < 1 else 1.0)


class Lead(NamedTuple):
    """One share less another, in the same trials, with its 95% interval."""

    difference: float
    interval: tuple[float, float]

    @classmethod
    def of(cls, own: Sequence[bool], others: Sequence[bool]) -> "Lead":
        """The interval is Bonett and Price's, which adds a trial that only each side won."""
        pairs, padded = [*zip(own, others, strict=True)], len(own) + 2
        one, other = ((pairs.count(p) + 1) / padded for p in ((True, False), (False, True)))
        margin = _Z * math.sqrt((one + other - (one - other) ** 2) / padded)
        interval = max(-1.0, one - other - margin), min(1.0, one - other + margin)
        return cls((sum(own) - sum(others)) / len(own), interval)

    def __str__(self) -> str:
        points = (100 * share for share in (self.difference, *self.interval))
        return "{:+.2f} points (95%: {:+.2f} to {:+.2f})".format(*points)


def elo_difference(share: float) -> float:
    """How much higher a player is rated who takes this share of the points."""
    return 400 * math.log10(share / (1 - share))


def mean_interval(values: Sequence[float]) -> tuple[float, float]:
    """The 95% interval for the mean of values from 0 to 1.

    A 0 and a 1 are added, twice each, so that a few values that agree don't look certain.
    """
    padded, mean = [*values, 0, 0, 1, 1], statistics.fmean(values)
    margin = _Z * statistics.pstdev(padded) / math.sqrt(len(padded))
    middle = statistics.fmean(padded)
    return max(0.0, min(mean, middle - margin)), min(1.0, max(mean, middle + margin))


def ratings_of(
    results: Mapping[tuple[int, int], tuple[float, float]], players: int
) -> list[tuple[float, float]]:
    """Each player's Elo, with a mean of 0, and the margin of its 95% interval.

    A result is the first player's share of the points, and how many independent games that is
    worth. The ratings are those that make the results likeliest, as Bradley and Terry proposed.
    Newton's method finds them, and its last matrix also tells how sure they are.
    """
    import numpy

    strengths = numpy.zeros(players)
    for _ in range(100):
        slope, information = numpy.zeros(players), numpy.zeros((players, players))
        for (one, other), (share, games) in results.items():
            expected = 1 / (1 + math.exp(strengths[other] - strengths[one]))
            sides = numpy.eye(players)[one] - numpy.eye(players)[other]
            slope += games * (share - expected) * sides
            information += games * expected * (1 - expected) * numpy.outer(sides, sides)
        covariance = numpy.linalg.pinv(information, rcond=1e-10)
        strengths += covariance @ slope / 2  # Whole steps can overshoot.
    elo = 400 / math.log(10)
    margins = _Z * numpy.sqrt(abs(covariance.diagonal()))
    return [*zip((elo * strengths).tolist(), (elo * margins).tolist(), strict=True)]
