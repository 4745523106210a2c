from io import BytesIO
from xml.etree import ElementTree

import PIL.Image
import pypdf
import pytest

from generator.drawing.bitmaps import read_bitmap
from generator.drawing.icons import icon
from generator.drawing.ink import inked
from generator.drawing.paths import path
from generator.drawing.pdf import Document, to_pdf
from generator.drawing.picture import (
    Box,
    Gradient,
    Image,
    Picture,
    Shared,
    clipped,
    decor,
    digest,
    place,
    solid,
)
from generator.drawing.png import rasterise, to_png
from generator.drawing.shapes import circle, line, rect
from generator.drawing.svg import SvgWriter
from generator.drawing.text import centered, label
from tests.support.art import darkness, difference, pixels
from tests.support.browser import in_chromium

RED, BLUE, WHITE = "#ff0000", "#0000ff", "#ffffff"


def bitmap(color=(0, 128, 0, 128)):
    file = BytesIO()
    PIL.Image.new("RGBA", (8, 8), color).save(file, "png")
    return read_bitmap(file.getvalue())


def everything():
    blend = Gradient(((0, RED), (1, BLUE)), (0, 0), (40, 0))
    part = Shared([rect(0, 0, 40, 20, fill=blend), rect(0, 20, 40, 20, fill=RED, opacity=0.5)])
    marks = (
        part,
        clipped([place([part], 100, 0, turn=90)], circle(80, 20, 15)),
        Image(bitmap(), Box(0, 50, 20, 20)),
        line([(30, 60), (90, 60)], stroke=BLUE, width=2, dash=(5, 5), cap="butt"),
        path("M30 70h10v10z", fill=RED),
        icon("star", 60, 75, 12),
        label("AVATAR To office, Wavy", 2, 95, 24, weight="bold"),
    )
    return Picture(100, 100, marks)


def test_gradients_and_transparency_survive_inside_a_shared_part():
    image = pixels(everything())
    assert image.getpixel((1, 10)) == pytest.approx((245, 0, 10), abs=8)
    assert image.getpixel((38, 10)) == pytest.approx((10, 0, 245), abs=8)
    assert image.getpixel((20, 30)) == pytest.approx((255, 127, 127), abs=2)
    assert image.getpixel((10, 60)) == pytest.approx((127, 191, 127), abs=2)


def test_groups_turn_clockwise_and_clip():
    image = pixels(everything())
    assert image.getpixel((72, 20)) == pytest.approx((255, 127, 127), abs=2)
    assert image.getpixel((62, 2)) == (255, 255, 255)


def test_equal_parts_and_images_are_stored_once():
    once, often = (to_pdf([everything() for _ in range(pages)]) for pages in (1, 5))
    for kind in (b"/Subtype /Form", b"/Subtype /Image", b"/FontFile2"):
        assert often.count(kind) == once.count(kind) > 0


def test_the_same_pages_give_the_same_bytes():
    assert to_pdf([everything()], "A") == to_pdf([everything()], "A")


def test_a_document_has_nested_bookmarks_and_asks_not_to_be_scaled():
    document = Document("Café", duplex="short-edge")
    for title, level in (("Base", 0), ("Tuiles é", 1), ("GPS", 0)):
        document.bookmark(title, level)
        document.add_page(Picture(215.9, 279.4, ()))
    reader = pypdf.PdfReader(BytesIO(document.finish()), strict=True)
    base, (tiles,), gps = reader.outline
    pages = {it.title: reader.get_destination_page_number(it) for it in (base, tiles, gps)}
    assert pages == {"Base": 0, "Tuiles é": 1, "GPS": 2}
    assert reader.viewer_preferences.print_scaling == "/None"
    assert reader.viewer_preferences.duplex == "/DuplexFlipShortEdge"
    assert list(reader.pages[0].mediabox) == [0, 0, 612, 792]
    assert b"Duplex" not in to_pdf([everything()])
    assert b"Helvetica" not in to_pdf([everything()])


def test_a_png_has_the_bleed_and_an_exact_size():
    picture = Picture(63.5, 88.9, (rect(-9, -9, 99, 120, fill=RED),), bleed=3.175)
    image = PIL.Image.open(BytesIO(to_png(next(rasterise([picture], 300)), 300)))
    assert image.size == (825, 1125)
    assert image.getcolors() == [(825 * 1125, (255, 0, 0))]


def test_a_digest_ignores_the_last_digits_of_arithmetic_and_nothing_else():
    def drawn(x, text="a"):
        return digest((Shared([rect(x, 0, 1, 1, fill=RED)]), label(text, x, 0, 9)))

    assert drawn(0.1 + 0.2) == drawn(0.3)
    assert len({drawn(0.3), drawn(0.301), drawn(0.3, "b")}) == 3


def test_text_in_an_svg_stays_text():
    text = '</text><script>alert("&")</script>'
    svg = ElementTree.fromstring(SvgWriter().write(Picture(9, 9, (label(text, 0, 5, 9),)), text))
    assert [element.text for element in svg] == [text]
    assert svg.get("aria-label") == text


def test_an_svg_looks_just_like_the_pdf():
    # At this size no edge lies just between two pixels, where it could be rounded either way.
    assert difference(in_chromium(everything(), 403), pixels(everything(), 403)) < 0.5


class TestInk:
    SCENE = Picture(100, 100, (
        decor([rect(0, 0, 100, 100, fill="#101040")]),
        rect(10, 10, 20, 20, fill="#d03030"),
        rect(30, 10, 20, 20, fill="#008a00"),
        solid([circle(70, 70, 10, fill="#ffd23f")]),
        centered("l", 20, 70, 90, WHITE),
        solid([rect(70, 10, 20, 30, fill="#202020"), centered("l", 80, 25, 60, WHITE)]),
    ))  # fmt: skip

    def test_low_ink_drops_decor_and_outlines_art(self):
        image = pixels(inked(self.SCENE, "low"), 1000)
        assert image.getpixel((950, 950)) == image.getpixel((200, 200)) == (255, 255, 255)
        assert image.getpixel((100, 200)) != (255, 255, 255)
        assert darkness(image) < darkness(pixels(self.SCENE)) / 4

    def test_mono_draws_a_line_between_colours_that_are_the_same_grey(self):
        image = pixels(inked(self.SCENE, "mono"), 1000)
        assert difference(image, image.convert("L").convert("RGB")) == 0
        assert image.getpixel((300, 200))[0] < 60 < 180 < image.getpixel((200, 200))[0]

    @pytest.mark.parametrize("ink", ["low", "mono"])
    def test_pale_symbols_turn_dark_unless_they_are_on_a_dark_badge(self, ink):
        image = pixels(inked(self.SCENE, ink)).convert("L")
        assert image.getpixel((70, 70)) < 128
        assert image.getpixel((19, 70)) < 128
        assert image.getpixel((72, 25)) < 128 < image.getpixel((79, 25))
