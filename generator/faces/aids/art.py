"""The small pictures on player aids: an emblem beside each entry, and a banner above them."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from generator.drawing.colors import WHITE, legible_on
from generator.drawing.icons import Icon, icon
from generator.drawing.ink import redrawn
from generator.drawing.picture import POINT, Box, Group, Mark, Shared, Text, clipped, put
from generator.drawing.shapes import arrow, circle, rect
from generator.drawing.text import centered
from generator.faces.cards.metrics import SMALLEST_SIZE
from generator.faces.diagrams.stage import medallion
from generator.faces.palette import BAD, HIGHLIGHT
from generator.faces.scenery.world import backdrop, backdrop_color, cover, vehicle
from generator.faces.style import Style
from generator.faces.tiles.front import tile_face
from generator.faces.tokens.figures import figure_picture
from generator.faces.tone import Tone, tone_of
from generator.model.game import Game
from generator.model.standing import Figure
from generator.model.tiles import Tile

Sketch: TypeAlias = Callable[[Box, Tone], list[Mark]]
"""Draws within a box."""


def symbol(name: Icon) -> Sketch:
    def draw(box: Box, tone: Tone) -> list[Mark]:
        return [_disc(box, tone), icon(name, *box.center, box.width * 0.66, tone.on_strong)]

    return draw


def numeral(number: int) -> Sketch:
    def draw(box: Box, tone: Tone) -> list[Mark]:
        return [_disc(box, tone), _digits(number, box, 0.66, tone.on_strong)]

    return draw


def harm(damage: int) -> Sketch:
    """The health that is lost, on a heart."""

    def draw(box: Box, tone: Tone) -> list[Mark]:
        red, (x, y) = tone_of(BAD, tone.ink), box.center
        heart = icon("heart", x, y + box.height * 0.07, box.width * 1.24, red.line)
        return [heart, _digits(-damage, box, 0.5, WHITE)]

    return draw


def thumbnail(game: Game, tile: Tile, style: Style) -> Sketch:
    def draw(box: Box, tone: Tone) -> list[Mark]:
        face = tile_face(game, tile, 0, replace(style, bleed=0))
        corner = box.width * 0.1
        small = put(face._replace(marks=_wordless(face.marks)), *box.center, box.width / face.width)
        return [
            clipped([small], rect(*box, corner)),
            rect(*box, corner, stroke=tone.line, width=0.2),
        ]

    return draw


def token(game: Game, figure: Figure) -> Sketch:
    def draw(box: Box, tone: Tone) -> list[Mark]:
        face = figure_picture(game, figure, named=False)
        return list(redrawn([put(face, *box.center, box.width / face.width)], tone.ink))

    return draw


def row(slots: int, box: Box, tone: Tone) -> list[Mark]:
    """A row that is part filled, over its tokens."""
    step = min(box.width * 0.88 / slots, box.height * 0.42)
    across, down = step * 0.8, step * 1.1
    left, top = box.center[0] - step * slots / 2, box.center[1] - step * 0.92
    marks: list[Mark] = [rect(*box, fill=tone.ground)]
    for slot in range(slots):
        x = left + step * (slot + 0.5)
        card = Box(x - across / 2, top, across, down)
        if slot % 3 == 1:
            marks.append(rect(*card, 0.8, stroke=tone.line, width=0.25, dash=(0.7, 0.7)))
        else:
            marks.append(rect(*card, 0.8, fill=tone.strong, stroke=tone.line, width=0.25))
            marks.append(icon("steering", *card.center, across * 0.66, tone.on_strong))
        token = Box(x - step * 0.3, card.bottom + step * 0.14, step * 0.6, step * 0.6)
        marks.append(circle(*token.center, step * 0.3, fill=WHITE, stroke=tone.line, width=0.2))
        marks.append(_digits(slot + 1, token, 0.7, tone.line))
    return marks


def journey(game: Game, box: Box, tone: Tone) -> list[Mark]:
    """The vehicle, on its way across the game's own ground."""
    size, (x, y) = min(box.height * 0.86, box.width * 0.3), box.center
    reach = box.width * 0.3
    on_dark = legible_on(backdrop_color(game)) == WHITE
    marks: list[Mark] = [
        put(backdrop(game, box.width, box.height), x, y),
        put(vehicle(game, size, ghost=True), x - reach, y, turn=90),
        arrow((x - reach * 0.4, y), (x + reach * 0.4, y), HIGHLIGHT if on_dark else tone.text, 1),
        put(vehicle(game, size), x + reach, y, turn=90),
    ]
    return list(redrawn(marks, tone.ink))


def world(game: Game, style: Style, box: Box, _tone: Tone) -> list[Mark]:
    return [put(cover(game, style, box.width, box.height), *box.center)]


def badge(name: Icon, box: Box, tone: Tone) -> list[Mark]:
    return [rect(*box, fill=tone.ground), medallion(name, *box.center, box.height * 0.38, tone)]


def collectibles(game: Game, style: Style, box: Box, tone: Tone) -> list[Mark]:
    tiles = [tile for tile in game.tiles if tile.role == "collectible"][:5]
    step = min(box.width * 0.96 / max(len(tiles), 1), box.height * 0.9)
    left, top = box.center[0] - step * len(tiles) / 2, box.center[1] - step / 2
    marks: list[Mark] = [rect(*box, fill=tone.ground)]
    for n, tile in enumerate(tiles):
        cell = Box(left + n * step, top, step, step).inset(step * 0.05)
        marks += thumbnail(game, tile, style)(cell, tone)
    return marks


def _disc(box: Box, tone: Tone) -> Mark:
    edge = tone.line if tone.ink == "low" else None
    return circle(*box.center, box.width / 2, fill=tone.strong, stroke=edge, width=0.25)


def _digits(number: int, box: Box, share: float, color: str) -> Mark:
    text = str(number).replace("-", "−")
    return centered(text, *box.center, max(SMALLEST_SIZE, box.height * share / POINT), color)


def _wordless(marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
    """At a thumbnail's size, a tile's lettering would be too small to read."""

    def kept(mark: Mark) -> Mark:
        if isinstance(mark, Shared):
            return Shared(_wordless(mark.marks))
        return mark._replace(marks=_wordless(mark.marks)) if isinstance(mark, Group) else mark

    return tuple(kept(mark) for mark in marks if not isinstance(mark, Text))
