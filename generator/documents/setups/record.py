"""A setup as JSON. Rows, columns and seats count from 0, and decks are listed top first."""

from collections.abc import Iterable

from generator.documents.setups.setup import Setup
from generator.model.cards import Card


def setup_record(setup: Setup) -> dict[str, object]:
    game, table, grade = setup.game, setup.table, setup.grade
    width = game.rules.columns
    tiles = [
        {"id": it.tile.id, "rotation": it.rotation} if it.is_laid else None for it in table.map
    ]
    row, column = divmod(table.start_cell, width)
    return {
        "code": setup.code,
        "game": game.id,
        "seed": setup.seed,
        "players": table.options.players,
        "options": table.options.names,
        "first_game": table.options.first_game,
        "modules": [module.id for module in game.modules],
        "map": [tiles[first : first + width] for first in range(0, len(tiles), width)],
        "spares": _ids(spare.tile for spare in table.spares),
        **({"uncharted": _ids(it.tile for it in table.unlaid)} if table.unlaid else {}),
        "vehicles": [{"row": row, "column": column, "heading": way} for way in table.headings],
        "figures": [
            {"kind": kind, "row": cell // width, "column": cell % width, "heading": heading}
            for kind, cell, heading in table.figures
        ],
        "gauges": {gauge.id: value for gauge, value in zip(game.gauges, table.gauges, strict=True)},
        "start_players": list(table.start_players),
        "health": [_ids(deck) for deck in table.health],
        "time": [_ids(deck) for deck in table.time],
        "actions": _ids(table.actions),
        "difficulty": grade
        and {
            "level": grade.level,
            "reached": grade.reached,
            "games": grade.games,
            "win_rate": grade.win_rate,
            "interval": list(grade.interval),
        },
    }


def _ids(cards: Iterable[Card]) -> list[str]:
    return [card.id for card in cards]
