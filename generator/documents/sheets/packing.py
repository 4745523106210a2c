"""Pieces of several sizes, on few sheets and in few cuts.

Each size first fills whole sheets. What is left of it forms a block, and blocks lie in bands that
one cut across the sheet sets free. Cards and tiles have bands of their own, and the tokens stay
together.
"""

from collections.abc import Iterable, Sequence
from math import ceil, sqrt
from typing import NamedTuple

from generator.documents.sheets.footprint import Footprint
from generator.documents.sheets.guillotine import SLACK, Place, capacity, fill, in_best_grid
from generator.drawing.picture import Box
from generator.model.paper import Size

CAPTION = 3.2
"""The width of the strip that a sheet keeps for its caption, unless that would cost a cell."""
_ACROSS, _DOWN = 0, 1


class Block(NamedTuple):
    places: tuple[tuple[Footprint, Place], ...]
    size: Size


def holds(kind: Footprint, area: Size) -> int:
    """Marks that lie only round the outside need every cut to run through, as in a plain grid."""
    width, height = (side - 2 * kind.rim for side in area)
    return (in_best_grid if kind.rim else capacity)(width, height, kind.cell)


def pack(footprints: Sequence[Footprint], area: Size) -> list[tuple[list[int], Block]]:
    """For each sheet, which of the footprints it has, and where. Every one must fit the area."""
    indexes: dict[Footprint, list[int]] = {}
    for index, kind in enumerate(footprints):
        indexes.setdefault(kind, []).append(index)
    sheets, left = [], {}
    for kind, some in indexes.items():
        most = holds(kind, area)
        sheets += [_block(kind, most, area)] * (len(some) // most)
        if len(some) % most:
            left[kind] = len(some) % most
    shared = min((_shared_sheets(left, area, square) for square in (True, False)), key=len)
    sheets += shared
    sheets.sort(key=lambda sheet: min(indexes[kind][0] for kind, _ in sheet.places))
    waiting = {kind: iter(some) for kind, some in indexes.items()}
    return [([next(waiting[kind]) for kind, _ in sheet.places], sheet) for sheet in sheets]


def _shared_sheets(counts: dict[Footprint, int], area: Size, square: bool) -> list[Block]:
    """A square block of tokens takes the fewest cuts, but a flat one may save a sheet."""
    bands, tokens = [], []
    for kind, count in counts.items():
        if kind.kind == "token":
            tokens.append(_block(kind, count, area, ceil(sqrt(count)) if square else None))
        else:
            bands.append(_block(kind, count, area))
    tokens.sort(key=lambda block: -block.size[_DOWN])
    height = area[_DOWN] - CAPTION
    bands += _lined_up(_lined_up(tokens, _ACROSS, area[_ACROSS]), _DOWN, height)
    return [_on_the_grid(sheet, area) for sheet in _lined_up(bands, _DOWN, height)]


def _block(kind: Footprint, count: int, area: Size, columns: int | None = None) -> Block:
    width, height = area
    rooms = [(width, height - CAPTION), (width - CAPTION, height), area]
    room = max(rooms, key=lambda room: holds(kind, room))
    if columns:
        narrow = min(room[0], columns * kind.cell[0] + 2 * kind.rim), room[1]
        room = narrow if holds(kind, narrow) >= count else room
    places = fill(Box(0, 0, *room).inset(kind.rim), kind.cell, count)
    right, bottom = max(it.box.right for it in places), max(it.box.bottom for it in places)
    return Block(tuple((kind, it) for it in places), (right + kind.rim, bottom + kind.rim))


def _lined_up(blocks: Iterable[Block], axis: int, length: float) -> list[Block]:
    """First fit: each block joins the first line that has room for it."""
    lines: list[Block] = []
    for block in blocks:
        for number, line in enumerate(lines):
            if line.size[axis] + block.size[axis] <= length + SLACK:
                lines[number] = _joined(line, block, axis)
                break
        else:
            lines.append(block)
    return lines


def _joined(first: Block, second: Block, axis: int) -> Block:
    x, y = (first.size[_ACROSS], 0) if axis == _ACROSS else (0, first.size[_DOWN])
    moved = tuple(
        (kind, Place(box._replace(x=box.x + x, y=box.y + y), turned))
        for kind, (box, turned) in second.places
    )
    width, height = second.size
    size = max(first.size[_ACROSS], x + width), max(first.size[_DOWN], y + height)
    return Block(first.places + moved, size)


def _on_the_grid(sheet: Block, area: Size) -> Block:
    """Sized like a full sheet, so that it is placed like one, and can be cut in the same stack."""
    kind, _ = sheet.places[0]
    if kind.kind == "token":
        return sheet
    full = _block(kind, holds(kind, area), area)
    width, height = map(max, sheet.size, full.size)
    return sheet._replace(size=(width, height))
