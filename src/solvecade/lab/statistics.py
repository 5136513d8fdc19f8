"""How far a count of wins can be trusted."""

import math

_Z = 1.959964
"""The standard deviations that hold 95% of a normal distribution."""


def wilson_interval(share: float, trials: float) -> tuple[float, float]:
    """The 95% interval for the true share. Unlike the usual one, it holds up near 0 and 1."""
    pull = _Z * _Z / trials
    middle = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return (middle - reach if share > 0 else 0.0), (middle + reach if share < 1 else 1.0)


def paired_interval(only_one: int, only_other: int, trials: int) -> tuple[float, float]:
    """The 95% interval for the difference of two shares, from the trials that only one side won.

    It is Bonett and Price's, which adds a trial of each kind, to hold up when few differ.
    """
    one, other = (only_one + 1) / (trials + 2), (only_other + 1) / (trials + 2)
    reach = _Z * math.sqrt((one + other - (one - other) ** 2) / (trials + 2))
    return max(-1.0, one - other - reach), min(1.0, one - other + reach)


def elo_difference(share: float) -> float:
    """How much higher a player is rated who takes this share of the points."""
    return 400 * math.log10(share / (1 - share))
