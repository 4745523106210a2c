"""Intervals. Games on one map are alike, so each counts for less than one on a new map."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import NormalDist

Interval = tuple[float, float]
Groups = Sequence[Sequence[int]]
"""A number for each game, grouped by map."""

RISK = 0.05
"""How often an interval may miss the truth, unless another risk is given."""
_Z = 1.959964


def wilson(wins: float, games: float, z: float = _Z) -> Interval:
    """Wilson's score interval for independent games."""
    rate, pull = wins / games, z * z / games
    centre = (rate + pull / 2) / (1 + pull)
    half = z * sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    return min(max(centre - half, 0.0), rate), max(min(centre + half, 1.0), rate)


def rate_interval(wins: Groups) -> Interval:
    """For the share of games that are 1."""
    games = effective_games(wins)
    return wilson(mean(wins) * games, games, _quantile(wins, RISK))


def difference_interval(changes: Groups, risk: float = RISK) -> Interval:
    """For the mean of pairs that are 1 (won only with), -1 (won only without) or 0.

    This is Agresti and Min's interval: half a pair more of each outcome keeps it honest when few
    pairs differ.
    """
    pairs = [change for group in changes for change in group]
    better, worse, size = pairs.count(1) + 0.5, pairs.count(-1) + 0.5, len(pairs) + 2
    variance = (better + worse - (better - worse) ** 2 / size) / size**2
    half = _quantile(changes, risk) * sqrt(variance * _design_effect(changes))
    centre, seen = (better - worse) / size, mean(changes)
    return min(max(centre - half, -1.0), seen), max(min(centre + half, 1.0), seen)


def is_beyond_chance(changes: Groups, risk: float) -> bool:
    """Whether the mean of any paired differences is surely not zero.

    Their spread is taken about zero, so a few pairs that agree prove nothing.
    """
    pairs = [change for group in changes for change in group]
    noise = sqrt(fsum(change**2 for change in pairs) * _design_effect(changes))
    return abs(sum(pairs)) > _quantile(changes, risk) * noise


def mean(groups: Groups) -> float:
    return sum(map(sum, groups)) / sum(map(len, groups))


def effective_games(groups: Groups) -> float:
    """How many independent games would tell as much."""
    return sum(map(len, groups)) / _design_effect(groups)


def _design_effect(groups: Groups) -> float:
    """How many games it takes to learn what one independent game would tell."""
    centre = mean(groups)
    within = fsum((value - centre) ** 2 for group in groups for value in group)
    if not _share_maps(groups) or not within:
        return 1.0
    between = fsum((sum(group) - centre * len(group)) ** 2 for group in groups)
    return max(between / within * len(groups) / (len(groups) - 1), 1.0)


def _quantile(groups: Groups, risk: float) -> float:
    """Student's t, near enough, as the design effect is itself estimated from the maps."""
    z = NormalDist().inv_cdf(1 - risk / 2)
    if not _share_maps(groups):
        return z
    sizes = list(map(len, groups))
    freedom = max(sum(sizes) ** 2 / sum(size**2 for size in sizes) - 1, 1)
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def _share_maps(groups: Groups) -> bool:
    """One group is a fixed table: its games are independent, and say nothing of other maps."""
    return len(groups) > 1 and any(len(group) > 1 for group in groups)
