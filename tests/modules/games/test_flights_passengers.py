import pytest

from tests.support.scenario import built_in, scenario

GAME = built_in("flights", "passengers")
BOUND = {card.id: card.to for card in GAME.deck("passenger")}
HEIGHTS = {tile.id: tile.height for tile in GAME.tiles}
AIRPORTS = {"L": "lake", "T": "town", "F": "forest", "M": "mesa", "S": "summit"}
LEGEND = {sign: f"airport-{name}" for sign, name in AIRPORTS.items()}


def flight(*aboard, map=".\n.\n. . ^", altitude=2, legend=LEGEND):
    gauges, decks = {"altitude": altitude}, {"passenger": aboard} if aboard else {}
    return scenario(
        "flights", map, legend=legend, modules=["passengers"], gauges=gauges, decks=decks
    )


def setting_down(passenger, damage=0):
    """It takes one Fly, and leaves the plane in the middle."""
    airport = BOUND[passenger]
    map = ".\n.\n. . A\n. . ^"
    table = flight(passenger, map=map, altitude=HEIGHTS[airport], legend={"A": airport})
    table.crew.damage = damage
    table.put("fly", slot=5 if passenger in ("mechanic", "professor") else 1)
    table.execute("wait")
    return table


def test_three_passengers_board():
    assert len(set(flight().held("passenger"))) == 3


def test_an_airport_takes_all_who_are_bound_for_it_and_nobody_else():
    table = flight("baby", "chef", "diva", map="F . T\n^")
    table.execute("fly")
    assert (table.held("passenger"), table.delivered("passenger")) == (["diva"], ["baby", "chef"])


def test_a_curse_ends_with_the_delivery():
    table = setting_down("chef")
    assert table.open_slots("bank-left") == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("passenger", "card", "slots"),
    [
        ("mechanic", "fly", [2, 3, 4, 5]),
        ("professor", "fly", [1, 5]),
        ("chef", "bank-left", [2, 3, 4]),
    ],
)
def test_some_passengers_bar_slots(passenger, card, slots):
    assert flight(passenger).open_slots(card) == slots


def test_the_mechanic_allows_no_repairs():
    table = flight("mechanic")
    table.crew.damage = 1
    table.execute("do: {repair: 1}")
    assert table.damage == 1


@pytest.mark.parametrize(
    ("passenger", "card", "heading"),
    [("diva", "bank-right", 270), ("diva", "bank-left", 270), ("astronomer", "bank-left", 90)],
)
def test_some_passengers_change_turns(passenger, card, heading):
    table = flight(passenger)
    table.execute(card)
    assert table.heading == heading


@pytest.mark.parametrize(
    ("passenger", "before", "after"),
    [("nervous-flyer", 4, 3), ("nervous-flyer", 3, 3), ("climber", 1, 2), ("climber", 2, 2)],
)
def test_some_passengers_change_the_altitude(passenger, before, after):
    table = flight(passenger, altitude=before)
    table.execute()
    assert table.gauge("altitude") == after


@pytest.mark.parametrize(("tiles", "heading"), [(2, 0), (3, 180)])
def test_the_tourist_wants_another_look_after_a_fast_round(tiles, heading):
    table = flight("tourist")
    table.execute(*["fly"] * tiles)
    assert table.heading == heading


def test_the_banker_makes_the_start_player_move():
    table = flight("banker")
    table.hold("fly", "bank-left", "trim")
    assert {option.card.id for option in table.options} == {"fly"}


def test_the_baby_takes_a_hand():
    table = flight("baby")
    table.execute()
    assert table.hand_sizes == [2, 2, 2]


def test_the_stunt_pilot_does_each_stunt_twice():
    table = flight("stunt-pilot")
    table.execute("stunt")
    assert table.position == (0, 2)


def test_the_sleepwalker_misses_the_last_slot():
    table = flight("sleepwalker")
    table.execute(*["wait"] * 4, "fly")
    assert (table.round, table.position) == (2, (2, 2))


@pytest.mark.parametrize(
    ("passenger", "left"), [("mechanic", 1), ("nervous-flyer", 2), ("chef", 2)]
)
def test_some_rewards_repair(passenger, left):
    assert setting_down(passenger, damage=3).damage == left


@pytest.mark.parametrize(
    ("passenger", "choices"), [("diva", 4), ("tourist", 4), ("climber", 5), ("astronomer", 12)]
)
def test_some_rewards_are_a_choice_of_heading_step_altitude_or_tile(passenger, choices):
    table = setting_down(passenger)
    assert table.decision.question != "play"
    assert len(table.options) == choices


def test_the_professor_shows_all_hands_and_deals_a_card():
    table = setting_down("professor")
    assert table.hand_sizes == [4, 4, 4]
    assert all(table.seen()[1:])


def test_the_banker_pays_with_a_larger_hand():
    table = setting_down("banker")
    table.execute()
    assert table.hand_sizes == [4, 4, 4]


def test_the_baby_leaves_an_open_row():
    table = setting_down("baby")
    table.put("fly")
    assert table.crew.row[0].face_up


def test_the_stunt_pilot_leaves_a_round_without_damage():
    table = setting_down("stunt-pilot")
    table.execute("fly", "fly", "fly")
    assert (table.position, table.damage) == ((4, 2), 0)


def test_the_sleepwalker_leaves_open_hands():
    assert [len(hand) for hand in setting_down("sleepwalker").seen()[1:]] == [3, 3]
