"""Empty room among the pieces of a sheet."""

from collections.abc import Iterator, Sequence

from generator.documents.sheets.guillotine import SLACK
from generator.drawing.picture import Box


def longest_gap(taken: Sequence[Box], area: Box, thickness: float) -> Box | None:
    """The longest free strip of this thickness, level or upright."""
    level = _level_gaps(taken, area, thickness)
    upright = _level_gaps([reflected(box) for box in taken], reflected(area), thickness)
    gaps = [*level, *map(reflected, upright)]
    return max(gaps, key=lambda gap: round(max(gap.width, gap.height), 3), default=None)


def reflected(box: Box) -> Box:
    """About the page's diagonal, which makes what is upright level."""
    return Box(box.y, box.x, box.height, box.width)


def _level_gaps(taken: Sequence[Box], area: Box, thickness: float) -> Iterator[Box]:
    """Any strip can slide until it touches a box, so only those that do are tried."""
    for y in [*sorted({b.bottom for b in taken}), *sorted({b.y - thickness for b in taken})]:
        if not area.y <= y <= area.bottom - thickness:
            continue
        in_line = [box for box in taken if box.y - thickness + SLACK < y < box.bottom - SLACK]
        x = area.x
        for box in [*sorted(in_line), area._replace(x=area.right)]:
            if (length := min(box.x, area.right) - x) > thickness:
                yield Box(x, y, length, thickness)
            x = max(x, box.right)
