"""One tile, against the way that its game drives."""

from collections.abc import Iterator

from generator.model.findings import Finding, warning
from generator.model.game import Game
from generator.model.tiles import HEADING_NAMES, SIDES, Tile


def check_tile(game: Game, tile: Tile) -> Iterator[Finding]:
    if tile.role != "plain" and tile.blocked:
        message = f"is a {tile.role} tile, so the vehicle has to stand on it"
        yield Finding("unreachable-tile", ("blocked",), message, "remove blocked")
    elif tile.blocked and tile.do:
        message = "is blocked, so the vehicle never stands on it and its effect never happens"
        yield warning("never-acts", ("do",), message, "remove blocked, or remove do")
    if tile.role != "plain" and tile.needs:
        message = f"is a {tile.role} tile, which every game needs"
        yield Finding("wrong-deck", ("needs",), message, "remove needs")
    if len(set(tile.exits)) < len(tile.exits):
        yield Finding("bad-exits", ("exits",), "lists an exit twice", "name each side once")
    for side in tile.signs.keys() - set(tile.exits):
        message = f"has a sign to the {HEADING_NAMES[side]}, where it has no exit"
        path = ("signs", HEADING_NAMES[side])
        yield Finding("bad-sign", path, message, "add that side to exits, or remove its sign")
    if game.lone:
        return
    if tile.heading is not None and tile.heading % (360 // game.driving.headings):
        message = "has a diagonal arrow, but the vehicle has 4 headings"
        hint = f"choose from: {', '.join(SIDES)}"
        yield Finding("bad-heading", ("heading",), message, hint)
    yield from _check_height(game, tile)
    yield from _check_network(game, tile)


def _check_height(game: Game, tile: Tile) -> Iterator[Finding]:
    if tile.height and not game.driving.altitude:
        hint = "name a gauge as altitude under driving, or remove height"
        yield warning(
            "never-acts", ("height",), f"has a height, but {game.name} has no altitude", hint
        )
    altitude = game.gauge(game.driving.altitude)
    if altitude and tile.role == "collectible" and tile.height not in altitude.values:
        message = f"lies at height {tile.height}, which '{altitude.id}' never shows"
        hint = f"give it a height from {max(altitude.min, 0)} to {altitude.max}"
        yield Finding("unreachable-tile", ("height",), message, hint)


def _check_network(game: Game, tile: Tile) -> Iterator[Finding]:
    driving = game.driving
    if tile.exits and driving.network == "none":
        message = f"has exits, but {game.name} has neither roads nor rails"
        yield warning(
            "never-acts", ("exits",), message, "set network under driving, or remove exits"
        )
    if not tile.exits and driving.network != "none" and tile.role != "plain":
        message = f"is a {tile.role} tile that no {driving.network} reach"
        yield Finding("unreachable-tile", ("role",), message, "add exits: [north, south]")
    if tile.signs and not driving.switch:
        message, hint = f"has signs, but {game.name} has no switch", "name one under driving"
        yield Finding("bad-sign", ("signs",), message, hint)
    switch = game.gauge(driving.switch)
    for side, value in tile.signs.items():
        if switch and value not in switch.values:
            message = f"has a sign for {value}, which '{switch.id}' never shows"
            hint = f"it runs from {switch.min} to {switch.max}"
            yield Finding("bad-sign", ("signs", HEADING_NAMES[side]), message, hint)
