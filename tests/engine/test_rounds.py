"""Setup, a round, and the three shared vehicle cards. Tests are named for the rule they show."""

from collections import Counter

import pytest

from generator.dealing import deal
from generator.engine import play
from generator.engine.choices import ChangeTokens, Play, StandFor
from generator.engine.hands import pile_is_face_up
from generator.model.options import choose_options
from tests.support.scenario import all_that_it_sees, built_in, scenario

HURT = "do: {damage: 1}"


def dealt(seed="1", **options):
    game = built_in("spaceships")
    table = deal(game, choose_options(game, **options), seed)
    return table, play.lay_out(game, table, seed)


def test_s1_the_map_is_25_tiles_with_5_collectibles_and_1_start():
    table, _ = dealt()
    roles = Counter(placed.tile.role for placed in table.map)
    assert roles == {"plain": 19, "collectible": 5, "start": 1}


def test_s2_the_vehicle_stands_on_the_start_with_a_random_heading():
    states = [dealt(str(seed))[1] for seed in range(20)]
    for state in states:
        assert state.board.grounds[state.crews[0].pose.cell].tile.role == "start"
    assert len({state.crews[0].pose.heading for state in states}) > 3


def test_s3_shared_and_game_cards_make_one_face_up_pile_and_everyone_draws_3():
    _, state = dealt()
    assert {card.origin.shared for card in state.pile.cards} == {True, False}
    assert [len(hand) for hand in state.hands] == [3, 3, 3, 3]
    table = scenario()
    assert table.view(1).pile_top is table.state.pile.cards[-1]
    assert table.seen()[0] == tuple(table.hands[0])


def test_s4_five_health_cards_are_dealt_and_the_top_one_applies_from_the_first_turn():
    decks = [dealt(str(seed))[0].health[0] for seed in range(10)]
    assert {len(deck) for deck in decks} == {5}
    assert {card.origin.shared for deck in decks for card in deck} == {True, False}
    table = scenario(health=["while: {fill: right-to-left}", "while: {opening: first}"])
    assert table.open_slots() == [5]


def test_s5_the_row_has_five_slots_and_anyone_may_start():
    assert scenario().open_slots() == [1, 2, 3, 4, 5]
    assert {dealt(str(seed))[0].start_players[0] for seed in range(24)} == {0, 1, 2, 3}


def test_r1_turns_go_clockwise_into_any_empty_slot_face_down_and_hands_refill():
    table = scenario()
    seats = []
    for slot in (4, 1, 5, 2):
        seats.append(table.decision.seat)
        table.put("forward", slot)
        assert table.hand_sizes == [3, 3, 3]
    assert seats == [0, 1, 2, 0]
    assert table.open_slots() == [3]
    assert table.view(1).row[3].card is None
    assert table.view(0).row[3].card.id == "forward"


def test_r1_a_filled_slot_is_refused():
    table = scenario()
    table.put("forward", 1)
    with pytest.raises(ValueError, match="not one of the options"):
        table.choose(Play(table.hands[1][0], 0))


def test_r2_cards_are_carried_out_left_to_right_whatever_order_they_came_in():
    table = scenario()
    table.put("forward", 2)
    table.put("right", 1)
    table.execute()
    assert table.position == (2, 3)


def test_r2_the_start_player_makes_the_choices():
    table = scenario()
    table.execute("wait", "do: {turn: any}")
    assert table.asked == ("step", 0)


def test_r3_whoever_filled_slot_1_starts_next_and_the_row_is_discarded():
    table = scenario()
    table.put("left", 3)
    table.put("right", 1)
    table.execute()
    assert table.asked == ("play", 1)
    assert table.crew.row == [None] * 5
    assert sorted(card.id for card in table.state.pile.discards) == ["left", "right", *["wait"] * 3]


def test_r4_nothing_passes_between_players_but_what_the_table_shows():
    views = []
    for held in ("left", "right"):
        table = scenario(with_=["discuss"])
        table.put(held, 2)
        views.append(all_that_it_sees(table.state, 1))
    assert views[0] == views[1]


def test_r5_a_damage_uncovers_the_next_handicap_and_the_old_ones_stay():
    table = scenario(health=["while: {row_length: 4}", "while: {fill: right-to-left}"])
    assert table.open_slots() == [1, 2, 3, 4]
    table.execute(HURT)
    assert table.open_slots() == [4]


def test_r6_a_visited_collectible_is_taken_and_a_spare_fills_its_place():
    table = scenario(map="> *")
    table.execute("forward")
    assert table.collected == 1
    assert table.ground(0, 1).tile.id == "spare"
    assert len(table.state.spares) == 4


def test_r7_the_fifth_collectible_wins_at_once():
    table = scenario(map="> * * * *\n. . . . *")
    table.execute("do: {move: 4}", "right", "do: [{move: 1}, {damage: 5}]")
    assert table.outcome == (0, "collected")
    assert (table.damage, table.decision) == (0, None)


def test_r7_an_empty_health_deck_loses_at_once():
    table = scenario(map="> *")
    table.execute("do: {damage: 5}", "forward")
    assert table.outcome == (None, "wrecked")
    assert table.collected == 0


def test_v1_discuss_shares_every_hand():
    table = scenario(with_=["discuss"])
    assert table.seen() == ((), (), ())
    table.execute("discuss")
    assert table.seen() == tuple(map(tuple, table.hands))


def test_v1_with_discuss_in_the_deck_the_pile_is_face_down():
    table = scenario(with_=["discuss"])
    assert not pile_is_face_up(table.state)
    assert table.view(0).pile_top is None


def test_v2_a_wildcard_stands_for_any_other_vehicle_card_picked_by_the_start_player():
    table = scenario()
    table.execute("wait", "wildcard")
    assert table.asked == ("wildcard", 0)
    assert [option.card.id for option in table.options] == ["forward", "left", "right", "speedup"]
    table.choose(StandFor(table.card("forward")))
    assert table.position == (1, 2)


def test_v3_a_card_left_without_a_token_is_not_carried_out():
    table = scenario()
    table.execute("speedup", "wait", "wait", "wait", "forward")
    table.choose(ChangeTokens(-1))
    assert table.position == (2, 2)
    assert "forward" in [card.id for card in table.state.pile.discards]


def test_v3_a_new_slot_is_filled_by_whoever_played_the_speedup():
    table = scenario()
    table.execute("wait", "wait", "speedup")
    table.choose(ChangeTokens(1))
    assert table.asked == ("play", 2)
    table.put("forward", 6)
    assert table.position == (1, 2)


@pytest.mark.parametrize(("tokens", "after"), [(3, 4), (8, 7)])
def test_v3_tokens_stay_within_3_to_8(tokens, after):
    table = scenario()
    table.crew.tokens = tokens
    table.execute()
    table.execute("speedup")
    assert table.crew.tokens == after
