"""The straight lines that a knife and a ruler must follow to free a sheet's pieces.

Edges that lie in line are one cut, unless another piece lies across the line between them.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from generator.documents.sheets.gaps import reflected
from generator.documents.sheets.layout import Frame, Spot
from generator.drawing.picture import Box

_SAME = 1e-3


class Cut(NamedTuple):
    """A level one. Upright cuts are the level cuts of the page reflected about its diagonal."""

    y: float
    left: float
    right: float
    """How far it could run before it met a piece."""


@lru_cache(maxsize=16)
def count_cuts(fronts: tuple[Spot, ...], frame: Frame) -> int:
    trims = [spot.trim for spot in fronts]
    level, upright = frame.creases
    return len([*level_cuts(trims, level), *level_cuts(list(map(reflected, trims)), upright)])


def level_cuts(trims: Sequence[Box], crease: float | None) -> Iterator[Cut]:
    """An edge that lies on the crease is folded, and needs no cut."""
    edges: dict[float, list[float]] = {}
    for trim in trims:
        for y in (trim.y, trim.bottom):
            if crease is None or abs(y - crease) > _SAME:
                edges.setdefault(round(y, 4), []).append(trim.center[0])
    for y, middles in edges.items():
        across = sorted(trim for trim in trims if trim.y + _SAME < y < trim.bottom - _SAME)
        lefts, rights = [-inf, *(it.right for it in across)], [*(it.x for it in across), inf]
        for run in sorted({bisect(rights, middle) for middle in middles}):
            yield Cut(y, lefts[run], rights[run])
