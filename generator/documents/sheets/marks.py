"""Cut marks and the fold line.

With ticks, every piece has marks of its own at all four corners, so the first cut can't take them
all away.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from generator.documents.sheets.cuts import level_cuts
from generator.documents.sheets.gaps import reflected
from generator.documents.sheets.guillotine import SLACK
from generator.documents.sheets.layout import Frame, Spot
from generator.drawing.colors import BLACK
from generator.drawing.picture import Box, Point, Shape
from generator.drawing.shapes import line, merged

WIDTH = 0.2
_OUTWARD = 3
_INWARD = 2
_CLEAR = 0.5
"""Lines stop this short of the margin if they can, as a printer may draw them a dot too long."""

_Run = tuple[float, float, float]
"""A level mark: its y, and the x of each end."""


def cut_marks(spots: Sequence[Spot], keep_clear: Sequence[Box], frame: Frame) -> list[Shape]:
    if frame.press.marks == "none":
        return []
    runs = _lines if frame.press.marks == "lines" else _ticks
    area, (level_crease, upright_crease) = frame.printable, frame.creases
    level = _inside(runs(spots, keep_clear, area, level_crease), area)
    # Upright marks are the level marks of the same page, reflected about its diagonal.
    spots = [spot._replace(trim=reflected(spot.trim)) for spot in spots]
    keep_clear, area = list(map(reflected, keep_clear)), reflected(area)
    upright = _inside(runs(spots, keep_clear, area, upright_crease), area)
    marks = dict.fromkeys([*level, *((start[::-1], end[::-1]) for start, end in upright)])
    return [merged(map(line, marks), stroke=BLACK, width=WIDTH, cap="butt")]


def fold_line(frame: Frame, caption: Box | None) -> Shape:
    """Down the middle of the paper, with a gap where it would cross the caption."""
    area, middle = frame.printable, frame.page.center[1]
    if frame.sideways:
        area, middle = reflected(area), frame.page.center[0]
        caption = caption and reflected(caption)
    stops = [area.x + _CLEAR, area.right - _CLEAR]
    if caption and caption.y < middle < caption.bottom:
        stops[1:1] = caption.x, caption.right
    points = [(middle, stop) if frame.sideways else (stop, middle) for stop in stops]
    runs = (line(points[n : n + 2]) for n in range(0, len(points), 2))
    return merged(runs, stroke="#555555", width=WIDTH, dash=(2.5, 1.5), cap="butt")


def _inside(runs: Iterator[_Run], area: Box) -> Iterator[tuple[Point, Point]]:
    """A mark on the margin moves in by its own width. One beyond it, of a shifted back, is lost."""
    for y, left, right in runs:
        if right - left > SLACK and area.y - WIDTH < y < area.bottom + WIDTH:
            y = round(min(max(y, area.y + WIDTH / 2), area.bottom - WIDTH / 2), 4)
            yield (left, y), (right, y)


def _ticks(
    spots: Sequence[Spot], keep_clear: Sequence[Box], area: Box, crease: float | None
) -> Iterator[_Run]:
    cells = [*(spot.cell for spot in spots), *keep_clear]
    for spot, top in product(spots, (True, False)):
        trim, kind = spot.trim, spot.footprint
        y = trim.y if top else trim.bottom
        if crease is not None and abs(y - crease) < SLACK:
            continue
        left, right = _free(y, spot.cell, cells, area)
        # A white border can carry a tick. Art can't, and nor can its bleed.
        start = kind.bleed if not kind.bordered else 0 if kind.bare else -_INWARD
        yield y, max(left, trim.x - kind.bleed - _OUTWARD), trim.x - start
        yield y, trim.right + start, min(right, trim.right + kind.bleed + _OUTWARD)


def _lines(
    spots: Sequence[Spot], keep_clear: Sequence[Box], area: Box, crease: float | None
) -> Iterator[_Run]:
    trims = [spot.trim for spot in spots]
    for y, first, last in level_cuts(trims, crease):
        served = [
            it
            for it in trims
            if first < it.center[0] < last and it.y - WIDTH < y < it.bottom + WIDTH
        ]
        x, end = min(it.x for it in served), max(it.right for it in served)
        left, right = _free(y, Box(x, y, end - x, 0), keep_clear, area)
        yield y, max(first, left), min(last, right)


def _free(y: float, own: Box, others: Sequence[Box], area: Box) -> tuple[float, float]:
    """How far a level mark can reach on either side of a box."""
    in_line = [it for it in others if it.y - WIDTH < y < it.bottom + WIDTH]
    first, last = min(area.x + _CLEAR, own.x), max(area.right - _CLEAR, own.right)
    return (
        max([first, *(it.right for it in in_line if it.right < own.x + SLACK)]),
        min([last, *(it.x for it in in_line if it.x > own.right - SLACK)]),
    )
