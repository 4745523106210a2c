"""The shape of a tile's road or track."""

from generator.model.driving import Gauge
from generator.model.game import Game
from generator.model.tiles import HEADING_NAMES, Tile
from generator.wording.gauges import reading
from generator.wording.grammar import listed

_FROM_THE_WAY_IN = {90: "left", 180: "ahead", 270: "right"}


def way_text(game: Game, tile: Tile) -> str:
    """All that there is to say of a tile that has no text."""
    way = {"roads": "Road", "rails": "Track"}.get(game.driving.network)
    sides = sorted(set(tile.exits))
    if not way:
        return "Nothing happens here."
    if len(sides) < 2:
        return f"{way} that ends here." if sides else f"No {way.lower()}."
    if len(sides) == 2:
        return f"{way} that {'runs straight' if sides[1] - sides[0] == 180 else 'bends'}."
    if game.driving.network == "roads":
        return f"Road to {len(sides)} sides."
    if tile.signs and (switch := game.gauge(game.driving.switch)):
        return f"A junction. {_signs(switch, tile)}."
    return f"A junction, with track to {len(sides)} sides."


def _signs(switch: Gauge, tile: Tile) -> str:
    """As the train sees them, if there is just one way in from which it has the choice."""
    unmarked = set(tile.exits) - tile.signs.keys()
    entry = min(unmarked) if len(unmarked) == 1 else None
    ways: dict[int, list[str]] = {}
    for side, value in sorted(tile.signs.items(), key=lambda sign: sign[::-1]):
        way = HEADING_NAMES[side] if entry is None else _FROM_THE_WAY_IN[(side - entry) % 360]
        ways.setdefault(value, []).append(way)
    leads = [f"{reading(switch, value)} leads {listed(to, 'or')}" for value, to in ways.items()]
    return f"{'As printed' if entry is None else 'From the side with no sign'}, {listed(leads)}"
