"""Action, GPS and time cards. Tests are named for the rule they show."""

import pytest

from generator.dealing import deal
from generator.engine.choices import Decline, Suffer
from generator.model.options import advice, choose_options
from tests.support.scenario import AFTER, BEFORE, LEAVE, TAKE, built_in, card, scenario

HURT = "do: {damage: 1}"
AHEAD = "good: ahead, bad: right, bonus: {shift: fuel}, penalty: {damage: 1}"


def test_a1_a_game_uses_5_to_10_random_actions_and_other_numbers_only_warn():
    game = built_in("spaceships")
    usual = choose_options(game, with_=["actions-public"])
    first, second = (deal(game, usual, seed).actions for seed in "12")
    assert 5 <= len(first) <= 10
    assert set(first) != set(second)
    assert advice(game, usual) == []
    few = choose_options(game, with_=["actions-mixed"], actions=2)
    assert [problem.severity for problem in advice(game, few)] == ["warning"]
    assert len(deal(game, few, "1").actions) == 2


def test_a2_anyone_may_use_a_public_action_and_it_is_then_gone_for_good():
    table = scenario(with_=["actions-public"], actions=["do: {move: 1}"])
    table.choose(Decline())
    assert table.asked == ("action", 1)
    table.choose(1)
    assert table.position == (1, 2)
    table.execute()
    assert (table.round, table.asked) == (2, ("play", 0))
    assert "action" not in {used.deck for used in table.state.pile.discards}


def test_a3_mixed_actions_are_in_the_deck_and_act_when_revealed():
    table = scenario(with_=["actions-mixed"], actions=["do: {move: 1}"])
    (action,) = [held for held in table.state.deck if held.deck == "action"]
    table.put(action)
    assert table.position == (2, 2)
    table.execute()
    assert table.position == (1, 2)


def test_a3_a_face_up_action_acts_at_once_and_the_start_player_chooses():
    table = scenario()
    table.put("wait")
    table.put(card("when: played, do: {move: 1, toward: any}", "action"))
    assert table.asked == ("step", 0)
    table.steer((1, 2))
    assert table.view(2).row[1].card.deck == "action"
    table.execute()
    assert (table.round, table.position) == (2, (1, 2))


def test_g1_a_new_gps_card_is_drawn_as_each_round_begins():
    table = scenario(gps=[f"name: one, {AHEAD}", f"name: two, {AHEAD}"])
    first = table.flipped("gps")
    assert (table.squares("good"), table.squares("bad")) == ({7}, {13})
    table.execute()
    assert table.flipped("gps") not in (first, None)


@pytest.mark.parametrize(
    ("row", "fuel", "damage"),
    [(["forward", "forward"], 2, 0), (["right", "forward"], 1, 1), (["left", "forward"], 1, 0)],
)
def test_g2_a_good_square_gives_the_bonus_and_a_bad_one_the_penalty(row, fuel, damage):
    table = scenario(gps=[AHEAD])
    table.execute(*row)
    assert (table.gauge("fuel"), table.damage) == (fuel, damage)


def test_g3_a_next_round_effect_lasts_one_round_and_its_card_stays_face_up():
    lasting = "bad: ahead, penalty: {next_round: {fill: right-to-left}}"
    table = scenario(gps=[f"name: one, {lasting}", f"name: two, {lasting}"])
    first = table.flipped("gps")
    table.execute("forward")
    assert table.open_slots() == [5]
    assert [held.card for held in table.crew.reminders] == [first]
    table.execute()
    assert table.open_slots() == [1, 2, 3, 4, 5]
    assert table.crew.reminders == ()


def test_j9_squares_are_fixed_as_the_round_begins_and_each_side_applies_once_at_its_end():
    table = scenario(gps=[AHEAD], heading=90)
    back = "do: {move: -1}"
    table.execute("forward", back, "forward", back, "do: [{turn: right}, {move: 1}, {turn: any}]")
    assert (table.gauge("fuel"), table.damage) == (1, 0)
    table.steer(heading=0)
    assert (table.gauge("fuel"), table.damage) == (2, 1)


@pytest.mark.parametrize(("heading", "cell"), [(45, 7), (135, 13), (225, 17), (315, 11)])
def test_j9_a_diagonal_counts_as_the_straight_heading_to_its_left(heading, cell):
    assert scenario("spaceships", gps=["good: ahead"], heading=heading).squares("good") == {cell}


@pytest.mark.parametrize(("game", "cells"), [("spaceships", {20}), ("plain", set())])
def test_j9_a_square_off_the_map_wraps_only_if_the_map_does(game, cells):
    assert scenario(game, map="^", gps=["good: ahead"]).squares("good") == cells


def test_m1_twenty_random_time_cards_are_dealt():
    game = built_in("spaceships")
    first, second = (deal(game, choose_options(game, with_=["time"]), s).time[0] for s in "12")
    assert len(first) == len(second) == 20
    assert first != second


def test_m1_j10_twenty_cards_give_twenty_full_rounds_and_then_the_game_is_lost():
    table = scenario(with_=["time"])
    for _ in range(20):
        assert table.outcome is None
        table.execute()
    assert table.outcome == (None, "time")
    assert len(table.events("turn-up")) == 100


def test_m2_the_start_player_makes_the_time_cards_choices():
    table = scenario(time=["name: blank", "pay: {time: -1}, do: {move: 1}"])
    table.put("wait", 2)
    table.execute()
    assert table.asked == ("offer", 1)


def test_m3_damage_that_was_not_chosen_may_be_paid_with_3_time_cards():
    table = scenario(map="^", with_=["time"])
    table.execute("forward")
    table.choose(Suffer("time", "edge"))
    assert (table.damage, len(table.crew.time.cards)) == (0, 20 - 2 - 3)


def test_m3_chosen_damage_cannot_be_paid_with_time():
    table = scenario(time=["pay: {damage: 1}, do: {move: 1}"])
    table.choose(TAKE)
    assert (table.damage, table.asked) == (1, ("play", 0))


def test_j10_time_is_paid_per_damage_in_full_and_the_paid_cards_do_nothing():
    table = scenario(time=["name: blank", *[f"name: move {n}, do: {{move: 1}}" for n in range(3)]])
    del table.crew.time.cards[:-5]
    table.execute("do: {damage: 2}")
    table.choose(Suffer("time", "card"))
    assert (table.damage, table.position, table.asked) == (1, (2, 2), ("play", 0))


def test_j10_time_is_revealed_before_gps():
    table = scenario(time=["do: {turn: right}"], gps=[AHEAD])
    assert table.flipped("gps") is None
    table.choose(BEFORE)
    assert table.squares("good") == {13}


@pytest.mark.parametrize(("choice", "row", "time"), [(TAKE, 1, 17), (LEAVE, 2, 19)])
def test_m4_an_offer_may_be_taken_or_left(choice, row, time):
    table = scenario(time=["pay: {time: -2}, do: {move: 1}"])
    table.choose(choice)
    assert (table.position, len(table.crew.time.cards)) == ((row, 2), time)


def test_m4_an_offer_that_cannot_be_paid_for_is_not_made():
    assert scenario(time=["pay: {time: -20}, do: {move: 1}"]).asked == ("play", 0)


def test_m4_a_rule_holds_all_round_and_no_longer():
    table = scenario(time=["while: {fill: right-to-left}"])
    assert table.open_slots() == [5]
    table.execute()
    assert table.open_slots() == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(("last", "fuel"), [("wait", 2), ("forward", 1)])
def test_m4_a_rules_condition_is_checked_at_the_rounds_end(last, fuel):
    table = scenario(time=["if: {count: moves, at_most: 0}, do: {shift: fuel}"])
    table.execute("wait", "wait", "wait", "wait", last)
    assert table.gauge("fuel") == fuel


@pytest.mark.parametrize(("when", "position"), [("before", (1, 2)), ("after", (2, 3))])
def test_m4_an_event_must_happen_before_or_after_the_round(when, position):
    table = scenario(time=["do: {move: 1}"])
    assert (table.asked[0], len(table.options)) == ("event", 2)
    table.choose(BEFORE if when == "before" else AFTER)
    table.execute("right")
    assert table.position == position


@pytest.mark.parametrize(("left", "can_pay"), [(3, True), (2, False)])
def test_the_last_three_time_cards_can_pay_for_a_damage(left, can_pay):
    table = scenario(with_=["time"])
    del table.crew.time.cards[left:]
    table.execute(HURT)
    assert (table.asked[0] == "damage", table.damage) == (can_pay, 0 if can_pay else 1)
