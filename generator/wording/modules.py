"""What a module adds to a game, as rules and as steps of setting up.

A game can have figures, decks, standing rules and goals of its own, which are worded the same way.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from generator.core import traits
from generator.core.operations import DIRECTIONS, Roll, Step
from generator.core.selectors import Cells, Distance
from generator.model.cards import Card, DeckName
from generator.model.driving import Gauge
from generator.model.game import DECKS, Game, Outline
from generator.model.modules import Module
from generator.model.standing import Figure, OwnCard, OwnDeck, is_cargo
from generator.model.tiles import Tile
from generator.text.catalogues import english
from generator.text.messages import Noun, messages
from generator.wording.cards import card_text, goal_text
from generator.wording.driving import gauge_text, special_tiles
from generator.wording.glossary import acts_after_a_round, terms
from generator.words.places import some
from generator.words.voice import Voice, deck_noun, gauge_noun, name_of, reading

Source = Outline | Module
"""The game's own outline, or one of its modules."""
_MOST_LISTED = 5
_STARTS = ("far", "random", "edge", "start", "collectible", "box")
_NUMBER_ICONS = {
    "rows": "grid", "columns": "grid", "collectibles": "star", "team_collectibles": "account-group",
    "spares": "layers-triple", "hand": "cards", "health": "heart", "time": "timer-sand",
}  # fmt: skip


class Topic(NamedTuple):
    icon: str
    text: str
    figure: Figure | None = None
    """To picture in place of the icon."""


def sources(game: Game) -> list[Source]:
    return [game.base.outline, *game.modules]


def topics(game: Game, source: Source, beside: Iterable[Card] = ()) -> list[Topic]:
    """All that holds during play, but for what cards and tiles do.

    A rule that is named after a tile is left to that tile, if it is explained `beside` these.
    """
    say, module = messages(game), source if isinstance(source, Module) else None
    found = [Topic("trophy", goal_text(game, goal)) for goal in source.goals]
    if _makes_the_map_grow(game, source):
        rules = game.rules
        size = {"rows": rules.rows, "columns": rules.columns, "damage": rules.hole_damage}
        found.append(Topic("map-plus", say("module-growth", **size)))
    if module:
        found += _numbers(game, module)
        found += [Topic(it.icon or "gauge", _gauge(game, it)) for it in module.gauges]
        found += _counted_as_gauge_cards(game, module)
    found += _figures(game, source)
    found += [Topic(deck.icon, _deck(game, deck)) for deck in source.decks]
    plain = [it for it in beside if isinstance(it, Tile) and not card_text(game, it)]
    told = {(tile.id, text) for tile in plain for text in rules_about(game, tile)}
    for rule in (it for it in source.always if (it.id, card_text(game, it)) not in told):
        if rule.count and rule.when != "setup" and (text := card_text(game, rule)):
            named = say("module-named", name=name_of(rule), text=text)
            found.append(Topic(rule.icon or "gavel", text if rule.name == source.name else named))
    return found


def explanations(game: Game, source: Source) -> list[str]:
    """What its rules and cards take for granted, for somebody who has only its chapter."""
    own = cards_of(game, source) if isinstance(source, Module) else []
    cards = [*own, *source.always, *source.figures]
    texts = terms(game, cards)
    if acts_after_a_round(cards):
        say = messages(game)
        names = [it.name for it in sources(game) if acts_after_a_round([*it.always, *it.figures])]
        listed, network = say.listed(names), game.driving.network
        texts.append(say("module-round-end", names=listed, count=len(names), network=network))
    return texts


def rules_about(game: Game, tile: Tile) -> list[str]:
    """The standing rules that make a module's tile special, though it does nothing by itself."""
    rules = [rule for it in game.modules if it.id == tile.origin.module for rule in it.always]
    here = Distance(Cells(tile.id))
    return [card_text(game, it) for it in rules if here in traits.every(Distance, it.program)]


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
        plain = say.listed([it.name for it in game.tiles if game.driving.is_spare(it)], "or")
        steps += [say("module-coast", names=plain), chart_pile_text(game, source)]
    if isinstance(source, Module):
        for gauge in source.gauges:
            value = "" if gauge.start == "random" else reading(say, gauge, gauge.start)
            id = "module-gauge" if value else "module-gauge-random"
            steps.append(say(id, gauge=gauge_noun(gauge), value=value))
    steps += _starts(game, [figure for figure in source.figures if figure.count])
    steps += [say("module-shuffle", deck=deck_noun(deck)) for deck in source.decks]
    return steps + last_steps(game, source)


def _makes_the_map_grow(game: Game, source: Source) -> bool:
    if isinstance(source, Module):
        return bool(source.numbers.get("uncharted") and game.rules.uncharted)
    return bool(game.base.rules.uncharted and game.rules.uncharted)


def chart_pile_text(game: Game, source: Source | None = None) -> str:
    """In the chapter of a `source`, other modules may or may not be in play."""
    say, rules = messages(game), game.rules
    texts = [say("module-chart-stacks", stacks=rules.collectibles, count=rules.uncharted)]
    required = +Counter[Card]({it: min(it.on_map, it.count) for it in game.tiles})
    others = {it.id for it in game.modules if source and it is not source}
    if sure := {it: n for it, n in required.items() if it.origin.module not in others}:
        texts.append(say("module-chart-required", cards=_copies(game, sure)))
    if isinstance(source, Module):
        texts.append(say("module-chart-others"))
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
        out, kept, replacing, laid, added = (Counter[Card]() for _ in range(5))
        for card in (it for it in game.decks.get(deck, ()) if it.origin.module == module.id):
            old = before.get(card.id)
            if old and card.count and not game.original(card):
                replacing[card] = card.count
            elif old and 0 < card.count < old.count:
                kept[old] = card.count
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
            ("module-keep-only", kept),
            ("module-replace", replacing),
            ("module-lay", laid),
            (adding, added),
        ):
            if id == adding and deck != "tiles" and len(+cards) > _MOST_LISTED and not out + kept:
                many = say("module-many", count=(+cards).total(), name=module.name)
                yield say(id, cards=many, deck=name)
            elif +cards:
                yield say(id, cards=_copies(game, +cards), deck=name)


def _copies(game: Game, cards: Mapping[Card, int]) -> str:
    say = messages(game)
    return say.listed([say("module-copies", count=n, name=name_of(it)) for it, n in cards.items()])


def _numbers(game: Game, module: Module) -> Iterator[Topic]:
    """Those that only guide the generator have no message."""
    for key, count in module.numbers.items():
        id, usual = f"module-rule-{key.replace('_', '-')}", getattr(game.base.rules, key)
        if key in ("rows", "columns") and _makes_the_map_grow(game, module):
            continue
        if id in english() and usual != count == getattr(game.rules, key):
            text = messages(game)(id, count=count, usual=usual)
            yield Topic(_NUMBER_ICONS.get(key, "numeric"), text)


def _counted_as_gauge_cards(game: Game, module: Module) -> Iterator[Topic]:
    """Cards printed for a game with one gauge name that gauge, but mean any."""
    cards = [it for it in cards_of(game, module) if it.deck == "vehicle" and "gauge" in it.kinds]
    if cards and module.gauges and len(game.base.gauges) == 1:
        say, gauge = messages(game), gauge_noun(game.base.gauges[0])
        kind, names = say.noun("cards-one-gauge", gauge=gauge), [f"**{it.name}**" for it in cards]
        yield Topic("gauge", say("module-gauge-cards", cards=kind, names=say.listed(names)))


def _gauge(game: Game, gauge: Gauge) -> str:
    say = messages(game)
    strain = [say("module-strain", amount=gauge.strain)] if gauge.strain else []
    return " ".join([gauge_text(game, gauge), *strain, *[say("module-shared")] * gauge.shared])


def _figures(game: Game, source: Source) -> Iterator[Topic]:
    """If they all move in the same way, that is said once."""
    say, figures = messages(game), [it for it in source.figures if it.count]
    ways = {" ".join(_ways(game, it, say("module-figure-each"))) for it in figures}
    alike = len(figures) > 1 and len(ways) == 1
    for figure in figures:
        voice, texts = Voice.of(game, figure), [card_text(game, figure)]
        texts += [] if alike else _ways(game, figure, some(voice, figure.id))
        if figure.home:
            texts.append(say("module-figure-home", tile=some(voice, figure.home)))
        text = say("module-named", name=name_of(figure), text=" ".join(filter(None, texts)))
        yield Topic("chess-pawn", text, figure)
    if alike and (text := ways.pop()):
        yield Topic("chess-pawn", text)
    if any(rule.key == "meet" for it in figures for rule in it.program.rules):
        yield Topic("set-center", say("module-meet"))


def _ways(game: Game, figure: Figure, subject: Noun | str) -> list[str]:
    say, texts = messages(game), []
    steps = traits.every(Step, game.orders_for(figure))
    if steps:
        blocked = "yes" if any(tile.blocked for tile in game.tiles) else "no"
        id = f"module-figure-{figure.moves}"
        texts.append(say(id, figure=subject, network=game.driving.network, blocked=blocked))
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


def _starts(game: Game, figures: list[Figure]) -> Iterator[str]:
    """Single figures that are placed in the same way share a step."""
    say = messages(game)

    def manner(figure: Figure) -> tuple[str, str, Figure | None]:
        place = _place(game, figure)
        drives = figure.moves == "driving" and game.driving.network != "none"
        pointing = "module-start-exit" if drives else "module-start-heading"
        points = game.has_heading(figure) and place != "box"
        shares = figure.count == 1 and place in ("own", "collectible", "box")
        return place, pointing if points else "", None if shares else figure

    def step(id: str, group: list[Figure]) -> str:
        pieces = [
            say("module-the-figure", name=name_of(it))
            if it.count == 1
            else _copies(game, {it: it.count})
            for it in group
        ]
        first, count = group[0], sum(it.count for it in group)
        tile = next((name_of(it) for it in game.tiles if it.id == first.start), first.start)
        return say(id, figures=say.listed(pieces), count=count, figure=name_of(first), tile=tile)

    for (place, pointing, _), run in groupby(figures, manner):
        group = list(run)
        if place == "own":
            places = [step("module-start-on", [it]) for it in group]
            text = say("module-start-own", places=say.listed(places))
        else:
            text = step(f"module-start-{place}", group)
        yield f"{text} {say(pointing, count=sum(it.count for it in group))}" if pointing else text


def _place(game: Game, figure: Figure) -> str:
    """On a tile of which there is just one, `own` is a single figure and `one` is one of many."""
    place = figure.start if figure.start in _STARTS else "tile"
    if game.rules.uncharted and place in ("tile", "collectible"):
        return "box"
    if place == "tile" and any(it.id == figure.start and it.count == 1 for it in game.tiles):
        return "own" if figure.count == 1 else "one"
    return place
