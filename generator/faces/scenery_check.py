"""The print check of scenery, and of the words on tiles."""

from collections.abc import Iterator

from generator.drawing.art import ArtError, read_art
from generator.drawing.picture import Box
from generator.faces.files import locate
from generator.faces.style import Style
from generator.faces.tiles import SMALLEST_TEXT, id_plate, tile_caption
from generator.faces.token_parts import ID_SIZE
from generator.model.base import KeyPath, Origin
from generator.model.game import Game
from generator.model.scenery import Art, Include, Scatter, Scenery
from generator.model.tiles import Tile
from generator.problems import NaivigationError, Position, Problem, suggest

_SHARP = 200  # dpi
_COVER_WIDTH = 180


def check_scenery(game: Game, style: Style) -> list[Problem]:
    problems = [*_settings(game.scenery, style), *_scenes(game.scenery, style)]
    return problems + [problem for tile in game.tiles for problem in _tile(game, tile, style)]


def _settings(scenery: Scenery, style: Style) -> Iterator[Problem]:
    for key in ("default", "backdrop"):
        if given := scenery.setting(key):
            yield from _scene_name(scenery, given[0], given[1].at(key))
    if given := scenery.setting("pawn"):
        yield from _file(*given, ("pawn",), style.tile_size / 2)
    if given := scenery.setting("cover"):
        yield from _file(*given, ("cover",), _COVER_WIDTH)


def _scenes(scenery: Scenery, style: Style) -> Iterator[Problem]:
    unit = style.tile_size / 100
    for name in scenery.names:
        for layer, origin, path in scenery.scene(name):
            match layer:
                case Art():
                    for n, file in enumerate(layer.art):
                        yield from _file(file, origin, (*path, "art", n), layer.size * unit)
                case Scatter():
                    for n, file in enumerate(layer.scatter):
                        yield from _file(
                            file, origin, (*path, "scatter", n), max(layer.size) * unit
                        )
                case Include() if layer.scene == name:
                    message = f"the scene '{name}' includes itself"
                    hint = "name another scene, or remove this layer"
                    yield Problem("scene-loop", message, origin.at(*path, "scene"), hint)
                case Include():
                    yield from _scene_name(scenery, layer.scene, origin.at(*path, "scene"))


def _tile(game: Game, tile: Tile, style: Style) -> Iterator[Problem]:
    size, at, card = style.tile_size, tile.origin.at, (tile.deck, tile.id)
    if tile.scene and not game.lone:
        yield from _scene_name(game.scenery, tile.scene, at("scene"), card)
    if not id_plate(game, tile, size).fits:
        message = f"the id '{tile.id}' doesn't fit a {size:g} mm tile at {ID_SIZE} pt"
        hint = "give the tile a shorter id, or use a larger --tile-size"
        yield Problem("text-overflow", message, at("id"), hint, card=card)
    if (caption := tile_caption(game, tile, size)) and not caption.fits:
        message = f"the text of '{tile.name}' doesn't fit a {size:g} mm tile at {SMALLEST_TEXT} pt"
        hint = "shorten it, or use a larger --tile-size"
        yield Problem("text-overflow", message, at("text"), hint, card=card)


def _scene_name(
    scenery: Scenery, name: str, position: Position | None, card: tuple[str, str] | None = None
) -> Iterator[Problem]:
    if name not in scenery.names:
        hint = suggest(name, scenery.names) or "add it under `scenes` in scenery.yaml"
        yield Problem("unknown-scene", f"there is no scene '{name}'", position, hint, card=card)


def _file(name: str, origin: Origin, path: KeyPath, printed: float) -> Iterator[Problem]:
    """`printed` is the length of its longer side on paper."""
    position = origin.at(*path)
    try:
        art = read_art(locate(name, origin))
    except ArtError as error:
        yield Problem("bad-art", f"'{name}' can't be used: {error.message}", position, error.hint)
        return
    except NaivigationError as error:
        yield Problem("missing-art", error.message, position, error.hint)
        return
    if art.dropped:
        message = f"'{name}' uses {', '.join(art.dropped)}, which won't be drawn"
        yield Problem("svg-feature", message, position, "save it as a PNG", "warning")
    if (dpi := art.dpi(Box(0, 0, printed, printed))) and dpi < _SHARP:
        message = f"'{name}' would print at only {dpi:.0f} dpi"
        yield Problem("low-resolution", message, position, "use a larger image", "warning")
