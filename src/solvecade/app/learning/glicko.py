"""Glicko-2, from Mark Glickman's "Example of the Glicko-2 system". The symbols are that paper's."""

import math
from collections.abc import Sequence
from typing import NamedTuple

_SCALE, _TAU, _TOLERANCE = 173.7178, 0.5, 1e-6
_UNSURE = 110


class Rating(NamedTuple):
    value: float = 1000
    deviation: float = 350
    volatility: float = 0.06

    def __str__(self) -> str:
        return f"{self.value:.0f}{'?' if self.deviation > _UNSURE else ''}"

    def after(self, results: Sequence[tuple["Rating", float]]) -> "Rating":
        """One rating period, with the score against each opponent."""
        phi, information, surprise = self.deviation / _SCALE, 0.0, 0.0
        for other, score in results:
            g = 1 / math.sqrt(1 + 3 * (other.deviation / _SCALE / math.pi) ** 2)
            expected = 1 / (1 + math.exp(g * (other.value - self.value) / _SCALE))
            information += g**2 * expected * (1 - expected)
            surprise += g * (score - expected)
        sigma = _volatility(self.volatility, phi**2 + 1 / information, surprise / information)
        phi = 1 / math.sqrt(1 / (phi**2 + sigma**2) + information)
        return Rating(self.value + _SCALE * phi**2 * surprise, _SCALE * phi, sigma)


def _volatility(sigma: float, variance: float, delta: float) -> float:
    """The root of the paper's f, by the Illinois method. `variance` is its phi squared plus v."""
    start = 2 * math.log(sigma)

    def f(x: float) -> float:
        spread = variance + math.exp(x)
        return math.exp(x) * (delta**2 - spread) / (2 * spread**2) - (x - start) / _TAU**2

    a, b = start, math.log(delta**2 - variance) if delta**2 > variance else start - _TAU
    while delta**2 <= variance and f(b) < 0:
        b -= _TAU
    at_a, at_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        at_c = f(c := a + (a - b) * at_a / (at_b - at_a))
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return math.exp(a / 2)
