"""Glicko-2, as set out in Mark Glickman's "Example of the Glicko-2 system"."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

SCALE = 173.7178
CENTRE = 1500.0
MAX_DEVIATION = 350.0
TAU = 0.5  # how fast volatility may change
TOLERANCE = 1e-6


@dataclass(frozen=True)
class Rating:
    value: float = CENTRE
    deviation: float = MAX_DEVIATION
    volatility: float = 0.06

    def idle(self, periods: float) -> "Rating":
        """The same rating, less certain after some rating periods without a game."""
        drift = max(periods, 0) * (self.volatility * SCALE) ** 2
        return replace(self, deviation=min(math.sqrt(self.deviation**2 + drift), MAX_DEVIATION))

    def after(self, results: Sequence[tuple["Rating", float]]) -> "Rating":
        """The rating after one period's games, each an opponent and a score of 1, 0.5 or 0."""
        information = surprise = 0.0
        for opponent, score in results:
            weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / SCALE / math.pi) ** 2)
            expected = 1 / (1 + math.exp(weight * (opponent.value - self.value) / SCALE))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (score - expected)
        phi = self.deviation / SCALE
        volatility = _volatility(self.volatility, phi**2 + 1 / information, surprise / information)
        phi = 1 / math.sqrt(1 / (phi**2 + volatility**2) + information)
        deviation = min(phi * SCALE, MAX_DEVIATION)
        return Rating(self.value + phi**2 * surprise * SCALE, deviation, volatility)


def _volatility(old: float, variance: float, delta: float) -> float:
    """The new volatility: step 5 of the paper, solved by the Illinois method."""
    origin = math.log(old**2)

    def f(x: float) -> float:
        total = variance + math.exp(x)
        return math.exp(x) * (delta**2 - total) / (2 * total**2) - (x - origin) / TAU**2

    a = origin
    if delta**2 > variance:
        b = math.log(delta**2 - variance)
    else:
        b = origin - TAU
        while f(b) < 0:
            b -= TAU
    fa, fb = f(a), f(b)
    while abs(b - a) > TOLERANCE:
        c = a + (a - b) * fa / (fb - fa)
        fc = f(c)
        a, fa = (b, fb) if fc * fb <= 0 else (a, fa / 2)
        b, fb = c, fc
    return math.exp(a / 2)
