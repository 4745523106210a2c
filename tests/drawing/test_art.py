import struct
import zlib
from base64 import b64encode
from io import BytesIO

import PIL.Image
import pytest

from generator.drawing.art import read_art
from generator.drawing.bitmaps import ArtError
from generator.drawing.ink import inked
from generator.drawing.picture import Box, Picture
from tests.support.art import pixels
from tests.support.system import installed_profile

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
LEFT_HALF = 'width="5" height="10"'


def svg(folder, body, head='viewBox="0 0 10 10"', before=""):
    text = f'{before}<svg xmlns="http://www.w3.org/2000/svg" {head}>{body}</svg>'
    (folder / "art.svg").write_text(text)
    return read_art(folder / "art.svg")


def saved(folder, image, name, **options):
    image.save(folder / name, **options)
    return read_art(folder / name)


def halves(art, ink="color"):
    image = pixels(inked(Picture(100, 100, (art.within(Box(0, 0, 100, 100)),)), ink))
    return image.getpixel((25, 50)), image.getpixel((75, 50))


@pytest.mark.parametrize(
    "body",
    [
        f'<rect {LEFT_HALF} fill="red"/>',
        '<rect width="50%" height="100%" style="fill: rgb(100%, 0%, 0%)"/>',
        '<g fill="#f00"><path d="M0 0h5v10H0z"/></g>',
        '<polygon points="0,0 5,0 5,10 0,10" color="red" fill="currentColor"/>',
        '<circle cx="7.5" cy="5" r="2" fill="red" transform="rotate(180 5 5)"/>',
        '<line x1="2.5" x2="2.5" y2="10" stroke="red" stroke-width="2"/>',
        f'<style>/* a */ .a, .b {{ fill: red }}</style><rect class="b" fill="blue" {LEFT_HALF}/>',
        '<defs><circle id="a" r="2"/></defs><use xlink:href="#a" x="2.5" y="5" fill="red"/>',
        '<symbol id="a" viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></symbol>'
        f'<use href="#a" {LEFT_HALF}/>',
        f'<clipPath id="a"><rect {LEFT_HALF}/></clipPath>'
        '<rect width="10" height="10" fill="red" clip-path="url(#a)"/>',
        '<path d="M0 0h10v10H0zM5 0h5v10H5z" fill="red" fill-rule="evenodd"/>',
        f'<rect {LEFT_HALF} fill="red"/><rect x="5" {LEFT_HALF} display="none"/>',
    ],
)
def test_an_svg_is_drawn_as_a_browser_would(tmp_path, body):
    art = svg(tmp_path, body)
    assert halves(art) == (RED, WHITE)
    assert art.dropped == ()


def test_an_svg_in_large_units_is_drawn_whole(tmp_path):
    body = '<rect x="60000" width="50000" height="100000" fill="red"/>'
    assert halves(svg(tmp_path, body, 'viewBox="10000 0 100000 100000"')) == (WHITE, RED)


def test_a_gradient_spans_its_shape(tmp_path):
    stops = '<stop offset=".4" stop-color="red"/><stop offset="60%" stop-color="blue"/>'
    body = f'<linearGradient id="a">{stops}</linearGradient><path d="M1 0h8v9H1z" fill="url(#a)"/>'
    assert halves(svg(tmp_path, body)) == (RED, BLUE)


def test_an_embedded_image_is_drawn(tmp_path):
    file = BytesIO()
    PIL.Image.new("RGB", (4, 8), RED).save(file, "png")
    source = f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"
    assert halves(svg(tmp_path, f'<image {LEFT_HALF} href="{source}"/>')) == (RED, WHITE)


def test_a_class_says_what_low_ink_keeps(tmp_path):
    body = f'<g fill="blue"><rect class="solid" {LEFT_HALF}/><rect x="5" {LEFT_HALF}/></g>'
    assert halves(svg(tmp_path, body), "low") == (BLUE, WHITE)


def test_what_is_not_drawn_is_named(tmp_path):
    body = (
        f'<pattern id="p"/><text>Hi</text><rect {LEFT_HALF} fill="url(#p)"/>'
        f'<g mask="url(#m)"><rect {LEFT_HALF} style="filter:url(#f)"/></g>'
    )
    assert svg(tmp_path, body).dropped == ("filters", "masks", "patterns", "text")


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('<image href="other.png"/>', "outside itself"),
        ('<use xlink:href="other.svg#a"/>', "outside itself"),
        ("<style>@import 'other.css';</style>", "outside itself"),
        ("<rect style=\"fill: url( 'other.svg#a')\"/>", "outside itself"),
        ("<script>1</script>", "script"),
        ('<rect onclick="1"/>', "script"),
        ('<g id="a"><use href="#a"/></g>', "limit"),
        ("<g>" * 100 + "</g>" * 100, "limit"),
        ("<g>", "not well-formed"),
        ('<path d="M 0 0 L 5"/>', "damaged"),
        ('<path d="M0 0 L 1e999 5"/>', "damaged"),
        ('<rect fill="reddish"/>', "'reddish' is not a colour"),
    ],
)
def test_an_svg_that_reaches_out_runs_or_is_broken_is_refused(tmp_path, body, said):
    with pytest.raises(ArtError, match=said):
        svg(tmp_path, body)


def test_entities_are_refused_but_a_plain_doctype_is_not(tmp_path):
    with pytest.raises(ArtError, match="entities"):
        svg(tmp_path, "&a;", before='<!DOCTYPE svg [<!ENTITY a "b">]>')
    doctype = '<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">'
    assert halves(svg(tmp_path, f'<rect {LEFT_HALF} fill="red"/>', before=doctype))[0] == RED


def test_a_photo_is_turned_upright_by_its_exif(tmp_path):
    image = PIL.Image.new("RGB", (60, 40), RED)
    image.paste(BLUE, (0, 0, 60, 20))
    exif = PIL.Image.Exif()
    exif[0x0112] = 6
    art = saved(tmp_path, image, "a.jpg", exif=exif)
    assert (art.width, art.height) == (40, 60)
    left, right = halves(art)
    assert left + right == pytest.approx(RED + BLUE, abs=6)


@pytest.mark.parametrize(
    ("mode", "color", "name", "seen"),
    [
        ("CMYK", (0, 255, 255, 0), "a.jpg", RED),
        ("I;16", 0x8080, "a.png", (128, 128, 128)),
        ("LA", (0, 0), "a.png", WHITE),
        ("1", 0, "a.png", (0, 0, 0)),
    ],
)
def test_every_kind_of_pixel_keeps_its_colour(tmp_path, mode, color, name, seen):
    art = saved(tmp_path, PIL.Image.new(mode, (20, 20), color), name)
    assert halves(art)[0] == pytest.approx(seen, abs=4)


@pytest.mark.parametrize(
    ("mode", "color", "profile", "name", "seen"),
    [
        ("CMYK", (255, 0, 0, 0), "default_cmyk.icc", "a.jpg", (0, 176, 239)),
        ("RGB", (160, 100, 60), "a98.icc", "a.jpg", (180, 100, 55)),
        ("P", (160, 100, 60), "a98.icc", "a.png", (180, 100, 55)),
        ("RGBA", (160, 100, 60, 128), "a98.icc", "a.png", (217, 177, 155)),
        ("L", 128, "ps_gray.icc", "a.png", (188, 188, 188)),
        ("RGB", (160, 100, 60), "default_cmyk.icc", "a.png", (160, 100, 60)),
        ("RGB", (160, 100, 60), None, "a.png", (160, 100, 60)),
    ],
)
def test_a_colour_profile_is_followed_unless_it_is_wrong_or_damaged(
    tmp_path, mode, color, profile, name, seen
):
    data = installed_profile(profile) if profile else b"damaged"
    art = saved(tmp_path, PIL.Image.new(mode, (20, 20), color), name, icc_profile=data)
    assert halves(art)[0] == pytest.approx(seen, abs=3)


def test_oversized_art_is_scaled_down_but_stays_sharp(tmp_path):
    art = saved(tmp_path, PIL.Image.new("RGB", (3000, 1500), RED), "a.jpg")
    assert art.width == 2 * art.height < 1500
    assert art.dpi(Box(0, 0, 70, 70)) > 300


def test_an_image_over_the_limit_is_refused_by_its_header(tmp_path):
    file = BytesIO()
    PIL.Image.new("1", (1, 1)).save(file, "png")
    data = file.getvalue()
    header = b"IHDR" + struct.pack(">II", 10_001, 10_000) + data[24:29]
    (tmp_path / "a.png").write_bytes(
        data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:]
    )
    with pytest.raises(ArtError, match="100 megapixels"):
        read_art(tmp_path / "a.png")


@pytest.mark.parametrize("lenient", [False, True], ids=["alone", "after WeasyPrint"])
def test_a_cut_off_image_and_another_format_are_refused(tmp_path, monkeypatch, lenient):
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", lenient)
    file = BytesIO()
    PIL.Image.radial_gradient("L").save(file, "png")
    (tmp_path / "a.png").write_bytes(file.getvalue()[: file.tell() // 2])
    with pytest.raises(ArtError, match="damaged"):
        read_art(tmp_path / "a.png")
    with pytest.raises(ArtError, match="not a PNG"):
        saved(tmp_path, PIL.Image.new("RGB", (2, 2)), "b.png", format="gif")
