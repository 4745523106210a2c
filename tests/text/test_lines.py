import pytest

from generator.text.fonts import read_font, typeface
from generator.text.lines import break_lines, measure, runs_of
from tests.support.faces import save_font
from tests.support.scripts import SAMPLES


def lines_of(markup, ems, fonts=None):
    lines = break_lines(measure(markup, fonts or typeface()), ems)
    return lines and ["".join(run.text for run in runs_of(line)) for line in lines]


def test_a_soft_hyphen_shows_only_where_the_line_breaks():
    word = "Hafen\u00adeinfahrts\u00adbegrenzung"
    assert lines_of(word, 20) == ["Hafeneinfahrtsbegrenzung"]
    assert lines_of(word, 8) == ["Hafeneinfahrts-", "begrenzung"]


@pytest.mark.parametrize("joint", ["\u00a0", "\u202f", "\u2011"])
def test_spaces_and_hyphens_that_hold_print_and_do_not_break(joint):
    word = f"extraordinaire{joint}tour"
    assert typeface().missing(word, "regular") == []
    assert lines_of(f"un demi {word}", 11) == ["un demi", word]


def test_thai_breaks_between_its_words():
    assert lines_of("ผู้เล่นทุกคนต้องเปิดไพ่", 4, SAMPLES["thai"].typeface) == ["ผู้เล่นทุก", "คนต้อง", "เปิดไพ่"]


def test_long_words_are_hyphenated_by_the_rules_of_the_typefaces_language():
    word, german = "Geschwindigkeitsbegrenzung", typeface(language="de")
    assert lines_of(word, 8, german) == ["Geschwindig-", "keitsbegrenzung"]
    assert lines_of(word, 9) is lines_of(word, 9, typeface(language="ja")) is None
    assert lines_of("Geschwindigkeits\u00adbegrenzung", 8, german) is None
    assert lines_of("eine Begrenzung", 6.5, german) == ["eine", "Begrenzung"]


def test_lines_break_at_spaces_and_where_the_author_broke_them():
    assert lines_of("one two three\nfour", 4) == ["one two", "three", "four"]


def test_punctuation_after_bold_stays_with_its_word():
    tight = typeface().fonts("regular")[0].width("one two") + 0.1
    assert lines_of("one *two*...", tight) == ["one", "two..."]


def test_a_range_of_numbers_stays_on_one_line():
    assert lines_of("roll 5–6", 3) == ["roll", "5–6"]


def test_a_long_word_breaks_only_at_its_hyphens():
    assert lines_of("extraordinarily-complicated", 8) == ["extraordinarily-", "complicated"]
    assert lines_of("extraordinarilycomplicated", 8) is None


def test_scripts_without_spaces_break_between_letters_but_not_before_a_stop(tmp_path):
    fonts = typeface(read_font(save_font(tmp_path / "a.ttf", "前進一歩。「」")))
    assert lines_of("前進一歩。前「進」", 4, fonts) == ["前進一", "歩。前", "「進」"]
