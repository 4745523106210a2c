"""95% intervals. Games on one map are alike, so each counts for less than one on a new map."""

from collections.abc import Sequence
from math import fsum, sqrt

Interval = tuple[float, float]
Groups = Sequence[Sequence[int]]
"""A number for each game, grouped by map."""

_Z = 1.959964


def wilson(wins: float, games: float, z: float = _Z) -> Interval:
    """Wilson's score interval for independent games."""
    rate, pull = wins / games, z * z / games
    centre = (rate + pull / 2) / (1 + pull)
    half = z * sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    return min(max(centre - half, 0.0), rate), max(min(centre + half, 1.0), rate)


def rate_interval(wins: Groups) -> Interval:
    """For the share of games that are 1."""
    games, inflation = sum(map(len, wins)), _design_effect(wins)
    return wilson(sum(map(sum, wins)) / inflation, games / inflation, _quantile(wins))


def difference_interval(changes: Groups) -> Interval:
    """For the mean of pairs that are 1 (won only with), -1 (won only without) or 0.

    This is Agresti and Min's interval: half a pair more of each outcome keeps it honest when few
    pairs differ.
    """
    pairs = [change for group in changes for change in group]
    better, worse, size = pairs.count(1) + 0.5, pairs.count(-1) + 0.5, len(pairs) + 2
    variance = (better + worse - (better - worse) ** 2 / size) / size**2
    half = _quantile(changes) * sqrt(variance * _design_effect(changes))
    centre, mean = (better - worse) / size, sum(pairs) / len(pairs)
    return min(max(centre - half, -1.0), mean), max(min(centre + half, 1.0), mean)


def _design_effect(groups: Groups) -> float:
    """How many games it takes to learn what one independent game would tell."""
    values = [value for group in groups for value in group]
    mean = sum(values) / len(values)
    within = fsum((value - mean) ** 2 for value in values)
    if not _share_maps(groups) or not within:
        return 1.0
    between = fsum((sum(group) - mean * len(group)) ** 2 for group in groups)
    return max(between / within * len(groups) / (len(groups) - 1), 1.0)


def _quantile(groups: Groups) -> float:
    """Student's t, near enough, as the design effect is itself estimated from the maps."""
    return _Z + 2.5 / (len(groups) - 1) if _share_maps(groups) else _Z


def _share_maps(groups: Groups) -> bool:
    """One group is a fixed table: its games are independent, and say nothing of other maps."""
    return len(groups) > 1 and any(len(group) > 1 for group in groups)
