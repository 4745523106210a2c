"""Fitting a player aid's entries on as few cards as keep them legible."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from generator.drawing.picture import Box, Mark, Picture, clipped
from generator.drawing.shapes import rect
from generator.drawing.text import Block, fit
from generator.faces.aids.art import Sketch
from generator.faces.cards.arranging import Part
from generator.faces.cards.front import Front
from generator.faces.icons import own_icons
from generator.faces.lettering import lettering
from generator.faces.palette import AIDS, look_of
from generator.faces.piece import BASE, Section
from generator.faces.style import Style
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.modules import Module
from generator.text.lines import measure
from generator.text.messages import messages


class Entry(NamedTuple):
    emblem: Sketch
    markup: str
    emblem_scale: float = 1


class Aid(NamedTuple):
    id: str
    title: str
    icon: str
    color: str
    entries: Sequence[Entry]
    banner: Sketch | None = None
    """Drawn only where the entries leave room for it."""
    shared: bool = False
    section: Section = BASE
    first_game: bool = False
    module: Module | None = None


class Line(NamedTuple):
    entry: Entry
    block: Block
    side: float
    """Of its emblem."""

    @property
    def height(self) -> float:
        return max(self.side, self.block.height)


class Page(NamedTuple):
    aid: Aid
    lines: Sequence[Line]


class _AidCard(Card):
    deck = AIDS


class _Body:
    """The box of an aid's layout that its entries go in: the one that would hold a card's art."""

    def __init__(self, game: Game, aid: Aid, style: Style) -> None:
        look, module = look_of(game, AIDS), aid.module.id if aid.module else ""
        card = _AidCard(
            name=aid.title,
            id=aid.id,
            icon=aid.icon,
            color=look.color or aid.color,
            text="",
            layout=look.layout or "aid",
            origin=replace(game.outline.origin, shared=aid.shared, module=module),
        )
        self.game, self.front = game, Front(game, card, style)
        plan, rooms = self.front.arrangement.plan, self.front.arrangement.rooms
        self.part = next((part for part in rooms if part.box.show == "art"), None)
        self.box = rooms[self.part] if self.part else Box(0, 0, 0, 0)
        self.scale = plan.scale
        self.padding = max(1.5, 3 * plan.scale * min(plan.scale, 1))
        self.gap = max(1.2, self.padding * 0.65)

    def line(self, entry: Entry) -> Line | None:
        """None on a card so small that not even a pointer to the rulebook fits."""
        side = max(4.4, 6 * self.scale) * entry.emblem_scale
        room = self.width(side), self.box.height - self.gap
        too_long = messages(self.game)("aid-too-long")
        for markup in (entry.markup, too_long) if self.part and min(room) > 0 else ():
            assert self.part
            size = self.part.smallest if self.scale <= 1 else self.part.size
            if block := fit(measure(markup, lettering(self.game)), *room, size):
                return Line(entry, block, side)
        return None

    def width(self, emblem: float) -> float:
        return self.box.width - self.padding * 1.3 - emblem - self.gap

    def height(self, lines: Sequence[Line]) -> float:
        return sum(line.height + self.gap for line in lines)

    def split(self, lines: Sequence[Line], room: float) -> list[list[Line]]:
        pages: list[list[Line]] = []
        used = inf
        for line in lines:
            step = self.height([line])
            if used + step > room:
                pages.append([])
                used = 0
            pages[-1].append(line)
            used += step
        return pages

    def marks(self, page: Page, part: Part) -> list[Mark]:
        if part is not self.part:
            return self.front.contents(part)
        box, tone, sketch = self.box, self.front.tone, page.aid.banner
        spare = box.height - self.height(page.lines)
        depth = min(spare * 0.9, 26 * self.scale) if spare >= max(9, 12 * self.scale) else 0
        banner = box._replace(height=depth if sketch else 0)
        marks: list[Mark] = []
        if sketch and banner.height:
            marks.append(clipped(sketch(banner, tone), rect(*banner)))
        air = (spare - banner.height) / (len(page.lines) + 1)
        x, y = box.x + self.padding * 0.75, banner.bottom + self.gap + air
        color, icons = self.front.color(part), own_icons(self.game)
        for line in page.lines:
            emblem = Box(x, y + (line.height - line.side) / 2, line.side, line.side)
            marks += line.entry.emblem(emblem, tone)
            text = Box(emblem.right + self.gap, y, self.width(line.side), line.height)
            marks.append(line.block.within(text, color, "left", icons=icons))
            y += line.height + self.gap + air
        return marks


def paginate(game: Game, aid: Aid, style: Style) -> list[Page]:
    body = _Body(game, aid, style)
    lines = [line for entry in aid.entries if (line := body.line(entry))]
    pages = body.split(lines, body.box.height)
    # Spread the entries as evenly as the same number of cards allows.
    for room in range(round(body.box.height), 0, -2) if len(pages) > 1 else ():
        if len(tighter := body.split(lines, room)) > len(pages):
            break
        pages = tighter
    more = [aid._replace(id=f"{aid.id}-{n}") for n in range(2, len(pages) + 1)]
    return [Page(*pair) for pair in zip([aid, *more], pages, strict=False)]


def aid_face(game: Game, page: Page, style: Style) -> Picture:
    body = _Body(game, page.aid, style)
    return body.front.picture(lambda part: body.marks(page, part))
