"""Words that the tests of the engine leave out, each played on a table set up by hand."""

import pytest

from tests.support.scenario import scenario
from tests.support.words import WILDLIFE

HURT = "do: {damage: 1}"


def at_sea(**more):
    return scenario("sails", ">", modules=[WILDLIFE], **more)


@pytest.mark.parametrize(("row", "damage"), [("> o .", 1), ("> . . o", 0)])
def test_entered_remembers_the_tiles_of_this_round_only(row, damage):
    table, asks = scenario(map=row, legend={"o": "name: Oasis"}), f"if: {{entered: oasis}}, {HURT}"
    table.execute("do: {move: 2}", asks)
    table.execute(asks)
    assert table.damage == damage


def test_not_turns_a_condition_round():
    table, asks = scenario(), f"if: {{not: {{facing: north}}}}, {HURT}"
    table.execute(asks, "left", asks)
    assert table.damage == 1


def test_clear_lays_a_spare_in_place_of_the_first_special_tile():
    table = scenario(map="> . # #")
    table.execute("do: {clear: line}")
    assert [table.ground(0, column).tile.blocked for column in (2, 3)] == [False, True]


def test_discard_takes_the_oldest_card_in_force():
    table = at_sea()
    table.execute("do: {flip: cargo}")
    assert len(table.held("cargo")) == 1
    table.execute("do: {discard: cargo}")
    assert table.held("cargo") == []


def test_end_round_leaves_the_waiting_cards_undone():
    table = scenario(map=">")
    table.execute("forward", "do: end_round", "forward")
    assert (table.round, table.position) == (2, (0, 1))


@pytest.mark.parametrize(("idea", "damage"), [("this_round", 2), ("from_now_on", 1)])
def test_a_rule_lasts_for_the_round_or_for_the_game(idea, damage):
    table = scenario()
    table.execute(HURT, f"do: {{{idea}: {{immune: all}}}}", HURT)
    table.execute(HURT)
    assert table.damage == damage


def test_win_and_lose_end_the_game_at_once():
    won, lost = scenario(), scenario()
    won.execute("do: win", HURT)
    lost.execute("do: lose", HURT)
    assert (won.outcome.winner, lost.outcome.winner) == (0, None)
    assert won.damage == lost.damage == 0


def test_place_puts_a_figure_on_the_map():
    table = at_sea()
    table.execute("do: {place: gull, on: ahead}")
    assert table.figures("gull") == [(0, 1)]


@pytest.mark.parametrize(("often", "column"), [("3", 3), ("fuel", 2)])
def test_times_repeats_by_a_number_or_by_a_gauge(often, column):
    table = scenario(map=">", gauges={"fuel": 2})
    table.execute(f"do: {{times: {often}, do: {{move: 1}}}}")
    assert table.position == (0, column)


def test_as_long_as_holds_only_while_its_condition_does():
    table = scenario(health=["while: {as_long_as: {facing: north}, then: {immune: all}}"])
    table.execute(HURT, "left", HURT, "right", HURT)
    assert table.damage == 1


def test_doubled_cards_do_all_twice():
    table = scenario(map=">", health=["while: {doubled: moving}"])
    table.execute("forward", "right")
    assert (table.position, table.heading) == ((0, 2), 180)


def test_ignore_silences_one_kind_of_tile():
    legend = {"a": f"name: Acid, {HURT}", "b": f"name: Bog, {HURT}"}
    table = scenario(map="> a a b", legend=legend, health=["while: {ignore: acid}"])
    table.execute("do: {move: 3}")
    assert table.damage == 1


def test_immune_spares_from_one_cause_only():
    table = scenario(map="^ #", health=["while: {immune: edge}"])
    table.execute("forward", "right", "forward")
    assert [event.detail for event in table.events("damage")] == ["blocked"]


def test_no_visits_leaves_a_collectible_where_it_is():
    table = scenario(map="> *", health=["while: no_visits"])
    table.execute("forward")
    assert (table.position, table.collected) == ((0, 1), 0)


def test_send_moves_each_figure_of_a_kind_and_not_the_vehicle():
    table = at_sea(figures={"gull": [(2, 0), (3, 1)]})
    table.execute("do: {send: gull, do: {move: 2, toward: east}}")
    assert (table.figures("gull"), table.position) == ([(2, 2), (3, 3)], (0, 0))


def test_on_map_counts_tiles():
    table = scenario(map="> * *")
    asks = f"if: {{on_map: collectible, at_least: 2}}, {HURT}"
    table.execute(asks, "forward", asks)
    assert table.damage == 1


@pytest.mark.parametrize(
    ("row", "bound", "damage"),
    [
        ("> # o", "", 1),
        ("o . >", "", 0),
        ("> . o", ", within: 2", 1),
        ("> . o", ", within: 1", 0),
    ],
)
def test_sees_looks_straight_ahead_past_what_lies_between(row, bound, damage):
    table = scenario(map=row, legend={"o": "name: Oasis"})
    table.execute(f"if: {{sees: oasis{bound}}}, {HURT}")
    assert table.damage == damage
