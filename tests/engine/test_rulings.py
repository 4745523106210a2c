"""Our rulings, but for those on teams, GPS and time, which are tested beside their rules."""

import pytest

from generator.dealing import deal
from generator.engine.choices import ChangeTokens, Decline, Play
from generator.model.options import choose_options
from generator.problems import OptionError
from tests.support.scenario import TAKE, built_in, card, scenario

HURT = "do: {damage: 1}"


def test_j1_with_five_cards_the_fifth_damage_loses():
    table = scenario()
    table.execute("do: {damage: 4}")
    assert table.outcome is None
    table.execute(HURT)
    assert table.outcome == (None, "wrecked")


def test_j1_under_hidden_health_the_removed_cards_handicap_starts():
    health = ["while: {fill: right-to-left}", "while: {row_length: 3}"]
    table = scenario(with_=["hidden-health"], health=health)
    table.execute(HURT)
    assert table.open_slots() == [5]


def test_j2_a_repair_lifts_the_newest_handicap():
    table = scenario(health=["name: a", "while: {row_length: 4}", "while: {fill: left-to-right}"])
    table.execute("do: {damage: 2}", "do: {repair: 1}")
    assert (table.damage, table.open_slots()) == (1, [1, 2, 3, 4])


def test_j2_health_never_exceeds_its_starting_value():
    table = scenario()
    table.execute(HURT, "do: {repair: 3}")
    assert table.view(0).crew.health == 5


def test_j3_an_empty_pile_is_rebuilt_from_its_shuffled_discards():
    table = scenario()
    pile = table.state.pile
    before = pile.discards = pile.cards
    pile.cards = []
    table.put("wait")
    assert (table.hand_sizes, pile.discards) == ([3, 3, 3], [])
    assert len(pile.cards) == len(before) - 1
    assert pile.cards != before[:-1]


def test_j3_with_no_discards_either_nobody_draws():
    table = scenario()
    table.state.pile.cards.clear()
    table.put("wait")
    assert table.hand_sizes == [2, 3, 3]


def test_j3_an_empty_gps_pile_is_rebuilt_too():
    table = scenario(gps=["good: ahead"])
    table.execute()
    assert len(table.events("gps-card")) == 2


@pytest.mark.parametrize("game_id", ["spaceships", "cars", "sails", "flights", "trains"])
def test_j4_spares_are_ordinary_tiles_that_hinder_nothing(game_id):
    game = built_in(game_id)
    spares = [placed.tile for placed in deal(game, choose_options(game), "1").spares]
    assert len(spares) >= 5
    for tile in spares:
        assert (tile.role, tile.blocked, tile.height, tile.do) == ("plain", False, 0, ())
        assert len(tile.exits) == (0 if game.driving.network == "none" else 4)


def test_j5_speedup_lasts_and_whoever_fills_the_new_slot_draws():
    table = scenario()
    table.execute("speedup")
    table.choose(ChangeTokens(1))
    table.put("wait", 6)
    assert table.hand_sizes == [3, 3, 3]
    table.execute()
    assert (table.round, table.open_slots()) == (3, [1, 2, 3, 4, 5, 6])


def test_j6_a_wildcard_stands_for_no_action_and_no_wildcard():
    table = scenario(with_=["actions-mixed"], actions=["do: {move: 2}"])
    table.execute("wildcard")
    assert {option.card.id for option in table.options} == {"forward", "left", "right", "speedup"}


def test_j6_an_action_acts_at_most_once_a_round():
    table, action = scenario(), card("do: {move: 1}", "action")
    table.execute("do: {double: next}", action, "do: {repeat: previous}")
    assert table.position == (1, 2)
    table.execute(action)
    assert table.position == (0, 2)


def test_j7_the_oldest_restrictions_give_way_as_few_as_needed():
    rules = ["fill: outside-in", "opening: middle", "fill: right-to-left", "fill: left-to-right"]
    table = scenario(health=["while: [{" + "}, {".join(rules) + "}]"])
    assert table.open_slots() == [1]


def test_j7_an_old_restriction_still_holds_where_the_newer_ones_leave_it_room():
    rules = ["fill: right-to-left", "opening: middle", "fill: outside-in"]
    table = scenario(health=["while: [{" + "}, {".join(rules) + "}]"])
    assert table.open_slots() == [5]


def test_j7_a_restriction_of_this_round_is_newer_than_a_handicap():
    table = scenario(health=["while: {opening: last}"], time=["while: {opening: first}"])
    assert table.open_slots() == [1]


def test_j7_discuss_goes_into_the_middle_if_nothing_else_can():
    table = scenario(with_=["discuss-at-ends"])
    table.put("wait", 1)
    table.put("wait", 5)
    table.hold("discuss", "discuss", "discuss")
    assert [option.slot for option in table.options] == [1, 2, 3]


def test_j7_a_player_with_no_cards_fills_the_slot_from_the_draw_pile():
    table = scenario()
    table.hands[1].clear()
    table.put("wait")
    top = table.state.pile.cards[-1]
    table.choose(Play(None, 3))
    assert (table.crew.row[3].card, table.crew.row[3].player) == (top, 1)


def test_j8_a_move_goes_a_tile_at_a_time_and_a_blocked_step_ends_it():
    table = scenario(map="> * # *")
    table.execute("do: {move: 3}")
    assert (table.position, table.collected, table.damage) == ((0, 1), 1, 1)


def test_j8_damage_is_settled_before_collecting():
    table = scenario("spaceships", map="* . . . >")
    table.state.put(table.state.registers.collected, 4)
    table.execute("do: {damage: 4}", "thrust")
    assert table.outcome == (None, "wrecked")


def test_j12_a_vehicle_may_leave_a_new_hole():
    table = scenario(map="> * . . *\n* * * . .", with_=["holes"])
    table.execute("forward", "forward")
    assert (table.position, table.damage, table.outcome) == ((0, 2), 0, None)


def test_j12_with_no_way_left_to_a_collectible_the_game_is_lost():
    table = scenario(map="* * <\n# . .\n* * *", with_=["holes"])
    table.execute("forward")
    assert table.outcome is None
    table.execute("do: {move: -1}")
    assert table.outcome == (None, "cut-off")


def test_j12_a_way_must_be_one_that_the_vehicle_can_really_take():
    shop = {"s": "role: collectible, exits: [east]"}
    table = scenario("cars", map="s * <", legend=shop, with_=["holes"])
    table.state.put(table.state.registers.collected, 3)
    table.execute("do: {move: 1}", "do: {move: -1}")
    assert table.outcome == (None, "cut-off")


def test_j13_a_reward_is_kept_and_its_player_draws_no_more_until_below_the_limit():
    table = scenario(map="> *", with_=["collect-reward"])
    table.execute("forward")
    for _ in range(3):
        table.choose(TAKE)
    pile = len(table.state.pile.cards)
    table.put("wait")
    assert (table.hand_sizes, len(table.state.pile.cards)) == ([3, 4, 4], pile)


def test_j14_public_actions_are_offered_before_each_turn_and_each_instruction():
    table = scenario(players=2, with_=["actions-public"], actions=["do: {move: 1}"])
    story = ""
    while table.round == 1:
        if table.decision.question == "action":
            story += f"a{len(table.events('turn-up'))}"
            table.choose(Decline())
        else:
            story += "P"
            table.put("wait")
    assert story == "a0a0P" * 5 + "a0a0a1a1a2a2a3a3a4a4"


def test_j15_players_and_default_options():
    game = built_in("spaceships")
    assert choose_options(game, 2).chosen == {"wildcard", "speedup"}
    assert [players for players in range(2, 11) if "teams" in choose_options(game, players)] == [
        *range(6, 11)
    ]
    assert choose_options(game, 4, ["teams"]).crews == 2
    assert choose_options(game, 10, without=["teams"]).crews == 1
    for players, with_ in [(1, []), (11, []), (3, ["teams"])]:
        with pytest.raises(OptionError):
            choose_options(game, players, with_)


def test_j16_who_played_where_is_public_and_a_moved_card_keeps_its_player():
    table = scenario()
    table.put("left", 2)
    table.put("right", 1)
    table.put(card("when: played, do: {swap: any}", "action"), 3)
    assert table.events("swap")
    assert [slot and slot.player for slot in table.view(2).row] == [0, 1, 2, None, None]
    table.execute()
    assert table.asked == ("play", 1)


def test_a_collectible_that_sends_the_vehicle_away_and_back_is_taken_once():
    table = scenario(map="B\n^", legend={"B": "role: collectible, do: [{move: -1}, {move: 1}]"})
    table.execute("do: {move: 1}")
    assert table.collected == 1
