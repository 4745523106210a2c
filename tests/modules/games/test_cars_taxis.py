import pytest

from tests.support.scenario import built_in, scenario

LEGEND = {"S": "station", "H": "hotel", "C": "cinema"}
PASSENGERS = built_in("cars", "taxis").deck("passenger")
HARMLESS = ["grandma", "film-star", "pastry-chef", "racing-driver"]


def taxi(*passengers, map=">", gear=1):
    decks, gauges = {"passenger": passengers}, {"gear": gear}
    return scenario("cars", map, legend=LEGEND, modules=["taxis"], decks=decks, gauges=gauges)


def arriving(id):
    """With 3 damage, after one step onto the passenger's stop."""
    stop = next(card.to for card in PASSENGERS if card.id == id)
    table = taxi("grandma" if stop != "cinema" else "pastry-chef", id, map=f"> {stop[0].upper()}")
    table.crew.damage = 3
    table.execute("pick-up", "drive")
    return table


def test_you_start_with_one_passenger_and_pick_up_others_until_three_are_aboard():
    table = taxi(*HARMLESS)
    assert table.held("passenger") == HARMLESS[:1]
    table.execute("pick-up", "pick-up", "pick-up")
    assert table.held("passenger") == HARMLESS[:3]


@pytest.mark.parametrize(("gear", "out"), [(1, HARMLESS[:2]), (2, [])])
def test_all_whose_stop_it_is_get_out_where_an_instruction_ends(gear, out):
    table = taxi(*HARMLESS, map="> C", gear=gear)
    table.execute("pick-up", "pick-up", "drive")
    assert table.delivered("passenger") == out


@pytest.mark.parametrize(("pick_ups", "won"), [(1, False), (2, True)])
def test_you_need_three_deliveries_as_well_as_the_shops(pick_ups, won):
    table = taxi("commuter", "cellist", "racing-driver", map="> * * * *\n. . . . *\n. . . . S")
    table.execute(*["drive"] * 4, "turn-right")
    table.execute(*["pick-up"] * pick_ups, "drive", "drive")
    while table.decision and table.decision.question != "play":
        table.choose(0)
    assert (table.collected, bool(table.outcome)) == (5, won)


@pytest.mark.parametrize(("card", "damage"), [("wait", 1), ("drive", 0)])
def test_the_commuter_hates_a_round_without_a_move(card, damage):
    table = taxi("commuter")
    table.execute(card)
    assert table.damage == damage


def test_the_cello_takes_the_room_of_a_card():
    table = taxi("cellist")
    table.execute()
    assert table.hand_sizes == [2, 2, 2]


def test_the_dog_plays_the_first_card():
    assert {option.card for option in taxi("dog-walker").options} == {None}


@pytest.mark.parametrize(
    ("id", "card", "gear"), [("racing-driver", "shift-up", 3), ("grandma", "floor-it", 1)]
)
def test_a_passenger_has_views_on_speed(id, card, gear):
    table = taxi(id)
    table.execute(card)
    assert table.gauge("gear") == gear


@pytest.mark.parametrize(
    ("id", "card", "slots"),
    [
        ("tourist", "drive", [2, 3, 4, 5]),
        ("instructor", "turn-left", [2, 3, 4]),
        ("little-brother", "shift-up", [2, 4]),
    ],
)
def test_a_passenger_keeps_cards_out_of_some_slots(id, card, slots):
    assert taxi(id).open_slots(card) == slots


def test_a_bump_costs_double_with_the_pastry_chef():
    table = taxi("pastry-chef", map="^")
    table.execute("drive")
    assert table.damage == 2


def test_the_night_nurse_sleeps_through_the_last_slot():
    table = taxi("night-nurse")
    table.execute(*["wait"] * 3, "drive", "drive")
    assert table.position == (0, 1)


def test_the_film_star_hides_the_draw_pile():
    assert taxi("grandma").view(0).pile_top
    assert not taxi("film-star").view(0).pile_top


def test_the_magician_swaps_left_and_right():
    table = taxi("magician")
    table.execute("turn-left")
    assert table.heading == 180


@pytest.mark.parametrize(
    ("id", "repaired", "choices"),
    [
        *((id, 2, 0) for id in ("commuter", "cellist", "dog-walker", "pastry-chef", "night-nurse")),
        *((id, 1, 0) for id in ("grandma", "film-star", "little-brother")),
        ("racing-driver", 1, 5),
        ("tourist", 1, 4),
        ("magician", 1, 4),
        ("instructor", 0, 5),
    ],
)
def test_each_passenger_pays_a_reward(id, repaired, choices):
    table = arriving(id)
    assert (table.delivered("passenger"), table.damage) == ([id], 3 - repaired)
    assert (len(table.options) if table.round == 1 else 0) == choices
