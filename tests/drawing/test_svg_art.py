from base64 import b64encode
from io import BytesIO

import PIL.Image
import pytest

from generator.bundle import CONTENT
from generator.drawing import svg_art
from generator.drawing.art import ArtError, read_art
from generator.drawing.bitmaps import read_bitmap
from generator.drawing.ink import inked
from generator.drawing.pdf import to_pdf
from generator.drawing.picture import Box, Group, Image, Picture
from generator.drawing.recoloring import tinted
from generator.drawing.svg_file import parse
from generator.drawing.svg_shapes import Shapes
from tests.support.art import halves
from tests.support.mutations import mutated_xml

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
LEFT_HALF = 'width="5" height="10"'
RED_HALF = f'<rect {LEFT_HALF} fill="red"/>'
STYLED = "<style>a { fill: none }</style>"
"""Makes any file more than line art."""


def svg(folder, body, head='viewBox="0 0 10 10"', before=""):
    text = f'{before}<svg xmlns="http://www.w3.org/2000/svg" {head}>{body}</svg>'
    (folder / "art.svg").write_text(text)
    return read_art(folder / "art.svg")


def kind(art):
    return type(art.marks[0].marks[0])


def embedded(data, type="png"):
    return f'<image {LEFT_HALF} href="data:image/{type};base64,{b64encode(data).decode()}"/>'


def red_png():
    PIL.Image.new("RGB", (4, 8), RED).save(file := BytesIO(), "png")
    return file.getvalue()


@pytest.mark.parametrize(
    "body",
    [
        RED_HALF,
        f'<rect {LEFT_HALF} fill="blue" style="fill: rgb(100%, 0%, 0%); fill-opacity: 1"/>',
        '<rect width="10" height="10" fill="red"/>'
        f'<rect x="5" {LEFT_HALF} fill="rgb(100%,100%,100%)"/>',
        '<g fill="#f00"><polygon points="0,0 5,0 5,10 0,10"/></g>',
        '<circle cx="7.5" cy="5" r="2" fill="red" transform="rotate(180 5 5)"/>',
        '<line x1="2.5" x2="2.5" y2="10" stroke="red" stroke-width="2px"/>',
        '<defs><circle id="a" r="2"/></defs><use xlink:href="#a" x="2.5" y="5" fill="red"/>',
        f'<clipPath id="a"><rect {LEFT_HALF}/></clipPath>'
        '<rect width="10" height="10" fill="red" clip-path="url(#a)"/>',
        '<path d="M0 0h10v10H0zM5 0h5v10H5z" fill="red" fill-rule="evenodd"/>',
        '<defs><inkscape:path-effect only_selected="false"/></defs>'
        '<path d="M0 0h5v10H0z" fill="red" inkscape:path-effect="#a"/>',
    ],
)
def test_line_art_stays_shapes_and_looks_as_resvg_draws_it(tmp_path, body):
    shapes, drawn = svg(tmp_path, body), svg(tmp_path, STYLED + body)
    assert (kind(shapes), kind(drawn)) == (Group, Image)
    assert halves(shapes) == halves(drawn) == (RED, WHITE)


def test_all_built_in_art_is_line_art():
    files = list(CONTENT.rglob("*.svg"))
    assert files
    assert [file for file in files if not Shapes(parse(file.read_bytes())).marks] == []


@pytest.mark.parametrize(
    "body",
    [
        '<rect width="50%" height="100%" color="red" fill="currentColor"/>',
        f'<style>g > .b {{ fill: red }}</style><g><rect class="b" fill="blue" {LEFT_HALF}/></g>',
        '<symbol id="a" viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></symbol>'
        f'<use href="#a" {LEFT_HALF}/>',
        f'{RED_HALF}<rect x="5" {LEFT_HALF} display="none"/>',
        f'<linearGradient id="a"><stop stop-opacity="0"/><stop offset="1" stop-opacity="0"/>'
        f'</linearGradient>{RED_HALF}<rect {LEFT_HALF} fill="url(#a)"/>',
        '<clipPath id="a"><path d="M0 0h10v10H0zM5 0h5v10H5z" clip-rule="evenodd"/></clipPath>'
        '<rect width="10" height="10" fill="red" clip-path="url(#a)"/>',
        f'<mask id="a"><rect {LEFT_HALF} fill="#fff"/></mask>'
        '<rect width="10" height="10" fill="red" mask="url(#a)"/>',
        f'<switch><g systemLanguage="xx"/>{RED_HALF}<rect x="5" {LEFT_HALF}/></switch>',
        '<path d="M0 0h5v10H0z M 9" fill="red"/>',
        f'{RED_HALF}<g id="a"><use href="#a"/></g>',
        '<text x="1.3" y="9" font-size="11" font-weight="900" font-family="Nowhere"'
        ' fill="red">l</text>',
        f'<defs><rect id="a" x="5" {LEFT_HALF}/><use id="b" href="#a"/></defs>{RED_HALF}'
        '<clipPath id="c"><use href="#b"/></clipPath><use href="#a" clip-path="url(#c)"/>',
        embedded(red_png()),
    ],
    ids=lambda body: body[:40],
)
def test_the_rest_is_drawn_as_a_browser_would(tmp_path, body):
    art = svg(tmp_path, body)
    assert halves(art) == (RED, WHITE)
    assert (art.dropped, art.dpi(Box(0, 0, 500, 500))) == ((), None)


def test_a_group_is_see_through_as_a_whole(tmp_path):
    left, _ = halves(svg(tmp_path, f'<g opacity=".5"><rect {LEFT_HALF}/>{RED_HALF}</g>'))
    assert left == pytest.approx((255, 127, 127), abs=2)


@pytest.mark.parametrize("more", ["", STYLED], ids=["shapes", "pixels"])
@pytest.mark.parametrize(
    ("head", "half"),
    [
        ('viewBox="10000 0 200000 100000"', 'x="10000" width="100000" height="100000"'),
        ('viewBox="0 0 1.4 .7"', 'width=".7" height=".7"'),
        ('width="2in" height="25.4mm"', 'width="96" height="96"'),
        ('viewBox="0 0 10 10" width="40" height="20"', 'x="-5" width="10" height="10"'),
    ],
)
def test_the_page_is_the_one_that_a_browser_shows(tmp_path, head, half, more):
    art = svg(tmp_path, f'{more}<rect {half} fill="red"/>', head)
    assert (art.width, art.height) == pytest.approx((100, 50), abs=0.1)
    assert halves(art) == (RED, WHITE)


def test_illustrators_wrapper_and_entities_are_drawn_with_no_warning(tmp_path):
    before = """<?xml version="1.0" encoding="iso-8859-1"?>
    <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
    <!ENTITY ns_ai "urn:illustrator"> <!ENTITY st0 "fill:#FF0000;">]>"""
    body = f"""<switch><foreignObject requiredExtensions="&ns_ai;"><i:pgfRef xlink:href="#pgf"/>
    </foreignObject><g i:extraneous="self"><rect style="&st0;" {LEFT_HALF}/></g></switch><i:pgf/>"""
    art = svg(tmp_path, body, 'xmlns:i="&ns_ai;" viewBox="0 0 10 10"', before)
    assert (halves(art), art.dropped) == ((RED, WHITE), ())


def test_a_class_says_what_low_ink_keeps(tmp_path):
    body = f'<g fill="blue"><rect class="solid" {LEFT_HALF}/><rect x="5" {LEFT_HALF}/></g>'
    assert halves(svg(tmp_path, body), "low") == (BLUE, WHITE)


def test_pixels_are_faded_in_low_ink_and_grey_in_mono(tmp_path):
    art = svg(tmp_path, STYLED + RED_HALF)
    assert halves(art, "low") == ((255, 204, 204), WHITE)
    assert halves(art, "mono") == ((76, 76, 76), WHITE)


def test_black_pixels_are_a_stencil_too(tmp_path):
    art = svg(tmp_path, f"{STYLED}<rect {LEFT_HALF}/>")
    assert halves(type(art)(100, 100, (tinted(art, "#0000ff"),))) == (BLUE, WHITE)


@pytest.mark.parametrize(
    ("body", "lost"),
    [
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "flowed text"),
        ("<foreignObject><p>Hi</p></foreignObject>", "embedded HTML"),
        ('<meshgradient id="a"/>', "mesh gradients"),
        ('<text y="9">&#x10FFF0;</text>', "letters that no font has"),
        (embedded(red_png()[:50]), "damaged images"),
    ],
    ids=lambda it: it[:12],
)
def test_what_is_not_drawn_is_named(tmp_path, body, lost):
    assert svg(tmp_path, body).dropped == (lost,)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('<image href="other.png"/>', "outside itself"),
        ('<image href="data:/../other.png"/>', "outside itself"),
        ('<filter><feImage href="#/../other.png"/></filter>', "outside itself"),
        ('<use xlink:href="other.svg#a"/>', "outside itself"),
        ("<style>@import 'other.css';</style>", "outside itself"),
        ("<rect style=\"fill: url( 'other.svg#a')\"/>", "outside itself"),
        ("<script>1</script>", "script"),
        ('<rect onclick="1"/>', "script"),
        ("<g>" * 100 + "</g>" * 100, "limit"),
        ("<g/>" * 50_000, "limit"),
        ("<g>", "not well-formed"),
    ],
    ids=lambda it: it[:30],
)
def test_an_svg_that_reaches_out_runs_or_is_broken_is_refused(tmp_path, body, said):
    with pytest.raises(ArtError, match=said):
        svg(tmp_path, body)


def test_an_svg_inside_an_svg_reads_no_file(tmp_path):
    (tmp_path / "red.png").write_bytes(red_png())
    inner = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 10">
    <rect {LEFT_HALF} fill="blue"/><image {LEFT_HALF} href="{tmp_path / "red.png"}"/></svg>"""
    assert halves(svg(tmp_path, embedded(inner.encode(), "svg+xml"))) == (BLUE, WHITE)


@pytest.mark.parametrize(
    "entities",
    [
        '<!ENTITY a SYSTEM "other.txt">',
        '<!ENTITY b "b"><!ENTITY a "&b;&b;">',
        f'<!ENTITY a "{"b" * 30_000}">',
    ],
    ids=["file", "nested", "long"],
)
def test_entities_that_reach_out_or_swell_are_refused(tmp_path, entities):
    with pytest.raises(ArtError, match="entities"):
        svg(tmp_path, "&a;" * 1000, before=f"<!DOCTYPE svg [{entities}]>")


def test_a_drawing_that_takes_too_long_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(svg_art, "SECONDS", 0.3)
    blurred = '<rect width="10" height="10" filter="blur(1)"/>' * 5000
    with pytest.raises(ArtError, match="seconds to draw"):
        svg(tmp_path, blurred)


def test_what_resvg_refuses_is_refused_with_its_reason(tmp_path):
    with pytest.raises(ArtError, match="invalid size"):
        svg(tmp_path, RED_HALF, 'width="0" height="0"')


def test_mutated_line_art_is_drawn_or_refused(tmp_path, monkeypatch):
    data = b"""<svg viewBox="0 0 10 10" width="2cm" height="20mm" stroke-linecap="round">
    <clipPath id="c"><rect width="9" height="9" rx="1" transform="scale(1 .9)"/></clipPath>
    <g id="g" class="solid" clip-path="url(#c)" style="fill:teal;stroke:#123;stroke-dasharray:1 2">
    <path d="M1 1a3 2 9 014 4q1 1 2 0t1 1z" opacity=".5"/><polygon points="1,1 2,5 4,4"/></g>
    <use href="#g" x="1" transform="rotate(9 5 5)"/><circle cx="5" cy="5" r="2"/></svg>"""
    monkeypatch.setattr(svg_art, "_drawn", lambda *_: (read_bitmap(red_png()), b""))
    found = set()
    for seed in range(400):
        (path := tmp_path / f"{seed}.svg").write_bytes(mutated_xml(data, seed))
        try:
            art = read_art(path)
        except ArtError:
            found.add(ArtError)
        else:
            found.add(kind(art))
            picture = Picture(100, 100, art.marks)
            assert to_pdf([picture, inked(picture, "low"), inked(picture, "mono")])
    assert found == {Group, Image, ArtError}


def test_only_xml_space_keeps_the_spaces_of_a_text(tmp_path):
    def drawn(attribute):
        body = f'<text y="8" font-size="6" {attribute}>   I</text>'
        return svg(tmp_path, body).marks[0].marks[0].bitmap.data

    assert drawn("") == drawn('space="preserve"') != drawn('xml:space="preserve"')
