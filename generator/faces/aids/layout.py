"""Fitting a player aid's entries on as few cards as keep them legible."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from generator.drawing.picture import Box, Mark, Picture, clipped
from generator.drawing.shapes import rect
from generator.drawing.text import Block, fit, label, width_of
from generator.faces.aids.art import Sketch
from generator.faces.cards.front import card_frame, card_ground
from generator.faces.cards.metrics import FOOTER_SIZE, Metrics, metrics_of
from generator.faces.lettering import lettering
from generator.faces.piece import Section
from generator.faces.style import Style
from generator.faces.tone import Tone, tone_of
from generator.model.game import Game
from generator.text.lines import measure, measure_plain

_TOO_LONG = "See the rulebook."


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
    section: Section = "base"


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


def paginate(game: Game, aid: Aid, style: Style) -> list[Page]:
    metrics = metrics_of(style.card_size)
    lines = [line for entry in aid.entries if (line := _line(game, entry, metrics))]
    pages = _split(lines, metrics, metrics.middle.height)
    # Spread the entries as evenly as the same number of cards allows.
    for room in range(round(metrics.middle.height), 0, -2) if len(pages) > 1 else ():
        if len(tighter := _split(lines, metrics, room)) > len(pages):
            break
        pages = tighter
    more = [aid._replace(id=f"{aid.id}-{n}") for n in range(2, len(pages) + 1)]
    return [Page(*pair) for pair in zip([aid, *more], pages, strict=False)]


def aid_face(game: Game, page: Page, style: Style) -> Picture:
    aid, metrics = page.aid, metrics_of(style.card_size)
    tone, middle = tone_of(aid.color, style.ink), metrics.middle
    spare = middle.height - _height(page.lines, metrics)
    depth = min(spare * 0.9, 26 * metrics.scale) if spare >= max(9, 12 * metrics.scale) else 0
    banner = middle._replace(height=depth if aid.banner else 0)
    marks: list[Mark] = [card_ground(metrics, tone, style.bleed)]
    if aid.banner and banner.height:
        marks.append(clipped(aid.banner(banner, tone), rect(*banner)))
    marks.append(card_frame(metrics, tone, banner.bottom, aid.icon))
    title = measure_plain(aid.title, lettering(game), "black")
    if block := fit(title, *metrics.title[2:], metrics.title_size, FOOTER_SIZE):
        marks.append(block.within(metrics.title, tone.on_strong, "left"))

    air = (spare - banner.height) / (len(page.lines) + 1)
    gap = _gap(metrics)
    x, y = middle.x + metrics.padding * 0.8, banner.bottom + gap + air
    for line in page.lines:
        emblem = Box(x, y + (line.height - line.side) / 2, line.side, line.side)
        marks += line.entry.emblem(emblem, tone)
        text = Box(emblem.right + gap, y, _width(line.side, metrics), line.height)
        marks.append(line.block.within(text, tone.text, "left"))
        y += line.height + gap + air
    return Picture(*style.card_size, (*marks, *_footer(game, aid, metrics, tone)), style.bleed)


def _line(game: Game, entry: Entry, metrics: Metrics) -> Line | None:
    """None on a card so small that not even a pointer to the rulebook fits."""
    side = max(4.4, 6 * metrics.scale) * entry.emblem_scale
    room = metrics.middle.height - _gap(metrics)
    size = max(metrics.smallest_size, metrics.body_size - 1.5)
    for markup in (entry.markup, _TOO_LONG):
        if block := fit(measure(markup, lettering(game)), _width(side, metrics), room, size):
            return Line(entry, block, side)
    return None


def _split(lines: Sequence[Line], metrics: Metrics, room: float) -> list[list[Line]]:
    pages: list[list[Line]] = []
    used = inf
    for line in lines:
        step = _height([line], metrics)
        if used + step > room:
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += step
    return pages


def _height(lines: Sequence[Line], metrics: Metrics) -> float:
    return sum(line.height + _gap(metrics) for line in lines)


def _gap(metrics: Metrics) -> float:
    return max(1.2, metrics.padding * 0.65)


def _width(side: float, metrics: Metrics) -> float:
    return metrics.frame.width - metrics.padding * 1.4 - side - _gap(metrics)


def _footer(game: Game, aid: Aid, metrics: Metrics, tone: Tone) -> list[Mark]:
    box, typeface = metrics.frame.inset(metrics.padding, metrics.footer * 0.42), lettering(game)
    room = box.width - width_of(aid.id, FOOTER_SIZE) - 1.5
    marks: list[Mark] = [
        label(aid.id, box.right, box.bottom, FOOTER_SIZE, tone.muted, align="right")
    ]
    for name in ("PLAYER AID" if aid.shared else game.name.upper(), "AID"):
        if width_of(name, FOOTER_SIZE, "bold", 0.15, typeface) <= room:
            at = box.x, box.bottom, FOOTER_SIZE
            return [*marks, label(name, *at, tone.line, "bold", spacing=0.15, typeface=typeface)]
    return marks
