"""A game's own rules of moving, visiting and damage, a sentence or two for each."""

from collections.abc import Container, Iterable

from generator.core.operations import Hurt
from generator.core.rules import On
from generator.model.driving import Gauge
from generator.model.game import Game
from generator.model.tiles import Tile
from generator.text.messages import Noun, messages
from generator.words.voice import gauge_noun, reading


def moving_rules(game: Game) -> list[str]:
    return list(moving_topics(game).values())


def moving_topics(game: Game) -> dict[str, str]:
    say, driving = messages(game), game.driving
    applies = {
        "steps": True,
        "diagonal": driving.headings == 8,
        "roads": driving.network == "roads",
        "rails": driving.network == "rails",
        "turns": driving.network == "rails",
        "switch": driving.switch,
        "altitude": driving.altitude,
        "wrap": driving.edge == "wrap",
        "chooser": driving.chooser == "player",
    }
    return {
        topic: say(f"brief-{topic}", gauge=_gauge(game, str(how)))
        for topic, how in applies.items()
        if how
    }


def gauge_rules(game: Game) -> list[str]:
    return [gauge_text(game, gauge) for gauge in game.gauges]


def gauge_text(game: Game, gauge: Gauge) -> str:
    """What a gauge can show, and what happens at its ends."""
    say = messages(game)
    low, high = reading(say, gauge, gauge.min), reading(say, gauge, gauge.max)
    kind: str = "switch" if gauge.kind == "dial" and len(gauge.values) == 2 else gauge.kind
    kind = "signs" if kind == "scale" and gauge.symbols else kind
    values = say.listed([reading(say, gauge, value) for value in gauge.values], "or")
    return say(f"gauge-is-{kind}", gauge=gauge_noun(gauge), low=low, high=high, values=values)


def gauge_starts(game: Game) -> str:
    """A list of where each begins."""
    say = messages(game)
    return say.listed(
        [
            say("book-gauge-random", gauge=gauge_noun(it))
            if it.start == "random"
            else say("book-gauge-at", gauge=gauge_noun(it), value=reading(say, it, it.start))
            for it in game.gauges
        ]
    )


def visiting_rules(game: Game) -> list[str]:
    say, driving = messages(game), game.driving
    ways = {
        driving.visit: True,
        "arrow": _has_arrows(game),
        "height": driving.altitude,
        "road": driving.network == "roads",
    }
    clauses = [say(f"brief-visit-{way}") for way, applies in ways.items() if applies]
    return [say.sentence(say.joined("list-comma", clauses))]


def damage_rules(game: Game, laid: Container[Tile] | None = None) -> list[tuple[int, str]]:
    """Each way that driving can hurt, with the damage that it does. `laid` is one table's tiles."""
    say, driving = messages(game), game.driving
    met = [tile for tile in game.tiles if laid is None or tile in laid]

    def harm(id: str, tiles: Iterable[Tile] = ()) -> str:
        return say(f"brief-harm-{id}", tiles=say.listed([f"**{it.name}**" for it in tiles], "or"))

    blocked = [tile for tile in met if tile.blocked]
    crashes = {
        "blocked": blocked,
        "heading": _has_arrows(game),
        "height": driving.altitude,
        "track": driving.network == "rails",
    }
    harms = [(driving.crash_damage, harm(id, blocked)) for id, it in crashes.items() if it]
    harms.append((driving.edge_damage, harm(driving.edge)))
    if driving.network == "roads":
        harms.append((driving.off_road_damage, harm("off-road")))
    for damage in sorted(set(map(_damage_on_entering, met))):
        tiles = [tile for tile in met if _damage_on_entering(tile) == damage]
        harms.append((damage, harm("tile", tiles)))
    harms += [(it.strain, say("brief-harm-strain", gauge=gauge_noun(it))) for it in game.gauges]
    return [(damage, cause) for damage, cause in harms if damage]


def _damage_on_entering(tile: Tile) -> int:
    """What it is sure to do."""
    acts = [rule for rule in tile.program.rules if isinstance(rule, On) and rule.key == "enter"]
    ops = [*tile.program.do, *(op for act in acts for op in act.do)]
    return sum(op.amount for op in ops if isinstance(op, Hurt))


def special_tiles(game: Game) -> list[Tile]:
    """The tiles that do something, block the way or have something written on them."""
    return [tile for tile in game.tiles if tile.do or tile.blocked or tile.enter_if or tile.text]


def _has_arrows(game: Game) -> bool:
    return any(tile.role == "collectible" and tile.heading is not None for tile in game.tiles)


def _gauge(game: Game, id: str) -> Noun | str:
    gauge = game.gauge(id)
    return gauge_noun(gauge) if gauge else id
