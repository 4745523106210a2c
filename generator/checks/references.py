"""What a word takes for granted: a gauge, an expansion, or a feature of the tiles."""

from collections.abc import Iterator
from functools import lru_cache

from generator.checks.findings import Finding, warning
from generator.checks.uses import Use
from generator.model.cards import Card
from generator.model.conditions import GaugeIs, within
from generator.model.effects import DIRECTIONS, Gps, Move, Rotate, Set, Shift, Time, Warp
from generator.model.game import Game
from generator.model.lasting import Forbid, MustPlay
from generator.model.tiles import Tile
from generator.problems import suggest


def gauge_hint(game: Game, id: str) -> str:
    return suggest(id, [gauge.id for gauge in game.gauges]) or "list it under gauges in game.yaml"


def check_references(game: Game, card: Card, use: Use) -> Iterator[Finding]:
    word = use.word
    if isinstance(word, Time | Gps) and word.word not in (card.deck, *card.needs):
        message = f"uses the {word.word} deck, but would be dealt without it too"
        yield Finding("missing-needs", use.path, message, f"add needs: {word.word}")
    if isinstance(card, Tile):
        yield from _check_own_tile(card, use)
    if not game.lone:
        yield from _check_gauge(game, use)
        yield from _check_features(game, card, use)


def _check_own_tile(tile: Tile, use: Use) -> Iterator[Finding]:
    match use.word:
        case Move(toward="arrow") if tile.heading is None:
            path = (*use.holder, "toward")
            yield Finding("no-arrow", path, "follows an arrow that it lacks", "add heading: north")
        case Warp(warp="twin") if tile.count < 2:
            yield Finding("no-twin", use.path, "has no twin to jump to", "write count: 2")


def _check_gauge(game: Game, use: Use) -> Iterator[Finding]:
    word = use.word
    if isinstance(word, Move) and word.toward not in DIRECTIONS:
        yield from _check_direction(game, word.toward, use)
    id = getattr(word, word.word) if isinstance(word, Move | Shift | Set | GaugeIs) else None
    if not isinstance(id, str):
        return
    gauge = game.gauge(id)
    if gauge is None:
        message = f"uses the gauge '{id}', which {game.name} lacks"
        yield Finding("unknown-gauge", use.path, message, gauge_hint(game, id))
        return
    hint = f"it runs from {gauge.min} to {gauge.max}"
    if isinstance(word, Set) and word.to not in gauge.values:
        yield Finding("out-of-range", (*use.holder, "to"), f"sets '{id}' to {word.to}", hint)
    if isinstance(word, GaugeIs) and not any(within(word, value) for value in gauge.values):
        yield Finding("never-true", use.path, f"waits for a value that '{id}' never has", hint)
    if isinstance(word, Move) and gauge.kind == "compass":
        message = f"takes a distance from the compass '{id}'"
        yield Finding("wrong-gauge", use.path, message, f"write {{move: 1, toward: {id}}}")


def _check_direction(game: Game, toward: str, use: Use) -> Iterator[Finding]:
    compasses = [gauge.id for gauge in game.gauges if gauge.kind == "compass"]
    if toward not in compasses:
        message = f"moves toward '{toward}', which is neither a direction nor a compass gauge"
        hint = suggest(toward, [*DIRECTIONS, *compasses])
        yield Finding("unknown-direction", (*use.holder, "toward"), message, hint)


def _check_features(game: Game, card: Card, use: Use) -> Iterator[Finding]:
    match use.word:
        case Move(any_height=True) if not game.driving.altitude:
            message = f"ignores heights, but {game.name} has no altitude"
            yield warning("never-acts", (*use.holder, "any_height"), message, "remove any_height")
        case Move(toward="arrow") if card.deck != "tiles" and not _has_arrows(game):
            message = "follows a tile's arrow, but no tile has one"
            yield warning("never-acts", (*use.holder, "toward"), message, "give a tile a heading")
        case Rotate() if not _has_arrows(game) and game.driving.network == "none":
            message = "rotates a tile, but no tile has an arrow, a road or a track"
            yield warning("never-acts", use.path, message, "give a tile a heading")
        case Forbid(forbid=kind) | MustPlay(must_play=kind) if kind not in _kinds(game):
            message = f"is about {kind} cards, but {game.name} has none"
            yield warning("never-acts", use.path, message, "name another kind of card")


@lru_cache(maxsize=1)
def _kinds(game: Game) -> frozenset[str]:
    return frozenset(kind for card in game.deck("vehicle") for kind in card.kinds)


@lru_cache(maxsize=1)
def _has_arrows(game: Game) -> bool:
    return any(tile.heading is not None for tile in game.tiles)
