"""A module's chapter explains the words that it uses, and the engine does as it says."""

import pytest

from generator.text.markup import plain
from generator.wording import card_text, terms
from generator.wording.modules import explanations, rules_about, setup_steps, topics
from tests.support.scenario import built_in, card, scenario


def told(how, game, *modules):
    """What is said of the first module."""
    game = built_in(game, *modules)
    found = how(game, game.module(modules[0]))
    return [plain(getattr(it, "text", it)) for it in found]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("do: {repair: 1}", "A repair"),
        ("if: {near: start}, do: win", "Next to"),
        ("do: {rotate: near}", "Next to"),
        ("while: {shield: 1}", "Damage that you chose"),
        ("do: end_round", "Ending the round"),
        ("while: {chooser: next-player}", "Who chooses"),
        ("do: {warp: start}", "Jumping to"),
        ("if: {twins: true}, do: win", "Names of cards"),
        ("do: {set: gear, to: random}", "To pick at random"),
    ],
)
def test_a_word_is_explained_where_it_is_used(keys, words):
    [text] = terms(built_in("cars"), [card(keys)])
    assert plain(text).startswith(words)


@pytest.mark.parametrize("keys", ["do: {move: 1}", "if: {near: start, within: 0}, do: win"])
def test_plain_cards_need_no_explaining(keys):
    assert terms(built_in("cars"), [card(keys)]) == []


def test_a_round_ends_in_the_order_that_the_chapter_gives():
    text = told(explanations, "flights", "fuel", "timezones", "birds")[-1]
    assert "handicaps, the rules of Birds, Fuel and Timezones" in text
    table = scenario(
        "flights", modules=["fuel", "timezones", "birds"], gauges={"fuel": 0, "altitude": 3},
        figures={"flock": [(4, 4)]}, health=["name: Dizzy, do: {turn: around}"],
    )  # fmt: skip
    table.execute("wait")
    names = [it.card.name for it in table.state.log if it.kind in ("figure", "gauge", "turn")]
    rules = ["Dizzy", "Riding the slopes", "Falling", "Time flies"]
    assert [name for name in dict.fromkeys(names) if name in rules] == rules


def test_ending_the_round_cuts_a_move_short_but_not_the_rest_of_its_card():
    table = scenario(map=". . .\n. . E\n. . ^", legend={"E": "do: end_round"})
    table.execute("do: [{move: 2}, {turn: right}]", "right")
    assert (table.position, table.heading, table.round) == ((1, 2), 90, 2)


def test_a_skipped_card_has_its_name_and_a_wildcard_has_its_own():
    rule = "if: {twins: true}, do: {damage: 1}, while: {skip: first}"
    table = scenario(health=[rule])
    table.execute("left", "left", "right", "left", "right")
    assert table.damage == 1
    table = scenario(health=[rule])
    table.execute("right", "left", "wildcard", "left", "right")
    table.choose(next(it for it in table.options if it.card.id == "left"))
    assert (table.round, table.damage) == (2, 0)


def test_figures_that_are_alike_share_a_step_and_a_rule():
    steps, rules = told(setup_steps, "flights", "birds"), told(topics, "flights", "birds")
    assert steps[-1].startswith("Put the Flock, the Airship and the Tornado on random airports")
    assert sum("flies over everything" in rule for rule in rules) == 1
    assert sum("Point each" in step for step in told(setup_steps, "trains", "fleet")) == 1


def test_a_step_says_how_many_copies_stay():
    steps = told(setup_steps, "trains", "fleet")
    assert "Use only 7 × Full Steam and 2 × Express, and leave out the other copies." in steps


def test_a_chapter_demands_no_tiles_of_another_module():
    assert "Pirate" not in " ".join(told(setup_steps, "sails", "uncharted", "pirates"))


def test_a_card_names_the_gauge_whatever_else_is_played_and_the_other_module_says_the_rest():
    brother = built_in("cars", "taxis", "fuel").deck("passenger")[-1]
    assert "**change the gear**" in card_text(built_in("cars", "taxis", "fuel"), brother)
    rule = "A rule about cards that change the gear also covers Refuel."
    assert rule in told(topics, "cars", "fuel")


def test_a_tile_is_told_with_the_rule_about_it():
    game = built_in("cars", "terrain")
    found = {tile.id: rules for tile in game.tiles if (rules := rules_about(game, tile))}
    assert list(found) == ["cobbles"]


def test_a_figure_says_that_it_is_the_vehicle_that_turns():
    assert any("turn the ship around" in rule for rule in told(topics, "sails", "pirates"))


def test_a_rule_named_after_a_tile_is_not_told_twice():
    game = built_in("cars", "terrain")
    terrain = game.module("terrain")
    alone, beside = topics(game, terrain), topics(game, terrain, game.tiles)
    [left] = [it.text for it in alone if it not in beside]
    assert left.startswith("**Cobbles.**")
