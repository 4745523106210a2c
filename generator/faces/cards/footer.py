"""The line that says where a card belongs: its deck or its game, and its id."""

from functools import lru_cache

from generator.drawing.picture import POINT, Box, Mark
from generator.drawing.text import CAP_HEIGHT, label, width_of
from generator.faces.cards.metrics import FOOTER_SIZE
from generator.faces.lettering import lettering
from generator.faces.palette import AIDS, deck_look
from generator.model.cards import Card
from generator.model.game import Game
from generator.text.fonts import Typeface
from generator.text.messages import messages

_SPACING = 0.15
_GAP = 1.5


def homes(game: Game, card: Card) -> list[str]:
    """Longest first. Cards name their game or module, so that they can be sorted out of a deck."""
    deck = deck_look(game, card.deck).name
    if card.origin.shared or game.lone:
        return [deck]
    home = (game.module(card.origin.module) or game).name
    if card.deck in ("vehicle", AIDS) or home == deck:
        return [home, deck]
    return [messages(game)("deck-of", home=home, deck=deck), home, deck]


def footer(
    game: Game, names: list[str], id: str, room: Box, color: str, id_color: str
) -> list[Mark]:
    """The first of the names that fits beside the id."""
    typeface, baseline = lettering(game), room.center[1] + FOOTER_SIZE * POINT * CAP_HEIGHT / 2
    width = id_width(game, id)
    marks: list[Mark] = []
    for name in names:
        mark, taken = _home(name.upper(), room.x, baseline, color, typeface)
        if taken + _GAP + width <= room.width:
            marks.append(mark)
            break
    if width <= room.width:
        marks.append(
            label(id, room.right - width, baseline, FOOTER_SIZE, id_color, typeface=typeface)
        )
    return marks


def id_width(game: Game, id: str) -> float:
    return width_of(id, FOOTER_SIZE, typeface=lettering(game))


@lru_cache(maxsize=256)
def _home(name: str, x: float, y: float, color: str, typeface: Typeface) -> tuple[Mark, float]:
    mark = label(name, x, y, FOOTER_SIZE, color, "bold", spacing=_SPACING, typeface=typeface)
    return mark, width_of(name, FOOTER_SIZE, "bold", _SPACING, typeface)
