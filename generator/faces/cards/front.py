"""The face of a card: the boxes of its layout, each with what it holds."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.drawing.art import Art
from generator.drawing.colors import WHITE
from generator.drawing.icons import icon
from generator.drawing.ink import redrawn
from generator.drawing.picture import POINT, Box, Mark, Picture, Point, Shared, clipped, place
from generator.drawing.recoloring import greyed
from generator.drawing.shapes import rect
from generator.drawing.text import CAP_HEIGHT
from generator.faces.cards.arranging import Arrangement, Part, Plan, holds, overlap
from generator.faces.cards.art import SMALLEST_ART, card_diagram, card_emblem
from generator.faces.cards.fields import color_of, filled
from generator.faces.cards.fitting import fitted, indent, swatch_size
from generator.faces.cards.footer import footer, homes
from generator.faces.cards.metrics import FOOTER_SIZE
from generator.faces.cards.panels import edge, fill_of, ground, outline, pen, spilt
from generator.faces.cards.tags import tag_row
from generator.faces.cropping import MIDDLE, cropped
from generator.faces.diagrams.gps import swatch
from generator.faces.files import drawing
from generator.faces.icons import known_icon, own_icons
from generator.faces.lettering import lettering
from generator.faces.style import Style
from generator.faces.tone import Tone, tone_of
from generator.model.base import Origin
from generator.model.cards import Card, GpsCard
from generator.model.game import Game
from generator.model.layouts import CONTENTS, Fit

_UNDER_FRAME = 0.3
"""A box may stop this short of the border, where the frame hides the gap."""
_SHARES = {"top": 0, "middle": 0.5, "bottom": 1, "left": 0, "center": 0.5, "right": 1}


class Illustration(NamedTuple):
    """A picture file, as one box of one card shows it."""

    name: str
    origin: Origin
    box: Box
    fit: Fit
    focus: Point = MIDDLE


def card_face(game: Game, card: Card, style: Style) -> Picture:
    """Whatever the print check would refuse is left off, so that a preview can show the rest."""
    front = Front(game, card, style)
    return front.picture(front.contents)


class Front:
    def __init__(self, game: Game, card: Card, style: Style) -> None:
        self.game, self.card, self.style = game, card, style
        self.fitted = fitted(game, card, style.card_size)
        self.arrangement = self.fitted.arrangement
        self._on_pixels = self._signs_on_pixels() if style.ink != "color" else ()
        # Pixels can't be redrawn, so in mono the whole of such a card is its colours in grey.
        ink = "color" if style.ink == "mono" and self._on_pixels else style.ink
        self.tone = tone_of(color_of(game, card), ink)

    def picture(self, contents: Callable[[Part], list[Mark]]) -> Picture:
        marks: list[Mark] = []
        for layer in _layers(self.arrangement, self.tone, self.style):
            marks += [*self._plate(layer), *contents(layer)] if isinstance(layer, Part) else [layer]
        if self.style.ink == "mono" and (self._on_pixels or self.game.styling.icons):
            marks = list(greyed(marks))
        return Picture(*self.style.card_size, tuple(marks), self.style.bleed)

    def contents(self, part: Part) -> list[Mark]:
        game, card, box, room = self.game, self.card, part.box, self.arrangement.rooms[part]
        if box.text:
            return list(self._text(part))
        if min(room.width, room.height) <= 0:
            return []
        if box.icon:
            name = known_icon(game, filled(game, card, box.icon))
            return [icon(name, *room.center, min(room[2:]), self.color(part))] if name else []
        if box.show == "tags":
            row = tag_row(self.fitted.tags, part.size, room.width, self.tone, lettering(game))
            return [place([row], *room.center)]
        if box.show == "footer":
            color = self.color(part)
            id_color = self.tone.muted if color == self.tone.line else color
            return footer(game, homes(game, card), card.id, room, color, id_color)
        marks = self._art(part, room)
        if box.shape == "rectangle" and not any(box.radius):
            return marks
        whole = self.arrangement.boxes[part]
        return [clipped(marks, outline(part, self._seen(whole) if any(box.radius) else whole))]

    def color(self, part: Part) -> str:
        """Of its words or its icon."""
        paint = part.box.color or "ink"
        return pen(paint, self.tone, self._ground(part) if self.tone.ink == "mono" else WHITE)

    def passages(self, part: Part) -> list[Box]:
        """Where each passage of its text lies, with its square."""
        passages, room = self.fitted.texts.get(part, ()), self.arrangement.rooms[part]
        y = room.y + (room.height - sum([it.height for it in passages])) * _SHARES[part.box.valign]
        boxes = []
        for passage in passages:
            boxes.append(Box(room.x, y, room.width, passage.height))
            y += passage.height
        return boxes

    def extent(self, part: Part) -> Box | None:
        """The part of its room that its words or its icon take."""
        room = self.arrangement.rooms[part]
        if part.box.icon:
            return Box(*room.center, 0, 0).inset(-min(room.width, room.height) / 2)
        if part.box.show == "footer":
            return room.inset(0, (room.height - FOOTER_SIZE * POINT * CAP_HEIGHT) / 2)
        if not (passages := self.fitted.texts.get(part)):
            return None
        width = max(room.width if square else block.width for block, _, square in passages)
        first, *_, last = self.passages(part) * 2
        x = room.x + (room.width - width) * _SHARES[part.box.align]
        return Box(x, first.y, width, last.bottom - first.y)

    def illustration(self, part: Part) -> Illustration | None:
        card, box = self.card, part.box
        if not (box.picture or (box.show == "art" and card.art)):
            return None
        whole, room = self.arrangement.boxes[part], self.arrangement.rooms[part]
        if box.picture and box.picture != "{art}":
            return Illustration(filled(self.game, card, box.picture), box.origin, room, box.fit)
        fit = card.fit or box.fit
        if fit != "contain":
            room = whole if box.show else whole.inset(*part.padding)
        elif box.show and isinstance(card, GpsCard) and not self.arrangement.plan.shows("diagram"):
            return None
        if box.show and room.height < SMALLEST_ART:
            return None
        return Illustration(str(card.art), card.origin, room, fit, card.focus)

    def _text(self, part: Part) -> Iterator[Mark]:
        color, icons = self.color(part), own_icons(self.game)
        pairs = zip(self.fitted.texts.get(part, ()), self.passages(part), strict=True)
        for (block, _, square), box in pairs:
            if not square:
                yield block.within(box, color, part.box.align, icons=icons)
                continue
            side, left = swatch_size(part), indent(part)
            mark = swatch(square.kind, self.tone, square.next_round)
            yield place([mark], box.x + side / 2, box.center[1], side)
            beside = box._replace(x=box.x + left, width=box.width - left)
            yield block.within(beside, color, "left", icons=icons)

    def _art(self, part: Part, room: Box) -> list[Mark]:
        """Its own art, or else its diagram unless that has a box of its own, or else its icon."""
        game, card, show = self.game, self.card, part.box.show
        marks: list[Mark] = []
        if (shown := self.illustration(part)) and (art := self._file(shown)):
            box, seen = shown.box, self._seen(shown.box)
            if show and shown.fit == "contain" and not art.is_bitmap:
                box = seen = box.inset(box.height / 20)
            marks += redrawn([cropped(art, box, shown.fit, shown.focus, seen)], self.tone.ink)
        if not show or room.height < SMALLEST_ART:
            return marks
        stage = self.tone, self._seen(self.arrangement.boxes[part]), room
        if (not marks or isinstance(card, GpsCard)) and (
            show == "diagram" or not self.arrangement.plan.shows("diagram")
        ):
            marks += card_diagram(game, card, *stage)
        return marks or [card_emblem(game, card, *stage)]

    def _file(self, shown: Illustration) -> Art | None:
        return drawing(self.game, shown.name, shown.origin)

    def _seen(self, box: Box) -> Box:
        return spilt(box, *_reach(self.arrangement.plan, self.style))

    def _under(self, part: Part) -> Iterator[Part]:
        """Itself, and then downward each part that its middle lies on."""
        boxes = self.arrangement.boxes
        middle, parts = Box(*boxes[part].center, 0, 0).inset(-0.1), list(boxes)
        return (other for other in parts[parts.index(part) :: -1] if overlap(boxes[other], middle))

    def _ground(self, part: Part) -> str:
        return next(filter(None, (fill_of(other, self.tone) for other in self._under(part))), WHITE)

    def _signs_on_pixels(self) -> list[Part]:
        """The words and icons that have no fill between them and a picture of pixels."""
        parts = self.arrangement.boxes
        files = {part: self._file(shown) for part in parts if (shown := self.illustration(part))}
        pixels = [part for part, art in files.items() if art and not art.is_line_art]
        return [
            part
            for part in (parts if pixels else ())
            if part.box.text or part.box.icon or part.box.show == "footer"
            if next((it for it in self._under(part) if it in pixels or it.box.fill), 0) in pixels
        ]

    def _plate(self, part: Part) -> list[Mark]:
        """The tints of low ink need white under them."""
        box = self.tone.ink == "low" and part in self._on_pixels and self.extent(part)
        return [rect(*box.inset(-0.8), 1, fill=WHITE)] if box else []


def _reach(plan: Plan, style: Style) -> tuple[Box, float]:
    """A box that touches this edge runs so far beyond it."""
    border = plan.layout.border + _UNDER_FRAME if style.borderless and plan.layout.border else 0
    return plan.card.inset(border), border + style.bleed


@lru_cache(maxsize=1024)
def _layers(arrangement: Arrangement, tone: Tone, style: Style) -> list[Shared | Part]:
    """The parts that hold something, and between them all that many cards have in common."""
    card, bleed = _reach(arrangement.plan, style)
    layers: list[Shared | Part] = []
    common: list[Mark] = [rect(*card.inset(-bleed), fill=WHITE)]
    for part, box in arrangement.boxes.items():
        if min(box.width, box.height) < 0:
            continue
        common += ground(part, box, card, bleed, tone)
        if any(getattr(part.box, key) for key in CONTENTS):
            layers += [Shared(common), part] if common else [part]
            common = []
        if not (style.borderless and holds(box, card)):
            common += edge(part, box, card, bleed, tone)
    return [*layers, Shared(common)] if common else layers
