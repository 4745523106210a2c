import pytest

from generator.drawing.icons import icon, icon_names
from generator.drawing.picture import Box, Picture
from generator.drawing.text import label, paragraph, width_of
from generator.text.markup import parse, plain
from tests.support.art import pixels, words
from tests.support.faces import letters


def tagged(markup):
    return [
        f"{'b' * span.bold}{'i' * span.italic}{'@' * span.icon}|{span.text}"
        for span in parse(markup)
    ]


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


def test_an_icon_is_an_outline_centred_on_its_place():
    picture = Picture(100, 100, (icon("circle", 30, 60, 24),))
    assert words(picture) == [""]
    assert pixels(picture).point(lambda level: 255 * (level < 200)).getbbox() == (20, 50, 40, 70)


def test_icons_that_share_a_glyph_have_all_their_names():
    assert {"circle", "checkbox-blank-circle", "terrain", "numeric-0"} <= set(icon_names())
