"""The fonts that a game is printed in."""

import re
from contextlib import suppress
from functools import lru_cache

from generator.faces.files import locate
from generator.model.base import Origin
from generator.model.game import Game
from generator.model.languages import ENGLISH
from generator.problems import NaivigationError
from generator.text.fonts import Typeface, read_font, typeface
from generator.text.shaping import Font

FONT_KEYS = ("regular", "bold", "italic", "bold_italic", "title")

_MEMBER = re.compile(r"(?<=\.[ot]tc)#", re.IGNORECASE)


@lru_cache(maxsize=8)
def lettering(game: Game) -> Typeface:
    """Its own fonts, then ours. One that can't be used is left to the print check."""
    fonts: dict[str, Font] = {}
    for key in FONT_KEYS:
        if name := getattr(game.outline.fonts, key):
            with suppress(NaivigationError):
                fonts[key] = own_font(name, game.outline.fonts.origin)
    code = game.language.code
    return typeface(*map(fonts.get, FONT_KEYS), language=code if code != ENGLISH else "")


def own_font(name: str, origin: Origin) -> Font:
    """A file, or one font of a collection, as in `Futura.ttc#Futura-Bold`."""
    file, *member = _MEMBER.split(name, maxsplit=1)
    return read_font(locate(file, origin), *member)
