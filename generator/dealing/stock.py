"""The tiles in the box, sorted by the part that they play in a map."""

from dataclasses import dataclass

from generator.chance import Chance
from generator.model.game import Game
from generator.model.options import Options
from generator.model.table import Placed
from generator.model.tiles import Tile
from generator.problems import NaivigationError
from generator.words.effects.warp import Warp


class DealError(NaivigationError):
    """No playable table can be laid from a game's content."""


@dataclass(frozen=True, slots=True)
class Stock:
    start: Placed
    collectibles: tuple[Placed, ...]
    spares: tuple[Placed, ...]
    plain: tuple[Placed, ...]
    """For the rest of the map. Some may stay in the box."""
    required: tuple[Placed, ...] = ()
    """Plain tiles that are on every map. They take the place of others."""


def sort_tiles(game: Game, options: Options, chance: Chance) -> Stock:
    rules = game.rules
    dealt = [tile for tile in game.tiles if options.allow(tile)]
    tiles = [Placed(tile, 0, copy + 1) for tile in dealt for copy in range(tile.count)]
    tiles = chance.shuffled(tiles, label)
    starts = [placed for placed in tiles if placed.tile.role == "start"]
    collectibles = [placed for placed in tiles if placed.tile.role == "collectible"]
    ordinary = {tile.id for tile in dealt if game.driving.is_spare(tile)}
    spares = [placed for placed in tiles if placed.tile.id in ordinary][: rules.spares]
    set_aside = set(map(label, spares))
    plain = [p for p in tiles if p.tile.role == "plain" and label(p) not in set_aside]

    room = rules.rows * rules.columns - 1 - rules.collectibles
    if room < 0:
        message = f"{game.name} has no room on its map for the start and every collectible"
        raise DealError(message, "raise rows or columns, or lower collectibles")
    required = sorted((placed for placed in plain if placed.copy <= placed.tile.on_map), key=label)
    if len(required) > room:
        message = f"{game.name} has room for {room} plain tiles, and {len(required)} must be on it"
        raise DealError(message, "lower some tiles' on_map, or leave a module out")
    plain = [placed for placed in plain if placed.copy > placed.tile.on_map]
    plain += required[: max(room - len(plain), 0)]
    for found, wanted, what, hint in (
        (starts, 1, "starting tile", "give a tile 'role: start'"),
        (collectibles, rules.collectibles, "collectibles", "add tiles with 'role: collectible'"),
        (spares, rules.spares, "spare tiles", "add plain tiles that hinder nothing"),
        (
            plain,
            room,
            "plain tiles besides its spares",
            "add plain tiles",
        ),
    ):
        if len(found) < wanted:
            raise DealError(f"{game.name} needs {wanted} {what}, and has {len(found)}", hint)
    taken = tuple(collectibles[: rules.collectibles])
    return Stock(starts[0], taken, tuple(spares), tuple(plain), tuple(required))


def label(placed: Placed) -> str:
    """A name for one copy of a tile, to shuffle it by."""
    return f"{placed.tile.id}/{placed.copy}"


def is_quiet(tile: Tile) -> bool:
    """Whether a vehicle can come onto the tile with nothing happening to it."""
    return tile.role != "collectible" and not (tile.blocked or tile.do or tile.enter_if)


def has_twin(tile: Tile) -> bool:
    """Whether the tile is of no use without another copy on the map."""
    return Warp in tile.words and Warp(warp="twin") in tile.effects
