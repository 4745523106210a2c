"""A game's own rulebook text is data."""

import re
from dataclasses import replace

import pytest
from markupsafe import escape

from generator.documents.rulebook.chapter import (
    check_chapter,
    numbers_of,
    read_chapter,
    with_numbers,
)
from generator.documents.rulebook.markdown import to_html
from generator.documents.rulebook.typesetting import typeset
from generator.loading import built_in_games, load
from tests.support.content import save, save_game
from tests.support.rulebook import book_of
from tests.support.scenario import built_in


def written(text):
    return replace(built_in("cars"), chapter=text)


def html_of(text):
    return to_html(text, escape)


def body_of(game):
    return typeset(book_of(game), lambda figure: "<figure>", None)


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("One\nline.\n\n    Two.", "<p>One line.</p><p>Two.</p>"),
        ("_a_ __b__ ~~c~~ `*d*` \\*e\\*", "<p><i>a</i> <b>b</b> <s>c</s> *d* *e*</p>"),
        ("2*3*4 and 2 * 3 * 4", "<p>2*3*4 and 2 * 3 * 4</p>"),
        ("a\\\nb &eacute;", "<p>a<br>b é</p>"),
        ("- a\n  on\n  - b", "<ul><li>a on <ul><li>b </li></ul></li></ul>"),
        ("> Tip\n\n***", "<blockquote><p>Tip</p></blockquote><hr>"),
        ("```\n<a>\n b\n```", "<pre>&lt;a&gt;<br>\u00a0b</pre>"),
        ("<b onclick=x>a</b>", "<p>&lt;b onclick=x&gt;a&lt;/b&gt;</p>"),
        ("[a](x.org/é) [b](#c) <http://x.org>", "<p>a (x.org/é) b http://x.org</p>"),
        ("![A map](map.png)\n\n[note]: text", "<p>A map</p><p>[note]: text</p>"),
        ("Count to\n12. Then stop.", "<p>Count to 12. Then stop.</p>"),
    ],
)
def test_it_is_markdown_in_which_html_is_text_and_nothing_links(text, html):
    assert html_of(text) == html


def test_a_table_keeps_its_alignment():
    html = html_of("| Gear | Tiles |\n|---|--:|\n| **1** | 2 |")
    assert '<tr><td><b>1</b></td><td style="text-align:right">2</td></tr>' in html


@pytest.mark.parametrize("top", ["#", "###"])
def test_the_highest_headings_are_sections_of_a_chapter_and_the_rest_are_smaller(top):
    assert html_of(f"{top} A\n{top}# B\nText") == (
        '<section class="own"><h3>A</h3></section>'
        '<section class="own"><h4>B</h4><p>Text</p></section>'
    )


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_the_story_is_what_comes_before_the_first_heading(end):
    text = "One.\n> # Quoted\n\nTips\n====\nTwo.".replace("\n", end)
    story, tips = "One.\n> # Quoted".replace("\n", end), "Tips\n====\nTwo.".replace("\n", end)
    assert read_chapter(written(text)) == [(story, tips)]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("1. a\n1. b\n\n3. c", "123"),
        ("3. a\n7. b", "37"),
        ("1. a\n  - b\n2. c", "12"),
        ("1. a\n   1. b\n   1. c\n1. d", "1122"),
    ],
)
def test_a_numbered_list_keeps_its_numbers(text, numbers):
    assert "".join(re.findall(r"set: list-item (\d+)", html_of(text))) == numbers


def test_a_name_in_braces_is_a_number_of_the_content_and_other_braces_stay():
    text = "{hand}. {gear.min} {crash_damage} \\{hand} {{ 7 * 7 }} {game.name} {% raw %} {0}"
    assert "<p>3. −1 1 {hand} {{ 7 * 7 }} {game.name} {% raw %} {0}</p>" in body_of(written(text))
    assert check_chapter(written(text)) == []


def test_icons_and_emphasis_between_letters_with_no_spaces_are_as_on_a_card():
    body = body_of(written("**前。**進 :star:"))
    assert '<p><b>前。</b>進 <span class="icon"><figure></span></p>' in body


def test_what_the_book_leaves_out_gets_a_warning_at_its_line():
    def nested(depth):
        return "".join(f"{'  ' * n}- level {n + 1}\n" for n in range(depth))

    assert check_chapter(written(nested(8))) == [] and "level 8" in html_of(nested(8))
    (deep,) = check_chapter(written(nested(30)))
    (picture,) = check_chapter(written("Look.\n\n![A map](map.png)"))
    assert (deep.code, deep.position.line) == ("text-left-out", 9)
    assert "a picture" in picture.message and picture.position.line == 3


def test_a_misspelt_number_and_a_letter_without_a_font_each_get_a_warning():
    misspelt, unprintable = check_chapter(written("Hold {hnad} cards, 猫."))
    assert (misspelt.code, misspelt.hint) == ("unknown-number", "did you mean {hand}?")
    assert unprintable.code == "missing-glyph" and "猫" in unprintable.message


@pytest.mark.parametrize(
    ("text", "heading"), [("Mind.", "In this game"), ("# Cats\nMind.", "Cats")]
)
def test_text_that_extends_a_game_does_not_run_on_from_the_bases(tmp_path, text, heading):
    save(save_game(tmp_path, "cars") / "rulebook.md", text)
    own = re.findall('<section class="own"><h3>(.*?)</h3>(.*?)</s', body_of(load(tmp_path).game))
    assert own[0][0].startswith("Tips") and own[1:] == [(heading, "<p>Mind.</p>")]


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
        ((story, tips),) = read_chapter(game)
        assert story and "<ul>" in html_of(tips)
        assert "{" not in with_numbers(story + tips, numbers_of(game))


def test_no_line_can_end_in_a_number_or_a_word_of_one_letter():
    body = body_of(written("Lay 2 × **Palm Isle**, i 3 kafelki w rzędzie"))
    assert "Lay 2&nbsp;×&nbsp;<b>Palm Isle</b>, i&nbsp;3&nbsp;kafelki w&nbsp;rzędzie" in body
