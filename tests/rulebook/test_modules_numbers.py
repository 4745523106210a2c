"""A module that changes the rules' numbers, in the rulebook and in start-here.pdf."""

from generator.documents.rulebook import paper
from generator.documents.rulebook.start_here import Printing, start_here_pdf
from generator.documents.setups.setup import first_setup
from generator.documents.sheets.press import Press
from generator.model.paper import Page
from tests.support.rulebook import book_of, chapters
from tests.support.scenario import built_in
from tests.support.sheets import Pdf
from tests.support.system import require


def test_the_book_keeps_the_game_s_numbers_and_marks_the_module_s_beside_them():
    told = chapters(built_in("trains", "fleet"))
    assert "Visit 5 stations" in told["cover"] and "With Fleet: 3" in told["cover"]
    assert "waiting at 5 stations" in told["cover"]
    for mark in ("Differs with Fleet", "With Fleet: 4", "With Fleet: 8"):
        assert mark in told["setup"]
    assert "With Fleet: 3" in told["reference"] and "8 health" in told["reference"]
    assert "With modules" not in chapters(built_in("trains"))["reference"]


def test_start_here_has_its_table_s_numbers_and_sends_you_to_the_chapter():
    require(library := paper.weasyprint(), "Pango")
    game, page = built_in("trains", "fleet"), Page()
    printing = Printing(Press(page.paper), {})
    pdf = Pdf(start_here_pdf(library, book_of(game), first_setup(game, 4), printing, page).pdf)
    said = "".join(pdf.text(number) for number in range(1, len(pdf) + 1))
    assert "Visit3stations" in said and "5stations" not in said
    assert "includesthemoduleFleet" in said and "FullSteam" in said
