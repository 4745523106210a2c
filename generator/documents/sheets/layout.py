"""Where each front and each back lies on its page.

Lengths are as they come out of the printer. A back is its front's mirror image about the middle
of the paper, whether that is on the other side or across a fold.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.documents.sheets.footprint import Footprint
from generator.documents.sheets.packing import CAPTION, Block, holds, pack
from generator.documents.sheets.press import Press
from generator.drawing.picture import Box

_HEADROOM = 10
"""At most this much is left above the pieces, since printers clip most at the bottom."""


class Spot(NamedTuple):
    trim: Box
    rotation: int
    """Degrees clockwise."""
    footprint: Footprint

    @property
    def cell(self) -> Box:
        return self.trim.inset(-self.footprint.pad)


class Sheet(NamedTuple):
    indexes: tuple[int, ...]
    fronts: tuple[Spot, ...]
    backs: tuple[Spot, ...]
    """In the same order, or empty."""
    frame: "Frame"


@dataclass(frozen=True, slots=True)
class Frame:
    """The room that a press leaves for fronts."""

    press: Press
    sideways: bool
    """Whether the paper turns or folds about its upright middle line, rather than its level one."""

    @property
    def page(self) -> Box:
        return Box(0, 0, *(side * self.press.scale for side in self.press.paper))

    @property
    def printable(self) -> Box:
        top, right, bottom, left = (side * self.press.scale for side in self.press.margins)
        return Box(left, top, self.page.width - left - right, self.page.height - top - bottom)

    @property
    def room(self) -> Box:
        """A front's mirror image has to clear the margins too."""
        area = self.printable
        if self.press.backs == "none":
            return area
        other = self.mirror(area)
        x, y = max(area.x, other.x), max(area.y, other.y)
        if self.press.backs == "fold":
            beyond = self.fold.inset(-self.press.fold_gap / 2)
            x, y = (beyond.right, y) if self.sideways else (x, beyond.bottom)
        return Box(x, y, min(area.right, other.right) - x, min(area.bottom, other.bottom) - y)

    @property
    def fold(self) -> Box:
        """The middle line that the paper turns or folds about."""
        page, (x, y) = self.page, self.page.center
        return page._replace(x=x, width=0) if self.sideways else page._replace(y=y, height=0)

    @property
    def creases(self) -> tuple[float | None, float | None]:
        """The y of a level fold, and the x of an upright one."""
        if self.press.backs != "fold":
            return None, None
        return (None, self.fold.x) if self.sideways else (self.fold.y, None)

    def holds(self, footprint: Footprint) -> int:
        return holds(footprint, self.room[2:])

    def mirror(self, box: Box) -> Box:
        if self.sideways:
            return box._replace(x=self.page.width - box.right)
        return box._replace(y=self.page.height - box.bottom)

    def behind(self, front: Spot) -> Spot:
        """Turned so that it is upright when the cut piece is turned over like a page."""
        box = self.mirror(front.trim)
        right, down = self.press.back_offset if self.press.duplex else (0, 0)
        rotation = ((0 if self.sideways else 180) - front.rotation) % 360
        return Spot(box._replace(x=box.x + right, y=box.y + down), rotation, front.footprint)


def frames(press: Press) -> list[Frame]:
    """The ways that this press can hold the paper. A fold may run either way."""
    upright = press.paper.width <= press.paper.height
    frame = Frame(press, sideways=(press.backs == "short-edge") != upright)
    return [frame, replace(frame, sideways=not upright)] if press.backs == "fold" else [frame]


def fits(footprint: Footprint, press: Press) -> bool:
    return any(frame.holds(footprint) for frame in frames(press))


def lay_out(footprints: Sequence[Footprint], press: Press) -> list[Sheet]:
    """Every footprint must fit."""
    ways = frames(press)
    best = {kind: max(ways, key=lambda way: way.holds(kind)) for kind in set(footprints)}

    def favouring(favoured: Frame) -> list[Sheet]:
        """Cards keep the fold that suits them, and the rest share whichever takes fewer sheets."""
        frame_of = {
            kind: best[kind] if kind.kind == "card" or not favoured.holds(kind) else favoured
            for kind in best
        }
        groups: dict[Frame, list[int]] = {}
        for index, footprint in enumerate(footprints):
            groups.setdefault(frame_of[footprint], []).append(index)
        return [sheet for way, some in groups.items() for sheet in _lay_out(footprints, some, way)]

    return min(map(favouring, ways), key=len)


def _lay_out(footprints: Sequence[Footprint], chosen: Sequence[int], frame: Frame) -> list[Sheet]:
    sheets = []
    # Most sheets are alike, and can share their spots.
    known: dict[Block, tuple[tuple[Spot, ...], tuple[Spot, ...]]] = {}
    for numbers, block in pack([footprints[index] for index in chosen], frame.room[2:]):
        if block not in known:
            fronts = _position(block, frame)
            backs = () if frame.press.backs == "none" else tuple(map(frame.behind, fronts))
            known[block] = fronts, backs
        sheets.append(Sheet(tuple(chosen[number] for number in numbers), *known[block], frame))
    return sheets


def _position(block: Block, frame: Frame) -> tuple[Spot, ...]:
    """Centred, or against the fold, and moved aside if that is the only way to fit a caption."""
    room, folded = frame.room, frame.press.backs == "fold"
    across, down = room.width - block.size[0], room.height - block.size[1]
    free_across, free_down = not (folded and frame.sideways), not folded or frame.sideways
    x, y = across / 2 * free_across, min(down / 2, _HEADROOM) * free_down
    if max(across - x, down - y) < CAPTION:
        if down >= CAPTION:
            y = CAPTION
        elif across >= CAPTION:
            x = CAPTION
    return tuple(
        Spot(
            box._replace(x=room.x + x + box.x, y=room.y + y + box.y).inset(footprint.pad),
            90 if turned else 0,
            footprint,
        )
        for footprint, (box, turned) in block.places
    )
