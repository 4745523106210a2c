"""`naivigation rulebook`, on a game of someone else's."""

import re

import PIL.Image
import pytest

from generator.documents.rulebook import paper
from generator.jobs import rulebook as job
from generator.jobs.check import open_game
from tests.support.cli import run
from tests.support.content import save, save_game
from tests.support.faces import save_font
from tests.support.rulebook import complaints, fonts_in, is_ours, thinned, words
from tests.support.sheets import Pdf
from tests.support.system import require

NAME = "<b>R&D</b> {{7*7}}"
TEXT = """
    # <script>alert(1)</script>
    Hold {hand} cards. 猫 :star: {% include "page.html" %} <img src="secret.png"> </style>
    """


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    cards = f"- {{name: '{NAME}', do: [{{move: 1}}], art: photo.jpg}}"
    folder = save_game(home / "mine", "cars", "fonts: {regular: blocks.ttf}", vehicle=cards)
    save(folder / "rulebook.md", TEXT)
    save_font(folder / "blocks.ttf", "猫 ")
    PIL.Image.new("RGB", (900, 700), "#ff00ff").save(folder / "photo.jpg")
    save(home / "time.csv", "name,text\nTea Break,Put the kettle on.\n")
    return home


@pytest.fixture(scope="module")
def written(mine):
    def with_fewer_cards(*arguments):
        game, warnings = open_game(*arguments)
        return thinned(game), warnings

    require(paper.weasyprint(), "Pango")
    with pytest.MonkeyPatch.context() as patch, complaints() as found:
        patch.setattr(job, "open_game", with_fewer_cards)
        result = run("rulebook", "mine", "--add", "time.csv", "--booklet", cwd=mine)
    assert found == [] and re.findall(r"warning\[(.*?)\]", result.stderr) == ["foreign-markup"]
    assert "short edge" in result.stdout
    return mine / "output" / "mine"


def test_their_cards_and_text_are_in_both_editions_as_they_were_typed(written):
    html, pdf = (written / "rulebook.html").read_text("utf-8"), Pdf(written / "rulebook.pdf")
    printed = "".join(pdf.text(page + 1) for page in range(len(pdf)))
    typed = [NAME, "<script>alert(1)</script>", "Hold 3 cards. 猫", "Put the kettle on."]
    for text in [*typed, '{% include "page.html" %} <img src="secret.png"> </style>']:
        assert text in words(html)
        assert "".join(text.split()) in printed
    assert "<script" not in html and "<img" not in html


def test_their_font_and_their_photo_are_in_the_pdf(written):
    pdf = Pdf(written / "rulebook.pdf")
    assert {font for font in fonts_in(pdf) if not is_ours(font)} == {"Blocks"}
    pixels = (pdf.image(page, 1).getcolors(1 << 20) for page in range(4, 7))
    assert any(r > 240 and g < 20 and b > 240 for colors in pixels for _, (r, g, b) in colors)


def test_the_booklet_has_two_pages_to_a_side_and_the_covers_on_the_first(written):
    pdf = Pdf(written / "booklet.pdf")
    left, right = (0, 0, 148, 210), (149, 0, 148, 210)
    assert len(pdf) % 2 == 0 and pdf.size(1) == pytest.approx((297, 210), abs=0.05)
    assert "Quickreference" in pdf.text(1, left) and "Pandaqi" in pdf.text(1, right)
    assert pdf.text(2, (100, 190, 48, 20)).endswith("2")
    assert pdf.text(3, (250, 190, 47, 20)).endswith("3")
    assert pdf.preferences["/Duplex"] == "/DuplexFlipShortEdge"


def test_without_pango_it_writes_the_html_names_the_older_pdf_and_fails(tmp_path, monkeypatch):
    monkeypatch.setattr(paper, "weasyprint", lambda: None)
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    older = save(tmp_path / "output" / "cars" / "rulebook.pdf", b"older")
    result = run("rulebook", "cars", cwd=tmp_path, status=1)
    assert "Pandaqi" in older.with_suffix(".html").read_text("utf-8")
    assert older.read_bytes() == b"older" and "rulebook.pdf" not in result.stdout
    assert "brew install pango" in result.stderr
    assert str(older.relative_to(tmp_path)) in result.stderr


@pytest.mark.parametrize(
    ("system", "program", "line"),
    [
        ("Linux", "apt-get", "sudo apt-get install libpango"),
        ("Linux", "dnf", "sudo dnf install pango"),
        ("Linux", None, "your system's pango package"),
        ("Windows", None, "MSYS2"),
    ],
)
def test_the_install_line_suits_the_system(system, program, line, tmp_path, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("shutil.which", lambda name: name == program)
    problem = job.no_pango(tmp_path)
    assert line in problem.hint and "earlier run" not in problem.message


def test_a_misspelt_option_is_refused_and_nothing_is_written(tmp_path):
    result = run("rulebook", "cars", "--with", "gsp", cwd=tmp_path, status=2)
    assert "gps" in result.stderr and not list(tmp_path.iterdir())
