import pytest

from generator.chance import Chance
from generator.dealing import deal
from generator.engine import play
from generator.engine.charting import chart_pile
from generator.model.options import choose_options
from generator.playtest.games import play_game
from tests.support.cli import run
from tests.support.content import save
from tests.support.scenario import built_in, scenario

COAST = "?\n?\n? ? . . .\n? ? . ^ .\n? ? . . ."
HARBORS = ["harbor-palm", "harbor-light", "harbor-fort", "harbor-volcano", "harbor-village"]


def sea(*top, map=COAST, strength=1, **more):
    more = {"gauges": {"wind-strength": strength}, "legend": {"F": "fresh-spring"}} | more
    chart = [*top, *["open-sea"] * 9, *(id for id in HARBORS if id not in top)]
    return scenario("sails", map, modules=["uncharted"], chart=chart, **more)


def laid(table):
    return [(table.state.board.position(it.amount), it.other.id) for it in table.events("lay")]


def dealt(*modules, seed="1"):
    game = built_in("sails", "uncharted", *modules)
    return game, deal(game, choose_options(game), seed)


def test_a_table_begins_as_the_anchorage_with_open_sea_around_it():
    _, table = dealt()
    tiles = {cell: placed.tile.id for cell, placed in enumerate(table.map) if placed.is_laid}
    assert tiles == dict.fromkeys([16, 17, 18, 23, 25, 30, 31, 32], "open-sea") | {24: "anchorage"}
    assert len(table.unlaid) >= 49 - 9


@pytest.mark.parametrize("seed", "123")
def test_every_five_tiles_of_the_pile_hold_a_harbor_and_the_stacks_hold_what_every_map_has(seed):
    game, table = dealt("slipstreams")
    pile = [placed.tile for placed in chart_pile(game, table.unlaid, Chance(seed))]
    assert [n // 5 for n, tile in enumerate(pile) if tile.role == "collectible"] == [0, 1, 2, 3, 4]
    assert [tile.id for tile in pile[:25]].count("slipstream") == 4
    assert len(pile) == len(table.unlaid)


def test_each_game_on_a_table_shuffles_the_pile_anew():
    game, table = dealt()
    first, again, other = (play.start(game, table, seed).unlaid for seed in "112")
    assert first == again != other


def test_each_step_lays_the_tiles_beside_the_ship_clockwise_from_north_facing_away():
    table = sea("atoll", "current", "harbor-palm", map="?\n?\n? ? ? .\n? ? ? ^")
    table.execute("sail")
    assert laid(table) == [((1, 3), "atoll"), ((2, 4), "current"), ((2, 2), "harbor-palm")]
    assert (table.ground(2, 4).arrow, table.ground(2, 2).arrow) == (90, 270)


@pytest.mark.parametrize("land", ["atoll", "sea-stacks"])
def test_a_strong_wind_drives_the_ship_onto_land_that_was_only_just_laid(land):
    table = sea(land, strength=3)
    table.execute("sail")
    assert (table.position, table.damage) == ((2, 3), 1)


@pytest.mark.parametrize(("heading", "collected"), [(0, 1), (90, 0)])
def test_a_new_harbor_is_open_to_a_ship_whose_bow_is_to_the_front(heading, collected):
    table = sea("harbor-palm", strength=2, heading=heading)
    table.execute("sail")
    assert (table.collected, table.damage) == (collected, 1 - collected)


def test_the_edge_is_three_tiles_from_the_anchorage():
    table = sea(strength=3)
    table.execute("sail", "sail")
    assert table.position == (0, 3)
    assert [event.detail for event in table.events("damage")] == ["edge"]


def test_an_empty_place_cant_be_entered():
    table = sea(map="?\n? ^")
    table.execute("sail")
    assert (table.position, table.damage) == ((1, 1), 1)


def test_the_lookout_lays_the_line_ahead_nearest_first():
    table = sea("atoll", "harbor-fort", heading=90)
    table.execute("lookout")
    assert laid(table) == [((3, 5), "atoll"), ((3, 6), "harbor-fort")]
    assert table.position == (3, 3)


def test_chart_leaves_laid_tiles_alone():
    table = sea()
    table.execute("do: {chart: near}")
    assert laid(table) == []


def test_a_fresh_spring_repairs_once_and_is_replaced():
    table = sea(map="?\n? F\n? ^")
    table.execute("do: {damage: 2}", "sail")
    assert (table.damage, table.ground(1, 1).tile.name) == (1, "spare")


@pytest.mark.parametrize(("top", "lost"), [("atoll", True), ("open-sea", False)])
def test_a_ship_that_land_shuts_in_has_lost(top, lost):
    table = sea(top, map=". ?\n^ #\n#")
    table.execute("sail")
    assert bool(table.outcome) == lost


def test_careful_bots_go_exploring():
    game, table = dealt()
    assert sum(play_game(game, table, seed, "careful").crews[0].collected for seed in "12") >= 4


def test_the_setup_has_no_tile_on_an_empty_place_and_lists_the_pile(tmp_path):
    done = run("setup", "sails", "--with", "uncharted", "--seed", "1", "--json", "--out", tmp_path)
    (setup,) = done.json["setups"]
    assert sum(tile is not None for row in setup["map"] for tile in row) == 9
    assert set(HARBORS) < set(setup["uncharted"])


CHARTING = "always: [{when: step, do: {chart: near}}]"


@pytest.mark.parametrize(
    ("base", "text", "words"),
    [
        ("sails", f"rules: {{uncharted: 1, rows: 4}}\n{CHARTING}", "grows from its middle"),
        ("sails", f"rules: {{uncharted: 3}}\n{CHARTING}", "too deep in the pile"),
        ("cars", f"rules: {{uncharted: 1}}\n{CHARTING}", "roads wouldn't meet"),
        ("sails", "rules: {uncharted: 1}", "nothing lays the uncharted tiles"),
        ("sails", CHARTING, "has no empty place"),
    ],
)
def test_a_map_that_cant_grow_is_refused(tmp_path, base, text, words):
    save(tmp_path / "module.yaml", f"format: 1\nid: mist\nname: Mist\nbase: {base}\n{text}")
    problems = run("validate", tmp_path, "--strict", "--json", status=1).json["problems"]
    assert [it for it in problems if words in it["message"]]
