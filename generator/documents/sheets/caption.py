"""The strip that names a sheet, and has a ruler to show that it was printed at true size."""

from collections.abc import Sequence
from functools import cache

from generator.documents.sheets.gaps import longest_gap
from generator.documents.sheets.guillotine import SLACK
from generator.documents.sheets.layout import Frame
from generator.documents.sheets.packing import CAPTION
from generator.drawing.picture import Box, Group, Mark, Shared, place
from generator.drawing.shapes import line, merged
from generator.drawing.text import label, width_of
from generator.text.fonts import Typeface

_SIZE, _LEAST_SIZE = 7, 6
_GREY = "#333333"
_BASELINE = 2.3
_DISTANCE = 4.5
"""From the pieces, if there is room: clear of their cut marks, but within the printer's reach."""
_ENDS = 5
_LEAST_TEXT = 55


def caption_strip(cells: Sequence[Box], frame: Frame) -> Box | None:
    """Above the pieces, beside, below or among them, or nowhere if they fill the page."""
    area = frame.printable
    left, right = min(cell.x for cell in cells), max(cell.right for cell in cells)
    top, bottom = min(cell.y for cell in cells), max(cell.bottom for cell in cells)
    level, upright = area.inset(_ENDS, 0), area.inset(0, _ENDS)
    if top - area.y > CAPTION - SLACK:
        return level._replace(y=max(area.y, top - _DISTANCE - CAPTION), height=CAPTION)
    if left - area.x > CAPTION - SLACK:
        return upright._replace(x=max(area.x, left - _DISTANCE - CAPTION), width=CAPTION)
    if area.right - right > CAPTION - SLACK:
        return upright._replace(x=min(area.right - CAPTION, right + _DISTANCE), width=CAPTION)
    if area.bottom - bottom > CAPTION - SLACK:
        return level._replace(y=min(area.bottom - CAPTION, bottom + _DISTANCE), height=CAPTION)
    return _strip_among(cells, frame)


def _strip_among(cells: Sequence[Box], frame: Frame) -> Box | None:
    """Such room is short, so it has two lines if it can. It is read before any cut crosses it."""
    taken = [cell.inset(-_DISTANCE) for cell in cells]
    if frame.press.backs == "fold":
        taken.append(frame.fold.inset(-1))
    for lines in (2, 1):
        strip = longest_gap(taken, frame.printable.inset(1), lines * CAPTION)
        if strip and max(strip.width, strip.height) >= _ruler_width(50):
            return strip
    return None


def caption(strip: Box, title: str, detail: str, typeface: Typeface) -> Group:
    """The title gives way if there is too little room, as the detail has the page number."""
    length = max(strip.width, strip.height)
    rulers: list[Mark] = []
    room = length - 0.5
    has_two_lines = min(strip.width, strip.height) > CAPTION + SLACK
    for ruler in (100, 50):
        if has_two_lines and _ruler_width(ruler) <= length:
            rulers.append(place([_ruler(ruler)], _ruler_width(ruler) - ruler, CAPTION))
            break
        if length - _ruler_width(ruler) >= max(
            _LEAST_TEXT, width_of(detail, _SIZE, typeface=typeface) + 32
        ):
            room = length - _ruler_width(ruler) - 3
            rulers.append(place([_ruler(ruler)], length - ruler - 0.2))
            break
    # Advice that follows the page number is dropped before the type gets too small.
    if width_of(f" · {detail}", _LEAST_SIZE, typeface=typeface) > room * 2 / 3:
        detail = " · ".join(detail.split(" · ")[:2])
    detail = f" · {detail}"
    most = max(room - width_of(detail, _SIZE, typeface=typeface), room / 3)
    title = _shortened(title, most, typeface)
    used = width_of(title, _SIZE, "bold", typeface=typeface)
    marks = [
        label(title, 0.2, _BASELINE, _SIZE, _GREY, "bold", typeface=typeface),
        label(
            detail, 0.2 + used, _BASELINE, _SIZE, _GREY, max_width=room - used, typeface=typeface
        ),
        *rulers,
    ]
    if strip.width >= strip.height:
        return place(marks, strip.x, strip.y)
    return place(marks, strip.x, strip.bottom, turn=-90)


def _shortened(text: str, most: float, typeface: Typeface) -> str:
    # A lone deck is named after its file, whose letters no check has seen.
    lacking = typeface.missing(text, "bold")
    text = "".join("?" if letter in lacking else letter for letter in text[:200])
    while len(text) > 1 and width_of(text, _SIZE, "bold", typeface=typeface) > most:
        text = text[:-2] + "…"
    return text


def _ruler_width(length: int) -> float:
    return length + 1.5 + width_of(f"{length} mm", _SIZE)


@cache
def _ruler(length: int) -> Shared:
    lines = [line([(0, _BASELINE), (length, _BASELINE)])]
    for at in range(0, length + 1, 5):
        height = 2 if at % 50 == 0 else 1.3 if at % 10 == 0 else 0.7
        lines.append(line([(at, _BASELINE), (at, _BASELINE - height)]))
    name = label(f"{length} mm", -1.3, _BASELINE, _SIZE, _GREY, align="right")
    return Shared([merged(lines, stroke=_GREY, width=0.15, cap="square"), name])
