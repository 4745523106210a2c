import json

import pytest
from PIL import Image, ImageChops

from tests.support.cli import run
from tests.support.sheets import MM, Pdf, manifest, write_deck


@pytest.fixture
def home(tmp_path):
    def at_home(*arguments, **options):
        env = {"NAIVIGATION_CONFIG": tmp_path / "config"}
        return run(*arguments, cwd=tmp_path, env=env, **options)

    return at_home


@pytest.fixture
def sheet(home, tmp_path):
    home("calibrate")
    return Pdf(tmp_path / "output/calibration.pdf")


def words(pdf, page):
    """The middle of each run of text."""
    text = pdf.pages[page - 1].get_textpage()
    for box in (text.get_rect(n) for n in range(text.count_rects())):
        middle = (box[0] + box[2]) / 2 / MM, 297 - (box[1] + box[3]) / 2 / MM
        yield text.get_text_bounded(*box).strip().replace("−", "-"), middle


@pytest.mark.parametrize(
    ("edge", "flip"),
    [
        ("long-edge", Image.Transpose.FLIP_LEFT_RIGHT),
        ("short-edge", Image.Transpose.FLIP_TOP_BOTTOM),
    ],
)
def test_the_dot_shows_through_the_ring_of_the_edge_that_was_flipped(sheet, edge, flip):
    lit = ImageChops.multiply(sheet.image(1), sheet.image(2).transpose(flip)).convert("L")
    rings = {word: (x, y - 18) for word, (x, y) in words(sheet, 1) if word.endswith("-edge")}
    assert len(rings) == 2
    assert [word for word, (x, y) in rings.items() if lit.getpixel((x * 4, y * 4)) < 50] == [edge]


@pytest.mark.parametrize("drift", [(0, 0), (1.5, -4), (-3, 0.5)])
def test_the_dashes_on_the_cross_read_the_offset_that_undoes_the_drift(sheet, drift):
    numbers = [(float(word), at) for word, at in words(sheet, 2) if word.lstrip("-")[:1].isdigit()]
    reading = {}
    for (left, top, right, bottom), _, _ in sheet.lines(2):
        axis = 0 if left == right else 1
        if abs((left, top)[axis] + drift[axis] - (105, 148.5)[axis]) < 0.1:
            along = ((top + bottom) / 2, (left + right) / 2)[axis]
            beside = [n for n in numbers if 0 < n[1][axis] - (left, top)[axis] < 9]
            reading[axis] = min(beside, key=lambda n: abs(n[1][1 - axis] - along))[0]
    assert (reading[0], reading[1]) == (-drift[0], -drift[1])


def test_each_bar_begins_as_far_from_the_edge_as_its_number_says(sheet):
    page = sheet.image(1, 10).convert("L")
    along_top = [(int(word), x) for word, (x, y) in words(sheet, 1) if y < 26]
    assert [number for number, _ in along_top] == list(range(2, 21))
    for number, x in along_top:
        first_black = next(y for y in range(250) if page.getpixel((x * 10 + 15, y)) < 128)
        assert first_black / 10 == pytest.approx(number, abs=0.11)


def test_answers_to_the_prompts_become_a_profile_that_sheets_uses(home, tmp_path):
    home(
        "calibrate",
        "--printer",
        "Attic",
        "--paper",
        "letter",
        typed="4,4\n4,4,15,4\n100\nshort-edge\n1,−2\n",
    )
    saved = json.loads((tmp_path / "config/printers/attic.json").read_text())
    assert saved == {
        "format": 1,
        "paper": [215.9, 279.4],
        "margins": [4, 4, 15, 4],
        "backs": "short-edge",
        "back_offset": [1, -2],
        "scale": 1,
    }
    deck = write_deck(tmp_path, "name: Nitro, count: 9")
    home("sheets", deck, "--printer", "attic")
    by_profile = (tmp_path / "output/vehicle/sheets.pdf").read_bytes()
    flags = "--paper letter --margin 4,4,15,4 --backs short-edge --back-offset 1,-2"
    home("sheets", deck, *flags.split())
    assert (tmp_path / "output/vehicle/sheets.pdf").read_bytes() == by_profile


def test_readings_as_flags_amend_a_profile_and_a_flag_outranks_it(home, tmp_path):
    home("calibrate", "--printer", "attic", "--backs", "long-edge", "--back-offset", "1,1")
    home("calibrate", "--printer", "attic", "--ruler", "98")
    deck = write_deck(tmp_path, "name: Nitro")
    assert "long edge" in home("sheets", deck, "--printer", "attic").stdout
    home("sheets", deck, "--printer", "attic", "--backs", "none")
    (piece,) = manifest(tmp_path / "output/vehicle")["pieces"]
    assert piece["back"] is None
    assert piece["front"]["box_mm"][2] * 0.98 == pytest.approx(63, abs=0.01)


def test_giving_up_at_a_prompt_saves_nothing(home, tmp_path):
    home("calibrate", "--printer", "attic", typed="5\n", status=1)
    assert not (tmp_path / "config").exists()


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--margin 4", "--printer NAME"),
        ("--printer ../up --margin 4", "can't be the name"),
        ("--printer nul --margin 4", "can't be the name"),
        ("--printer attic --ruler 10", "out of range"),
        ("--paper 100x150", "a4 or letter"),
    ],
)
def test_bad_usage_is_refused(home, flags, said):
    assert said in home("calibrate", *flags.split(), status=2).stderr


@pytest.mark.parametrize(
    ("written", "said"), [('{"format": 2}', "upgrade"), ('{"format": 1, "scale": 0}', "'scale'")]
)
def test_a_newer_or_broken_profile_is_refused(home, tmp_path, written, said):
    (tmp_path / "config/printers").mkdir(parents=True)
    (tmp_path / "config/printers/attic.json").write_text(written)
    assert said in home("sheets", "cars", "--printer", "attic", status=1).stderr


@pytest.mark.parametrize(
    ("paper", "size"), [("letter", [215.9, 279.4]), ("220x280.5", [220, 280.5])]
)
def test_following_the_instructions_keeps_the_paper(home, tmp_path, paper, size):
    told = home("calibrate", "--paper", paper).stdout.split("then run: naivigation")[1].split()
    sheet = Pdf(tmp_path / "output/calibration.pdf")
    assert "".join(told) + "with" in sheet.text(2)
    home(*told, typed="\n\n\n")
    assert json.loads((tmp_path / "config/printers/name.json").read_text())["paper"] == size
    assert (tmp_path / "output/calibration.pdf").read_bytes() == sheet.data
