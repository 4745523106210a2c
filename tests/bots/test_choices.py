"""A careful bot's answer to each kind of question, where one answer is plainly the best."""

import pytest

from generator.bots import Memory, make_bot
from generator.chance import Chance
from generator.engine.choices import (
    ChangeTokens,
    Decline,
    MarkSlot,
    RotateTile,
    Suffer,
    SwapSlots,
)
from tests.support.scenario import AFTER, BEFORE, LEAVE, TAKE, card, scenario

AHEAD = """
    . . . . .
    . . * . .
    . . ^ . .
"""
TO_THE_RIGHT = """
    . . . . .
    . . . . .
    . . ^ * .
"""
AT_THE_WALL = """
    . . ^ . .
    . . . . .
    . . * . .
"""
FAR_AHEAD = """
    . . * . .
    . . . . .
    . . . . .
    . . . . .
    . . ^ . .
"""
ROCK_TO_THE_WEST = """
    . . . . .
    . # ^ . .
    . . . . .
    . . . . .
    . . * . .
"""
ROCK_TO_THE_EAST = ROCK_TO_THE_WEST.replace("# ^ .", ". ^ #")
SHOWN = "while: {face_up: all}"


def choice(table):
    asked = table.decision
    return make_bot("careful", Chance("test"), Memory()).choose(table.view(asked.seat), asked)


def number(table):
    return table.options.index(choice(table))


def last_turn(map, *row, hand, **options):
    """The card that it plays into the one slot left, the first."""
    table = scenario(map=map, **options)
    for slot, held in enumerate(row, 2):
        table.put(held, slot)
    table.hold(*hand)
    return choice(table).card.id


def test_it_drives_onto_a_collectible():
    assert (
        last_turn(AHEAD, *["wait"] * 4, hand=["left", "forward", "right"], health=[SHOWN])
        == "forward"
    )


@pytest.mark.parametrize(("rule", "wanted"), [("face_up: all", "right"), ("mirror: true", "left")])
def test_it_turns_so_that_a_later_card_collects_even_in_a_mirror(rule, wanted):
    health = [f"while: [{{face_up: all}}, {{{rule}}}]"]
    row = "forward", "wait", "wait", "wait"
    assert last_turn(TO_THE_RIGHT, *row, hand=["forward", "left", "right"], health=health) == wanted


@pytest.mark.parametrize(
    ("rule", "wanted"),
    [("face_up: all", "right"), ("order: right-to-left", "forward")],
)
def test_it_follows_the_order_of_the_row(rule, wanted):
    health = [f"while: [{{face_up: all}}, {{{rule}}}]"]
    row = ("forward" if wanted == "right" else "right"), "wait", "wait", "wait"
    assert last_turn(TO_THE_RIGHT, *row, hand=["left", "forward", "right"], health=health) == wanted


@pytest.mark.parametrize(
    ("rule", "wanted"), [("face_up: all", "forward"), ("twice: first", "wait")]
)
def test_it_knows_that_a_slot_is_carried_out_twice(rule, wanted):
    near_the_wall = ". . . * .\n. . ^ . ."
    health = [f"while: [{{face_up: all}}, {{{rule}}}]"]
    hand = ["wait", "forward", "wait"]
    assert last_turn(near_the_wall, *["wait"] * 4, hand=hand, health=health) == wanted


def test_it_drops_a_harmful_card_into_a_slot_that_is_skipped():
    table = scenario(map=AHEAD, health=["while: {skip: 2}"])
    table.hold(*[card("do: {damage: 1}")] * 3)
    assert choice(table).slot == 1


@pytest.mark.parametrize(("seen", "wanted"), [("forward", "right"), ("right", "wait")])
def test_it_plans_round_the_draws_that_it_saw(seen, wanted):
    table = scenario(map=". . . . .\n. . ^ * .", players=5)
    for slot in range(2, 6):
        table.put("wait", slot)
    hidden = [seen, "wait" if seen == "forward" else "forward", "wait", "wait"]
    for slot, held in zip(table.crew.row[1:], hidden, strict=True):
        slot.suspects, slot.unseen = (table.card(held),), 0
    table.hold("left", "wait", "right")
    assert choice(table).card.id == wanted


def test_it_steers_for_the_card_that_comes_next():
    table = scenario(map=TO_THE_RIGHT, health=[SHOWN])
    table.execute("do: {turn: any}", "forward")
    assert choice(table).heading == 90


def test_it_steers_for_the_rest_of_the_same_card():
    table = scenario(map=". . . . .\n. ^ . . .\n. * . . .", health=[SHOWN])
    table.execute("do: [{turn: any}, {move: -1}]")
    assert choice(table).heading == 0


def test_it_takes_the_branch_and_the_wildcard_that_collect():
    table = scenario(map=AHEAD, health=[SHOWN])
    table.execute("do: {choose: [{turn: left}, {move: 1}, {damage: 1}]}")
    assert choice(table) == table.options[1]
    table = scenario(map=AHEAD, health=[SHOWN])
    table.execute("wildcard")
    assert choice(table).card.id == "forward"


def test_it_shortens_the_row_to_drop_a_crash():
    table = scenario(map=AT_THE_WALL, health=[SHOWN])
    table.execute("speedup", "wait", "wait", "wait", "forward")
    assert choice(table) == ChangeTokens(-1)


def test_it_edits_the_row_to_avoid_a_crash():
    table = scenario(map=AT_THE_WALL, health=[SHOWN])
    table.execute("do: {cancel: any}", "wait", "forward")
    assert choice(table) == MarkSlot("cancel", 2)
    table = scenario(map=AT_THE_WALL, health=[SHOWN])
    table.execute("do: {swap: neighbours}", "forward", "left")
    assert choice(table) == SwapSlots(1, 2)


def test_it_rotates_track_to_make_a_way():
    track = {"-": "exits: [east, west]", "*": "role: collectible, exits: [north, south]"}
    table = scenario("trains", ". . * . .\n. . - . .\n. . ^ . .", legend=track, health=[SHOWN])
    table.execute("track-crew", "full-steam")
    assert choice(table) == RotateTile(7, 90)


@pytest.mark.parametrize(("held", "uses"), [("forward", True), ("wait", False)])
def test_it_keeps_a_public_action_until_it_is_needed(held, uses):
    options = {"with_": ["actions-public"], "actions": ["do: {cancel: any}"], "health": [SHOWN]}
    table = scenario(map=AT_THE_WALL, **options)
    for played in (held, *["wait"] * 4):
        while table.asked[0] == "action":
            assert choice(table) == Decline()
            table.choose(Decline())
        table.put(played)
    assert (choice(table) != Decline()) == uses


@pytest.mark.parametrize(("squares", "wanted"), [("good", "forward"), ("bad", "wait")])
def test_it_minds_gps_squares(squares, wanted):
    gps = [f"{squares}: ahead, bonus: {{draw: 1}}, penalty: {{damage: 1}}"]
    far = ". . * . .\n. . . . .\n. . . . .\n. . ^ . ."
    hand = ["wait", "forward", "wait"]
    assert last_turn(far, *["wait"] * 4, hand=hand, gps=gps, health=[SHOWN]) == wanted


def test_it_moves_when_a_handicap_punishes_standing_still():
    behind = ". . . . .\n. . ^ . .\n. . * . ."
    rust = f"{SHOWN}, if: {{count: moves, at_most: 0}}, do: {{damage: 1}}"
    hand = ["wait", "forward", "wait"]
    assert last_turn(behind, *["wait"] * 4, hand=hand, health=[SHOWN]) == "wait"
    assert last_turn(behind, *["wait"] * 4, hand=hand, health=[rust]) == "forward"


@pytest.mark.parametrize(("rule", "wanted"), [("{shield: 1}", 0), ("{face_up: all}", 1)])
def test_it_takes_a_costly_short_cut_only_behind_a_shield(rule, wanted):
    table = scenario(map=FAR_AHEAD, health=[f"while: [{rule}, {{skip: even}}]"])
    table.execute("do: {choose: [[{damage: 1}, {move: 1}], []]}")
    assert number(table) == wanted


@pytest.mark.parametrize(("map", "wanted"), [(ROCK_TO_THE_WEST, 90), (ROCK_TO_THE_EAST, 270)])
def test_it_keeps_away_from_where_a_stray_card_would_crash(map, wanted):
    table = scenario(map=map, health=[SHOWN])
    for _ in range(4):
        table.put("wait")
    table.put("do: {choose: [{turn: left}, {turn: right}]}")
    table.choose(choice(table))
    assert table.heading == wanted


def test_it_takes_a_good_offer_and_leaves_a_useless_one():
    assert number(scenario(map=AHEAD, time=["pay: {time: -1}, do: {move: 1}"])) == TAKE
    assert number(scenario(map=AHEAD, time=["pay: {time: -3}, do: {repair: 1}"])) == LEAVE


def test_it_puts_off_an_event_that_would_crash_now():
    assert number(scenario(map=AT_THE_WALL, time=["do: {move: 1}"])) == AFTER
    assert number(scenario(map=AHEAD, time=["do: {move: 1}"])) == BEFORE


@pytest.mark.parametrize(("left", "wanted"), [(19, "time"), (4, "health")])
def test_it_pays_with_time_only_while_it_has_time_to_spare(left, wanted):
    table = scenario(map=AT_THE_WALL, with_=["time"])
    del table.crew.time.cards[left:]
    table.execute("forward")
    assert choice(table) == Suffer(wanted, "edge")


@pytest.mark.parametrize(("rival_health", "rams"), [(5, False), (1, True)])
def test_it_avoids_a_collision_unless_that_wins(rival_health, rams):
    table = scenario(map=". . * . .\n. . . . .\n. . . . .\n. . ^ . .", players=6, health=[SHOWN])
    rival = table.state.crews[1]
    rival.pose, rival.damage = rival.pose._replace(cell=12), 5 - rival_health
    for _ in range(8):
        table.put("wait")
    table.hold("wait", "forward", "wait")
    assert (choice(table).card.id == "forward") == rams


def test_it_plays_on_when_there_are_too_many_poses_to_survey(monkeypatch):
    monkeypatch.setattr("generator.bots.distances._MOST_WAYS", 50)
    table = scenario("sails", AHEAD, gauges={"wind": 3, "wind-strength": 3})
    assert choice(table) in table.options


def test_it_follows_a_very_long_card_only_so_far():
    endless = card("do: [" + ", ".join(["{move: 20, toward: any}"] * 20) + "]")
    table, memory = scenario(map=AHEAD), Memory()
    table.hold(endless, "forward")
    asked = table.decision
    bot = make_bot("careful", Chance("test"), memory)
    assert bot.choose(table.view(asked.seat), asked) in asked.options
    assert memory.size < 20_000


@pytest.mark.parametrize(
    ("held", "wanted"), [(("right", "forward"), "forward"), (("right", "right"), "wait")]
)
def test_it_takes_it_that_the_player_before_chose_the_better_card(held, wanted):
    """They went forward or turned right, and a step after the turn would hit the rock."""
    table = scenario(map=FAR_AHEAD.replace("^ .", "^ #"), health=["while: {row_length: 2}"])
    table.put(held[1])
    slot = table.crew.row[0]
    slot.suspects, slot.unseen = tuple(map(table.card, held)), 0
    hold_only(table, "forward", "wait")
    assert choice(table).card.id == wanted


def hold_only(table, *cards):
    table.hands[table.decision.seat][:] = [table.card("wait")] * len(cards)
    table.hold(*cards)


def test_it_counts_a_card_in_only_one_of_a_players_slots():
    """Of a step and a turn, the step came first. So the turn is second, and faces the rock."""
    rock_after_a_step = FAR_AHEAD.replace(". . . . .\n    . . ^", ". . . # .\n    . . ^")
    table = scenario(map=rock_after_a_step, health=["while: {row_length: 3}"])
    table.put("forward")
    table.put("right")
    for slot in table.crew.row[:2]:
        slot.player, slot.unseen = table.crew.row[0].player, 0
        slot.suspects = table.card("forward"), table.card("right")
    hold_only(table, "forward", "wait")
    assert choice(table).card.id == "wait"


@pytest.mark.parametrize(("map", "slot"), [(FAR_AHEAD, 0), (AT_THE_WALL, 1)])
def test_it_leaves_the_first_slot_to_others_only_if_it_would_crash_there(map, slot):
    table = scenario(map=map, health=[SHOWN])
    hold_only(table, "forward", "forward")
    assert choice(table).slot == slot
