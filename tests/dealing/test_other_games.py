"""The dealer knows nothing of our five games, so it has to cope with whatever a designer writes."""

from collections import Counter
from dataclasses import replace

import pytest

from generator.dealing import DealError, deal
from generator.dealing.grid import grid_of
from generator.dealing.round_trips import has_round_trips
from generator.engine.board import Board, Pose
from generator.model.options import choose_options
from generator.model.table import Placed
from tests.support.dealing import landmarks, safe_visits, stranded, variant
from tests.support.scenario import card

FOUR = "exits: [north, east, south, west]"
GRASS = "name: grass, count: 24"


def dealt(game, seed="a"):
    return deal(game, choose_options(game), seed)


def can_be_won(game, table):
    board = Board.of(game, table.map)
    start = Pose(table.start_cell, table.headings[0], table.gauges)
    return len(set(safe_visits(board, start, game.deck("vehicle")))) == len(board.collectibles)


def refusal(game):
    with pytest.raises(DealError) as caught:
        dealt(game)
    return f"{caught.value.message}. {caught.value.hint}"


@pytest.mark.parametrize(("rows", "columns", "prizes"), [(2, 2, 3), (2, 9, 4), (12, 12, 20)])
def test_a_map_may_have_any_size(rows, columns, prizes):
    tiles = [*landmarks(collectibles=prizes), "name: grass, count: 150"]
    game = variant(tiles=tiles, rules={"rows": rows, "columns": columns, "collectibles": prizes})
    table = dealt(game)
    assert len(table.map) == rows * columns
    assert can_be_won(game, table)


@pytest.mark.parametrize("base", ["cars", "trains"])
def test_a_larger_network_joins_up_too(base):
    game = variant(base, rules={"rows": 6, "columns": 8})
    tiles = [
        t.model_copy(update={"count": 2 * t.count}) if t.role == "plain" else t for t in game.tiles
    ]
    game.decks["tiles"] = tuple(tiles)
    assert not stranded(game, dealt(game))


def test_tiles_that_can_never_match_still_make_a_playable_map():
    game = variant("cars", tiles=[*landmarks(FOUR), f"name: crossing, count: 24, {FOUR}"])
    assert not stranded(game, dealt(game))


def test_a_single_loop_of_track_is_dealt_though_its_stations_lie_on_the_way():
    straight, curve = "exits: [north, south]", "exits: [north, east]"
    tiles = [*landmarks(straight, 2), f"name: curve, count: 4, {curve}", "name: field"]
    tiles.append(f"name: straight, {straight}")
    rules = {"rows": 3, "columns": 3, "collectibles": 2, "spares": 0}
    game = variant("trains", rules=rules, tiles=tiles)
    assert all(can_be_won(game, dealt(game, seed)) for seed in "abc")


def test_a_vehicle_that_only_moves_in_leaps_is_judged_by_its_leaps():
    leap = "name: leap, do: [{move: 2}, {choose: [{turn: left}, {turn: right}]}, {move: 1}]"
    leaps = [leap, "name: turn, do: {turn: any}"]
    game = variant(driving={"visit": "stop"}, vehicle=leaps, tiles=[*landmarks(), GRASS])
    assert all(can_be_won(game, dealt(game, seed)) for seed in "abc")


def test_many_wide_gauges_do_not_swamp_the_search():
    gauges = [{"id": id, "name": id, "min": -9, "max": 9} for id in "abcd"]
    cards = [f"name: {id}, do: {{shift: {id}, by: {by}}}" for id in "abcd" for by in (1, -1)]
    cards += ["name: go, do: {move: 1}", "name: turn, do: {turn: left}"]
    assert dealt(variant(gauges=gauges, vehicle=cards, tiles=[*landmarks(), GRASS])).map


def test_a_deck_in_words_alone_gets_a_map_that_plain_steps_can_cross():
    tiles = [*landmarks(), "name: grass, count: 18", "name: rock, count: 6, blocked: true"]
    worded = variant(vehicle=["name: go, text: Go on a bit."], tiles=tiles)
    assert all(can_be_won(variant(tiles=tiles), dealt(worded, seed)) for seed in "abc")


def test_damage_printed_on_the_only_move_is_no_fault_of_the_map():
    cards = ["name: go, do: [{move: 1}, {damage: 1}]", "name: turn, do: {turn: left}"]
    assert dealt(variant(vehicle=cards, tiles=[*landmarks(), GRASS])).map


def test_a_warp_is_dealt_with_its_twin_or_left_in_the_box():
    warps = [f"name: warp {n}, count: {n}, do: {{warp: twin}}" for n in (1, 2)]
    game = variant(tiles=[*landmarks(), "name: grass, count: 35", *warps])
    counts = [Counter(p.tile.id for p in dealt(game, str(seed)).map) for seed in range(30)]
    assert {count["warp-1"] for count in counts} == {0}
    assert {count["warp-2"] for count in counts} == {0, 2}


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"tiles": [*landmarks(), "name: grass, count: 9"]}, "needs 19 plain tiles"),
        ({"tiles": [*landmarks(collectibles=4), GRASS]}, "needs 5 collectibles, and has 4"),
        ({"tiles": [*landmarks(), "name: rock, count: 30, blocked: true"]}, "needs 5 spare"),
        ({"rules": {"rows": 2, "columns": 2}}, "no room"),
        ({"vehicle": ["name: turn, do: {turn: left}"]}, "no vehicle card"),
    ],
)
def test_content_that_falls_short_is_refused_with_the_reason(changes, why):
    assert why in refusal(variant(**changes))


def test_a_collectible_that_can_never_be_visited_is_named():
    tiles = [*landmarks("height: 1", 4), GRASS, "name: Eyrie, role: collectible, height: 7"]
    told = refusal(variant("flights", tiles=tiles))
    assert "visit Eyrie" in told and "altitude gauge" in told


def test_the_quick_proof_wants_a_way_back_from_the_hole_that_a_collectible_may_leave():
    swerves = [f"name: {way}, do: [{{move: 1}}, {{turn: {way}}}]" for way in ("left", "right")]
    game = variant(
        driving={"network": "roads"},
        rules={"collectibles": 1, "team_collectibles": 1},
        vehicle=["name: drive, count: 40, do: {move: 1}", *swerves],
        tiles=[*landmarks(FOUR, 1), f"name: crossing, count: 30, {FOUR}"],
    )
    start, _, crossing = map(Placed, game.tiles)

    def proven(exits):
        cells = [crossing] * 25
        cells[17], cells[7] = start, Placed(card(f"role: collectible, {exits}", "tiles"))
        return has_round_trips(game, grid_of(5, 5), replace(dealt(game), map=tuple(cells)))

    # A spare lets it drive on from a dead end. A hole keeps the dead end's one exit, behind it.
    assert proven(FOUR)
    assert not proven("exits: [south]")
