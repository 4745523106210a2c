"""Fitting a card's words, and giving the art whatever room is left."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, inf
from typing import Literal, NamedTuple, TypeAlias

from generator.drawing.text import Block, fit, width_of
from generator.faces.cards.metrics import FOOTER_SIZE, Metrics, metrics_of
from generator.faces.cards.tags import Tag, tags_of
from generator.faces.lettering import lettering
from generator.model.cards import Card, GpsCard
from generator.model.effects import Effects, NextRound, walk
from generator.model.game import Game
from generator.model.paper import Size
from generator.text.lines import measure, measure_plain
from generator.wording import behaviour_text, bonus_text, card_text, penalty_text

Square: TypeAlias = Literal["good", "bad"]

_ART_SHARE = 0.63
_SMALLEST_GRID = 15


class Passage(NamedTuple):
    markup: str
    square: Square | None = None
    """The GPS square that it is printed beside."""
    next_round: bool = False


class Layout(NamedTuple):
    title: Block | None
    """None if it doesn't fit."""
    passages: tuple[Passage, ...]
    blocks: tuple[Block, ...] | None
    """One for each passage, or None if they don't fit."""
    tags: tuple[Tag, ...]
    art_height: float
    most_text: float
    """The height that text can have if the art gives up all that it can."""
    id_width: float


def lay_out(game: Game, card: Card, size: Size) -> Layout:
    """Remembered, since every card is checked before it is drawn."""
    known = _layouts(game, size)
    if (layout := known.get(card)) is None:
        layout = known[card] = _lay_out(game, card, metrics_of(size))
    return layout


def swatch_size(metrics: Metrics) -> float:
    return max(4, 6 * metrics.scale)


def passage_height(passage: Passage, block: Block, metrics: Metrics) -> float:
    """With the gap that keeps it from the next."""
    if passage.square:
        return max(block.height, swatch_size(metrics)) + metrics.padding / 2
    return block.height


@lru_cache(maxsize=2)
def _layouts(_game: Game, _size: Size) -> dict[Card, Layout]:
    return {}


def _lay_out(game: Game, card: Card, metrics: Metrics) -> Layout:
    typeface, tags, passages = lettering(game), tags_of(card), _passages(game, card)
    room = metrics.middle.height - metrics.padding - metrics.overlap(tags)
    usual = metrics.middle.height * _ART_SHARE
    least = _SMALLEST_GRID * isinstance(card, GpsCard) + metrics.overlap(tags) * 1.4
    blocks, needed = _fit_passages(game, passages, metrics, room - usual)
    if needed > room - least:
        blocks, needed = None, 0
    # Art shrinks in whole millimetres, so that cards with like amounts of text share a frame.
    art_height = max(usual - max(0, ceil(needed - (room - usual) - 1e-6)), least)
    id_width = width_of(card.id, FOOTER_SIZE, typeface=typeface)
    title = _fit_title(game, card, metrics)
    return Layout(title, passages, blocks, tags, art_height, room - least, id_width)


def _fit_title(game: Game, card: Card, metrics: Metrics) -> Block | None:
    """On one line if that costs little size, and otherwise on two."""
    measured, box = measure_plain(card.name, lettering(game), "black"), metrics.title
    one_line = metrics.title_size * 0.45
    tight = max(metrics.smallest_size, metrics.title_size * 0.72)
    return fit(measured, box.width, one_line, metrics.title_size, tight) or fit(
        measured, box.width, box.height - 1.2, metrics.title_size, metrics.smallest_size
    )


def _fit_passages(
    game: Game, passages: Sequence[Passage], metrics: Metrics, room: float
) -> tuple[tuple[Block, ...] | None, float]:
    """At the largest size that leaves the art alone, or else the smallest; and their height."""
    width = metrics.frame.width - 2 * metrics.padding
    measured = [measure(passage.markup, lettering(game)) for passage in passages]
    if len(passages) == 1 and not passages[0].square:
        block = fit(measured[0], width, room, metrics.body_size, metrics.smallest_size) or fit(
            measured[0], width, metrics.middle.height, metrics.smallest_size, compact=True
        )
        return ((block,), block.height) if block else (None, inf)
    beside = width - swatch_size(metrics) - metrics.padding * 0.7
    size = max(metrics.smallest_size, metrics.body_size - 1.5)
    blocks = []
    for passage, atoms in zip(passages, measured, strict=True):
        across = beside if passage.square else width
        block = fit(atoms, across, metrics.middle.height, size, metrics.smallest_size, compact=True)
        if not block:
            return None, inf
        blocks.append(block)
    pairs = zip(passages, blocks, strict=True)
    return tuple(blocks), sum(passage_height(*pair, metrics) for pair in pairs)


def _passages(game: Game, card: Card) -> tuple[Passage, ...]:
    if not isinstance(card, GpsCard) or card.text is not None:
        return (Passage(card_text(game, card)),)
    passages = (
        Passage(behaviour_text(game, card)),
        Passage(bonus_text(game, card), "good", _lasts(card.bonus)),
        Passage(penalty_text(game, card), "bad", _lasts(card.penalty)),
    )
    return tuple(passage for passage in passages if passage.markup)


def _lasts(effects: Effects) -> bool:
    return any(isinstance(effect, NextRound) for effect in walk(effects))
