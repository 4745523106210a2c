import pytest

from generator.engine.choices import SwapTiles
from tests.support.scenario import scenario

LEGEND = {"P": "palm-isle", "I": "island", "O": "whirlpool", "C": "current"}
PLAIN = ".\n*\n^"
HURT = "do: {damage: 3}"


def hunt(*loot, map=PLAIN, **more):
    decks = {"loot": loot}
    return scenario("sails", map, legend=LEGEND, modules=["treasures"], decks=decks, **more)


def earned(table):
    return [held.card.id for held in table.crew.delivered]


def test_three_cards_are_turned_up_and_no_more():
    table = hunt("gold-chest", "black-pearl", "lost-crown", "spyglass", map=". P\nI *\n. ^")
    table.execute("sail")
    assert earned(table) == ["gold-chest", "black-pearl", "lost-crown"]
    assert table.crew.held == ()


@pytest.mark.parametrize(
    ("loot", "fitting", "unfitting"),
    [
        ("gold-chest", {"map": "P\n*\n^"}, {"map": ". P\n*\n^"}),
        ("black-pearl", {"map": "I\n*\n^"}, {"map": "P\n*\n^"}),
        ("lost-crown", {"map": ".\n. *\n. ^"}, {}),
        ("brass-bell", {"gauges": {"wind-strength": 2}}, {}),
        ("old-compass", {}, {"heading": 90}),
        ("golden-wheel", {"map": ". P\n*\n^"}, {"map": ". . P\n*\n^"}),
        ("spyglass", {"map": ". O\n*\n^"}, {"map": ". . O\n*\n^"}),
        ("jade-turtle", {"map": "^\n*", "gauges": {"wind": 2}}, {}),
        ("sea-chart", {"map": "C\n*\n^"}, {"map": ". C\n*\n^"}),
    ],
)
def test_a_harbor_earns_the_loot_that_it_fits(loot, fitting, unfitting):
    for keys, expected in (fitting, [loot]), (unfitting, []):
        table = hunt(loot, **keys)
        table.execute("sail")
        assert (table.collected, earned(table)) == (1, expected)


@pytest.mark.parametrize("helms", [0, 1])
def test_the_singing_shell_wants_a_helm_earlier_in_the_row(helms):
    table = hunt("singing-shell")
    table.execute(*["helm"] * helms, "sail")
    if helms:
        table.steer(heading=0)
    assert [event.detail for event in table.events("show")] == ["discuss"] * helms


def test_a_reward_is_earned_once():
    table = hunt("lost-crown", map=".\n. *\n. *\n. ^")
    table.execute(HURT, "sail", "sail")
    assert (table.collected, table.damage) == (2, 2)


def test_dig_moves_an_isle_but_no_harbor():
    table = hunt(map=". *\nP ^")
    table.execute("dig")
    assert all(1 not in (swap.first, swap.second) for swap in table.options[1:])
    table.choose(SwapTiles(7, 5))
    assert table.ground(1, 2).tile.id == "palm-isle"


def test_a_palm_isle_is_land():
    table = hunt(map="P\n^")
    table.execute("sail")
    assert (table.position, table.damage) == ((1, 0), 1)


@pytest.mark.parametrize(("loot", "land"), [("gold-chest", "P"), ("black-pearl", "I")])
def test_the_richest_loot_repairs_2(loot, land):
    table = hunt(loot, map=f"{land}\n*\n^")
    table.execute(HURT, "sail")
    assert table.damage == 1


def test_the_brass_bell_repairs_and_sets_the_strength():
    table = hunt("brass-bell", gauges={"wind-strength": 2})
    table.execute(HURT, "sail")
    table.choose(0)
    assert (table.damage, table.gauge("wind-strength")) == (2, 0)


def test_the_old_compass_sets_the_wind_and_the_golden_wheel_the_heading():
    table = hunt("old-compass", "golden-wheel", map="P\n*\n^")
    table.execute("sail")
    table.choose(3)
    table.steer(heading=180)
    assert (table.gauge("wind"), table.heading) == (3, 180)


def test_the_spyglass_opens_the_next_row():
    table = hunt("spyglass", map="O\n*\n^")
    table.execute("sail")
    table.put("wait")
    assert table.crew.row[0].face_up


def test_the_jade_turtle_guards_the_next_round_only():
    table = hunt("jade-turtle", map="^\n*\n#", gauges={"wind": 2})
    for damage in 0, 0, 1:
        table.execute("sail")
        assert table.damage == damage


def test_the_sea_chart_deals_a_card_each_and_shows_the_hands():
    table = hunt("sea-chart", map="C\n*\n^")
    table.execute("sail")
    assert [it.kind for it in table.state.log if it.kind in ("draw", "show")][-2:] == [
        "draw",
        "show",
    ]
    assert all(table.seen())
