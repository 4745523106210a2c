"""docs/content.md names all that the code knows and nothing else."""

import re
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest

from generator.core.operations import DIRECTIONS
from generator.core.selectors import PLACES
from generator.loading.game_file import GameFile
from generator.model.cards import MOMENTS, Card, GpsCard, TimeCard
from generator.model.driving import Driving, Gauge
from generator.model.game import Fonts, Terms
from generator.model.rules import Rules
from generator.model.tiles import Tile
from generator.model.words import Condition, Effect, Lasting, Trigger, vocabulary
from tests.support.content import built_in

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "content.md").read_text(encoding="utf-8")


def section(title, parts=False):
    """The text under a heading, with or without the headings inside it."""
    end = "## " if parts else "##+ "
    return re.search(rf"^##+ {re.escape(title)}\n(.*?)(?=^{end}|\Z)", PAGE, re.M | re.S)[1]


def rows(text):
    lines = [line for line in text.splitlines() if line.startswith("| `")]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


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
    assert table == built_in("cars").rules.model_dump()


def test_the_moments_of_each_deck_are_the_ones_that_are_accepted():
    table = [re.findall("`(.*?)`", " ".join(row)) for row in rows(section("when"))]
    events = re.findall(r"^- `(.*?)`", section("when"), re.M)
    assert events == list(get_args(Trigger))
    any_event = [row[0].split("`")[1] for row in rows(section("when")) if "any event" in row[2]]
    told = {
        deck: (first, {first, *more, *events * (deck in any_event)}) for deck, first, *more in table
    }
    assert told == {deck: (moments[0], set(moments)) for deck, moments in MOMENTS.items()}


def test_the_codes_are_those_that_the_checks_give():
    files = [*ROOT.glob("generator/checks/*.py"), *ROOT.glob("generator/words/**/*.py")]
    source = "".join(file.read_text("utf-8") for file in files)
    given = re.findall(
        r'(?:Problem\(|Finding\(|warning\(|error\(|_at_deck\(game, [\w"]+, )\s*"([a-z-]+)"', source
    )
    assert {row[0].strip("`") for row in rows(section("Checks"))} == set(given)


def test_the_index_by_job_has_every_word_once():
    listed = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|.*", section("Behaviour"), re.M)))
    words = [word for kind in (Effect, Lasting, Condition) for word in vocabulary(kind)]
    assert sorted(listed) == sorted(words)


def test_the_places_and_directions_are_those_of_the_core():
    named = set(re.findall("`(.*?)`", section("What words name")))
    assert {*PLACES, *DIRECTIONS} <= named
