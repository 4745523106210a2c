"""Released codes replay `lay`, so if one of these fails, the change needs a new code version."""

from hashlib import sha256

import pytest

from generator.dealing import fingerprint, lay
from generator.model.options import Options
from tests.support.dealing import landmarks, variant

RULES = {"rows": 5, "columns": 6, "collectibles": 5, "spares": 5, "time": 3}
GAUGES = [{"id": "lift", "name": "Lift", "max": 3, "start": "random"}]
DECKS = {deck: [f"name: {deck} {n}" for n in range(9)] for deck in ("health", "time", "action")}
OPTIONS = Options(5, frozenset({"teams", "time", "actions-public"}), 4, 2)

OPEN = [
    *landmarks("heading: north-east"),
    "name: grass, count: 22",
    "name: hill, count: 4, height: 2",
    "name: rock, count: 3, blocked: true",
    "name: slide, count: 2, heading: east, do: {move: 1, toward: arrow}",
    "name: gate, count: 2, do: {warp: twin}",
]
TRACK = [
    *landmarks("exits: [east, south, west]"),
    "name: cross, count: 9, exits: [north, east, south, west]",
    "name: fork, count: 10, exits: [east, south, west], signs: {east: 0, west: 1}",
    "name: bend, count: 8, exits: [south, west]",
    "name: line, count: 4, exits: [east, west]",
    "name: trap, count: 3, exits: [east, west], do: {damage: 1}",
]


@pytest.mark.parametrize(
    ("driving", "tiles", "digest"),
    [
        ({"headings": 8, "altitude": "lift"}, OPEN, "16abd83e1cae"),
        ({"network": "roads"}, TRACK, "43aef7274516"),
        ({"network": "rails"}, TRACK, "a575e9e5681e"),
    ],
)
def test_attempts_are_laid_as_they_always_were(driving, tiles, digest):
    game = variant(driving=driving, gauges=GAUGES, rules=RULES, tiles=tiles, **DECKS)
    facts = [fingerprint(game, OPTIONS)]
    for attempt in range(20):
        table = lay(game, OPTIONS, f"seed {attempt // 2}", attempt, attempt % 3)
        facts += [(p.tile.id, p.rotation, p.copy) for p in table.map + table.spares]
        facts += [table.headings, table.gauges, table.start_players]
        facts += [card.id for deck in (*table.health, *table.time, table.actions) for card in deck]
    assert sha256(repr(facts).encode()).hexdigest()[:12] == digest
