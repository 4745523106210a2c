"""The tiles and the figures that a module puts on every map."""

from collections import Counter

import pytest

from generator.dealing import DealError, deal, fingerprint
from generator.dealing.grid import exits, grid_of
from generator.dealing.hops import count_stances
from generator.dealing.round_trips import has_round_trips
from generator.model.options import choose_options
from tests.support.content import built_in, save_module, with_modules

GRID = grid_of(5, 5)


def tables(base, folder, count=8):
    loaded = with_modules(base, folder)
    assert loaded.problems == []
    return [deal(loaded.game, choose_options(loaded.game), str(seed)) for seed in range(count)]


def test_tiles_that_must_be_on_the_map_are_there_with_roads_that_meet(tmp_path):
    text = """
    - {name: Pump, count: 2, on_map: 2, exits: [east, south, west]}
    - {name: Toll, count: 3, on_map: 1, exits: [east, west], do: {damage: 1}}
    """
    for table in tables("cars", save_module(tmp_path / "toll", tiles=text)):
        counts = Counter(placed.tile.id for placed in table.map)
        assert counts["pump"] == 2 <= counts["toll"] + 1
        assert not {"pump", "toll"} & {spare.tile.id for spare in table.spares}
        for cell, around in enumerate(GRID.neighbours):
            for side in exits(table.map[cell]) & around.keys():
                assert (side + 180) % 360 in exits(table.map[around[side]])


def test_more_such_tiles_than_the_map_has_room_for_are_refused(tmp_path):
    folder = save_module(tmp_path / "full", tiles="- {name: Dust, count: 20, on_map: 20}")
    with pytest.raises(DealError, match="room for 19"):
        tables("spaceships", folder)


def test_figures_start_where_they_say(tmp_path):
    more = """
    figures:
      - {name: Cop, start: far}
      - {name: Cow, start: random, count: 4}
      - {name: Gull, start: edge, count: 2}
      - {name: Guard, start: collectible, count: 5}
      - {name: Miner, start: asteroids, count: 12}
      - {name: Mate, start: start, count: 2}
      - {name: Spare, start: box}
    """
    for table in tables("spaceships", save_module(tmp_path / "zoo", more)):
        start, ids = table.start_cell, [placed.tile.id for placed in table.map]

        def cells(figure, table=table):
            return sorted(stand.cell for stand in table.figures if stand.figure == figure)

        assert GRID.steps(*cells("cop"), start) == max(GRID.steps(c, start) for c in GRID.cells)
        assert len({c for c in cells("cow") if GRID.steps(c, start) > 1}) == 4
        assert [len(GRID.neighbours[cell]) < 4 for cell in cells("gull")] == [True, True]
        assert cells("guard") == [c for c in GRID.cells if ids[c].startswith("planet")]
        assert cells("miner") == [c for c in GRID.cells if ids[c] == "asteroids"]
        assert (cells("mate"), cells("spare")) == ([start, start], [])


def test_a_module_with_only_figures_leaves_the_map_of_a_seed_as_it_was(tmp_path):
    [table] = tables("cars", save_module(tmp_path / "zoo", "figures: [{name: Cow}]"), 1)
    assert table.map == deal(built_in("cars"), table.options, "0").map


def test_a_code_s_fingerprint_covers_what_a_module_lays(tmp_path):
    options = choose_options(built_in("spaceships"))
    digests = {
        fingerprint(with_modules("spaceships", folder).game, options)
        for start in ("far", "edge")
        for on_map in (1, 2)
        for more, tiles in [(f"figures: [{{name: Cow, start: {start}}}]", f"on_map: {on_map}")]
        if (
            folder := save_module(
                tmp_path / "zoo", more, tiles=f"- {{name: Sun, count: 2, {tiles}}}"
            )
        )
    }
    assert len(digests) == 4


def test_a_module_s_gauge_does_not_make_the_quick_proof_of_a_map_any_larger():
    plain, fuelled = built_in("flights"), with_modules("flights", "fuel", "timezones").game
    assert count_stances(fuelled) == count_stances(plain)
    assert has_round_trips(fuelled, GRID, deal(fuelled, choose_options(fuelled), "0"))


def test_a_map_is_still_found_if_visits_need_a_module_s_gauge_to_change(tmp_path):
    more = """
    gauges: [{id: hatch, name: Hatch, max: 1}]
    always: [{if: {gauge: hatch, at_most: 0}, while: no_visits}]
    """
    key = save_module(tmp_path / "key", more, vehicle="- {name: Open, do: {shift: hatch}}")
    assert tables("spaceships", key, 1)
    with pytest.raises(DealError):
        tables("spaceships", save_module(tmp_path / "shut", more), 1)
