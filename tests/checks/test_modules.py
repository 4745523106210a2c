"""Standing rules, figures, goals and cards of new decks are checked like any card."""

import pytest

from generator.checks import check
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
