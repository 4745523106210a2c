"""A game's own rules are worded from its data, and mention only what it has."""

from dataclasses import replace

from generator.model.driving import Driving, Gauge
from generator.model.game import Game, Outline
from generator.wording import (
    damage_rules,
    gauge_text,
    moving_rules,
    round_steps,
    special_tiles,
    visiting_rules,
)
from tests.support.content import built_in
from tests.support.wording import card

LIFT = Gauge(id="lift", name="Lift", min=-1, max=4, strain=3)


def game(*tiles, gauges=(), **driving):
    outline = Outline(id="g", name="G", driving=Driving(**driving), gauges=gauges)
    return Game(outline, built_in("cars").rules, {"tiles": tuple(card("tiles", t) for t in tiles)})


def test_the_plainest_game_has_one_rule_of_each_kind():
    assert len(moving_rules(game())) == 1
    assert visiting_rules(game()) == ["**Enter** a collectible."]
    assert damage_rules(game()) == [(1, "Hitting the **map's edge**. You stay put.")]


def test_each_feature_of_driving_adds_its_rule():
    for word, driving in {
        "corner": {"headings": 8},
        "wraps": {"edge": "wrap"},
        "road": {"network": "roads"},
        "track": {"network": "rails"},
        "junction": {"network": "rails", "switch": "lift"},
        "**lift**": {"altitude": "lift"},
    }.items():
        assert word in " ".join(moving_rules(game(gauges=(LIFT,), **driving)))
        assert word not in " ".join(moving_rules(game(gauges=(LIFT,))))


def test_a_visit_names_all_that_it_takes():
    hard = game("role: collectible, heading: north", visit="stop", network="roads", altitude="x")
    (rule,) = visiting_rules(hard)
    assert all(word in rule for word in ("End an instruction", "arrow", "height", "by road"))


def test_damage_has_the_games_own_amounts_and_leaves_out_what_is_free():
    rules = damage_rules(game("blocked: true", gauges=(LIFT,), edge_damage=0, crash_damage=2))
    assert rules == [
        (2, "Running into a **Test** tile. You stay put."),
        (3, "Pushing the **lift** past either end."),
    ]


def test_tiles_that_are_sure_to_hurt_are_in_the_list_of_damage():
    tiles = "do: {damage: 2}", "if: {facing: north}, do: {damage: 1}", "do: {turn: left}"
    assert damage_rules(game(*tiles, edge_damage=0)) == [(2, "Entering any **Test** tile.")]


def test_special_tiles_are_those_that_need_explaining():
    mixed = game("count: 2", "blocked: true", "do: {damage: 1}", "text: Sing.", "role: start")
    assert special_tiles(mixed) == list(mixed.tiles[1:4])


def test_a_gauge_is_explained_in_the_values_of_its_track():
    lever = Gauge(id="x", name="GPS lever", kind="dial", max=1, symbols=("star", "heart"))
    assert (
        gauge_text(game(), LIFT) == "The **lift** gauge runs from −1 to 4, and stops at either end."
    )
    assert gauge_text(game(), lever) == "The **GPS lever** shows :star: or :heart:."


def test_the_round_follows_the_hand_size():
    rules = built_in("cars").rules.model_copy(update={"hand": 7})
    assert "draw up to 7" in round_steps(replace(game(), rules=rules))[0]
