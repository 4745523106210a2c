"""A digest of all that laying a table reads from a game, and of nothing else."""

from generator.chance import Chance
from generator.dealing.stock import has_twin, is_quiet
from generator.model.cards import DeckName
from generator.model.game import Game
from generator.model.options import Options, copies


def fingerprint(game: Game, options: Options) -> int:
    """Art, wording, vehicle cards and the order of a file play no part in it."""
    rules, driving = game.rules, game.driving
    facts: list[object] = [game.id, rules.rows, rules.columns, rules.collectibles, rules.spares]
    facts += [driving.headings, driving.network, driving.altitude]
    facts += ["uncharted"] if rules.uncharted else []
    gauges = sorted(game.gauges, key=lambda gauge: gauge.id) if game.modules else game.gauges
    facts += [(gauge.id, gauge.min, gauge.max, gauge.start) for gauge in gauges]
    for figure in sorted(game.outline.figures, key=lambda figure: figure.id):
        facts += [figure.id, figure.count, figure.start, figure.moves, game.has_heading(figure)]
        facts += sorted(tile.id for tile in game.tiles if tile.blocked)
    for tile in sorted(game.tiles, key=lambda tile: tile.id):
        if options.allow(tile):
            shape = (sorted(tile.exits), bool(tile.signs), tile.heading, tile.height)
            nature = (driving.is_spare(tile), is_quiet(tile), has_twin(tile))
            facts += [tile.id, tile.count, tile.role, shape, nature]
            facts += [tile.on_map] if tile.on_map else []
    decks: list[DeckName] = ["health"]
    if "actions" in options:
        decks.append("action")
    if "time" in options:
        decks.append("time")
        facts.append(rules.time)
    for deck in decks:
        facts += [deck, *sorted(card.id for card in copies(game, deck, options))]
    return Chance("fingerprint").number(*facts)
