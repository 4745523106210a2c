"""Cards that extend earlier ones, and games that extend a folder."""

import pytest

import generator
from generator.faces.files import locate
from generator.loading import load
from tests.support.content import built_in, cards_in, only_problem, save, save_game, told

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'


def vehicle(source, **options):
    return {card.id: card for card in cards_in(source, **options) if card.deck == "vehicle"}


def test_a_card_with_no_name_takes_the_place_of_the_one_that_it_extends(tmp_path):
    cards = vehicle(save_game(tmp_path, vehicle="- {extends: thrust, count: 18}"))
    old = built_in("spaceships").deck("vehicle")[0]
    assert next(iter(cards)) == "thrust"
    assert (cards["thrust"].count, cards["thrust"].do) == (18, old.do)


def test_a_card_with_a_name_or_an_id_is_a_new_one(tmp_path):
    text = """
    - {extends: Thrust, name: Nudge, count: 1}
    - {extends: nudge, id: nudge-2, icon: star}
    - {extends: wildcard, name: Joker}
    """
    cards = vehicle(save_game(tmp_path, vehicle=text))
    assert [cards[id].count for id in ("thrust", "nudge", "nudge-2")] == [22, 1, 1]
    assert (cards["nudge-2"].name, cards["nudge-2"].do) == ("Nudge", cards["thrust"].do)
    assert (cards["joker"].needs, cards["joker"].origin.shared) == (("wildcard",), False)


def test_a_row_of_a_spreadsheet_extends_too(tmp_path):
    path = save(tmp_path / "vehicle.csv", "name,extends,count,icon\n,thrust,18,\nPush,thrust,2,\n")
    cards = vehicle("spaceships", add=[path])
    assert (cards["thrust"].count, cards["push"].icon) == (18, "arrow-up-bold")


def test_extending_an_unknown_card_is_located(tmp_path):
    problem = only_problem(save_game(tmp_path, vehicle="- {extends: thrusts, count: 18}"))
    assert (told(problem), problem.hint) == (("unknown-card", 1, 13), "did you mean 'thrust'?")


def test_a_line_of_extensions_has_an_end(tmp_path):
    folder = save_game(tmp_path, vehicle="- {extends: thrust}\n" * 20)
    assert told(only_problem(folder))[:2] == ("too-deep", 20)


def test_a_base_of_one_s_own_lends_its_cards_pictures_and_rules(tmp_path):
    more = "always: [{do: {turn: 45}}]\nlooks: {health: {back: pic.svg}}\n"
    inner = save_game(tmp_path / "core", more=more, vehicle="- {name: Hop, art: pic.svg, text: Up}")
    picture = save(inner / "pic.svg", SVG)
    more = "always: [{do: {turn: 90}}]"
    game = load(save_game(tmp_path, "core", more, vehicle="- {extends: hop, count: 3}")).game
    hop = next(card for card in game.cards() if card.id == "hop")
    assert (hop.count, locate(hop.art, hop.origin)) == (3, picture)
    assert [rule.do[0].turn for rule in game.outline.always] == [45, 90]
    assert generator.validate(tmp_path) == []


@pytest.mark.parametrize("base", ["../other", ".", "link", "nowhere"])
def test_a_base_must_be_a_game_inside_the_folder(tmp_path, base):
    folder = save_game(tmp_path / "mine", base)
    (folder / "link").symlink_to(save_game(tmp_path / "other"))
    assert told(only_problem(folder)) == ("unknown-game", 4, 7)


def test_gauges_that_replace_those_that_the_base_needs_get_one_message(tmp_path):
    oil = "{id: oil, name: Oil, max: 5}"
    for base, words in ("cars", "'gear'"), ("flights", "'altitude'"):
        [problem] = generator.validate(save_game(tmp_path, base, f"gauges: [{oil}]"))
        assert told(problem)[:2] == ("unknown-gauge", 5)
        assert f"can't do without {words}" in problem.message
    gear = "{id: gear, name: Gear, min: -1, max: 3, start: 1}"
    assert generator.validate(save_game(tmp_path, "cars", f"gauges: [{oil}, {gear}]")) == []


@pytest.mark.parametrize("cut", ["name: Thrust, count: 0", "extends: thrust, count: 1"])
def test_too_few_cards_is_shown_where_they_were_left_out(tmp_path, cut):
    text = f"- {{name: Hop, do: {{move: 1}}}}\n- {{{cut}}}\n- {{name: Skip, do: {{move: 2}}}}"
    [problem] = generator.validate(save_game(tmp_path, vehicle=text))
    assert told(problem)[:2] == ("too-few-cards", 2)


def test_two_merge_keys_on_one_card_are_refused(tmp_path):
    text = "- &a {name: A, text: a}\n- &b {name: B, text: b}\n- {<<: *a, <<: *b, name: C}"
    assert told(only_problem(save(tmp_path / "action.yaml", text))) == ("duplicate-key", 3, 12)
