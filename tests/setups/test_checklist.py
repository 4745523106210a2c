"""The checklist lays the table out as the top handicaps have it."""

from dataclasses import replace

import pytest

from generator.documents.setups.checklist import checklist
from generator.documents.setups.setup import deal_setup
from generator.model.options import choose_options
from tests.support.scenario import built_in


def steps(*tops, with_=()):
    """With these health cards on top, one for each team."""
    game = built_in("spaceships")
    cards = {card.id: card for card in game.deck("health")}
    setup = deal_setup(game, choose_options(game, 2 + 2 * len(tops), with_), "a")
    health = tuple((cards[top], cards["overloaded"]) for top in tops)
    return dict(checklist(replace(setup, table=replace(setup.table, health=health))))


@pytest.mark.parametrize(
    ("tops", "row"),
    [
        (["autopilot"], "1 to 5 in a row."),
        (["overloaded"], "1 to 6 in a row (5 without Overloaded)."),
        (["short-fuse"], "1 to 4 in a row (5 without Short Fuse)."),
        (["autopilot", "fogged-up"], "1 to 5 in a row for each team."),
        (
            ["autopilot", "overloaded"],
            "1 to 5 in a row for team A, and 1 to 6 in a row (5 without Overloaded) for team B.",
        ),
    ],
)
def test_each_row_is_as_long_as_its_top_handicap_makes_it(tops, row):
    assert steps(*tops)["Row"] == f"Lay instruction tokens {row}"


def test_a_hand_limit_leaves_the_first_hand_alone_and_the_checklist_says_so():
    told = steps("autopilot", "cramped-cabin")["Draw pile"]
    assert told.endswith("Everyone draws 3, whatever the hand limit.")


def test_either_teams_handicap_hides_the_draw_pile():
    assert "face up" in steps("autopilot")["Draw pile"]
    assert "face down" in steps("autopilot", "fogged-up")["Draw pile"]


@pytest.mark.parametrize("top", ["overloaded", "cramped-cabin", "fogged-up"])
def test_a_hidden_handicap_changes_nothing(top):
    assert steps(top, with_=["hidden-health"]) == steps("autopilot", with_=["hidden-health"])
