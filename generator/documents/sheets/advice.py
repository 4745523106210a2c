"""What a printer may clip from sheets that are otherwise sound."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.documents.sheets.guillotine import SLACK
from generator.documents.sheets.layout import Sheet, Spot, frames
from generator.documents.sheets.press import Press
from generator.faces.cards.metrics import BORDER
from generator.model.paper import Margins
from generator.problems import Problem

INKJET_BOTTOM = 14.5
"""Many inkjets can't print this close to the bottom of the paper."""
INKJET_MARGINS = Margins(bottom=15)


class InkjetRisk(NamedTuple):
    """Some sheets reach lower than many inkjets do."""

    sheets: int
    cards: tuple[int, int] | None
    """How many cards a sheet holds now, and with `INKJET_MARGINS`, if that is fewer."""


def inkjet_risk(sheets: Sequence[Sheet], press: Press) -> InkjetRisk | None:
    """Whoever chose margins knows their printer, so this only concerns the default ones."""
    if press.margins != Margins():
        return None
    limit = (press.paper.height - INKJET_BOTTOM) * press.scale
    low = [
        sheet
        for sheet in sheets
        if any(spot.trim.bottom > limit for spot in sheet.fronts + sheet.backs)
    ]
    if not low:
        return None
    kinds = (spot.footprint for sheet in low for spot in sheet.fronts)
    card = next((kind for kind in kinds if kind.kind == "card"), None)
    if card is None:
        return InkjetRisk(len(low), None)
    now, then = (
        max(frame.holds(card) for frame in frames(choice))
        for choice in (press, replace(press, margins=INKJET_MARGINS))
    )
    return InkjetRisk(len(low), (now, then) if 0 < then < now else None)


def offset_warnings(sheets: Sequence[Sheet]) -> list[Problem]:
    """An offset never moves a front, so on a full sheet it can push backs into the margin."""
    lost = [max((_overhang(spot, sheet) for spot in sheet.backs), default=0) for sheet in sheets]
    clipped = [length for length in lost if length > SLACK]
    if not clipped:
        return []
    message = (
        f"the back offset pushes up to {max(clipped):.1f} mm of the backs into the margin,"
        f" which stays blank, on {len(clipped)} of {len(sheets)} sheets"
    )
    hint = "if the printer can reach nearer the edge, give a smaller --margin"
    return [Problem("back-clipped", message, None, hint, "warning")]


def _overhang(back: Spot, sheet: Sheet) -> float:
    art, area = back.trim.inset(BORDER * (back.footprint.kind == "card")), sheet.frame.printable
    return max(area.x - art.x, area.y - art.y, art.right - area.right, art.bottom - area.bottom)
