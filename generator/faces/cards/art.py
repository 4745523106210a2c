"""What stands in for a card's own art: a diagram of what it does, or else its icon."""

from functools import lru_cache

from generator.drawing.colors import WHITE, darken, lighten, luminance, mix
from generator.drawing.icons import Icon
from generator.drawing.picture import Box, Mark, Shared, clipped, place, put
from generator.drawing.shapes import merged, rect, wedge
from generator.faces.cards.fields import color_of, symbol_of
from generator.faces.diagrams import diagram
from generator.faces.diagrams.coins import Coin, coin, coins_of
from generator.faces.diagrams.gps import grid
from generator.faces.diagrams.motion import is_motion
from generator.faces.diagrams.stage import HEIGHT, SMALLEST_SCALE, WIDTH, Stage, medallion
from generator.faces.palette import HIGHLIGHT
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
    scale = _scale(clear)
    if scale < SMALLEST_SCALE or not (card.do or card.lasting):
        return []
    symbol, coins = symbol_of(game, card), coins_of(game, card)
    stage = Stage(game, card, tone, tone.text, tone.line, symbol, coins)
    outdoors = tone.ink == "color" and not stage.is_generic and is_motion(card)
    if outdoors and _is_dark(game):
        stage = stage._replace(line=WHITE, accent=HIGHLIGHT)
    if not (marks := diagram(stage)):
        return []
    behind = [_backdrop(game, box, sum(card.id.encode()) % _BACKDROPS)] if outdoors else []
    return [*behind, place(marks, *clear.center, scale)]


def card_emblem(game: Game, card: Card, tone: Tone, box: Box, clear: Box) -> Mark:
    coins = coins_of(game, card) if _scale(clear) >= SMALLEST_SCALE else ()
    return _emblem(symbol_of(game, card), coins, tone, box, clear)


def _scale(clear: Box) -> float:
    return min(clear.width / WIDTH, clear.height / HEIGHT)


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
def _emblem(symbol: Icon, coins: tuple[Coin, ...], tone: Tone, box: Box, clear: Box) -> Shared:
    scale = _scale(clear)
    radius = 14.5 * scale
    if not coins:
        radius = min(max(radius, clear.height * 0.4), 16 * clear.width / WIDTH)
    x, y = clear.center
    marks = [_rays(tone, box, y), medallion(symbol, x, y, radius, tone)]
    for number, each in enumerate(coins, 1):
        side = -1 if each.is_cause or number < len(coins) else 1
        marks.append(place(coin(each, tone), x + side * 15.6 * scale, y + 10.8 * scale, scale))
    return Shared(marks)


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
