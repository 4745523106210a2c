"""A designer's fonts and scripts in the PDF, and what that needs of WeasyPrint's insides."""

import shutil

import pytest

from generator.documents.rulebook import paper
from generator.documents.rulebook.chapter import check_chapter
from generator.documents.rulebook.families import MISSING
from generator.loading import load
from generator.model.paper import Page
from tests.support.content import save, save_game
from tests.support.rulebook import book_of, complaints, fonts_in, is_ours, thinned
from tests.support.scripts import SAMPLES
from tests.support.sheets import Pdf
from tests.support.system import installed_font, require

HINDI, THAI = SAMPLES["hindi"].text, SAMPLES["thai"].text
ARABIC = "السلام عليكم لا تتكلم"
NAME = "The Long and Winding Road to the Shops That Shut at Six"
TEXT = f"""
    # Scripts

    {HINDI}

    **{THAI}**

    {ARABIC}

    אב **גד** Top *Gear* הו

    Say זח **טי** now

    Smile 🤖, then take 1 ♥ and a ⚡ for demi\u2011tour 1\ufe0f\u20e3 ©\ufe0f.
    """


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mine")
    for name in ("hindi", "thai", "latin-first"):
        shutil.copy(SAMPLES[name].path, folder / f"{name}.ttf")
    save_game(folder, "cars", "fonts: {regular: hindi.ttf, bold: thai.ttf, title: latin-first.ttf}")
    save(folder / "game.yaml", (folder / "game.yaml").read_text().replace("Mine", NAME))
    save(folder / "rulebook.md", TEXT)
    return thinned(load(folder).game)


@pytest.fixture(scope="module")
def pdf(game):
    require(library := paper.weasyprint(), "Pango")
    installed_font("NotoColorEmoji.ttf")  # which Pango would rather use than any other
    with complaints() as found:
        printed = paper.to_pdf(library, book_of(game), Page())
    assert found == []
    return Pdf(printed.pdf)


@pytest.fixture(scope="module")
def letters(pdf):
    """Of the page with the designer's text."""
    number = next(n for n in range(1, len(pdf)) if "Smile" in pdf.text(n + 1))
    return pdf.pages[number].get_textpage()


def lines(letters):
    return [line.strip() for line in letters.get_text_range().splitlines()]


def from_the_left(letters, wanted):
    text = letters.get_text_range()
    start = text.index("Scripts")
    return sorted(wanted, key=lambda word: letters.get_charbox(text.index(word, start))[0])


def test_no_font_of_the_machine_gets_in(pdf):
    own = {font for font in fonts_in(pdf) if not is_ours(font)}
    assert own == {"NotoSansDevanagari-Regular", "NotoSansThai-Regular", "DejaVuSans"}


def test_an_emoji_that_no_font_has_is_a_box_and_a_warning(game, letters):
    (warning,) = check_chapter(game)
    assert (warning.code, warning.severity) == ("missing-glyph", "warning")
    assert "🤖" in warning.message and "א" not in warning.message
    assert f"Smile {MISSING}, then take 1 ♥" in letters.get_text_range().replace("\ufe0e", "")


def test_weasyprints_tags_let_hindi_and_thai_be_copied_as_typed(letters):
    assert HINDI in lines(letters) and THAI in lines(letters)


def test_weasyprints_glyph_table_lets_an_arabic_ligature_be_copied_as_typed(letters):
    assert ARABIC in lines(letters)


@pytest.mark.parametrize("order", ["הו Top Gear גד אב", "Say טי זח now"])
def test_emphasis_does_not_upset_a_line_that_runs_both_ways(letters, order):
    assert from_the_left(letters, sorted(order.split())) == order.split()


def test_the_contents_stay_on_the_cover_under_a_name_of_several_lines(pdf):
    assert "Quickreference" in pdf.text(1)
