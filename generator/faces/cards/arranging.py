"""Where the boxes of a layout lie, on a card of one size."""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations

from generator.drawing.picture import Box
from generator.faces.cards.metrics import SMALLEST_SIZE
from generator.model.layouts import AXES, Layout, LayoutBox, Length
from generator.model.paper import Size

SLACK = 0.01
"""Edges this close together touch."""
TAG_HEIGHT = 0.6
"""In millimetres, for each point of a tag's type."""

_SHRINK = 0.75  # how far text may shrink, where its box doesn't say
_STEP = 0.05  # how exactly the most that a box can grow is found

Growth = tuple[tuple["Part", float], ...]


@dataclass(frozen=True, eq=False)
class Part:
    """A box of a layout, with its type and its padding scaled to the card."""

    name: str
    box: LayoutBox
    scale: float
    fields: tuple[str, ...]

    @cached_property
    def smallest(self) -> float:
        given = self.box.smallest or max(self.box.size * _SHRINK, SMALLEST_SIZE)
        return min(given, self.box.size, max(self._scaled(given), SMALLEST_SIZE))

    @cached_property
    def size(self) -> float:
        floor = SMALLEST_SIZE + bool(self.box.text)  # which leaves text a little room to shrink
        return max(self._scaled(self.box.size), min(self.box.size, floor), self.smallest)

    @cached_property
    def padding(self) -> tuple[float, float]:
        """Type stops shrinking on small cards, so the room round it shrinks faster."""
        scale = self.scale
        if self.has_words and scale < 1:
            scale = min(scale, max(scale**2, 0.5))
        return self.box.padding[0] * scale, self.box.padding[-1] * scale

    @property
    def has_words(self) -> bool:
        return bool(self.box.text) or self.box.show in ("tags", "footer")

    @property
    def has_picture(self) -> bool:
        return bool(self.box.picture or self.box.icon) or self.box.show in ("art", "diagram")

    def _scaled(self, points: float) -> float:
        return round(points * self.scale * 2) / 2


@dataclass(frozen=True, eq=False)
class Plan:
    layout: Layout
    card: Box
    frame: Box
    """What lies inside the border."""
    scale: float
    parts: dict[str, Part]

    def shows(self, what: str) -> bool:
        return what in self._shown

    @cached_property
    def _shown(self) -> set[str | None]:
        return {part.box.show for part in self.parts.values()}


@lru_cache(maxsize=256)
def plan_of(layout: Layout, size: Size) -> Plan:
    card = Box(0, 0, *size)
    frame, meant = card.inset(layout.border), Box(0, 0, *layout.size).inset(layout.border)
    scale = min(frame.width / meant.width, frame.height / meant.height)
    parts = {name: Part(name, box, scale, box.fields) for name, box in layout.boxes.items()}
    return Plan(layout, card, frame, scale, parts)


class Arrangement:
    """A plan without some of its parts, and with others grown. Many cards share one."""

    def __init__(self, plan: Plan, absent: frozenset[Part], growth: Growth) -> None:
        self.plan, self.absent, self.growth = plan, absent, growth
        self._spans: dict[tuple[Part, int], tuple[float, float]] = {}
        self.boxes = {part: self._box(part) for part in plan.parts.values() if part not in absent}
        """Bottom first."""

    def grown(self, part: Part, by: float) -> "Arrangement":
        return arrange(self.plan, self.absent, (*self.growth, (part, by)))

    @cached_property
    def rooms(self) -> dict[Part, Box]:
        """Where each part's contents go. Text keeps clear of tags, and art of any panel on it."""
        rooms, parts = {}, list(self.boxes)
        for number, part in enumerate(parts):
            above: Iterable[Part] = ()
            if part.box.text:
                above = (other for other in parts[number + 1 :] if other.box.show == "tags")
            elif part.box.show in ("art", "diagram"):
                above = (
                    other for other in parts[number + 1 :] if other.has_words or other.box.fill
                )
            room = self.boxes[part]
            for other in above:
                room = _clear_of(self.boxes[other], room)
            rooms[part] = room.inset(*part.padding)
        return rooms

    @cached_property
    def collisions(self) -> set[tuple[Part, Part]]:
        """Pairs of parts whose words could lie on one another."""
        worded = [part for part in self.boxes if part.has_words]
        return {(a, b) for a, b in combinations(worded, 2) if overlap(self.rooms[a], self.rooms[b])}

    def _box(self, part: Part) -> Box:
        (left, right), (top, bottom) = self._span(part, 0), self._span(part, 1)
        box = Box(left, top, right - left, bottom - top)
        if part.box.show == "tags":  # They are centred on a box that may be just a line.
            return box.inset(0, min(0, box.height - part.size * TAG_HEIGHT) / 2)
        return box

    def _span(self, part: Part, axis: int) -> tuple[float, float]:
        if (part, axis) not in self._spans:
            self._spans[part, axis] = self._work_out(part, axis)
        return self._spans[part, axis]

    def _work_out(self, part: Part, axis: int) -> tuple[float, float]:
        before, after, extent = (getattr(part.box, key) for key in AXES[axis])
        start, end = self._edge(before, axis, 0), self._edge(after, axis, 1)
        grows = axis == 1 and part.box.grow
        if (before and after) or not (extent or grows):
            return start, end
        length = self._length(extent or Length(), axis) + grows * dict(self.growth).get(part, 0)
        length *= part not in self.absent
        if not before:
            start = end - length if after else (start + end - length) / 2
        return start, start + length

    def _edge(self, edge: Length | str | None, axis: int, side: int) -> float:
        """`side` is 0 for the left or the top, and 1 for the right or the bottom."""
        if isinstance(edge, str):
            return self._span(self.plan.parts[edge], axis)[1 - side]
        frame, inward = self.plan.frame, self._length(edge or Length(), axis)
        return frame[axis] + (frame[axis + 2] - inward if side else inward)

    def _length(self, length: Length, axis: int) -> float:
        return length.mm * self.plan.scale + length.share * self.plan.frame[axis + 2]


@lru_cache(maxsize=1024)
def arrange(plan: Plan, absent: frozenset[Part], growth: Growth = ()) -> Arrangement:
    return Arrangement(plan, absent, growth)


@lru_cache(maxsize=1024)
def most_growth(before: Arrangement, part: Part, least_art: float) -> float:
    """Until a box is squeezed to nothing, is pushed off the card, or runs into words."""

    def too_much(steps: int) -> bool:
        after = Arrangement(before.plan, before.absent, (*before.growth, (part, steps * _STEP)))
        frame = before.plan.frame
        for other, box in after.boxes.items():
            was = before.boxes[other]
            if box.y < min(was.y, frame.y) - SLACK or box.height < min(was.height, 0) - SLACK:
                return True
            if box.bottom > max(was.bottom, frame.bottom) + SLACK:
                return True
            if least_art and other.box.show in ("art", "diagram"):
                least = min(least_art, before.rooms[other].height)
                if after.rooms[other].height < least - SLACK:
                    return True
        return not after.collisions <= before.collisions

    steps = range(1, round(before.plan.card.height / _STEP))
    return bisect(steps, False, key=too_much) * _STEP


def overlap(one: Box, other: Box) -> Box | None:
    x, y = max(one.x, other.x), max(one.y, other.y)
    both = Box(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)
    return both if min(both.width, both.height) > SLACK else None


def holds(outer: Box, inner: Box) -> bool:
    outer = outer.inset(-SLACK)
    across = outer.x <= inner.x and inner.right <= outer.right
    return across and outer.y <= inner.y and inner.bottom <= outer.bottom


def _clear_of(band: Box, room: Box) -> Box:
    """The larger of the parts above and below it. A mere corner takes nothing away."""
    both = overlap(band, room)
    if not both or both.width < room.width / 2 or holds(band, room):
        return room
    above, below = both.y - room.y, room.bottom - both.bottom
    return (
        room._replace(height=above) if above > below else room._replace(y=both.bottom, height=below)
    )
