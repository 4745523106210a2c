"""The fonts that a game is printed in."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from generator.faces.files import locate
from generator.model.game import Game
from generator.problems import NaivigationError
from generator.text.fonts import Typeface, read_font, typeface

FONT_KEYS = ("regular", "bold", "italic", "bold_italic", "title")


@lru_cache(maxsize=8)
def lettering(game: Game) -> Typeface:
    """Its own fonts, then ours. One that can't be used is left to the print check."""
    paths: dict[str, Path] = {}
    for key in FONT_KEYS:
        if name := getattr(game.outline.fonts, key):
            with suppress(NaivigationError):
                read_font(path := locate(name, game.outline.fonts.origin))
                paths[key] = path
    return typeface(**paths)
