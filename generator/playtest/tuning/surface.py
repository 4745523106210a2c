"""A smooth guess at a figure everywhere, from noisy readings at a few places.

It is Gaussian-process regression: a level, a slope along each axis, and gentle curves on top.
"""

from collections.abc import Sequence
from math import dist, exp, sqrt
from operator import mul
from typing import NamedTuple

Place = tuple[float, ...]
"""From -1 to 1 along each axis."""


class Reading(NamedTuple):
    place: Place
    value: float
    variance: float


class Surface:
    def __init__(self, readings: Sequence[Reading], scale: float) -> None:
        """`scale` is about how far the figure moves from the middle of an axis to its end."""
        self._places, self._scale = [reading.place for reading in readings], scale
        self._level = sum(reading.value for reading in readings) / len(readings)
        self._factor: list[list[float]] = []
        """Cholesky's, of the readings' covariance."""
        for place, _, variance in readings:
            row, left = self._explained(place)
            self._factor.append([*row, sqrt(left + variance)])
        self._weights = self._solve([reading.value - self._level for reading in readings])

    def at(self, place: Place) -> tuple[float, float]:
        """The guess, and its standard deviation."""
        row, left = self._explained(place)
        return self._level + sum(map(mul, row, self._weights)), sqrt(left)

    def _explained(self, place: Place) -> tuple[list[float], float]:
        """What the readings tell of a place, and the variance that they leave."""
        known = self._places[: len(self._factor)]
        row = self._solve([self._covariance(place, other) for other in known])
        return row, max(self._covariance(place, place) - sum(map(mul, row, row)), 1e-12)

    def _solve(self, column: list[float]) -> list[float]:
        solved: list[float] = []
        for row, value in zip(self._factor, column, strict=True):
            solved.append((value - sum(map(mul, row, solved))) / row[-1])
        return solved

    def _covariance(self, one: Place, other: Place) -> float:
        curves = sum(exp(-((a - b) ** 2) / 2) for a, b in zip(one, other, strict=True))
        blend = exp(-(dist(one, other) ** 2) / 2)
        # Each place is allowed a little of its own, so only games played there can settle it.
        own = one == other
        straight = 2 + sum(map(mul, one, other))
        return self._scale**2 * (straight + 0.3 * curves + 0.1 * blend + 0.005 * own)
