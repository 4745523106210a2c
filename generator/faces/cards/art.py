"""What stands in for a card's own art: a diagram of what it does, or else its icon."""

from functools import lru_cache

from generator.drawing.colors import darken, lighten, luminance, mix
from generator.drawing.icons import Icon
from generator.drawing.picture import Box, Mark, Shared, clipped, put
from generator.drawing.shapes import circle, merged, rect, wedge
from generator.faces.cards.fields import color_of, symbol_of
from generator.faces.diagrams import diagram, is_outdoors
from generator.faces.diagrams.gps import grid
from generator.faces.diagrams.stage import HEIGHT, WIDTH, Stage, medallion
from generator.faces.scenery.world import backdrop, backdrop_color
from generator.faces.tone import Tone, tone_of
from generator.model.cards import Card, GpsCard
from generator.model.game import Game

SMALLEST_ART = 7
"""A lower art box than this is left plain."""

_RAYS = 14
_BACKDROPS = 4  # different ones, which a game's vehicle cards take in turn


def has_diagram(game: Game, card: Card) -> bool:
    stage = Box(0, 0, WIDTH, HEIGHT)
    return bool(card_diagram(game, card, tone_of(color_of(game, card), "color"), stage, stage))


def card_diagram(game: Game, card: Card, tone: Tone, box: Box, clear: Box) -> list[Mark]:
    """Its ground covers the box, and the rest keeps to the part of that which is `clear`."""
    if isinstance(card, GpsCard):
        return grid(card, tone, clear, symbol_of(game, card) if card.icon else None)
    program = card.program
    if not (program.do or program.rules):
        return []
    is_generic = card.origin.shared or game.lone
    outdoors = tone.ink == "color" and not is_generic and is_outdoors(program)
    stage = Stage(game, tone, is_generic, is_dark=outdoors and _is_dark(game))
    # A vehicle card has its icon in its badge.
    emblem = symbol_of(game, card) if card.icon and card.deck != "vehicle" else None
    if not (marks := diagram(stage, program, clear, emblem)):
        return []
    variant = sum(card.id.encode()) % _BACKDROPS
    ground = _backdrop(game, box, variant) if outdoors else _glow(tone, box, clear)
    return [ground, *marks]


def card_emblem(game: Game, card: Card, tone: Tone, box: Box, clear: Box) -> Mark:
    return _emblem(symbol_of(game, card), tone, box, clear)


def _is_dark(game: Game) -> bool:
    return luminance(backdrop_color(game)) < 0.35


@lru_cache(maxsize=64)
def _backdrop(game: Game, box: Box, variant: int) -> Shared:
    """Veiled, so that it is clearly darker or clearly lighter than the diagram on it."""
    color = backdrop_color(game)
    if _is_dark(game):
        veil = rect(
            *box, fill=darken(game.outline.color, 0.45), opacity=min(0.6, 2 * luminance(color))
        )
    else:
        veil = rect(*box, fill=lighten(color, 0.45), opacity=0.45)
    return Shared([put(backdrop(game, box.width, box.height, variant), *box.center), veil])


@lru_cache(maxsize=1024)
def _emblem(symbol: Icon, tone: Tone, box: Box, clear: Box) -> Shared:
    radius = min(clear.height * 0.4, 16 * clear.width / WIDTH)
    x, y = clear.center
    return Shared([_rays(tone, box, y), medallion(symbol, x, y, radius, tone)])


@lru_cache(maxsize=256)
def _glow(tone: Tone, box: Box, clear: Box) -> Mark:
    """A pool of light on the table."""
    if tone.ink != "color":
        return Shared([])
    rings = [
        circle(*clear.center, clear.width * share, fill=mix(tone.ground, tone.paper, light))
        for share, light in ((0.52, 0.3), (0.41, 0.6), (0.3, 0.9))
    ]
    return Shared([clipped(rings, rect(*box))])


@lru_cache(maxsize=256)
def _rays(tone: Tone, box: Box, y: float) -> Mark:
    if tone.ink != "color":
        return Shared([])
    step, reach = 360 / _RAYS, box.width + box.height
    rays = (
        wedge(box.center[0], y, reach, (n - 0.25) * step, (n + 0.25) * step) for n in range(_RAYS)
    )
    burst = merged(rays, fill=mix(tone.ground, tone.soft, 0.4))
    return Shared([clipped([burst], rect(*box))])
