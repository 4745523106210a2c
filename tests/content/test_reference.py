"""docs/content.md names all that the code knows and nothing else, and its examples run."""

import re
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest
import yaml

from generator.chance import Chance
from generator.checks import check
from generator.checks.keys import MOMENTS
from generator.dealing import deal
from generator.engine.play import apply, decision, start
from generator.loading import load
from generator.loading.game_file import GameFile
from generator.model.cards import Card, GpsCard, TimeCard
from generator.model.driving import Driving, Gauge
from generator.model.game import Fonts, Terms
from generator.model.options import choose_options
from generator.model.rules import Rules
from generator.model.tiles import Tile
from generator.model.words import Condition, Effect, Lasting, vocabulary
from generator.problems import errors
from tests.support.content import built_in
from tests.support.wording import worded

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "content.md").read_text(encoding="utf-8")
VOCABULARY = {
    "Effects": (Effect, "vehicle", "do: {}"),
    "Lasting rules": (Lasting, "health", "while: {}"),
    "Conditions": (Condition, "vehicle", "if: {}, do: {{repair: 1}}"),
}


def section(title, parts=False):
    """The text under a heading, with or without the headings inside it."""
    end = "## " if parts else "##+ "
    return re.search(rf"^##+ {re.escape(title)}\n(.*?)(?=^{end}|\Z)", PAGE, re.M | re.S)[1]


def rows(text):
    lines = [line for line in text.splitlines() if line.startswith("| `")]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def examples(title):
    return [(row[0].strip("`"), row[1]) for row in rows(section(title, parts=True))]


def fields(model):
    return {f.alias or name: f for name, f in model.model_fields.items() if not f.exclude}


def named_values(field):
    kinds = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
    return [value for value in kinds if isinstance(value, str)]


@pytest.mark.parametrize(
    ("title", "model"),
    {
        "game.yaml": GameFile,
        "terms": Terms,
        "driving": Driving,
        "gauges": Gauge,
        "fonts": Fonts,
        "rules": Rules,
        "Cards": Card,
        "Tiles": Tile,
        "GPS cards": GpsCard,
        "Time cards": TimeCard,
    }.items(),
)
def test_each_table_of_keys_matches_its_definition(title, model):
    keys = fields(model)
    if model is not Card and issubclass(model, Card):
        keys = {key: field for key, field in keys.items() if key not in fields(Card)}
    table = {row[0].strip("`"): " ".join(row[1:]) for row in rows(section(title))}
    assert table.keys() == keys.keys()
    for key in keys.keys() - {"when"}:
        assert all(f"`{value}`" in table[key] for value in named_values(keys[key])), key
        if type(keys[key].default) is int:
            assert table[key].endswith(f" {keys[key].default}"), key


def test_the_rules_numbers_are_the_shipped_ones():
    table = {row[0].strip("`"): int(row[2]) for row in rows(section("rules"))}
    assert table == built_in("spaceships").rules.model_dump()


def test_the_moments_of_each_deck_are_the_ones_that_are_accepted():
    table = [re.findall("`(.*?)`", " ".join(row)) for row in rows(section("when"))]
    assert {deck: tuple(moments) for deck, *moments in table} == MOMENTS


def test_the_codes_are_those_that_the_checks_give():
    source = "".join(p.read_text("utf-8") for p in (ROOT / "generator" / "checks").glob("*.py"))
    given = re.findall(r'(?:Finding\(|warning\(|_at_deck\(game, [\w"]+, )\s*"([a-z-]+)"', source)
    assert {row[0].strip("`") for row in rows(section("Checks"))} == set(given)


@pytest.mark.parametrize("title", VOCABULARY)
def test_every_word_has_an_example_and_all_its_keys_and_values_are_named(title):
    words, text = vocabulary(VOCABULARY[title][0]), section(title, parts=True)
    assert {next(iter(yaml.safe_load(example))) for example, _ in examples(title)} == words.keys()
    for kind in words.values():
        for key, field in fields(kind).items():
            assert f"{key}:" in text
            assert all(re.search(rf"[` ]{value}[`,}}]", text) for value in named_values(field)), key


@pytest.mark.parametrize("title", VOCABULARY)
def test_every_example_prints_what_the_page_says(title):
    _, deck, keys = VOCABULARY[title]
    printed = [(example, worded(deck, keys.format(example))) for example, _ in examples(title)]
    assert printed == examples(title)


def test_every_example_passes_the_checks_and_runs_in_a_game(tmp_path):
    lines = [
        f"- {{name: {title} {n}, deck: vehicle, needs: [gps, time], {keys}}}"
        for title, (_, _, pattern) in VOCABULARY.items()
        for n, (example, _) in enumerate(examples(title))
        for keys in [pattern.format(example).replace(f"while: {example}", _next_round(example))]
    ]
    (tmp_path / "cards.yaml").write_text("\n".join(lines), encoding="utf-8")
    loaded = load("sails", add=[tmp_path / "cards.yaml"])
    game = loaded.game
    assert loaded.problems + errors(check(game)) == []
    table = deal(game, choose_options(game, 2, ["gps", "time"], health=15), "reference")
    waiting = {card for card in game.deck("vehicle") if card.needs == ("gps", "time")}
    assert len(waiting) == len(lines)
    for seed in range(200):
        state, chance = start(game, table, str(seed), min(waiting, key=str)), Chance(str(seed))
        while (asked := decision(state)) and state.round < 6:
            apply(state, chance.pick(asked.options, len(state.log)))
        waiting -= {event.card for event in state.log if event.kind == "turn-up"}
        if not waiting:
            break
    assert waiting == set()


def _next_round(rule):
    return f"do: {{next_round: {rule}}}"
