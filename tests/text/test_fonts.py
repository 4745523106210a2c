"""Fonts as designers own them."""

from pathlib import Path
from random import Random

import pytest
from fontTools.ttLib import TTCollection, TTFont

from generator.drawing.picture import Picture
from generator.drawing.text import label
from generator.faces.pieces import face
from generator.faces.proofing.cards import check_print
from generator.faces.style import Style
from generator.loading import load
from generator.text.font_files import subset
from generator.text.fonts import FontError, printable, read_font, typeface
from generator.text.symbols import SYMBOLS
from tests.support.art import darkness, difference, pixels, words
from tests.support.content import save, save_game
from tests.support.faces import letters, save_font
from tests.support.system import installed_font


def printed(text, path=None, weight="regular", member=""):
    fonts = typeface(path and read_font(path, member))
    return Picture(40, 12, (label(text, 2, 10, 20, weight=weight, typeface=fonts),))


def ink(*arguments, **named):
    return darkness(pixels(printed(*arguments, **named), 1600))


@pytest.mark.parametrize("kind", ["otf", "woff", "woff2", "ttc"])
def test_every_format_prints_what_the_same_truetype_font_would(tmp_path, kind):
    plain, path = save_font(tmp_path / "a.ttf", "進"), tmp_path / f"a.{kind}"
    font = TTFont(plain)
    if kind == "otf":
        save_font(path, "進")
    elif kind == "ttc":
        collection = TTCollection()
        collection.fonts = [font]
        collection.save(path)
    else:
        font.flavor = kind
        font.save(path)
    assert words(printed("進進", path)) == ["進進"] and ink("進進", path) > 0.1
    assert difference(pixels(printed("進進", path)), pixels(printed("進進", plain))) == 0


def test_a_font_of_a_collection_is_chosen_by_its_name(tmp_path):
    path = installed_font("wqy-microhei.ttc")
    widths = [
        (letter := letters(printed("i", path, member=member))[0][0])["x1"] - letter["x0"]
        for member in ("", "WenQuanYiMicroHeiMono")
    ]
    assert widths[1] > 2 * widths[0]
    with pytest.raises(FontError, match="no font named 'Bold'") as refusal:
        read_font(path, "Bold")
    assert refusal.value.hint == "it has WenQuanYiMicroHei, WenQuanYiMicroHeiMono"


def test_a_game_names_a_font_of_a_collection_after_a_hash(tmp_path):
    collection = TTCollection()
    collection.fonts = [TTFont(save_font(tmp_path / n, "進", name=n)) for n in ("One", "Two")]
    collection.save(tmp_path / "a.ttc")
    game = load(save_game(tmp_path, more="fonts: {regular: a.ttc#Two}", action="- name: 進")).game
    assert check_print(game, Style()) == []
    (found,) = letters(face(game, next(it for it in game.cards() if it.id == "進"), Style()))
    assert {"+Two-" in it["font"] for it in found if it["text"] == "進"} == {True}


def test_with_one_font_bold_is_thicker_and_italic_leans(tmp_path):
    path = save_font(tmp_path / "a.ttf", "l", 100)
    assert ink("l", path, "bold") > 1.3 * ink("l", path)
    assert ink("l", path, "bold_italic") == pytest.approx(ink("l", path, "bold"), rel=0.2)
    upright, leaning = (
        pixels(printed("l", path, weight), 400).convert("L").point(lambda it: it < 128).getbbox()
        for weight in ("regular", "italic")
    )
    assert leaning[2] - upright[2] == pytest.approx(0.2 * (upright[3] - upright[1]), abs=2)


def test_a_variable_font_gives_its_own_bold():
    path = installed_font("Inter.var.ttf")
    bold, _ = typeface(read_font(path)).fonts("bold")
    assert not bold.is_synthetic and ink("Bold", path, "bold") > 1.3 * ink("Bold", path)


def test_a_font_of_coloured_pictures_is_refused_with_the_cause():
    with pytest.raises(FontError, match="has pictures for letters"):
        read_font(installed_font("NotoColorEmoji.ttf"))


def test_symbols_print_and_are_copied_with_no_font_of_ones_own():
    assert typeface().missing("".join(SYMBOLS), "italic") == []
    assert " ".join(SYMBOLS) in (Path(__file__).parents[2] / "docs/fonts.md").read_text("utf-8")
    assert words(printed("1 ♥ ★ ❤\ufe0f")) == ["1 ♥ ★ ❤"]
    assert ink("♥") > 1.5 * ink("♡") > 0


def test_our_font_fills_in_what_a_games_own_lacks(tmp_path):
    fonts = typeface(read_font(save_font(tmp_path / "a.ttf", "進")))
    (printed,) = letters(
        Picture(50, 20, (label("a進b", 0, 10, 12, weight="bold", typeface=fonts),))
    )
    assert [it["text"] for it in printed] == list("a進b")
    assert ["Blocks" in it["font"] for it in printed] == [False, True, False]
    assert fonts.missing("a進退e\u0301", "bold") == ["退"]


def test_two_fonts_with_one_postscript_name_stay_apart(tmp_path):
    narrow, wide = (
        typeface(read_font(save_font(tmp_path / f"{n}.ttf", "a", n))) for n in (300, 900)
    )
    marks = (label("a", 0, 10, 20, typeface=narrow), label("a", 20, 10, 20, typeface=wide))
    image = pixels(Picture(40, 12, marks), 400)
    left, right = (darkness(image.crop((x, 0, x + 200, 120))) for x in (0, 200))
    assert right == pytest.approx(3 * left, rel=0.1)


@pytest.mark.parametrize("data", [b"OTTO" + bytes(99), b"hello", b"wOFF", b"ttcf", b""])
def test_a_damaged_font_is_refused(tmp_path, data):
    (tmp_path / "a.ttf").write_bytes(data)
    with pytest.raises(FontError, match="is damaged"):
        read_font(tmp_path / "a.ttf")


def test_a_font_with_damage_anywhere_is_refused_at_once_or_else_prints(tmp_path):
    whole, chance, refused = save_font(tmp_path / "a.ttf", "ab").read_bytes(), Random(1), 0
    for number in range(60):
        data = bytearray(whole)
        data[chance.randrange(200)] = chance.randrange(256)
        path = save(tmp_path / f"{number}.ttf", bytes(data))
        try:
            fonts = typeface(read_font(path))
        except FontError:
            refused += 1
            continue
        assert words(printed("ab", path)) == ["ab"] and subset(fonts.fonts("bold")[0], "ab")
    assert 0 < refused < 60


@pytest.mark.parametrize("rights", [0x2, 0x100, 0x200])
def test_a_font_whose_licence_forbids_embedding_is_refused(tmp_path, rights):
    assert read_font(save_font(tmp_path / "for-print.ttf", "a", rights=0x4))
    with pytest.raises(FontError, match="forbids embedding"):
        read_font(save_font(tmp_path / "a.ttf", "a", rights=rights))


def test_a_heap_of_accents_is_sorted_in_pieces_so_that_its_cost_stays_linear():
    above, below = "\u0301", "\u0316"
    assert printable("e" + above) == "é"
    assert printable(above * 500 + below * 500) == below * 500 + above * 500
    assert printable(above * 1000 + below * 1000) == above * 1000 + below * 1000
