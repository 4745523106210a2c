"""The print check of scenery, and of the words on tiles."""

from collections.abc import Iterator

from generator.drawing.picture import Box
from generator.faces.proofing.art import check_art
from generator.faces.scenery.layers import MOST_MARKS, weight
from generator.faces.style import Style
from generator.faces.tiles.front import SMALLEST_TEXT, name_plate, tile_caption
from generator.faces.tokens.parts import ID_SIZE
from generator.model.base import KeyPath, Origin
from generator.model.game import Game
from generator.model.scenery import Art, Include, Scatter, Scenery
from generator.model.tiles import Tile
from generator.problems import Position, Problem, suggest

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
        if sum(map(weight, scenery.layers(name))) > MOST_MARKS:
            message = f"the scene '{name}' is over the limit of {MOST_MARKS} pictures"
            position = scenery.scene(name)[0].origin.at("scenes", name)
            yield Problem("scene-too-busy", message, position, "lower a `count`, or remove layers")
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
    if not name_plate(game, tile, size).fits:
        message = (
            f"neither the name nor the id of '{tile.id}' fits a {size:g} mm tile at {ID_SIZE} pt"
        )
        hint = "shorten the name, or use a larger --tile-size"
        yield Problem("id-too-long", message, at("id") or at("name"), hint, card=card)
    if (caption := tile_caption(game, tile, size)) and not caption.fits:
        message = f"the text of '{tile.name}' doesn't fit a {size:g} mm tile at {SMALLEST_TEXT} pt"
        hint = "shorten it, or use a larger --tile-size"
        yield Problem("text-too-long", message, at("text"), hint, card=card)


def _scene_name(
    scenery: Scenery, name: str, position: Position | None, card: tuple[str, str] | None = None
) -> Iterator[Problem]:
    if name not in scenery.names:
        hint = suggest(name, scenery.names) or "add it under `scenes` in scenery.yaml"
        yield Problem("unknown-scene", f"there is no scene '{name}'", position, hint, card=card)


def _file(name: str, origin: Origin, path: KeyPath, printed: float) -> Iterator[Problem]:
    """`printed` is the length of its longer side on paper."""
    return check_art(name, origin, origin.at(*path), Box(0, 0, printed, printed))
