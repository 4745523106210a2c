"""What a module adds to a game, as rules and as steps of setting up.

A game can have figures, decks, standing rules and goals of its own, which are worded the same way.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.core import traits
from generator.core.operations import DIRECTIONS, Roll, Step
from generator.model.cards import Card, DeckName
from generator.model.driving import Gauge
from generator.model.game import DECKS, Game, Outline
from generator.model.modules import Module
from generator.model.standing import Figure, OwnCard, OwnDeck, is_cargo
from generator.model.tiles import Tile
from generator.text.catalogues import english
from generator.text.messages import messages
from generator.wording.cards import card_text, goal_text
from generator.wording.driving import gauge_text, special_tiles
from generator.words.places import some
from generator.words.voice import Voice, deck_noun, gauge_noun, name_of, reading

Source = Outline | Module
"""The game's own outline, or one of its modules."""
_MOST_LISTED = 5
_STARTS = ("far", "random", "edge", "start", "collectible", "box")


class Topic(NamedTuple):
    icon: str
    text: str
    figure: Figure | None = None
    """To picture in place of the icon."""


def sources(game: Game) -> list[Source]:
    return [game.base.outline, *game.modules]


def topics(game: Game, source: Source) -> list[Topic]:
    """All that holds during play, but for what cards and tiles do."""
    say, module = messages(game), source if isinstance(source, Module) else None
    found = [Topic("trophy", goal_text(game, goal)) for goal in source.goals]
    if _makes_the_map_grow(game, source):
        rules = game.rules
        size = {"rows": rules.rows, "columns": rules.columns, "damage": rules.hole_damage}
        found.append(Topic("map-plus", say("module-growth", **size)))
    if module:
        found += [Topic("numeric", text) for text in _numbers(game, module)]
        found += [Topic(it.icon or "gauge", _gauge(game, it)) for it in module.gauges]
    found += [
        Topic("chess-pawn", _figure(game, it, source), it) for it in source.figures if it.count
    ]
    found += [Topic(deck.icon, _deck(game, deck)) for deck in source.decks]
    for rule in source.always:
        if rule.count and rule.when != "setup" and (text := card_text(game, rule)):
            named = say("module-named", name=name_of(rule), text=text)
            found.append(Topic(rule.icon or "gavel", text if rule.name == source.name else named))
    return found


def cards_of(game: Game, module: Module) -> list[Card]:
    """The designs that it brings, without those of which it only changes the count."""
    return [it for it in game.cards() if it.origin.module == module.id and not game.original(it)]


def tiles_of(game: Game, module: Module) -> list[Tile]:
    """Those that need explaining."""
    return [tile for tile in special_tiles(game) if tile in cards_of(game, module)]


def setup_steps(game: Game, source: Source) -> list[str]:
    """For a table that the players lay by themselves."""
    say, steps = messages(game), list[str]()
    if isinstance(source, Module):
        steps += deck_changes(game, source, game.deck_names)
    if _makes_the_map_grow(game, source):
        steps += [say("module-coast"), chart_pile_text(game)]
    if isinstance(source, Module):
        for gauge in source.gauges:
            value = "" if gauge.start == "random" else reading(say, gauge, gauge.start)
            id = "module-gauge" if value else "module-gauge-random"
            steps.append(say(id, gauge=gauge_noun(gauge), value=value))
    steps += [_start(game, figure) for figure in source.figures if figure.count]
    steps += [say("module-shuffle", deck=deck_noun(deck)) for deck in source.decks]
    return steps + last_steps(game, source)


def _makes_the_map_grow(game: Game, source: Source) -> bool:
    if isinstance(source, Module):
        return bool(source.numbers.get("uncharted") and game.rules.uncharted)
    return bool(game.base.rules.uncharted and game.rules.uncharted)


def chart_pile_text(game: Game) -> str:
    say = messages(game)
    texts = [say("module-chart-stacks", count=game.rules.uncharted)]
    if required := +Counter[Card]({it: min(it.on_map, it.count) for it in game.tiles}):
        texts.append(say("module-chart-required", cards=_copies(game, required)))
    return " ".join([*texts, say("module-chart-pile")])


def last_steps(game: Game, source: Source) -> list[str]:
    """Those that no dealt table can show."""
    own = cards_of(game, source) if isinstance(source, Module) else game.base.cards()
    programs = [card.program for card in (*own, *source.always, *source.figures)]
    steps = [messages(game)("module-die")] if traits.every(Roll, programs) else []
    steps += [card_text(game, it) for it in source.always if it.count and it.when == "setup"]
    return [*steps, *source.setup] if isinstance(source, Module) else steps


def deck_changes(game: Game, module: Module, decks: list[DeckName]) -> Iterator[str]:
    """What to take out of these decks, and what to put in."""
    say = messages(game)
    for deck in (name for name in decks if all(name != own.id for own in module.decks)):
        before = {card.id: card for card in game.base.deck(deck)}
        out, replacing, laid, added = (Counter[Card]() for _ in range(4))
        for card in (it for it in game.decks.get(deck, ()) if it.origin.module == module.id):
            old = before.get(card.id)
            if old and card.count and not game.original(card):
                replacing[card] = card.count
            elif old:
                out[old], added[card] = old.count - card.count, card.count - old.count
            else:
                on_map = card.on_map if isinstance(card, Tile) else 0
                laid[card] = 0 if game.rules.uncharted else min(on_map, card.count)
                added[card] = card.count - laid[card]
        name = next((deck_noun(own) for own in game.outline.decks if own.id == deck), deck)
        adding = f"module-add-{deck}" if deck in DECKS else "module-add"
        for id, cards in (
            ("module-leave-out", out),
            ("module-replace", replacing),
            ("module-lay", laid),
            (adding, added),
        ):
            if id == adding and deck != "tiles" and len(+cards) > _MOST_LISTED and not +out:
                many = say("module-many", count=(+cards).total(), name=module.name)
                yield say(id, cards=many, deck=name)
            elif +cards:
                yield say(id, cards=_copies(game, +cards), deck=name)


def _copies(game: Game, cards: Mapping[Card, int]) -> str:
    say = messages(game)
    return say.listed([say("module-copies", count=n, name=name_of(it)) for it, n in cards.items()])


def _numbers(game: Game, module: Module) -> Iterator[str]:
    """Those that only guide the generator have no message."""
    for key, count in module.numbers.items():
        id, usual = f"module-rule-{key.replace('_', '-')}", getattr(game.base.rules, key)
        if key in ("rows", "columns") and _makes_the_map_grow(game, module):
            continue
        if id in english() and usual != count == getattr(game.rules, key):
            yield messages(game)(id, count=count, usual=usual)


def _gauge(game: Game, gauge: Gauge) -> str:
    say = messages(game)
    strain = [say("module-strain", amount=gauge.strain)] if gauge.strain else []
    return " ".join([gauge_text(game, gauge), *strain, *[say("module-shared")] * gauge.shared])


def _figure(game: Game, figure: Figure, source: Source) -> str:
    """The rules for one that drives are long, so those that share them refer to the first."""
    say, ways = messages(game), _ways(game, figure)
    first = next(it for it in source.figures if it.count and _ways(game, it) == ways)
    if first is not figure and figure.moves == "driving" and ways:
        ways = [say("module-figure-like", figure=some(Voice.of(game, figure), first.id))]
    texts = [card_text(game, figure), *ways]
    if figure.home:
        texts.append(say("module-figure-home", tile=some(Voice.of(game, figure), figure.home)))
    return say("module-named", name=name_of(figure), text=" ".join(filter(None, texts)))


def _ways(game: Game, figure: Figure) -> list[str]:
    say, texts = messages(game), []
    steps = traits.every(Step, game.orders_for(figure))
    if steps:
        blocked = "yes" if any(tile.blocked for tile in game.tiles) else "no"
        id = f"module-figure-{figure.moves}"
        texts.append(say(id, network=game.driving.network, blocked=blocked))
    one_way = (*DIRECTIONS, "steepest", *(gauge.id for gauge in game.gauges))
    if any(step.toward not in one_way for step in steps):
        texts.append(say("module-figure-choice", chooser=game.driving.chooser))
    if figure.blocks:
        texts.append(say("module-figure-blocks", amount=game.rules.collision_damage))
    return texts


def _deck(game: Game, deck: OwnDeck) -> str:
    say = messages(game)
    cards = game.deck(deck.id)
    cargo = [card for card in cards if is_cargo(card)]
    texts = [say("module-deck-cargo")] if cargo else []
    arrivals = {card.when for card in cargo if isinstance(card, OwnCard) and card.to}
    if "collect" in arrivals:
        texts.append(say("module-deck-bound"))
    if "instruction" in arrivals:
        texts.append(say("module-deck-stop"))
    if deck.keep:
        texts.append(say("module-deck-keep", count=deck.keep))
    elif not cargo:
        texts.append(say("module-deck"))
    if deck.keep or len(cargo) < len(cards):
        texts.append(say("module-deck-reshuffle" if deck.reshuffle else "module-deck-runs-out"))
    return say("module-named", name=deck.name, text=" ".join(texts))


def _start(game: Game, figure: Figure) -> str:
    say = messages(game)
    figures = _copies(game, {figure: figure.count})
    if figure.count == 1:
        figures = say("module-the-figure", name=name_of(figure))
    tile = next((tile for tile in game.tiles if tile.id == figure.start), None)
    place = figure.start if figure.start in _STARTS else "tile"
    if game.rules.uncharted and place in ("tile", "collectible"):
        place = "box"
    elif place == "tile" and tile and tile.count == 1 < figure.count:
        place = "one"
    names = {"figure": name_of(figure), "tile": name_of(tile) if tile else figure.start}
    step = say(f"module-start-{place}", figures=figures, count=figure.count, **names)
    points = game.has_heading(figure) and place != "box"
    drives = figure.moves == "driving" and game.driving.network != "none"
    pointing = say("module-start-exit" if drives else "module-start-heading", count=figure.count)
    return f"{step} {pointing}" if points else step
