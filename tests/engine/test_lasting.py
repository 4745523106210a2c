"""A scenario for each word of `while`."""

import pytest

from generator.engine.choices import Play
from tests.support.scenario import TAKE, card, scenario


def under(rule, **more):
    return scenario(health=[f"while: {{{rule}}}"], **more)


def slots_turned_up(table):
    return [event.slot + 1 for event in table.events("turn-up")]


@pytest.mark.parametrize(("limit", "sizes"), [(2, [2, 3, 3]), (4, [4, 3, 3])])
def test_hand_limit(limit, sizes):
    table = under(f"hand_limit: {limit}")
    table.put("wait")
    assert table.hand_sizes == sizes


def test_late_draw():
    table = under("late_draw: true")
    for _ in range(4):
        table.put("wait")
    assert table.hand_sizes == [1, 2, 2]
    table.execute()
    assert table.hand_sizes == [3, 3, 3]


def test_hidden_pile():
    table = under("hidden_pile: true")
    assert (table.view(0).pile_top, table.seen()) == (None, ((), (), ()))


def test_open_hands():
    table = under("open_hands: true", with_=["discuss"])
    table.put("left")
    assert table.seen() == tuple(map(tuple, table.hands))
    assert table.view(1).row[0].card.id == "left"


def test_face_up():
    table = under("face_up: even")
    table.put("left")
    table.put("right")
    assert [slot.card for slot in table.view(2).row[:2]] == [None, table.card("right")]


@pytest.mark.parametrize(
    ("fill", "played", "open_slots"),
    [
        ("left-to-right", [1], [2]),
        ("right-to-left", [5], [4]),
        ("outside-in", [1], [2, 5]),
        ("adjacent", [3], [2, 4]),
        ("apart", [2, 5], [4]),
    ],
)
def test_fill(fill, played, open_slots):
    table = under(f"fill: {fill}", players=2)
    for slot in played:
        table.put("wait", slot)
    assert table.open_slots() == open_slots


def test_opening():
    table = under("opening: ends")
    assert table.open_slots() == [1, 5]
    table.put("wait", 5)
    assert table.open_slots() == [1, 2, 3, 4]


def test_forbid():
    table = under("forbid: turning, slots: odd")
    assert (table.open_slots("left"), table.open_slots("forward")) == ([2, 4], [1, 2, 3, 4, 5])


def test_must_play():
    table = under("must_play: moving, during: first-turn")
    table.hold("left", "forward", "right")
    assert {option.card.id for option in table.options} == {"forward"}
    table.choose(0)
    table.hold("left", "forward", "right")
    assert len({option.card for option in table.options}) == 3


def test_blind():
    played = set()
    for seed in "123456":
        table = under("blind: first-turn", seed=seed)
        table.hold("left", "forward", "right")
        table.choose(Play(None, 2))
        played.add(table.crew.row[2].card.id)
        assert table.options[0].card
    assert len(played) > 1


def test_autopilot_fills_the_slot_and_the_start_player_stays():
    table = under("autopilot: first", without=["wildcard", "speedup"])
    assert table.open_slots() == [2, 3, 4, 5]
    assert table.crew.row[0].player is None
    table.execute()
    assert (table.round, table.asked) == (2, ("play", 0))


def test_row_length():
    assert len(under("row_length: 7").crew.row) == 7


@pytest.mark.parametrize(("more", "length"), [(1, 6), (-1, 4), (-4, 3), (5, 8)])
def test_extra_slots(more, length):
    assert len(under(f"extra_slots: {more}").crew.row) == length


@pytest.mark.parametrize(
    ("order", "slots"), [("right-to-left", [5, 4, 3, 2, 1]), ("odd-first", [1, 3, 5, 2, 4])]
)
def test_order(order, slots):
    table = under(f"order: {order}")
    table.execute()
    assert slots_turned_up(table) == slots


def test_order_at_random():
    table = under("order: random")
    table.execute()
    assert slots_turned_up(table) != sorted(slots_turned_up(table)) == [1, 2, 3, 4, 5]


def test_skip():
    table = under("skip: 2")
    table.execute("forward", "forward")
    assert table.position == (1, 2)


def test_twice():
    table = under("twice: first")
    table.execute("forward", "right")
    assert (table.position, table.heading) == ((0, 2), 90)


def test_mirror():
    table = under("mirror: true")
    table.execute("left", "forward", "do: {turn: {from: 0, to: 90}}")
    assert table.position == (2, 3)
    assert {step.heading for step in table.options} == {0, 90}


@pytest.mark.parametrize(("who", "seat"), [("player", 2), ("next-player", 1), ("last-player", 4)])
def test_chooser(who, seat):
    table = under(f"chooser: {who}", players=5)
    table.execute("wait", "wait", "do: {turn: any}")
    assert table.asked == ("step", seat)


@pytest.mark.parametrize("event", ["step", "instruction", "collect", "damage"])
def test_the_chooser_also_chooses_for_what_a_slot_sets_off(event):
    rules = f"while: [{{chooser: next-player}}, {{when: {event}, do: {{turn: any}}}}]"
    table = scenario(map=". . .\n. . *\n. . ^", health=[rules])
    table.execute("do: [{move: 1}, {damage: 1}]")
    assert table.asked == ("step", 1)


def test_the_start_player_chooses_again_once_the_row_is_over():
    table = scenario(health=["while: [{chooser: next-player}, {when: round-end, do: {turn: any}}]"])
    table.execute("wait")
    assert table.asked == ("step", 0)


def test_the_start_player_decides_on_paying_with_time_whoever_the_chooser_is():
    table = under("chooser: next-player", with_=["time"])
    table.execute("do: {damage: 1}")
    assert table.asked == ("damage", 0)


def test_chooser_by_lot_asks_nobody():
    table = under("chooser: lot")
    table.execute(*["do: {turn: any}"] * 5)
    assert table.round == 2
    assert table.events("turn")


@pytest.mark.parametrize(("who", "seat"), [("stays", 0), ("next-player", 1)])
def test_start_player(who, seat):
    table = under(f"start_player: {who}")
    table.put("wait", 2)
    table.put("wait", 3)
    table.execute()
    assert table.asked == ("play", seat)


def test_shield_on_a_card_lasts_the_round():
    table = scenario()
    table.execute(card("while: {shield: 2}", "action"), "do: {damage: 3}")
    assert table.damage == 1
    table.execute("do: {damage: 1}")
    assert table.damage == 2


def test_shield_does_not_stop_chosen_damage():
    table = under("shield: 1", time=["pay: {damage: 1}, do: {draw: 1}"])
    table.choose(TAKE)
    assert table.damage == 1


def test_no_repairs():
    table = under("no_repairs: true")
    table.execute("do: {damage: 1}", "do: {repair: 1}")
    assert table.damage == 1
