"""The fonts of a rulebook. It never takes one from the machine, so it is the same everywhere."""

import re
import unicodedata
from typing import get_args

from generator.faces.lettering import lettering
from generator.model.game import Game
from generator.text.fonts import Weight
from generator.text.shaping import Font
from generator.text.symbols import SYMBOLS, symbol_font

MISSING = "□"
"""On paper, for a letter that no font has."""

_HYPHENS = {"\u2010": "-", "\u2011": "-\u2060"}
_BEYOND_ASCII = re.compile("[^\0-\x7f]+")
_MAYBE_EMOJI = re.compile("[\u231a-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]")


def families(game: Game, html: str) -> dict[Weight, list[Font]]:
    """Ours set the rules, and a game's own fill in other scripts. In titles, theirs lead."""
    typeface, found = lettering(game), {}
    symbols = [symbol_font()] if any(symbol in html for symbol in SYMBOLS) else []
    titles = typeface.fonts("black")[:-1]  # The game's name is also in each page's footer.
    for weight in get_args(Weight):
        *own, ours = typeface.fonts(weight)
        first = [*own, ours] if weight == "black" else [ours, *own, *titles]
        found[weight] = list(dict.fromkeys([*first, *symbols]))
    return found


def missing_letters(game: Game, text: str) -> list[str]:
    """Those that no font of the book has. The fonts of its titles stand behind all others."""
    typeface = lettering(game)
    return sorted({*typeface.missing(text, "regular")} & {*typeface.missing(text, "black")})


def within_fonts(game: Game, html: str) -> str:
    """With nothing that would make Pango look for a font on the machine."""
    typeface, text = lettering(game), " ".join(set(_BEYOND_ASCII.findall(html)))
    missing = set(missing_letters(game, text))
    spelt = dict.fromkeys(missing, MISSING)
    whole = [font.face.unicodes for font in typeface.fonts("regular")]
    for letter in set(text) - missing:
        if not any(ord(letter) in letters for letters in whole):  # HarfBuzz pieces it together
            spelt[letter] = _HYPHENS.get(letter, unicodedata.normalize("NFD", letter))
    html = html.translate(str.maketrans(spelt))
    # Unless it is marked as text, a symbol that can be an emoji comes from the emoji font.
    return _MAYBE_EMOJI.sub("\\g<0>\ufe0e", html)
