"""Team play and the variants. Tests are named for the rule they show."""

from generator.dealing import deal
from generator.model.options import choose_options
from tests.support.scenario import LEAVE, TAKE, built_in, scenario

HURT = "do: {damage: 1}"


def teams(*args, **more):
    return scenario(*args, players=4, with_=["teams", *more.pop("with_", ())], **more)


def test_t1_two_teams_each_have_a_vehicle_on_the_start_and_a_row_of_5():
    a, b = teams().state.crews
    assert a.pose.cell == b.pose.cell == 12
    assert a.row == b.row == [None] * 5
    assert a.row is not b.row


def test_t2_a_team_wins_when_the_other_is_wrecked():
    table = teams()
    table.execute("do: {damage: 5}")
    assert table.outcome == (1, "wrecked")


def test_t2_a_team_wins_with_its_third_collectible():
    table = teams(map="> * * * *")
    table.execute("wait", "do: {move: 4}")
    assert table.outcome == (1, "collected")
    assert table.state.crews[1].collected == 3


def test_t3_each_team_fills_its_own_row_clockwise_from_its_own_start_player():
    table = scenario(players=6)
    table.execute(*["wait"] * 9)
    plays = table.events("play")
    assert [event.seat for event in plays if event.crew == 0] == [0, 2, 4, 0, 2]
    assert [event.seat for event in plays if event.crew == 1] == [1, 3, 5, 1, 3]


def test_t4_cards_are_carried_out_alternately():
    table = teams()
    table.execute()
    order = [(event.crew, event.slot) for event in table.events("turn-up")]
    assert order == [(crew, slot) for slot in range(5) for crew in (0, 1)]


def test_t5_entering_the_other_vehicles_tile_costs_each_team_1_damage():
    table = teams()
    table.execute("forward", "forward")
    assert [crew.damage for crew in table.state.crews] == [1, 1]


def test_j11_sharing_a_tile_is_no_collision():
    table = teams()
    table.execute("left", "right", "forward")
    assert [crew.damage for crew in table.state.crews] == [0, 0]


def test_j11_teams_draw_from_one_pile_in_alternate_turns():
    table = teams()
    first, second = table.state.pile.cards[:-3:-1]
    table.put("wait")
    table.put("wait")
    assert (table.hands[0][-1], table.hands[1][-1]) == (first, second)


def test_j11_each_team_has_its_own_health_time_and_gps():
    table = teams(with_=["time", "gps"])
    a, b = table.state.crews
    assert table.flipped("gps") is not table.flipped("gps", crew=1)
    table.execute("do: {time: -2}")
    assert (len(a.time.cards), len(b.time.cards)) == (16, 18)


def test_j11_teams_share_the_public_actions():
    table = teams(with_=["actions-public"], actions=["do: {draw: 1}"])
    table.choose(1)
    table.put("wait")
    assert table.asked == ("play", 1)


def test_j11_the_longer_row_finishes_alone():
    table = teams()
    table.execute("do: {speedup: remove}", "wait", "do: {speedup: remove}")
    assert [event.crew for event in table.events("turn-up")] == [0, 1, 0, 1, 0, 1, 1, 1]


def test_j11_if_both_teams_lose_at_once_more_collectibles_wins():
    table = teams(map="> *")
    table.execute("do: {damage: 4}", "do: [{damage: 4}, {move: 1}]", "forward")
    assert table.outcome == (1, "wrecked")


def test_j11_if_both_teams_lose_at_once_equal_numbers_draw():
    table = teams()
    table.execute("do: {damage: 4}", "do: {damage: 4}", "forward", "forward")
    assert table.outcome == (None, "wrecked")


def test_o1_a_hidden_health_deck_starts_with_no_handicap():
    table = scenario(with_=["hidden-health"], health=["while: {fill: right-to-left}"])
    assert table.open_slots() == [1, 2, 3, 4, 5]
    assert table.handicaps() == ()


def test_o2_there_can_be_more_health_cards_or_fewer():
    game = built_in("spaceships")
    for health in (2, 8):
        assert len(deal(game, choose_options(game, health=health), "1").health[0]) == health
    table = scenario(health=[f"name: card {number}" for number in range(7)])
    table.execute("do: {damage: 6}")
    assert table.outcome is None


def test_o3_after_a_collectible_everyone_may_draw_a_card_and_show_their_hand():
    table = scenario(map="> *", with_=["collect-reward", "discuss"])
    table.execute("forward")
    for choice in (TAKE, LEAVE, TAKE):
        table.choose(choice)
    assert table.hand_sizes == [4, 3, 4]
    assert table.seen() == (tuple(table.hands[0]), (), tuple(table.hands[2]))


def test_o4_players_may_talk_after_each_round_but_learn_no_cards():
    table = scenario(with_=["round-talk", "discuss"])
    table.execute()
    assert len(table.events("talk")) == 1
    assert table.seen() == ((), (), ())


def test_o5_the_start_player_is_drawn_by_lot_each_round():
    table = scenario(with_=["random-start"])
    for _ in range(12):
        table.execute()
    assert {event.seat for event in table.events("round")} == {0, 1, 2}


def test_o6_discuss_may_go_only_into_the_first_or_last_slot():
    table = scenario(with_=["discuss-at-ends"])
    assert table.open_slots("discuss") == [1, 5]
    assert table.open_slots("forward") == [1, 2, 3, 4, 5]


def test_o7_a_hole_cannot_be_entered_and_trying_costs_1_damage():
    table = scenario(map="> * . . *\n* * * . .", with_=["holes"])
    table.execute("do: {move: 2}", "do: {move: -1}")
    assert table.ground(0, 1).hole
    assert (table.position, table.damage) == ((0, 2), 1)
