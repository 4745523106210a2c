"""One figure, against the map that it starts on."""

from collections.abc import Iterator

from generator.model.findings import Finding
from generator.model.game import Game
from generator.model.standing import Figure
from generator.problems import suggest
from generator.words.names import names_in

_STARTS = ("far", "random", "start", "collectible", "edge", "box")


def check_figure(game: Game, figure: Figure) -> Iterator[Finding]:
    tiles = names_in(game).tiles
    if figure.start not in (*_STARTS, *tiles):
        message = f"starts on '{figure.start}', which {game.name} lacks"
        hint = suggest(figure.start, [*_STARTS, *tiles])
        yield Finding("unknown-place", ("start",), message, hint)
    if figure.home and figure.home not in tiles:
        message = f"is at home on '{figure.home}', which is no tile of {game.name}"
        yield Finding("unknown-place", ("home",), message, suggest(figure.home, tiles))
    elif figure.home and (home := tiles[figure.home]).role == "plain" and not home.on_map:
        message = f"is at home on '{figure.home}', which some maps would lack"
        yield Finding("never-acts", ("home",), message, "give that tile on_map: 1", "warning")
    if figure.id in tiles:
        message = "has the id of a tile, so no word could tell the two apart"
        yield Finding("duplicate-id", ("id",), message, "give the figure another id")
