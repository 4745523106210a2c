"""Cargo cards: in force with a curse, until they are delivered for a reward."""

import pytest

from generator.checks import check
from generator.core.selectors import cargo_tallies
from generator.engine.machine import Cause
from generator.engine.sandbox import Sandbox, with_laws
from generator.engine.triggers import Fire
from generator.faces.diagrams.storyboard import Cause as Sign
from generator.faces.diagrams.storyboard import leaves, storyboard
from generator.wording import card_text
from tests.support.content import save, save_module, with_modules
from tests.support.scenario import built_in, scenario

POST = """
    decks: [{id: parcel, name: Parcel}]
    gauges: [{id: tips, name: Tips, max: 9}]
    always: [{when: setup, do: {flip: parcel}}]
"""
PARCELS = """
    - {name: Cake, to: bakery, while: {void: Shift Up}, reward: {shift: tips, by: 2}}
    - {name: Kite, when: round-end, if: {standing: edge}, do: {shift: tips}, reward: {flip: parcel}}
"""
STREET = ". . B\n. . F\n. . ^"


@pytest.fixture(scope="module")
def post(tmp_path_factory):
    return save_module(tmp_path_factory.mktemp("cargo") / "post", POST, parcel=PARCELS)


def drive(post, parcels, map=STREET):
    legend = {"B": ("bakery", 0), "F": ("florist", 180)}
    return scenario("cars", map, legend=legend, modules=[post], decks={"parcel": parcels})


def test_the_curse_holds_until_its_own_collectible_is_taken_and_then_the_reward_is_paid_once(post):
    table = drive(post, ["cake"], ". . B\n. . *\n. . ^")
    table.execute("shift-up", "drive")
    assert (table.gauge("gear"), table.collected, table.held("parcel")) == (1, 1, ["cake"])
    table.execute("drive", "shift-up")
    assert (table.held("parcel"), table.delivered("parcel")) == ([], ["cake"])
    assert (table.gauge("gear"), table.gauge("tips")) == (2, 2)
    assert table.state.piles["parcel"].discards == []


def test_any_collectible_will_do_if_its_own_is_not_on_the_map(post):
    table = drive(post, ["cake"], ". . *\n. . ^")
    table.execute("drive")
    assert table.delivered("parcel") == ["cake"]


@pytest.mark.parametrize(("when", "delivered"), [("step", ["kite"]), ("round-end", [])])
def test_bound_for_another_tile_it_is_delivered_if_the_vehicle_is_there_then(
    tmp_path, when, delivered
):
    post = save_module(tmp_path / "post", POST, parcel=f"[{{name: Kite, to: park, when: {when}}}]")
    table = scenario("cars", "> P", legend={"P": "park"}, modules=[post])
    table.execute("drive", "drive")
    assert table.delivered("parcel") == delivered


def test_do_happens_as_it_is_turned_up_and_when_and_if_say_when_it_is_delivered(post):
    table = drive(post, ["kite", "cake"], ". . .\n. . .\n. . ^")
    assert table.gauge("tips") == 1
    table.execute("drive")
    assert table.held("parcel") == ["kite"]
    table.execute("drive")
    assert (table.held("parcel"), table.delivered("parcel")) == (["cake"], ["kite"])


def test_cargo_can_be_a_spreadsheet_and_other_decks_still_ignore_such_columns(tmp_path):
    post = save_module(tmp_path / "post", POST)
    save(post / "parcel.csv", "Name,To,Reward\nCake,bakery,repair: 1\n")
    save(post / "action.csv", "Name,Do,Reward\nHoot,reveal: 1,a biscuit\n")
    loaded = with_modules("cars", post)
    [cake] = [card for card in loaded.game.cards() if card.deck == "parcel"]
    assert (cake.to, len(cake.reward)) == ("bakery", 1)
    [ignored] = loaded.problems
    assert (ignored.code, ignored.position.file[-10:]) == ("ignored-column", "action.csv")


def test_its_diagram_shows_a_visit_and_no_count_of_what_is_left(post):
    cake = built_in("cars", post).deck("parcel")[0]
    signs = [leaf for leaf in leaves(storyboard(cake.program)) if isinstance(leaf, Sign)]
    assert signs == [Sign("collect")]


def test_a_goal_can_count_deliveries(tmp_path):
    goal = POST + "    goals: [{if: {delivered: parcel}, alone: true}]"
    table = drive(save_module(tmp_path / "post", goal, parcel=PARCELS), ["cake"], ". *\n. ^")
    table.execute("drive")
    assert table.outcome == (0, "goal")


def test_a_look_ahead_delivers_a_card_only_once(post):
    table = drive(post, ["cake"], ". ^")
    registers, tallies = table.state.registers, cargo_tallies("parcel", "cake")
    world = table.crew.world | with_laws(registers, table.crew.laws) | table.view(0).posted(tallies)
    sandbox = Sandbox(registers, table.state.board, world)
    (ending,) = sandbox.endings([(Cause(0), Fire("collect"))] * 2)
    assert [registers.named(tally).of(ending.world) for tally in tallies] == [0, 0, 1]
    assert registers.gauges["tips"].of(ending.world) == 2


def test_its_text_has_a_line_for_the_curse_the_delivery_and_the_reward(post):
    game = built_in("cars", post)
    assert check(game) == []
    assert card_text(game, game.deck("parcel")[0]).splitlines() == [
        "**Aboard:** **Shift Up** cards **do nothing**.",
        "**Deliver** by taking **Bakery**.",
        "**Reward:** **Raise the tips** by 2.",
    ]


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("to: moon", "unknown-place"),
        ("to: park", "bad-when"),
        ("to: bakery, when: step", "bad-when"),
        ("reward: {repair: 1}, when: revealed", "bad-when"),
        ("reward: {shift: oil}", "unknown-gauge"),
    ],
)
def test_mistakes_are_named(tmp_path, keys, code):
    module = save_module(tmp_path / "post", POST, parcel=f"- {{name: Cake, {keys}}}")
    assert [problem.code for problem in check(with_modules("cars", module).game)] == [code]
