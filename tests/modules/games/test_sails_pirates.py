import pytest
from pypdf import PdfReader

from generator.dealing import deal
from generator.model.options import choose_options
from generator.wording.modules import setup_steps
from tests.support.cli import run
from tests.support.scenario import built_in, scenario

MIDDLE = ".\n.\n. . ^"


def sea(map=MIDDLE, pirates=(), serpent=(), **more):
    figures = {"pirate": pirates, "sea-serpent": serpent}
    legend = {"P": "pirate-haven"}
    return scenario("sails", map, legend=legend, modules=["pirates"], figures=figures, **more)


def test_one_pirate_starts_in_the_haven():
    game = built_in("sails", "pirates")
    table = deal(game, choose_options(game), "1")
    pirates = [stand.cell for stand in table.figures if stand.figure == "pirate"]
    assert [table.map[cell].tile.id for cell in pirates] == ["pirate-haven"]


def test_pirates_come_closer_after_each_round_and_for_a_black_flag_but_not_over_land():
    table = sea("^ . . . .\n.\n#", pirates=[(0, 4), (3, 0)])
    table.execute("black-flag")
    assert table.figures("pirate") == [(0, 2), (3, 0)]


def test_the_start_player_chooses_between_two_ways():
    table = sea(pirates=[(0, 0)])
    table.execute()
    assert table.asked == ("step", 0)
    assert {option.cell for option in table.options} == {1, 5}


@pytest.mark.parametrize("row", [["sail"], []])
def test_a_pirate_that_meets_the_ship_does_1_damage_and_is_gone(row):
    table = sea(pirates=[(1, 2)])
    table.execute(*row)
    assert (table.damage, table.figures("pirate")) == (1, [])


@pytest.mark.parametrize(("heading", "left"), [(0, []), (90, [(2, 1), (2, 3)])])
def test_the_cannon_sinks_every_pirate_to_the_left_and_right(heading, left):
    table = sea(pirates=[(2, 0), (2, 4)], heading=heading)
    table.execute("cannon")
    assert table.figures("pirate") == left


@pytest.mark.parametrize(("out", "then"), [(0, 1), (1, 2), (2, 2)])
def test_each_harbor_sends_out_a_pirate_if_one_is_off_the_map(out, then):
    table = sea("* . . . P\n^", pirates=[(4, 0)] * out)
    table.execute("sail")
    assert len(table.figures("pirate")) == then
    assert table.figures("pirate").count((0, 3)) == then - out


def test_the_serpent_drifts_with_the_wind_and_turns_the_ship_around():
    table = sea(serpent=[(4, 2)])
    table.execute()
    assert (table.figures("sea-serpent"), table.heading) == ([(3, 2)], 0)
    table.execute()
    assert (table.figures("sea-serpent"), table.heading, table.damage) == ([(2, 2)], 180, 0)


def test_a_raid_repairs_2_and_no_more_pirates_come():
    table = sea("*\nP\n^")
    table.execute("do: {damage: 3}", "sail", "sail")
    assert (table.damage, table.ground(1, 0).tile.name) == (1, "spare")
    assert (table.collected, table.figures("pirate")) == (1, [])


def test_with_holes_the_setup_still_has_a_tile_deck_for_the_haven(tmp_path):
    run("setup", "sails", "--with", "pirates,holes", "--seed", "1", "--out", tmp_path)
    (page,) = PdfReader(tmp_path / "sails" / "setup.pdf").pages
    assert "Stack 5 Open Sea tiles" in " ".join(page.extract_text().split())


def test_a_pirate_with_land_on_one_way_takes_the_other():
    table = sea(". #\n.\n. . ^", pirates=[(0, 0)])
    table.execute()
    assert table.figures("pirate") == [(1, 0)]


def test_the_cannon_fires_over_land():
    table = sea(".\n.\n. # ^", pirates=[(2, 0)])
    table.execute("cannon")
    assert table.figures("pirate") == []


@pytest.mark.parametrize(
    ("more", "step"), [((), "Put one **Pirate** on the"), (("uncharted",), "Keep 2")]
)
def test_the_setup_steps_say_where_the_pirates_wait(more, step):
    game = built_in("sails", "pirates", *more)
    assert any(it.startswith(step) for it in setup_steps(game, game.module("pirates")))
