"""A game's own rulebook text is data."""

import re
from dataclasses import replace

import pytest

from generator.documents.rulebook.chapter import Passage, Section, check_chapter, read_chapter
from generator.documents.rulebook.typesetting import typeset
from generator.loading import built_in_games, load
from tests.support.content import save, save_game
from tests.support.rulebook import book_of
from tests.support.scenario import built_in


def written(text):
    return replace(built_in("cars"), chapter=text)


def test_it_has_an_introduction_headings_paragraphs_and_lists():
    text = "One\nline.\n\nTwo.\n# Tips\n- First\n  goes on\n\n* Second\n\n*After*.\n## Empty\n"
    assert read_chapter(written(text)) == [
        Section("", [Passage(False, ["One line."]), Passage(False, ["Two."])]),
        Section("Tips", [Passage(True, ["First goes on", "Second"]), Passage(False, ["*After*."])]),
        Section("Empty", [], is_minor=True),
    ]


def test_a_heading_over_another_and_a_numbered_list_reach_the_book():
    game = written("# House rules\n## Scoring\nCount them.\n1. one\n2. two\n")
    body, _ = typeset(book_of(game), lambda figure: "", None)
    assert re.search(r"<h3>House rules</h3>.*<h4>Scoring</h4>\s*<p>Count them.</p>", body, re.S)
    assert re.search(r'<ol start="1"[^>]*><li>one</li><li>two</li></ol>', body)


@pytest.mark.parametrize(
    ("text", "passages"),
    [
        ("1. a\n1) b\n\n3. c", [(True, ["a", "b", "c"], 1)]),
        ("3. a\n7. b", [(True, ["a"], 3), (True, ["b"], 7)]),
        ("1. a\n  - b\n2. c", [(True, ["a"], 1), (True, ["b"], None), (True, ["c"], 2)]),
        ("Count to\n12. Then stop.", [(False, ["Count to 12. Then stop."], None)]),
    ],
)
def test_a_numbered_list_keeps_its_numbers(text, passages):
    assert read_chapter(written(text))[0].passages == passages


def test_a_name_in_braces_is_a_number_of_the_content_and_other_braces_stay():
    text = "{hand} {gear.min} {crash_damage} {{ 7 * 7 }} {game.__class__} {% raw %} {0}"
    (introduction,) = read_chapter(written(text))
    assert introduction.passages[0].items == ["3 −1 1 {{ 7 * 7 }} {game.__class__} {% raw %} {0}"]
    assert check_chapter(written(text)) == []


def test_a_misspelt_number_and_a_letter_without_a_font_each_get_a_warning():
    misspelt, unprintable = check_chapter(written("Hold {hnad} cards, 猫."))
    assert (misspelt.code, misspelt.hint) == ("unknown-number", "did you mean {hand}?")
    assert unprintable.code == "missing-glyph" and "猫" in unprintable.message


def test_text_that_extends_a_game_does_not_run_on_from_the_bases(tmp_path):
    save(save_game(tmp_path, "cars") / "rulebook.md", "Mind the cat.")
    *inherited, own = read_chapter(load(tmp_path).game)
    assert inherited == read_chapter(built_in("cars"))
    assert own == Section("In this game", [Passage(False, ["Mind the cat."])])


def test_text_that_begins_with_a_heading_needs_no_other(tmp_path):
    save(save_game(tmp_path, "cars") / "rulebook.md", "# Cats\nMind them.")
    *inherited, own = read_chapter(load(tmp_path).game)
    assert inherited == read_chapter(built_in("cars")) and own.heading == "Cats"


def test_a_problem_is_placed_in_the_file_that_it_was_typed_in(tmp_path):
    save(tmp_path / "game.yaml", "id: mine\nname: Mine\nbase: cars\ntagline: 犬\n")
    save(tmp_path / "rulebook.md", "# Cats\n\nHold {hnd} cards.\nA 猫.\n")
    name, letter, tagline = (problem.position for problem in check_chapter(load(tmp_path).game))
    assert name[:3] == (str(tmp_path / "rulebook.md"), 3, 6)
    assert name.split() == ("Hold ", "{hnd}", " cards.")
    assert letter[:3] == (name.file, 4, 3)
    assert tagline[:2] == (str(tmp_path / "game.yaml"), 4)


def test_each_of_our_games_has_a_story_and_tips():
    for game in map(built_in, built_in_games()):
        introduction, tips = read_chapter(game)
        assert introduction.passages and tips.passages[0].is_list
        assert "{" not in str([introduction, tips])
