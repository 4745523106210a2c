"""Printed lines against what HarfBuzz makes of them when it is asked directly."""

from unicodedata import normalize

import pytest
import uharfbuzz as hb
from PIL import ImageChops, ImageFilter

from generator.drawing.paths import OutlinePen
from generator.drawing.picture import POINT, Box, Group, Picture, Shape
from generator.drawing.text import label, paragraph
from generator.text.direction import levels
from generator.text.lines import break_lines, measure, runs_of
from tests.support.art import pixels, words
from tests.support.browser import in_chromium
from tests.support.faces import letters
from tests.support.scripts import SAMPLES

SIZE, WIDTH, HEIGHT, ACROSS = 20, 120, 16, 1200
every_sample = pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)


def by_harfbuzz(sample, x, y, features=None):
    font = hb.Font(hb.Face(sample.path.read_bytes()))
    scale, marks = SIZE * POINT / font.face.upem, []
    for run in sample.runs or [sample.text]:
        buffer = hb.Buffer()
        buffer.add_str(run)
        buffer.guess_segment_properties()
        hb.shape(font, buffer, features)
        for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            font.draw_glyph_with_pen(glyph.codepoint, pen := OutlinePen())
            matrix = scale, 0, 0, -scale, x + at.x_offset * scale, y - at.y_offset * scale
            marks.append(Group((Shape(pen.outline(), fill="#000000"),), matrix))
            x += at.x_advance * scale
    return drawn(*marks)


def drawn(*marks):
    return pixels(Picture(WIDTH, HEIGHT, marks), ACROSS)


def stray_ink(image, other):
    """The dark pixels of each that are over 0.1 mm from any ink of the other."""
    found = 0
    for one, two in [(image, other), (other, image)]:
        near = two.convert("L").filter(ImageFilter.MinFilter(3))
        found += sum(ImageChops.subtract(near, one.convert("L")).histogram()[160:])
    return found


def as_label(sample):
    return label(sample.text, 5, 11, SIZE, "#000000", typeface=sample.typeface)


@every_sample
def test_a_name_and_a_paragraph_have_harfbuzzs_glyphs_in_its_places(sample):
    assert stray_ink(drawn(as_label(sample)), by_harfbuzz(sample, 5, 11)) == 0
    box = Box(0, 0, WIDTH, HEIGHT)
    text = paragraph(sample.text, box, SIZE, color="#000000", typeface=sample.typeface)
    assert stray_ink(drawn(text), by_harfbuzz(sample, text.marks[0].x, text.marks[0].y)) == 0


@pytest.mark.parametrize(
    ("name", "off"),
    [("thai", "ccmp mark mkmk"), ("hindi", "rphf"), ("arabic", "medi"), ("kerned", "kern")],
)
def test_a_step_of_shaping_that_was_left_out_would_be_seen(name, off):
    unshaped = by_harfbuzz(SAMPLES[name], 5, 11, dict.fromkeys(off.split(), False))
    assert stray_ink(drawn(as_label(SAMPLES[name])), unshaped) > 20


def test_a_browser_shows_every_script_as_the_pdf_does():
    lines = [
        label(sample.text, 5, 11 + 12 * row, SIZE, "#000000", typeface=sample.typeface)
        for row, sample in enumerate(SAMPLES.values())
    ]
    picture = Picture(WIDTH, 12 * len(lines) + 6, tuple(lines))
    assert stray_ink(in_chromium(picture, ACROSS), pixels(picture, ACROSS)) == 0


@every_sample
def test_every_word_is_found_in_the_pdf_as_it_was_typed(sample):
    (found,) = words(Picture(WIDTH, HEIGHT, (as_label(sample),)))
    if sample.runs:  # Each reader has its own way to order a line that runs both ways.
        assert all(word.strip("(!).") in found for word in sample.text.split())
    else:
        assert normalize("NFC", found) == sample.text


def test_a_paragraph_from_the_right_begins_there_and_breaks_in_reading_order():
    fonts = SAMPLES["hebrew-first"].typeface
    lines = break_lines(measure("קחו **Top** Gear :star: מהר מאוד", fonts), 12)
    assert [[run.text.strip() for run in runs_of(line)] for line in lines] == [
        ["מהר", "star", "", "Top", "Gear", "קחו"],
        ["מאוד"],
    ]
    text = paragraph("קחו\nTake", Box(0, 0, 50, 20), 10, align="left", typeface=fonts)
    (printed,) = letters(Picture(50, 20, (text,)))
    edges = {letter["text"]: letter for letter in printed}
    assert (edges["ק"]["x1"], edges["T"]["x0"]) == pytest.approx((50, 0), abs=0.05)


def test_letters_that_join_are_never_spaced_apart():
    sample = SAMPLES["arabic"]
    spaced = label(sample.text, 5, 11, SIZE, "#000000", spacing=1, typeface=sample.typeface)
    assert stray_ink(drawn(spaced), by_harfbuzz(sample, 5, 11)) == 0


def test_python_bidi_reports_a_level_for_each_byte():
    assert levels("é אב 12😀") == [0, 0, 1, 1, 1, 2, 2, 0]
