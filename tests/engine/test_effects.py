"""A scenario for each word of `do` and of `if`."""

import pytest

from generator.engine.choices import MarkSlot, PlayExtra, ReplaceCard, RotateTile, SwapSlots
from tests.support.scenario import card, scenario

GPS = "good: ahead, bad: right, bonus: {shift: fuel}, penalty: {damage: 1}"


def turned_up(table):
    return [
        event.card.id
        for event in table.events("turn-up")
        if event.card.id in ("left", "right", "forward")
    ]


@pytest.mark.parametrize(
    ("move", "position"),
    [
        ("move: 2", (0, 2)),
        ("move: -1", (3, 2)),
        ("move: fuel", (1, 2)),
        ("move: 1, toward: left", (2, 1)),
        ("move: -2, toward: right", (2, 0)),
    ],
)
def test_move(move, position):
    table = scenario()
    table.execute(f"do: {{{move}}}")
    assert (table.position, table.heading) == (position, 0)


@pytest.mark.parametrize(("turn", "heading"), [("left", 270), ("around", 180), ("90", 90)])
def test_turn(turn, heading):
    table = scenario()
    table.execute(f"do: {{turn: {turn}}}")
    assert table.heading == heading


@pytest.mark.parametrize(("by", "fuel"), [(1, 2), (5, 3), (-4, 0)])
def test_shift_stops_at_the_ends_of_a_scale(by, fuel):
    table = scenario()
    table.execute(f"do: {{shift: fuel, by: {by}}}")
    assert (table.gauge("fuel"), table.damage) == (fuel, 0)


def test_set():
    table = scenario()
    table.execute("do: {set: fuel, to: 3}")
    assert table.gauge("fuel") == 3


def test_warp_jumps_to_the_twin_which_does_not_send_the_vehicle_back():
    table = scenario(map="> w .\n. . . w", legend={"w": "do: {warp: twin}"})
    table.execute("forward")
    assert table.position == (1, 3)
    table.execute("do: {warp: start}")
    assert table.position == (0, 0)


def test_a_tiles_push_sets_off_no_other_tile():
    push = "heading: east, do: {move: 1, toward: arrow}"
    table = scenario(map="> e w", legend={"e": push, "w": (push, 180)})
    table.execute("forward")
    assert table.position == (0, 2)


@pytest.mark.parametrize(
    ("where", "cells"), [("ahead", {7}), ("near", {7, 11}), ("any", {0, 7, 11})]
)
def test_rotate(where, cells):
    legend = {".": "name: bare", "r": "exits: [north, south]"}
    table = scenario(map="r . .\n. . r\n. r ^", legend=legend)
    table.execute(f"do: {{rotate: {where}}}")
    assert {option.cell for option in table.options[1:]} == cells
    table.choose(RotateTile(7, 90))
    assert table.ground(1, 2).exits == (90, 270)


@pytest.mark.parametrize(("to", "pose"), [("instruction", ((1, 2), 90)), ("round", ((2, 2), 0))])
def test_rewind(to, pose):
    table = scenario()
    table.execute("forward", "right", "do: [{move: 1}, {damage: 1}]", f"do: {{rewind: {to}}}")
    assert ((table.position, table.heading), table.damage) == (pose, 1)


def test_damage_and_repair():
    table = scenario()
    table.execute("do: {damage: 3}", "do: {repair: 2}")
    assert table.damage == 1


def test_discuss_on_an_action_leaves_the_pile_face_up():
    table = scenario(with_=["actions-mixed"], actions=["do: discuss"])
    assert table.view(0).pile_top


def test_wildcard_passes_on_being_inverted():
    table = scenario()
    table.execute("do: {invert: next}", "wildcard")
    table.choose(0)
    assert table.position == (3, 2)


def test_speedup_that_removes_and_adds_cannot_go_on_for_ever():
    table, churn = scenario(), "do: [{speedup: remove}, {speedup: add}]"
    table.execute(churn)
    while table.round == 1:
        table.put(churn)
    assert len(table.events("play")) == 5 + 8


def test_swap():
    table = scenario()
    table.execute("do: {swap: any}", "forward", "wait", "right")
    assert len(table.options) == 6
    table.choose(SwapSlots(1, 3))
    assert table.position == (2, 3)
    table.execute("do: {swap: neighbours}")
    assert table.options == (SwapSlots(1, 2), SwapSlots(2, 3), SwapSlots(3, 4))


@pytest.mark.parametrize(
    ("how", "order"),
    [
        ("reverse", ["forward", "right", "left"]),
        ("first-to-last", ["right", "forward", "left"]),
        ("last-to-first", ["forward", "left", "right"]),
    ],
)
def test_reorder(how, order):
    table = scenario()
    table.execute("wait", f"do: {{reorder: {how}}}", "left", "right", "forward")
    assert turned_up(table) == order


@pytest.mark.parametrize(("target", "heading"), [("next", 90), ("last", 270)])
def test_cancel(target, heading):
    table = scenario()
    table.execute(f"do: {{cancel: {target}}}", "left", "wait", "wait", "right")
    assert table.heading == heading


def test_double():
    table = scenario()
    table.execute("do: {double: any}", "wait", "forward")
    table.choose(MarkSlot("double", 2))
    assert table.position == (0, 2)


def test_invert():
    table = scenario()
    effects = "[{move: fuel}, {move: 1}, {turn: left}, {if: {slot: all}, then: {shift: fuel}}]"
    table.execute("do: {invert: next}", f"do: {effects}")
    assert (table.position, table.heading, table.gauge("fuel")) == ((4, 2), 90, 0)


def test_reveal():
    table = scenario()
    table.execute("do: [{reveal: 2}, {turn: any}]", "left", "right")
    table.choose(MarkSlot("reveal", 2))
    table.choose(MarkSlot("reveal", 4))
    assert [slot.face_up for slot in table.view(0).row] == [True, False, True, False, True]


def test_replace():
    table = scenario()
    table.hands[0][2] = table.card("do: {move: 2}")
    for held in ("do: {replace: next}", "left", "wait"):
        table.put(held)
    table.hold("wait", "do: {move: 2}")
    table.choose(0)
    table.execute()
    table.choose(ReplaceCard(1, table.card("do: {move: 2}")))
    assert (table.position, table.heading, table.hand_sizes) == ((0, 2), 0, [3, 3, 3])


@pytest.mark.parametrize(("which", "pose"), [("previous", ((1, 2), 180)), ("first", ((1, 3), 90))])
def test_repeat(which, pose):
    table = scenario()
    table.execute("forward", "right", f"do: {{repeat: {which}}}")
    assert (table.position, table.heading) == pose


def test_repeat_never_repeats_a_repeat():
    table = scenario()
    table.execute("right", *["do: {repeat: previous}"] * 2)
    assert table.heading == 270


def test_extra_from_the_pile():
    table = scenario()
    table.state.pile.cards[-6] = table.card("do: {move: 2}")
    table.execute("do: {extra: pile}")
    assert table.position == (0, 2)


def test_extra_from_the_hand():
    table = scenario()
    table.hold("wait", "do: {move: 2}")
    table.hands[0][2] = table.card("forward")
    table.put(card("when: played, do: {extra: hand}", "action"))
    table.choose(PlayExtra(table.card("forward")))
    assert (table.position, table.hand_sizes) == ((1, 2), [3, 3, 3])


def test_extra_cards_that_draw_extra_cards_run_dry():
    table, chain = scenario(), "do: {extra: pile}"
    table.state.pile.cards[:] = [table.card(chain)] * 20
    table.execute(chain)
    assert (table.round, len(table.events("extra"))) == (2, 15)


@pytest.mark.parametrize(("whose", "sizes"), [("all", [3, 3, 3]), ("own", [3, 0, 0])])
def test_show_hands(whose, sizes):
    table = scenario(with_=["discuss"])
    table.execute(f"do: {{show_hands: {whose}}}")
    assert [len(seen) for seen in table.seen()] == sizes


def test_draw():
    table = scenario()
    table.execute("do: {draw: 2}")
    assert table.hand_sizes == [5, 5, 5]


@pytest.mark.parametrize(("whose", "discards"), [("all", 5 + 9), ("own", 5 + 3)])
def test_redraw(whose, discards):
    table = scenario()
    table.execute(f"do: {{redraw: {whose}}}")
    assert (len(table.state.pile.discards), table.hand_sizes) == (discards, [3, 3, 3])


def test_time_goes_from_the_top_and_comes_back_underneath():
    table = scenario(with_=["time"])
    table.execute("do: {time: -3}", "do: {time: 2}")
    assert table.flipped("time").id == "blank-4"
    assert [held.id for held in table.crew.time.cards[2::-1]] == ["blank-19", "blank-1", "blank-2"]


@pytest.mark.parametrize(("trick", "result"), [("no-penalty", (1, 0)), ("bonus", (2, 1))])
def test_gps_tricks(trick, result):
    table = scenario(gps=[GPS])
    table.execute(f"do: {{gps: {trick}}}", "right", "forward")
    assert (table.gauge("fuel"), table.damage) == result


def test_a_gps_trick_may_come_before_the_gps_card():
    table = scenario(gps=[GPS], time=["pay: {time: -1}, do: {gps: bonus}"])
    table.choose(0)
    table.execute()
    assert table.gauge("fuel") == 2


def test_gps_redraw():
    table = scenario(gps=[f"name: one, {GPS}", f"name: two, {GPS}"])
    first = table.flipped("gps")
    table.put(card("when: played, do: {gps: redraw}", "action"))
    assert table.flipped("gps") not in (first, None)
    assert table.state.piles["gps"].discards == [first]


def test_next_round():
    table = scenario()
    table.execute("do: {next_round: {row_length: 3}}")
    assert len(table.crew.row) == 3
    table.execute()
    assert len(table.crew.row) == 5


def test_choose():
    table = scenario()
    table.execute("do: {choose: [{move: 1}, [{turn: left}, {move: 2}]]}")
    table.choose(1)
    assert table.position == (2, 0)


@pytest.mark.parametrize(
    ("condition", "holds", "fails"),
    [
        ("count: moves, at_least: 2", ["do: {move: 2}"], ["forward"]),
        ("count: turns, at_most: 1", ["left"], ["left", "right"]),
        ("count: damage, at_least: 1", ["do: {damage: 1}"], ["wait"]),
        ("count: collectibles, at_least: 1", ["left", "forward"], ["forward"]),
        ("gauge: fuel, at_least: 2", ["do: {shift: fuel}"], ["wait"]),
        ("slot: even", ["wait"], ["wait", "wait"]),
        ("standing: edge", ["do: {move: 2}"], ["forward"]),
        ("standing: inside", ["forward"], ["do: {move: 2}"]),
        ("standing: same-tile", ["forward", "do: {move: -1}"], ["forward"]),
        ("facing: same-way", ["left", "right"], ["left"]),
        ("facing: another-way", ["left"], ["forward"]),
        ("twins: true", ["left", "left"], ["left", "right", "left"]),
    ],
)
def test_if(condition, holds, fails):
    asking = f"do: {{if: {{{condition}}}, then: {{set: fuel, to: 3}}, else: {{set: fuel, to: 0}}}}"
    for row, fuel in [(holds, 3), (fails, 0)]:
        table = scenario(map=". . .\n. . .\n. * ^")
        table.execute(*row, asking)
        assert table.gauge("fuel") == fuel


@pytest.mark.parametrize(
    ("when", "cells"), [("round-start", [0, 3]), ("round-end", [3]), ("collect", [1, 2])]
)
def test_when_a_handicap_acts(when, cells):
    table = scenario(map="> * *", health=[f"when: {when}, do: {{shift: fuel}}"])
    table.execute("do: {move: 3}")
    assert [event.pose.cell for event in table.events("gauge")] == cells
