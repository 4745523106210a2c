"""Laying a whole table from a seed. Each part has its own stream, so none disturbs another."""

from dataclasses import replace
from functools import lru_cache

from generator.chance import Chance
from generator.dealing.coast import lay_coast
from generator.dealing.fixtures import stand_figures
from generator.dealing.grid import Grid, exits, grid_of
from generator.dealing.handicaps import unfair_places
from generator.dealing.layout import lay_map
from generator.dealing.stock import is_quiet, sort_tiles
from generator.model.cards import Card, DeckName
from generator.model.game import Game
from generator.model.options import Options, copies
from generator.model.table import Placed, Table


def lay_fair(game: Game, options: Options, seed: str, attempt: int, shuffle: int = 0) -> Table:
    """One numbered attempt, with handicaps that go together."""
    return lay(game, options, seed, attempt, shuffle, passed_over(game, options, seed, shuffle))


@lru_cache(maxsize=64)
def passed_over(game: Game, options: Options, seed: str, shuffle: int) -> frozenset[int]:
    """The places in a shuffle of the health cards that a fair table leaves out."""
    chance = Chance("table").stream(seed).stream("health", shuffle)
    return unfair_places(game, options, _shuffled(game, "health", options, chance))


def lay(
    game: Game,
    options: Options,
    seed: str,
    attempt: int,
    shuffle: int = 0,
    passed: frozenset[int] | None = None,
) -> Table:
    """One numbered attempt, whether it is any good or not.

    The attempt picks the map. `shuffle` picks the health cards, and changes nothing else. With
    `passed`, the cards at those places come last, and teams have the same handicaps.
    """
    chance = Chance("table").stream(seed)
    grid = grid_of(game.rules.rows, game.rules.columns)
    stock = sort_tiles(game, options, chance.stream("tiles"))
    if game.rules.uncharted:
        tiles, unlaid = lay_coast(game, grid, stock, chance.stream("coast", attempt))
    else:
        tiles, unlaid = lay_map(grid, game.driving, stock, chance.stream("map", attempt)), ()
    gauges = {
        gauge.id: chance.pick(gauge.values, "gauge", gauge.id)
        if gauge.start == "random"
        else gauge.start
        for gauge in game.gauges
    }
    altitude = gauges.get(game.driving.altitude or "")
    headings = _headings(grid, game, tiles, altitude, chance.stream("heading"))
    crews = range(options.crews)
    table = Table(
        options=options,
        map=tiles,
        spares=stock.spares,
        headings=tuple(headings[crew % len(headings)] for crew in crews),
        gauges=tuple(gauges.values()),
        start_players=tuple(chance.pick(options.seats(c), "start player", c) for c in crews),
        health=(),
        time=(),
        figures=tuple(stand_figures(game, grid, tiles, chance.stream("figures", attempt))),
        unlaid=unlaid,
    )
    return _with_decks(game, table, chance, shuffle, passed)


def reshuffled(game: Game, table: Table, seed: str) -> Table:
    """The same map, with other health, time and action cards."""
    chance, options = Chance("decks").stream(seed), table.options
    health = _shuffled(game, "health", options, chance.stream("health", 0))
    return _with_decks(game, table, chance, 0, unfair_places(game, options, health))


def _with_decks(
    game: Game, table: Table, chance: Chance, shuffle: int, passed: frozenset[int] | None
) -> Table:
    options = table.options
    time = game.rules.time if "time" in options else 0
    if passed is None:
        health = _decks(game, "health", options, options.health, chance.stream("health", shuffle))
    else:
        cards = _shuffled(game, "health", options, chance.stream("health", shuffle))
        places = sorted(range(len(cards)), key=passed.__contains__)[: options.health]
        health = (tuple(cards[place] for place in places),) * options.crews
    return replace(
        table,
        health=health,
        time=_decks(game, "time", options, time, chance.stream("time")),
        actions=_decks(game, "action", options, options.actions, chance.stream("action"))[0],
    )


def _decks(
    game: Game, deck: DeckName, options: Options, size: int, chance: Chance
) -> tuple[tuple[Card, ...], ...]:
    """Teams take from opposite ends, so a larger deck only adds cards at the bottom of each."""
    cards = _shuffled(game, deck, options, chance) if size else []
    return (tuple(cards[:size]), tuple(cards[::-1][:size]))[: options.crews]


def _shuffled(game: Game, deck: DeckName, options: Options, chance: Chance) -> list[Card]:
    return chance.shuffled(copies(game, deck, options), lambda card: card.id)


def _headings(
    grid: Grid, game: Game, tiles: tuple[Placed, ...], altitude: int | None, chance: Chance
) -> list[int]:
    """Headings in a random order, with those first that make a step ahead harmless."""
    start = next(cell for cell in grid.cells if tiles[cell].tile.role == "start")
    headings = list(range(0, 360, 360 // game.driving.headings))
    if game.driving.network != "none":
        headings = [heading for heading in headings if heading in exits(tiles[start])] or headings

    def is_harmless(cell: int | None) -> bool:
        if cell is None or not is_quiet(tiles[cell].tile):
            return False
        return altitude is None or tiles[cell].tile.height < altitude

    def is_risky(heading: int) -> bool:
        return not all(map(is_harmless, grid.toward(start, heading)))

    return sorted(chance.shuffled(headings), key=is_risky)
