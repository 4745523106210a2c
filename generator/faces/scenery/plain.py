"""Ground for a tile that has no scenery. It is abstract, so that it suits land, sea or sky."""

from functools import lru_cache
from itertools import product

from generator.chance import Chance
from generator.drawing.colors import darken, deepened, lighten, mix
from generator.drawing.picture import Mark, Point, Shape, Shared, decor
from generator.drawing.shapes import merged, polygon
from generator.faces.scenery.world import plain_color
from generator.model.game import Game
from generator.model.tiles import Tile

_LINES = (-100, -10, 14, 38, 62, 86, 110, 200)  # the outer ones lie beyond any bleed
_JITTER = 8
_PATTERNS = 12  # which tiles take in turn, so that a large deck stores few


def facets(game: Game, tile: Tile, copy: int) -> Mark:
    """Triangles in shades of the tile's colour, or of the game's. A blocked tile is dark."""
    ground, deep = tile.color or plain_color(game), deepened(tile.color or game.outline.color)
    ground = darken(deep, 0.35) if tile.blocked and not tile.color else ground
    return _facets(ground, deep, (Chance("scenery").below(_PATTERNS, tile.id) + copy) % _PATTERNS)


@lru_cache(maxsize=256)
def _facets(ground: str, deep: str, pattern: int) -> Shared:
    chance = Chance("scenery").stream(pattern)
    shades = [lighten(ground, 0.24), lighten(ground, 0.12), ground]
    shades += [darken(mix(ground, deep, share), share / 4) for share in (0.08, 0.16)]

    def corner(column: int, row: int) -> Point:
        dx, dy = (chance.between(-_JITTER, _JITTER, column, row, axis) for axis in "xy")
        return _LINES[column] + dx, _LINES[row] + dy

    found: dict[str, list[Shape]] = {}
    for x, y in product(range(len(_LINES) - 1), repeat=2):
        square = [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)] * 2
        for first in ((x + y) % 2, (x + y) % 2 + 2):
            shade = chance.pick(shades, "shade", x, y, first)
            found.setdefault(shade, []).append(polygon(square[first : first + 3]))
    return Shared([decor([merged(shapes, fill=shade) for shade, shapes in found.items()])])


def relief(game: Game, tile: Tile) -> tuple[str, ...]:
    """The colour of each terrace: the higher, the deeper."""
    deep = deepened(tile.color or game.outline.color)
    return tuple(lighten(deep, share) for share in (0.5, 0.32, 0.14, 0))
