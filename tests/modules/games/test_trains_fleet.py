"""Each printed rule of Fleet. The switch is on the plus, which leads east and west."""

from itertools import combinations

import pytest

from generator.dealing import deal
from generator.dealing.grid import exits
from generator.documents.rulebook.happenings import happenings
from generator.engine.choices import RotateTile
from generator.model.options import choose_options
from generator.problems import OptionError
from generator.text.markup import plain
from tests.support.scenario import built_in, scenario

EAST, WEST = 90, 270
LEGEND = {"p": "post-office", "d": "dairy", "r": "rockfall", "s": "signal-box"}
NAMES = "mail", "milk", "grain", "coal"


def table(row=".", **trains):
    figures = {f"{name}-train": [stand] for name, stand in trains.items()}
    map, gauges = f"{row}\n>", {"switch": 1}
    return scenario("trains", map, legend=LEGEND, gauges=gauges, modules=["fleet"], figures=figures)


def test_each_train_starts_in_another_s_home_and_faces_along_the_track():
    game = built_in("trains", "fleet")
    dealt = deal(game, choose_options(game, 4), "yards")
    homes = {figure.id: figure.home for figure in game.figures}
    starts = {stand.figure: dealt.map[stand.cell].tile.id for stand in dealt.figures}
    assert sorted(starts.values()) == sorted(homes.values())
    assert all(starts[id] != home for id, home in homes.items())
    assert all(stand.heading in exits(dealt.map[stand.cell]) for stand in dealt.figures)


@pytest.mark.parametrize(("first", "second"), list(combinations(NAMES, 2)))
def test_whoever_played_a_card_moves_one_of_its_two_trains(first, second):
    rows = dict(zip(NAMES, (0, 2, 3, 4), strict=True))
    game = table(**{name: (row, 0, EAST) for name, row in rows.items()})
    game.execute("wait", f"{first}-or-{second}")
    assert (game.asked, len(game.options)) == (("figure", 1), 2)
    game.choose(1)
    assert [game.figures(f"{name}-train")[0][1] for name in NAMES] == [
        2 * (name == second) for name in NAMES
    ]


def test_a_card_moves_the_one_train_left_and_with_none_does_nothing():
    game = table(milk=(0, 0, EAST))
    game.execute("mail-or-milk", "grain-or-coal")
    assert (game.figures("milk-train"), game.position, game.round) == ([(0, 2)], (1, 0), 2)


def test_shunt_moves_a_train_one_tile_and_run_round_turns_it():
    game = table(coal=(0, 2, EAST))
    game.execute("run-round", "shunt")
    game.choose(0)
    assert game.figures("coal-train") == [(0, 1)]


def test_run_round_can_turn_your_own_train_instead():
    game = table(coal=(0, 2, EAST))
    game.execute("run-round", "shunt")
    game.choose(1)
    assert (game.heading, game.figures("coal-train")) == (WEST, [(0, 3)])


def test_the_switch_settles_a_train_s_way_out_as_it_enters():
    game = table(mail=(2, 1, EAST))
    game.execute("shunt", "throw-switch", "shunt")
    game.steer((2, 3), heading=180)
    assert (game.figures("mail-train"), game.round) == ([(2, 3)], 2)


def test_a_train_leaves_the_map_as_it_enters_its_own_home_and_no_other():
    game = table(". p . . .", mail=(0, 0, EAST), coal=(0, 2, WEST))
    game.execute("mail-or-milk", "grain-or-coal")
    assert (game.figures("mail-train"), game.figures("coal-train")) == ([], [(0, 0)])
    assert game.damage == 0


@pytest.mark.parametrize(
    ("card", "mail", "ends"),
    [
        ("mail-or-milk", (0, 0, EAST), (0, 1)),
        ("mail-or-milk", (1, 1, WEST), (1, 1)),
        ("express", (1, 1, WEST), (1, 1)),
    ],
)
def test_a_collision_ends_the_move_for_one_damage(card, mail, ends):
    game = table(mail=mail, coal=(0, 2, EAST))
    game.execute(card)
    assert (game.figures("mail-train"), game.position) == ([ends], (1, 0))
    assert [event.detail for event in game.events("damage")] == ["collision"]


def test_tiles_act_on_a_goods_train_and_its_crashes_are_your_damage():
    game = table(". . . r s", mail=(0, 2, EAST))
    game.execute("mail-or-milk", "shunt")
    assert [event.detail for event in game.events("damage")] == ["card", "edge"]
    assert game.gauge("switch") == 0


def test_a_goods_train_takes_no_station():
    game = table(". *", mail=(0, 0, EAST))
    game.execute("shunt")
    assert (game.figures("mail-train"), game.collected) == ([(0, 1)], 0)


@pytest.mark.parametrize(("column", "cells"), [(0, {6, 10}), (1, {0, 6, 10})])
def test_no_tile_can_be_rotated_under_a_goods_train(column, cells):
    game = table(mail=(0, column, EAST))
    game.execute("track-crew")
    assert {option.cell for option in game.options if type(option) is RotateTile} == cells


def test_three_stations_win_only_once_every_train_is_home():
    game = table(". p", mail=(0, 0, EAST))
    game.state.put(game.state.registers.collected, 3)
    game.execute("wait")
    assert game.outcome is None
    game.execute("shunt")
    assert game.outcome.winner == 0


def test_holes_are_refused_with_the_reason():
    with pytest.raises(OptionError, match="cut off a train"):
        choose_options(built_in("trains", "fleet"), 4, ["holes"])


def test_a_card_moves_its_train_even_into_a_crash():
    game = table(mail=(0, 0, WEST))
    game.execute("mail-or-milk")
    assert (game.figures("mail-train"), game.damage) == ([(0, 0)], 1)


def test_of_two_teams_with_a_station_the_one_that_brings_the_last_train_home_wins():
    figures = {"mail-train": [(0, 0, EAST)]}
    game = scenario(
        "trains", ". p\n>", legend=LEGEND, modules=["fleet"], figures=figures,
        players=4, with_=["teams"],
    )  # fmt: skip
    for crew in game.state.crews:
        crew.world = game.state.registers.collected.into(crew.world, 1)
    game.execute("wait", "shunt")
    assert game.outcome.winner == 1


def test_a_caption_tells_a_goods_train_s_turn_its_whole_move_and_its_coming_home():
    game = table("p . . .", mail=(0, 2, EAST))
    before = game.crew.pose
    game.execute("run-round", "mail-or-milk")
    game.choose(0)
    told = happenings(game.state.board, before, game.state.log)
    assert [plain(sentence) for sentence in told] == [
        "Run Round.",
        "The Mail Train turns to point west.",
        "Mail or Milk.",
        "The Mail Train moves 2 tiles west.",
        "The Mail Train is home, and leaves the map.",
    ]
