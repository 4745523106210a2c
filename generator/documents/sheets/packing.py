"""Cells of several sizes, on as few sheets as can be found in linear time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from generator.documents.sheets.guillotine import Place, capacity, fill
from generator.drawing.picture import Box
from generator.model.paper import Size

CAPTION = 3.2
"""The width of the strip that a sheet keeps for its caption, unless that would cost a cell."""


@dataclass
class _Sheet:
    opened_for: Size
    spare: list[Box]
    runs: list[tuple[Size, tuple[Place, ...]]] = field(default_factory=list)

    def take(self, cell: Size, wanted: int, tall_spare: bool) -> int:
        """Fill the spare room, smallest first, and say how many cells went in."""
        rooms, self.spare, taken = self.spare, [], 0
        for room in sorted(rooms, key=lambda room: room.width * room.height):
            places, spare = fill(room, cell, wanted - taken, tall_spare)
            self.spare += spare
            if places:
                self.runs.append((cell, places))
                taken += len(places)
        return taken


def pack(cells: Sequence[Size], area: Size) -> list[list[tuple[int, Place]]]:
    """For each sheet, the index and the place of each cell on it. Every cell must fit the area."""
    indexes: dict[Size, list[int]] = {}
    for index, cell in enumerate(cells):
        indexes.setdefault(cell, []).append(index)
    counts = {cell: len(some) for cell, some in indexes.items()}
    sheets = min(_attempts(counts, area), key=len)
    sheets.sort(key=lambda sheet: indexes[sheet.opened_for][0])
    waiting = {cell: iter(some) for cell, some in indexes.items()}
    return [
        [(next(waiting[cell]), place) for cell, places in sheet.runs for place in places]
        for sheet in sheets
    ]


def _attempts(counts: dict[Size, int], area: Size) -> Iterator[list[_Sheet]]:
    """The tidiest first: small pieces are only scattered over many sheets if that saves one."""
    orders = [
        tuple(counts),
        tuple(sorted(counts, key=lambda cell: -cell[0] * cell[1])),
        tuple(sorted(counts, key=lambda cell: -max(cell))),
    ]
    choices = (False, True) if len(counts) > 1 else (False,)
    for scatter, order, tall_spare in product(choices, dict.fromkeys(orders), choices):
        sheets: list[_Sheet] = []
        for cell in order:
            left = counts[cell]
            for sheet in reversed(sheets if scatter else sheets[-1:]):
                if left:
                    left -= sheet.take(cell, left, tall_spare)
            room = _room_beside_caption(cell, area)
            while left:
                sheets.append(_Sheet(cell, [room]))
                left -= sheets[-1].take(cell, left, tall_spare)
        yield sheets


def _room_beside_caption(cell: Size, area: Size) -> Box:
    width, height = area
    sizes = ((width, height - CAPTION), (width - CAPTION, height), area)
    return Box(0, 0, *max(sizes, key=lambda size: capacity(size[0], size[1], cell)))
