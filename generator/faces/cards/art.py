"""What goes in a card's art box: its own art, a diagram of what it does, or else its icon."""

from contextlib import suppress
from functools import lru_cache

from generator.drawing.art import read_art
from generator.drawing.colors import WHITE, darken, lighten, luminance, mix
from generator.drawing.icons import icon_names
from generator.drawing.ink import redrawn
from generator.drawing.picture import Box, Mark, Shared, clipped, place, put
from generator.drawing.shapes import merged, rect, wedge
from generator.faces.diagrams import diagram
from generator.faces.diagrams.coins import Coin, coin, coins_of
from generator.faces.diagrams.gps import grid
from generator.faces.diagrams.motion import is_motion
from generator.faces.diagrams.stage import HEIGHT, SMALLEST_SCALE, WIDTH, Stage, medallion
from generator.faces.files import locate
from generator.faces.palette import DECK_LOOKS, HIGHLIGHT
from generator.faces.scenery.world import backdrop, backdrop_color
from generator.faces.style import Style
from generator.faces.tone import Tone
from generator.model.cards import Card, GpsCard
from generator.model.effects import Move, Shift, Turn
from generator.model.game import Game
from generator.problems import NaivigationError

SMALLEST_ART = 7
"""A lower art box than this is left plain."""

_RAYS = 14
_BACKDROPS = 4  # different ones, which a game's vehicle cards take in turn


def symbol_of(card: Card) -> str:
    """Its own icon, or else one for the first thing that it does, or else its deck's."""
    if card.icon and card.icon in icon_names():
        return card.icon
    match card.do[:1] if card.deck == "vehicle" else ():
        case [Move(move=distance, toward="ahead")]:
            return (
                "arrow-down-bold" if isinstance(distance, int) and distance < 0 else "arrow-up-bold"
            )
        case [Move(toward="left" | "right" as side, move=int(distance))] if distance > 0:
            return f"arrow-{side}-bold"
        case [Turn(turn=int(angle))] if angle % 180:
            return "rotate-right" if angle % 360 < 180 else "rotate-left"
        case [Turn()]:
            return "rotate-360"
        case [Shift(by=step)]:
            return "chevron-double-up" if step > 0 else "chevron-double-down"
    return DECK_LOOKS[card.deck].icon


def card_art(
    game: Game, card: Card, style: Style, tone: Tone, box: Box, covered: float
) -> list[Mark]:
    """`covered` is how much of the bottom of the box lies under tags."""
    clear = box._replace(height=box.height - covered)
    plain = rect(*box, fill=tone.ground)
    if clear.height < SMALLEST_ART:
        return [plain]
    if isinstance(card, GpsCard):
        return [plain, *grid(card, tone, clear, symbol_of(card) if card.icon else None)]
    if card.art:
        with suppress(NaivigationError):
            art = read_art(locate(card.art, card.origin))
            room = clear if art.is_bitmap else clear.inset(clear.height / 20)
            return [plain, *redrawn([art.within(room)], style.ink)]
    scale = min(clear.width / WIDTH, clear.height / HEIGHT)
    coins = coins_of(game, card) if scale >= SMALLEST_SCALE else ()
    if scale >= SMALLEST_SCALE and (card.do or card.lasting):
        stage = Stage(game, card, tone, tone.text, tone.line, symbol_of(card), coins)
        outdoors = style.ink == "color" and not stage.is_generic and is_motion(card)
        if outdoors and _is_dark(game):
            stage = stage._replace(line=WHITE, accent=HIGHLIGHT)
        if marks := diagram(stage):
            variant = sum(card.id.encode()) % _BACKDROPS
            return [
                _backdrop(game, box, variant) if outdoors else plain,
                place(marks, *clear.center, scale),
            ]
    return [_emblem(symbol_of(card), coins, tone, box, clear)]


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
def _emblem(symbol: str, coins: tuple[Coin, ...], tone: Tone, box: Box, clear: Box) -> Shared:
    scale = min(clear.width / WIDTH, clear.height / HEIGHT)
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
    return Shared([rect(*box, fill=tone.ground), clipped([burst], rect(*box))])
