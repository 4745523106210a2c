import pytest

from generator.model.options import choose_options, copies
from generator.problems import OptionError
from tests.support.scenario import built_in


def choose(**asked):
    return choose_options(built_in("spaceships"), **asked)


def test_names_may_be_repeated_or_separated_by_commas():
    options = choose(with_=["gps, Time", "holes"], without=["speedup"])
    assert options.names == ["wildcard", "holes", "gps", "time"]


def test_an_option_brings_what_it_needs():
    assert "discuss" in choose(with_=["discuss-at-ends"])
    assert "actions-public" in choose(actions=6)


@pytest.mark.parametrize(
    ("asked", "message", "hint"),
    [
        ({"with_": ["hoels"]}, "no option 'hoels'", "did you mean 'holes'? The options are: teams"),
        ({"with_": ["gps"], "without": ["gps"]}, "'gps' is left out", "The options are"),
        ({"with_": ["discuss-at-ends"], "without": ["discuss"]}, "'discuss'", "The options are"),
        ({"with_": ["discuss-at-ends"], "without": ["discuss"]}, "'discuss-at-ends' needs", "keep"),
        ({"actions": 5, "without": ["actions-public"]}, "--actions needs", "actions-mixed"),
        ({"with_": ["actions-public,actions-mixed"]}, "two ways", "choose one"),
        ({"health": 0}, "can't deal 0 health cards", "1 to"),
        ({"health": 30, "players": 6}, "to each team", "1 to"),
        ({"actions": 99}, "can't deal 99 action cards", "1 to"),
    ],
)
def test_a_bad_choice_is_refused_with_what_would_do(asked, message, hint):
    with pytest.raises(OptionError, match=message) as refusal:
        choose(**asked)
    assert hint in refusal.value.hint


def test_a_card_is_never_dealt_without_what_it_needs():
    game = built_in("spaceships")

    def needs(**asked):
        return {need for card in copies(game, "action", choose(**asked)) for need in card.needs}

    assert needs(with_=["actions-mixed"]) <= {"wildcard", "speedup", "actions"}
    assert needs(with_=["actions-mixed,gps,time"]) >= {"gps", "time"}
