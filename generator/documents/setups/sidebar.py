"""The side of a setup page: the vehicles, the gauges, and the cards to pick out."""

from collections import Counter
from math import ceil

from generator.documents.setups import words
from generator.documents.setups.column import Column
from generator.documents.setups.setup import Setup
from generator.drawing.colors import INK, WHITE, deepened, lighten
from generator.drawing.icons import icon
from generator.drawing.picture import Group, place, put, solid
from generator.drawing.shapes import circle, rect
from generator.drawing.text import centered
from generator.faces.icons import drawable
from generator.faces.lettering import lettering
from generator.faces.palette import MUTED, deck_look
from generator.faces.tokens.markers import pawn
from generator.model.cards import Card
from generator.model.driving import Gauge
from generator.model.game import Game
from generator.text.lines import measure
from generator.text.messages import messages
from generator.wording import card_text
from generator.wording.grammar import number
from generator.words.voice import reading

_GAP = 3.5
_LINE = 3.3
_NAME_WIDTH = 29
_ARROWS = ("arrow-up-bold", "arrow-right-bold", "arrow-down-bold", "arrow-left-bold")
"""By quarter turns."""


def has_room_to_spare(setup: Setup, width: float, height: float) -> bool:
    return _column(setup, width, spelt_out=True).y <= height


def sidebar(setup: Setup, width: float, height: float) -> Group:
    """Where there is room, handicaps are spelt out and the tiles are counted.

    Where there is too little, everything is made smaller.
    """
    column, scale = _column(setup, width, spelt_out=True), 1.0
    tiles = _tile_counts(setup, width)
    if column.y + _GAP + tiles.y <= height:
        column.marks.append(place(tiles.marks, 0, column.y + _GAP))
    while column.y * scale > height:
        column = _column(setup, width / scale, spelt_out=False)
        if column.y * scale > height:
            scale *= 0.96
    return place(column.marks, scale=scale)


def _column(setup: Setup, width: float, spelt_out: bool) -> Column:
    game, table, say = setup.game, setup.table, messages(setup.game)
    column = Column(width, lettering(game))
    column.heading(say("setup-start"), "flag-checkered", game.outline.color)
    for crew in range(table.options.crews):
        _vehicle(column, setup, crew)
    for gauge, value in zip(game.gauges, table.gauges, strict=True):
        label = say("setup-gauge", gauge=gauge.name, value=reading(say, gauge, value))
        column.label(gauge.name if gauge.symbols else label, 0, 3.4, 9, weight="bold")
        _gauge(column, game, gauge, value)
    for stack in words.stacks(setup):
        look = deck_look(game, stack.deck)
        column.y += _GAP
        column.heading(stack.title, drawable(game, look.icon), look.color, stack.note)
        if spelt_out and stack.in_order:
            for place_in_deck, card in enumerate(stack.cards, 1):
                _handicap(column, place_in_deck, card, card_text(game, card), look.color)
        else:
            _names(column, stack, look.color)
    return column


def _tile_counts(setup: Setup, width: float) -> Column:
    look = deck_look(setup.game, "tiles")
    column = Column(width, lettering(setup.game))
    column.heading(
        messages(setup.game)("setup-on-the-map"), drawable(setup.game, look.icon), look.color
    )
    counts = Counter(placed.tile for placed in setup.table.map)
    for tile in filter(counts.__contains__, setup.game.tiles):
        column.label(f"{counts[tile]} ×", 5.6, 2.6, 8, look.color, "bold", "right")
        column.label(tile.name, 6.5, 2.6, 8.5)
        column.y += 3.7
    return column


def _vehicle(column: Column, setup: Setup, crew: int) -> None:
    size, x = 11.5, 14
    heading = setup.table.headings[crew]
    column.marks.append(
        put(pawn(setup.game, crew, size), size / 2, column.y + size / 2, turn=heading)
    )
    column.label(words.vehicle_text(setup, crew), x, 4.9, 10, weight="bold")
    column.label(words.start_player_text(setup, crew), x, 9.2, 9.5)
    column.y += size + 1.5


def _gauge(column: Column, game: Game, gauge: Gauge, value: int) -> None:
    """Its track, with the starting value filled in."""
    color = deepened(gauge.color or game.outline.color)
    step, top = min(9, column.width / len(gauge.values)), column.y + 4.8
    for position, each in enumerate(gauge.values):
        x, is_set = position * step, each == value
        ink, middle = WHITE if is_set else MUTED, (x + step / 2 - 0.4, top + 2.7)
        box = rect(x, top, step - 0.8, 5.4, 1.2, fill=color if is_set else lighten(color, 0.9))
        if symbols := gauge.symbols or (_ARROWS if gauge.kind == "compass" else ()):
            sign = icon(drawable(game, symbols[position]), *middle, 4, ink)
        else:
            sign = centered(number(each), *middle, 9.5, ink, max_width=step - 1.2)
        column.marks += [solid([box, sign])] if is_set else [box, sign]
    column.y = top + 6.6


def _handicap(column: Column, position: int, card: Card, text: str, color: str) -> None:
    y = column.y + 2.3
    column.marks.append(circle(2.5, y, 2.1, fill=lighten(color, 0.86)))
    column.marks.append(centered(str(position), 2.5, y, 8, color, max_width=3.4))
    column.label(card.name, 6.5, 3.4, 9.5, INK, "bold")
    column.y += 4.3
    column.paragraph(measure(text, column.typeface), 6.5, 8, MUTED)
    column.y += 1.4


def _names(column: Column, stack: words.Stack, color: str) -> None:
    lanes = max(1, int(column.width // _NAME_WIDTH))
    depth, lane_width = ceil(len(stack.cards) / lanes), column.width / lanes
    for position, card in enumerate(stack.cards):
        lane, row = divmod(position, depth)
        x, drop = lane * lane_width, 2.3 + row * _LINE
        count = str(position + 1) if stack.in_order else "•"
        column.label(count, x + 3.2, drop, 7.5, color, "bold", "right", 3.4)
        column.label(card.name, x + 4.3, drop, 8, room=lane_width - 4.8)
    column.y += depth * _LINE
