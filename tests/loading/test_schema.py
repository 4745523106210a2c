import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from generator.bundle import CONTENT
from generator.model.words import Effect, vocabulary
from tests.support.cli import run
from tests.support.content import cards_in, save


@pytest.fixture(scope="module")
def editor():
    schema = run("schema").json
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


class Editor(yaml.SafeLoader):
    """Editors read YAML 1.2, in which the key `on` is a word and not `true`."""

    def construct_mapping(self, node, deep=False):
        for key, _ in node.value:
            if key.value == "on":
                key.tag = "tag:yaml.org,2002:str"
        return super().construct_mapping(node, deep)


def as_an_editor_reads(text):
    return json.loads(json.dumps(yaml.load(text, Editor)))


def test_the_schema_accepts_everything_that_ships(editor):
    paths = sorted(CONTENT.rglob("*.yaml"))
    assert len(paths) > 20
    assert [p for p in paths if not editor.is_valid(as_an_editor_reads(p.read_bytes()))] == []


@pytest.mark.parametrize(
    "text",
    [
        "[{name: Nitro}]",
        "[{name: A, color: yellow}, {name: B, color: '#B85000'}, {name: C, color: 123456}]",
        "[{name: 007, text: yes}]",
        "[{name: A, do: discuss, needs: discuss}]",
        "[{name: A, do: {move: 2}, while: late_draw}]",
        "[{name: A, do: [speedup, {turn: left}, {turn: 45}, {turn: any}, {move: gear}]}]",
        "[{name: A, do: {choose: [{move: 1}, [{turn: {from: left, to: 0}}, {damage: 1}]]}}]",
        "[{name: A, if: twins, do: {if: {slot: 2}, then: {repair: 1}}, while: {mirror: 'yes'}}]",
        "{deck: gps, cards: [{name: A, good: ahead, bad: [left, {ahead: 1, right: 1}]}]}",
        "{format: 1, deck: tiles, cards: [{name: A, exits: north, signs: {north: 0}}]}",
        "{usual: &usual {count: 2}, cards: [{<<: *usual, name: A}]}",
        "[{name: A, deck: vehicle, do: {move: 1}}, {name: B, deck: action, do: {repair: 1}}]",
        "{deck: health, cards: [{name: A}, {name: B, deck: gps, good: ahead}]}",
    ],
)
def test_the_schema_accepts_the_short_forms_that_loading_does(editor, tmp_path, text):
    assert cards_in(save(tmp_path / "action.yaml", text))
    assert editor.is_valid(as_an_editor_reads(text))


def test_the_schema_lets_a_game_override_only_some_rules(editor):
    assert editor.is_valid({"format": 1, "id": "a", "name": "A", "rules": {"hand": 4}})


@pytest.mark.parametrize(
    "text",
    [
        "[{count: 2}]",
        "[{name: A, cuont: 2}]",
        "[{name: A, count: 501}]",
        "[{name: A, do: [{mvoe: 1}]}]",
        "[{name: A, do: {turn: lfet}}]",
        "[{name: A, do: move}]",
        "[{name: A, color: yelow}]",
        "{deck: health, cards: [{name: A, good: ahead}]}",
        "[{name: A, deck: vehicle}, {name: B, deck: health, good: ahead}]",
        "[{name: A, deck: loot}]",
        "{format: 2, cards: []}",
        "{id: a, name: A, rules: {hnad: 4}}",
        "{hand: 4}",
    ],
)
def test_the_schema_refuses_mistakes(editor, text):
    assert not editor.is_valid(as_an_editor_reads(text))


def test_the_schema_describes_each_effect_and_the_keys_of_a_card(editor):
    known = editor.schema["$defs"]
    for word in vocabulary(Effect).values():
        assert "description" in json.dumps(known[word.__name__])
    assert "copies" in known["VehicleCard"]["properties"]["count"]["description"]
