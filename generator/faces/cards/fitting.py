"""Fitting a card's words into the boxes of its layout."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from generator.drawing.picture import POINT, Box
from generator.drawing.text import LEADING, Block, fit
from generator.faces.cards.arranging import SLACK, Arrangement, Part, arrange, most_growth, plan_of
from generator.faces.cards.art import has_diagram
from generator.faces.cards.fields import field, filled, layout_of
from generator.faces.cards.tags import Tag, tags_of
from generator.faces.lettering import lettering
from generator.model.cards import Card, GpsCard
from generator.model.game import Game
from generator.model.paper import Size
from generator.model.words import Effects, walk
from generator.text.fonts import Weight
from generator.text.lines import Measured, measure, measure_plain
from generator.wording import behaviour_text, bonus_text, penalty_text
from generator.words.effects.next_round import NextRound

_SMALLEST_GRID = 15
_ONE_LINE = 0.72  # a name shrinks to this share of its size before it takes a second line
_LIST_SHRINK = 1.5  # points by which a list of squares is smaller than a single text
_ALWAYS = {"name", "id", "count", "deck", "game", "icon", "badge"}


class Square(NamedTuple):
    """The GPS square that a passage is printed beside."""

    kind: Literal["good", "bad"]
    next_round: bool


class Passage(NamedTuple):
    block: Block
    height: float
    """With the gap that keeps it from the next."""
    square: Square | None = None


class Fitted(NamedTuple):
    arrangement: Arrangement
    texts: dict[Part, tuple[Passage, ...]]
    """Those that fit."""
    overfull: tuple[tuple[Part, Box], ...]
    """Those that don't, with the most room that they could have had."""
    tags: tuple[Tag, ...]


def fitted(game: Game, card: Card, size: Size) -> Fitted:
    """Remembered, since every card is checked before it is drawn."""
    known = _known(game, size)
    if (found := known.get(card)) is None:
        found = known[card] = _fit_card(game, card, size)
    return found


def weight_of(part: Part) -> Weight:
    return "black" if part.box.font == "title" else part.box.font


def swatch_size(part: Part) -> float:
    return max(4, 6 * part.scale)


def indent(part: Part) -> float:
    """Of a passage that stands beside a square."""
    return swatch_size(part) + _gap(part) * 1.4


@lru_cache(maxsize=2)
def _known(_game: Game, _size: Size) -> dict[Card, Fitted]:
    return {}


def _fit_card(game: Game, card: Card, size: Size) -> Fitted:
    plan, tags = plan_of(layout_of(game, card), size), tags_of(game, card)
    absent = frozenset(part for part in plan.parts.values() if _lacks(game, card, part, tags))
    arrangement, least_art = arrange(plan, absent), _SMALLEST_GRID * isinstance(card, GpsCard)
    texts, overfull = {}, []
    # Those that grow go first, as they decide how much room the rest have.
    for part in sorted((it for it in arrangement.boxes if it.box.text), key=_is_fixed):
        room = arrangement.rooms[part]
        most = most_growth(arrangement, part, least_art) if part.box.grow else 0
        passages = _passages(game, card, part, room, most)
        lacking = sum([passage.height for passage in passages]) - room.height
        if not passages or lacking > most + SLACK:
            overfull.append((part, room._replace(height=room.height + most)))
            continue
        texts[part] = passages
        if lacking > SLACK:
            # In whole millimetres, so that cards with like amounts of text share their frame.
            arrangement = arrangement.grown(part, min(ceil(lacking), most))
    return Fitted(arrangement, texts, tuple(overfull), tags)


def _is_fixed(part: Part) -> bool:
    return not part.box.grow


def _lacks(game: Game, card: Card, part: Part, tags: Sequence[Tag]) -> bool:
    for name in part.fields:
        if not (name in _ALWAYS or (name == "text" and card.text) or field(game, card, name)):
            return True
    if part.box.show == "diagram":
        return not has_diagram(game, card)
    return part.box.show == "tags" and not tags


def _passages(game: Game, card: Card, part: Part, room: Box, most: float) -> tuple[Passage, ...]:
    """At the largest size that needs no growth, or else at the smallest. None if too wide."""
    template, typeface, weight = str(part.box.text), lettering(game), weight_of(part)
    if template == "{text}" and isinstance(card, GpsCard) and card.text is None:
        return _beside_squares(game, card, part, room._replace(height=room.height + most))
    block = None
    if template == "{name}":
        measured = measure_plain(card.name, typeface, weight)
        line = min(room.height, part.size * POINT * LEADING)
        block = fit(
            measured, room.width, line, part.size, max(part.smallest, part.size * _ONE_LINE)
        )
    else:
        measured = measure(filled(game, card, template), typeface, weight)
    block = block or fit(measured, room.width, room.height, part.size, part.smallest)
    if not block and most:
        block = fit(measured, room.width, room.height + most + SLACK, part.smallest, compact=True)
    return (Passage(block, block.height),) if block else ()


def _beside_squares(game: Game, card: GpsCard, part: Part, room: Box) -> tuple[Passage, ...]:
    def measured(markup: str) -> Measured:
        return measure(markup, lettering(game), weight_of(part))

    texts = (
        (behaviour_text(game, card), None),
        (bonus_text(game, card), Square("good", _lasts(card.bonus))),
        (penalty_text(game, card), Square("bad", _lasts(card.penalty))),
    )
    size, passages = max(part.smallest, part.size - _LIST_SHRINK), []
    for markup, square in texts:
        if not markup:
            continue
        width = room.width - (indent(part) if square else 0)
        block = fit(measured(markup), width, room.height, size, part.smallest, compact=True)
        if not block:
            return ()
        height = max(block.height, swatch_size(part)) + _gap(part) if square else block.height
        passages.append(Passage(block, height, square))
    return tuple(passages)


def _gap(part: Part) -> float:
    return max(0.75, 1.5 * part.scale * min(part.scale, 1))


def _lasts(effects: Effects) -> bool:
    return any(isinstance(effect, NextRound) for effect in walk(effects))
