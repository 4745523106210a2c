"""Standing rules, figures, goals and cards of new decks are checked like any card."""

import re
from pathlib import Path

import pytest

from generator.checks import check
from generator.wording.driving import gauge_rules
from tests.support.content import save_module, told, with_modules


@pytest.mark.parametrize(
    ("bad", "good", "code"),
    [
        ("always: [{when: step, do: {shift: oil}}]", "oil>gear", "unknown-gauge"),
        ("always: [{when: meet, do: {damage: 1}}]", "meet>setup", "bad-when"),
        ("goals: [{if: {near: garage}}]", "garage>home", "unknown-place"),
        ("figures: [{name: Dog, start: kennel}]", "kennel>park", "unknown-place"),
        ("figures: [{name: Park}]", "Park>Dog", "duplicate-id"),
        ("figures: [{name: Dog, while: {shield: 1}}]", "while: {shield>do: {damage", "wrong-deck"),
    ],
)
def test_a_mistake_in_module_yaml_is_found_on_its_line(tmp_path, bad, good, code):
    [problem] = check(with_modules("cars", save_module(tmp_path / "bad", bad)).game)
    assert told(problem)[:2] == (code, 3)
    assert problem.position.file.endswith("module.yaml")
    mended = save_module(tmp_path / "good", bad.replace(*good.split(">")))
    assert check(with_modules("cars", mended).game) == []


OCEAN = "decks: [{id: ocean, name: Ocean}]\n"


def problems_of(tmp_path, keys, **files):
    loaded = with_modules("sails", save_module(tmp_path / "whales", keys, **files))
    return loaded.problems + loaded.without_echoes(check(loaded.game) if loaded.game else [])


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("when: start-of-round, do: win", "did you mean 'round-start'?"),
        ("when: end of the round, do: win", "did you mean 'round-end'?"),
        ("when: revealed, do: win", "'Whales' sets a standing rule"),
        ("do: {draw: ocean}", "write {flip: ocean}"),
        ("do: {move: 1, toward: ship}", "write 'vehicle'"),
        ("do: {move: 1, toward: xyz}", " vehicle,"),
        ("if: {near: harbors}, do: win", "write 'collectible'"),
    ],
)
def test_a_mistake_in_a_rule_points_to_what_was_meant(tmp_path, rule, said):
    [problem] = problems_of(tmp_path, f"always: [{{{rule}}}]")
    assert said in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize("keys", ["always: [{%s}]", "figures: [{name: Whale, %s}]"])
def test_every_moment_that_a_hint_offers_is_accepted(tmp_path, keys):
    [problem] = problems_of(tmp_path, keys % "when: xyz, do: win")
    for when in problem.hint.removeprefix("choose from: ").split(", "):
        assert problems_of(tmp_path, keys % f"when: {when}, do: win") == []


def test_a_card_of_a_new_deck_is_offered_its_own_moments(tmp_path):
    [problem] = problems_of(tmp_path, OCEAN, ocean="[{name: Calm, when: xyz, do: win}]")
    assert "revealed" in problem.hint and "meet" not in problem.hint


def test_a_deck_that_only_flips_itself_gets_a_warning(tmp_path):
    cards = "[{name: Swell, do: {flip: ocean}}]"
    [problem] = problems_of(tmp_path, OCEAN, ocean=cards)
    assert (*told(problem)[:2], problem.severity) == ("never-acts", 3, "warning")
    rule = re.search("{.*}", problem.hint)[0]
    assert problems_of(tmp_path, f"{OCEAN}always: [{rule}]", ocean=cards) == []


def test_the_manuals_way_to_reword_one_gauge_leaves_the_others_alone(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/content.md").read_text("utf-8")
    keys = re.search(r"sentences:\n  gauge-is-scale[^`]+", manual)[0]
    keys += "gauges: [{id: photos, name: Photos, max: 3}]"
    game = with_modules("sails", save_module(tmp_path / "whales", keys)).game
    assert check(game) == []
    *_, strength, photos = gauge_rules(game)
    assert "runs from" in strength and photos == "You can hold up to 3 **photos**."
