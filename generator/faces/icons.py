"""The icons that a game can use: its own, and ours."""

from collections.abc import Mapping
from functools import lru_cache

from generator.drawing.art import Art
from generator.drawing.icons import Icon, is_icon
from generator.faces.files import drawing
from generator.model.game import Game


def known_icon(game: Game, name: str | None) -> Icon | None:
    if name and (own := own_icons(game).get(name)):
        return own
    return name if name and is_icon(name) else None


@lru_cache(maxsize=8)
def own_icons(game: Game) -> Mapping[str, Art]:
    """One that can't be used is left to the print check."""
    files = game.styling.icons.items()
    return {name: art for name, file in files if (art := drawing(game, *file))}


def drawable(game: Game, name: str) -> Icon:
    """For a name that has passed the print check."""
    return own_icons(game).get(name, name)
