"""How far a count of wins can be trusted."""

import math

_Z = 1.959964
"""The standard deviations that hold 95% of a normal distribution."""


def wilson_interval(share: float, trials: float) -> tuple[float, float]:
    """The 95% interval for the true share. Wilson's stays accurate near 0 and 1."""
    weight = _Z * _Z / trials
    middle = (share + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight)
    return (middle - margin if share > 0 else 0.0), (middle + margin if share < 1 else 1.0)


def paired_interval(only_one: int, only_other: int, trials: int) -> tuple[float, float]:
    """The 95% interval for the difference of two shares, from the trials that only one side won.

    It is Bonett and Price's, which adds a trial of each kind, to stay accurate when few differ.
    """
    one, other = (only_one + 1) / (trials + 2), (only_other + 1) / (trials + 2)
    margin = _Z * math.sqrt((one + other - (one - other) ** 2) / (trials + 2))
    return max(-1.0, one - other - margin), min(1.0, one - other + margin)


def elo_difference(share: float) -> float:
    """How much higher a player is rated who takes this share of the points."""
    return 400 * math.log10(share / (1 - share))
