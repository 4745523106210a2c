import pytest

from generator.drawing.icons import icon, icon_names
from generator.drawing.picture import Box, Picture
from generator.drawing.text import label, paragraph, width_of
from generator.text.fonts import FontError, printable, read_font, typeface
from generator.text.lines import break_lines, measure
from generator.text.markup import parse, plain
from tests.support.art import darkness, pixels, words
from tests.support.faces import letters, save_font


def tagged(markup):
    return [
        f"{'b' * span.bold}{'i' * span.italic}{'@' * span.icon}|{span.text}"
        for span in parse(markup)
    ]


def lines_of(markup, ems, fonts=None):
    lines = break_lines(measure(markup, fonts or typeface()), ems)
    return lines and ["".join(atom.text for atom in line).strip() for line in lines]


@pytest.mark.parametrize(
    ("markup", "spans"),
    [
        ("a **b** *c*.", ["|a ", "b|b", "| ", "i|c", "|."]),
        ("***both***", ["bi|both"]),
        ("**a *b* c**", ["b|a ", "bi|b", "b| c"]),
        ("*a **b** c*", ["i|a ", "bi|b", "i| c"]),
        ("**a *b***", ["b|a ", "bi|b"]),
        ("***a** b*", ["bi|a", "i| b"]),
        ("**x**y **z**", ["b|x", "|y ", "b|z"]),
        ("2:heart::star:", ["|2", "@|heart", "@|star"]),
        ("**:heart: 1**", ["b@|heart", "b| 1"]),
    ],
)
def test_markup_knows_bold_italic_and_icons(markup, spans):
    assert tagged(markup) == spans


@pytest.mark.parametrize(
    "text",
    ["12:45:30", "R&D <Name>", "2 * 3 * 4", "2*3*4", "a ** b ** c", "**open", "a:bc:d", "(a) \\ b"],
)
def test_everything_else_prints_as_typed(text):
    assert plain(text) == text
    assert words(Picture(90, 20, (paragraph(text, Box(0, 0, 90, 20), 10),))) == [text]


def test_lines_break_at_spaces_and_where_the_author_broke_them():
    assert lines_of("one two three\nfour", 4) == ["one two", "three", "four"]


def test_punctuation_after_bold_stays_with_its_word():
    tight = width_of("one two", 72 / 25.4) + 0.1
    assert lines_of("one *two*...", tight) == ["one", "two..."]


def test_a_long_word_breaks_only_at_its_hyphens():
    assert lines_of("extraordinarily-complicated", 8) == ["extraordinarily-", "complicated"]
    assert lines_of("extraordinarilycomplicated", 8) is None


def test_scripts_without_spaces_break_between_letters_but_not_before_a_stop(tmp_path):
    fonts = typeface(read_font(save_font(tmp_path / "a.ttf", "前進一歩。「」")))
    assert lines_of("前進一歩。前「進」", 4, fonts) == ["前進一", "歩。前", "「進」"]


def test_text_shrinks_to_its_smallest_size_and_no_further():
    text, box = "word " * 12, Box(0, 0, 40, 12)
    assert paragraph(text, box, 12) is None
    (printed,) = letters(Picture(40, 12, (paragraph(text, box, 12, smallest=7),)))
    assert 7 <= printed[0]["size"] < 12
    assert all(it["x0"] >= 0 and it["x1"] <= 40 and it["bottom"] <= 12 for it in printed)
    assert paragraph(text * 3, box, 12, smallest=7) is None


def test_a_short_text_gives_each_sentence_its_own_line():
    text = paragraph("Play **face up**. Show all hands, in silence.", Box(0, 0, 50, 20), 10)
    assert words(Picture(50, 20, (text,)))[0].splitlines() == [
        "Play face up.",
        "Show all hands, in silence.",
    ]


def test_a_label_is_as_wide_as_it_was_measured():
    (printed,) = letters(Picture(90, 20, (label("Wavy Éa", 80, 10, 12, align="right", spacing=1),)))
    assert printed[-1]["x1"] == pytest.approx(80, abs=0.05)
    assert printed[0]["x0"] == pytest.approx(80 - width_of("Wavy Éa", 12, spacing=1), abs=0.05)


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


@pytest.mark.parametrize("rights", [0x2, 0x100, 0x200])
def test_a_font_whose_licence_forbids_embedding_is_refused(tmp_path, rights):
    assert read_font(save_font(tmp_path / "for-print.ttf", "a", rights=0x4))
    with pytest.raises(FontError, match="forbids embedding"):
        read_font(save_font(tmp_path / "a.ttf", "a", rights=rights))


def test_an_icon_is_an_outline_centred_on_its_place():
    picture = Picture(100, 100, (icon("circle", 30, 60, 24),))
    assert words(picture) == [""]
    assert pixels(picture).point(lambda level: 255 * (level < 200)).getbbox() == (20, 50, 40, 70)


def test_icons_that_share_a_glyph_have_all_their_names():
    assert {"circle", "checkbox-blank-circle", "terrain", "numeric-0"} <= set(icon_names())


def test_a_heap_of_accents_is_sorted_in_pieces_so_that_its_cost_stays_linear():
    above, below = "\u0301", "\u0316"
    assert printable("e" + above) == "é"
    assert printable(above * 500 + below * 500) == below * 500 + above * 500
    assert printable(above * 1000 + below * 1000) == above * 1000 + below * 1000
