import pytest

from tests.support.scenario import BEFORE, TAKE, scenario

MAP = ".\n.\n. . ^ *"


def sea(map=MAP, **more):
    legend = {"C": ("current", 90)}
    return scenario("sails", map, legend=legend, modules=["extras"], **more)


def using(action, map=MAP):
    table = sea(map, actions=[action])
    table.choose(1)
    return table


@pytest.mark.parametrize(
    ("action", "gauge"), [("whistle-for-wind", "wind"), ("trim-the-sails", "wind-strength")]
)
def test_an_action_sets_the_wind(action, gauge):
    table = using(action)
    assert len(table.options) == 4
    table.choose(3)
    assert table.gauge(gauge) == 3


@pytest.mark.parametrize(("action", "row"), [("full-sail", 0), ("tack", 3)])
def test_an_action_moves_the_ship_by_the_wind(action, row):
    table = using(action)
    assert (table.position, table.damage) == ((row, 2), 0)


def test_a_boat_takes_the_harbor_next_to_the_ship():
    assert using("send-a-boat").collected == 1


def test_dropping_anchor_ends_the_round():
    table = sea()
    table.execute(
        "sail", next(it for it in table.state.game.deck("action") if it.id == "drop-anchor"), "sail"
    )
    assert table.position == (1, 2)


@pytest.mark.parametrize("map", ["^", "#\n^"])
def test_fenders_save_the_ship_from_the_edge_and_from_land(map):
    table = using("fenders", map)
    table.execute("sail")
    assert (table.round, table.damage) == (2, 0)


@pytest.mark.parametrize(
    ("offer", "gauge"), [("wait-for-the-wind", "wind"), ("reef-the-sails", "wind-strength")]
)
def test_one_time_card_buys_a_wind(offer, gauge):
    table = sea(time=[offer])
    table.choose(TAKE)
    table.choose(3)
    assert (table.gauge(gauge), len(table.crew.time.cards)) == (3, 18)


def test_the_pilot_takes_a_harbor_for_four_time_cards():
    table = sea(time=["harbor-pilot"])
    table.choose(TAKE)
    assert (table.collected, len(table.crew.time.cards)) == (1, 15)


def test_heaving_to_gives_up_the_wind_for_an_open_row():
    table = sea(time=["heave-to"])
    table.choose(TAKE)
    table.put("sail")
    assert (table.gauge("wind-strength"), table.crew.row[0].face_up) == (0, True)


def test_slack_water_stills_a_current():
    table = sea("C\n^", time=["slack-water"])
    table.execute("sail")
    assert table.position == (0, 0)


def test_a_trade_wind_cannot_be_turned():
    table = sea(time=["trade-wind"])
    table.execute("wind-shift")
    assert (table.round, table.gauge("wind")) == (2, 0)


@pytest.mark.parametrize(("card", "damage"), [("sail", 0), ("wait", 1)])
def test_the_shipyard_repairs_after_a_round_with_a_harbor(card, damage):
    table = sea("*\n^", time=["shipyard"])
    table.crew.damage = 1
    table.execute(card)
    assert table.damage == damage


def test_the_events_change_the_wind_or_move_the_ship():
    def after(event, seed="1"):
        table = sea(time=[event], seed=seed)
        table.choose(BEFORE)
        return table

    assert after("lull").gauge("wind-strength") == 0
    assert after("spring-tide").position == (1, 2)
    assert len({after("compass-spin", seed).gauge("wind") for seed in "12345"}) > 1
