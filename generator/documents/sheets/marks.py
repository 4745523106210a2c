"""Cut marks and the fold line.

Every piece has marks of its own at all four corners, so the first cut can't take them all away.
"""

from collections.abc import Iterator, Sequence
from itertools import product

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


def cut_marks(fronts: Sequence[Spot], keep_clear: Sequence[Box], frame: Frame) -> Shape:
    fold = frame.press.backs == "fold"
    cells = [spot.cell for spot in fronts] + list(keep_clear)
    fold_x, fold_y = frame.page.center
    level = _level_ticks(
        fronts, cells, frame.printable, fold_y if fold and not frame.sideways else None
    )
    # Upright ticks are the level ticks of the same page, reflected about its diagonal.
    upright = _level_ticks(
        [spot._replace(trim=reflected(spot.trim)) for spot in fronts],
        [reflected(cell) for cell in cells],
        reflected(frame.printable),
        fold_x if fold and frame.sideways else None,
    )
    ticks = [*level, *((start[::-1], end[::-1]) for start, end in upright)]
    return merged(map(line, dict.fromkeys(ticks)), stroke=BLACK, width=WIDTH, cap="butt")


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


def _level_ticks(
    spots: Sequence[Spot], cells: Sequence[Box], area: Box, fold: float | None
) -> Iterator[tuple[Point, Point]]:
    for spot, top in product(spots, (True, False)):
        trim, (_, _, bleed, bordered) = spot.trim, spot.footprint
        own = trim.inset(-spot.footprint.pad)
        y = trim.y if top else trim.bottom
        if fold is not None and abs(y - fold) < SLACK:
            continue
        in_line = [cell for cell in cells if cell.y - WIDTH < y < cell.bottom + WIDTH]
        first, last = min(area.x + _CLEAR, own.x), max(area.right - _CLEAR, own.right)
        left = max([first, *(cell.right for cell in in_line if cell.right < trim.x + SLACK)])
        right = min([last, *(cell.x for cell in in_line if cell.x > trim.right - SLACK)])
        # A white border can carry a tick. Art can't, and nor can its bleed.
        start = -_INWARD if bordered else bleed
        y = round(min(max(y, area.y + WIDTH / 2), area.bottom - WIDTH / 2), 4)
        yield (max(left, trim.x - bleed - _OUTWARD), y), (trim.x - start, y)
        yield (trim.right + start, y), (min(right, trim.right + bleed + _OUTWARD), y)
