"""The shape of a tile's road or track."""

from generator.model.driving import Gauge
from generator.model.game import Game
from generator.model.tiles import HEADING_NAMES, Tile
from generator.text.messages import Messages, messages
from generator.words.voice import reading

_FROM_THE_WAY_IN = {90: "exit-left", 180: "exit-ahead", 270: "exit-right"}


def way_text(game: Game, tile: Tile) -> str:
    """All that there is to say of a tile that has no text."""
    say, network, sides = messages(game), game.driving.network, sorted(set(tile.exits))
    if network == "none":
        return say("tile-plain")
    if len(sides) < 2:
        return say(f"{network}-end" if sides else f"{network}-none")
    if len(sides) == 2:
        return say(f"{network}-straight" if sides[1] - sides[0] == 180 else f"{network}-bend")
    if network == "rails" and tile.signs and (switch := game.gauge(game.driving.switch)):
        return _signs(say, switch, tile)
    return say(f"{network}-junction", sides=len(sides))


def _signs(say: Messages, switch: Gauge, tile: Tile) -> str:
    """As the train sees them, if there is just one way in from which it has the choice."""
    unmarked = set(tile.exits) - tile.signs.keys()
    entry = min(unmarked) if len(unmarked) == 1 else None
    ways: dict[int, list[str]] = {}
    for side, value in sorted(tile.signs.items(), key=lambda sign: sign[::-1]):
        way = HEADING_NAMES[side] if entry is None else _FROM_THE_WAY_IN[(side - entry) % 360]
        ways.setdefault(value, []).append(say(way))
    leads = [
        say("sign-leads", sign=reading(say, switch, value), ways=say.listed(to, "or"))
        for value, to in ways.items()
    ]
    return say("signs-as-printed" if entry is None else "signs", leads=say.listed(leads))
