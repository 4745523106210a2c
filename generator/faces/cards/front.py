"""The face of a card: frame, badge, title, art, text and footer."""

from collections.abc import Iterator
from functools import lru_cache

from generator.drawing.colors import WHITE, lighten
from generator.drawing.icons import icon
from generator.drawing.picture import Box, Mark, Picture, Shared, clipped, place
from generator.drawing.shapes import circle, line, rect
from generator.drawing.text import label, width_of
from generator.faces.cards.art import card_art, symbol_of
from generator.faces.cards.layout import Layout, lay_out, passage_height, swatch_size
from generator.faces.cards.metrics import BORDER, FOOTER_SIZE, Metrics, metrics_of
from generator.faces.cards.tags import tag_row
from generator.faces.diagrams.gps import swatch
from generator.faces.lettering import lettering
from generator.faces.palette import DECK_LOOKS
from generator.faces.style import Style
from generator.faces.tone import Tone, tone_of
from generator.model.cards import Card
from generator.model.game import Game
from generator.text.fonts import Typeface

_SPACING = 0.15


def card_face(game: Game, card: Card, style: Style) -> Picture:
    """Whatever the print check would refuse is left off, so that a preview can show the rest."""
    metrics, layout = metrics_of(style.card_size), lay_out(game, card, style.card_size)
    tone = tone_of(card.color or _usual_color(game, card), style.ink)
    art = metrics.middle._replace(height=layout.art_height)
    badge = symbol_of(card) if card.deck == "vehicle" else DECK_LOOKS[card.deck].icon
    tagged = metrics.overlap(layout.tags)
    marks = [
        card_ground(metrics, tone, style.bleed),
        *card_art(game, card, style, tone, art.inset(0.15, 0), covered=tagged),
        card_frame(metrics, tone, art.bottom, badge),
    ]
    if layout.title:
        marks.append(layout.title.within(metrics.title, tone.on_strong, "left"))
    if layout.tags:
        marks.append(place([tag_row(layout.tags, metrics, tone)], art.center[0], art.bottom))
    top = art.bottom + tagged + metrics.padding / 2
    body = Box(art.x, top, art.width, metrics.middle.bottom - top).inset(metrics.padding, 0)
    marks += _body(layout, body, metrics, tone)
    marks += _footer(game, card, layout, metrics, tone)
    return Picture(*style.card_size, tuple(marks), style.bleed)


def _usual_color(game: Game, card: Card) -> str:
    own = card.deck == "vehicle" and not card.origin.shared
    return game.outline.color if own else DECK_LOOKS[card.deck].color


@lru_cache(maxsize=256)
def card_ground(metrics: Metrics, tone: Tone, bleed: float) -> Shared:
    sheet = rect(*metrics.frame.inset(-BORDER - bleed), fill=WHITE)
    return Shared([sheet, rect(*metrics.frame, 2.4 * metrics.scale, fill=tone.paper)])


@lru_cache(maxsize=1024)
def card_frame(metrics: Metrics, tone: Tone, art_bottom: float, badge: str) -> Shared:
    frame, header, scale = metrics.frame, metrics.header, metrics.scale
    color = tone.line if tone.is_pale or tone.ink == "mono" else tone.strong
    edge = (0.25 if tone.ink == "low" else 0.6) * scale
    x, y, radius = frame.x + header * 0.56, frame.y + header / 2, header * 0.36
    band = rect(frame.x, frame.y, frame.width, header, fill=tone.strong)
    marks: list[Mark] = [clipped([band], rect(*frame, 2.4 * scale))]
    if tone.ink != "color":
        rules = ([(frame.x, at), (frame.right, at)] for at in (frame.y + header, art_bottom))
        marks += [line(ends, stroke=lighten(color, 0.4), width=0.2, cap="butt") for ends in rules]
    marks += [
        rect(*frame.inset(edge / 2), 2.4 * scale - edge / 2, stroke=color, width=edge),
        circle(x, y, radius, fill=WHITE, stroke=tone.line if tone.is_pale else None),
        icon(badge, x, y, radius * 1.42, tone.line),
    ]
    return Shared(marks)


def _body(layout: Layout, box: Box, metrics: Metrics, tone: Tone) -> Iterator[Mark]:
    if layout.blocks is None:
        return
    pairs = list(zip(layout.passages, layout.blocks, strict=True))
    heights = [passage_height(*pair, metrics) for pair in pairs]
    y, side = box.y + (box.height - sum(heights)) / 2, swatch_size(metrics)
    for (passage, block), height in zip(pairs, heights, strict=True):
        if passage.square:
            mark = swatch(passage.square, tone, passage.next_round)
            yield place([mark], box.x + side / 2, y + height / 2, side)
            indent = side + metrics.padding * 0.7
            yield block.within(
                Box(box.x + indent, y, box.width - indent, height), tone.text, "left"
            )
        else:
            yield block.within(Box(box.x, y, box.width, height), tone.text)
        y += height


def _footer(game: Game, card: Card, layout: Layout, metrics: Metrics, tone: Tone) -> list[Mark]:
    box, typeface = metrics.frame.inset(metrics.padding, metrics.footer * 0.42), lettering(game)
    deck = DECK_LOOKS[card.deck].name
    # A game's own cards name it, so that they can be sorted back out of the shared decks.
    if card.origin.shared or game.lone:
        names = [deck]
    else:
        names = [game.name] if card.deck == "vehicle" else [f"{game.name} {deck}", game.name]
    marks: list[Mark] = []
    for name in (*names, deck):
        mark, width = _deck_label(name.upper(), box, tone.line, typeface)
        if width + 1.5 + layout.id_width <= box.width:
            marks.append(mark)
            break
    if layout.id_width <= box.width:
        left = box.right - layout.id_width
        marks.append(label(card.id, left, box.bottom, FOOTER_SIZE, tone.muted, typeface=typeface))
    return marks


@lru_cache(maxsize=256)
def _deck_label(name: str, box: Box, color: str, typeface: Typeface) -> tuple[Mark, float]:
    mark = label(
        name, box.x, box.bottom, FOOTER_SIZE, color, "bold", spacing=_SPACING, typeface=typeface
    )
    return mark, width_of(name, FOOTER_SIZE, "bold", _SPACING, typeface)
