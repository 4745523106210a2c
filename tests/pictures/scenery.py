"""The pictures of docs/scenery.md."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.drawing.picture import Picture, put
from generator.faces.pieces import pieces
from generator.faces.style import Style
from generator.faces.tokens.markers import pawn
from generator.loading import built_in_games, load
from tests.support.content import save
from tests.support.pictures import save_picture

PAGE = Path(__file__).parents[2] / "docs" / "scenery.md"
CELL = 57


def draw(folder):
    games = {name: load(name).game for name in built_in_games()}
    worlds = [_world(game) for game in games.values()]
    _save(folder / "scenery-worlds.png", list(zip(*worlds, strict=True)))
    _save(folder / "scenery-example.png", [_example()])
    shown = [("sails", "harbor-light"), ("cars", "toy-shop"), ("trains", "points-left")]
    inks = [[_face(games[g], id, ink=ink) for ink in ("color", "low", "mono")] for g, id in shown]
    _save(folder / "scenery-inks.png", inks)


def _face(game, id, copy=0, ink="color"):
    return next(piece for piece in pieces(game, Style(ink)) if piece.id == id).front(copy)


def _world(game):
    collectible = next(tile for tile in game.tiles if tile.role == "collectible")
    special = next(tile for tile in game.tiles if tile.do)
    commonest = max(game.tiles, key=lambda tile: tile.count)
    return [
        *(_face(game, tile.id) for tile in (collectible, commonest, special)),
        pawn(game, 0, 40),
    ]


def _example():
    with TemporaryDirectory() as folder:
        for name, text in re.findall(r'title="(.+?)"\n(.*?)```', PAGE.read_text("utf-8"), re.S):
            save(Path(folder, name), text)
        game = load(Path(folder, "atoll")).game
        colored = [_face(game, "lagoon"), _face(game, "lagoon", 1), _face(game, "reef")]
        return colored + [_face(game, "lagoon", ink=ink) for ink in ("low", "mono")]


def _save(path, rows):
    marks = [
        put(picture, (x + 0.5) * CELL, (y + 0.5) * CELL)
        for y, row in enumerate(rows)
        for x, picture in enumerate(row)
    ]
    save_picture(path, Picture(len(rows[0]) * CELL, len(rows) * CELL, tuple(marks)), 90)
