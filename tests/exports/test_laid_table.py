"""Tabletop Simulator's table for a setup code, held against `setup --json`."""

import json
from collections import Counter

import pytest

from generator.faces.pieces import pieces
from generator.faces.style import Style
from tests.support.cli import run
from tests.support.content import built_in

TILE = 55 / 28.5


@pytest.fixture(scope="module")
def laid(tmp_path_factory):
    out = tmp_path_factory.mktemp("out")
    flags = ["--players", 6, "--with", "time,gps,actions-public", "--seed", "a", "--out", out]
    (setup,) = run("setup", "cars", *flags, "--json").json["setups"]
    run("export", "--to", "tts", "--code", setup["code"], "--out", out)
    return setup, json.loads((out / "cars/tts/cars.json").read_text())["ObjectStates"]


def ids(thing):
    inside = thing.get("ContainedObjects")
    return [id for it in inside for id in ids(it)] if inside else [thing["GMNotes"]]


def stand(thing):
    """Row and column on the map, and degrees clockwise."""
    at = thing["Transform"]
    return (
        round(2 - at["posZ"] / TILE, 2),
        round(2 + at["posX"] / TILE, 2),
        (at["rotY"] - 180) % 360,
    )


def test_the_map_and_the_pawns_lie_as_dealt(laid):
    setup, things = laid
    loose = {(thing["GMNotes"], *stand(thing)) for thing in things}
    for row, tiles in enumerate(setup["map"]):
        assert {(it["id"], row, n, it["rotation"]) for n, it in enumerate(tiles)} <= loose
    for team, vehicle in zip("ab", setup["vehicles"], strict=True):
        assert (f"pawn-{team}", vehicle["row"], vehicle["column"], vehicle["heading"]) in loose
    assert len([it for it in loose if 0 <= it[1] <= 4 and 0 <= it[2] <= 4]) == 25 + 2


def test_the_decks_are_as_dealt(laid):
    setup, things = laid
    decks = {thing["Nickname"]: ids(thing) for thing in things}
    assert [decks[f"time {team}"] for team in "AB"] == setup["time"]
    loose = [it["GMNotes"] for it in things if it["Name"] == "Card"]
    assert loose == setup["health"][0] + setup["actions"] == setup["health"][1] + setup["actions"]
    assert "speedup" in decks["vehicle"] and "discuss" not in decks["vehicle"]
    assert decks["vehicle"] != sorted(decks["vehicle"], key=decks["vehicle"].index)


def test_a_marker_stands_on_its_value(laid):
    setup, things = laid
    x = {thing["GMNotes"]: thing["Transform"]["posX"] * 28.5 for thing in things}
    cell = (x["gear-marker-a"] - x["gear-track-a"]) / 19
    assert 1 + cell == pytest.approx(setup["gauges"]["gear"], abs=0.01)


def test_every_piece_is_there_once_on_the_table_or_in_the_bag(laid):
    box = Counter(it.id for it in pieces(built_in("cars"), Style()) for _ in range(it.count))
    assert Counter(id for thing in laid[1] for id in ids(thing)) == box
