import re
from pathlib import Path

import pytest

import generator
from tests.support.cli import run

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")


def test_the_manuals_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {})
    assert "careful bots win" in capsys.readouterr().out


def test_the_manual_lists_exactly_the_public_names():
    assert sorted(re.findall(r"^\| `(\w+)", PAGE, re.MULTILINE)) == sorted(generator.__all__)
    assert all(callable(getattr(generator, name)) for name in generator.__all__)
    assert not hasattr(generator, "open_game")


def test_functions_give_what_the_commands_give(tmp_path):
    flags = ["cars", "--seed", 7, "--with", "gps,holes", "--json", "--out", tmp_path]
    options = {"seed": 7, "with_": "gps,holes"}
    assert [generator.deal_table("cars", **options)] == run("setup", *flags).json["setups"]
    played = run("playtest", *flags, "--games", 4, "--jobs", 1).json
    assert generator.run_playtest("cars", games=4, **options) == played
    assert generator.list_cards("cars") == run("list", "cars", "--json").json["cards"]


def test_bad_content_is_a_result_of_validate_and_an_error_of_the_rest(tmp_path):
    deck = tmp_path / "vehicle.yaml"
    deck.write_text("- name: Nitro\n  cuont: 2\n")
    (problem,) = generator.validate(deck)
    assert (problem.code, problem.position.line) == ("unknown-key", 2)
    with pytest.raises(generator.ContentError) as raised:
        generator.build("cars", tmp_path / "out", add=deck)
    assert [problem.code for problem in raised.value.problems] == ["unknown-key"]
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        ("build", {"ink": "lo"}),
        ("build", {"backs": "both"}),
        ("build", {"paper": "a44"}),
        ("run_playtest", {"bot": "clever"}),
        ("run_playtest", {"jobs": 0}),
        ("deal_table", {"players": 1}),
        ("deal_table", {"difficulty": "brutal"}),
    ],
)
def test_a_bad_argument_is_an_option_error(function, arguments):
    with pytest.raises(generator.OptionError):
        getattr(generator, function)("cars", **arguments)


def test_a_misspelt_keyword_is_not_ignored():
    with pytest.raises(TypeError, match="player"):
        generator.deal_table("cars", player=3)
