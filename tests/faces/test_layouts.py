"""What a layout says is what is printed."""

import PIL.Image
import pytest

from generator.drawing.colors import contrast
from generator.faces.pieces import pieces
from generator.faces.style import Style
from generator.loading import load
from tests.support.art import DOT, pixels, where, words
from tests.support.content import save, save_game
from tests.support.faces import letters, save_font
from tests.support.pages import ROOT, follow
from tests.support.sheets import Pdf

RED, BLUE = (255, 0, 0), (0, 0, 255)
SCALE = 4
"""Pixels to a millimetre."""


def drawn(folder, layout, more="", style=None):
    save(folder / "layouts.yaml", f"mine: {layout}")
    loaded = load(save(folder / "action.yaml", f"- {{name: Nitro, layout: mine, {more}}}"))
    assert loaded.problems == []
    return pieces(loaded.game, style or Style())[0].front(0)


def span(picture, color=RED):
    """The left, top, right and bottom of a colour, in millimetres from the trim."""
    across, down = zip(*where(pixels(picture, picture.width * SCALE), color), strict=True)
    edges = min(across), min(down), max(across) + 1, max(down) + 1
    return pytest.approx([edge / SCALE - picture.bleed for edge in edges], abs=0.3)


@pytest.mark.parametrize(
    ("keys", "edges"),
    [
        ("left: 5, top: 6, width: 10, height: 20", [5, 6, 15, 26]),
        ("right: 5, bottom: 1in, width: 1cm, height: 25%", [48, 40.6, 58, 62.6]),
        ("width: 21, height: 20", [21, 34, 42, 54]),
        ("left: a, top: a, right: 4, height: 5", [20, 30, 59, 35]),
        ("extends: a, left: 30", [30, 10, 40, 30]),
    ],
)
def test_a_box_lies_where_its_keys_say(tmp_path, keys, edges):
    boxes = f"a: {{left: 10, top: 10, width: 10, height: 20}}, b: {{fill: red, {keys}}}"
    assert span(drawn(tmp_path, f"{{boxes: {{{boxes}}}}}")) == edges


def test_lengths_scale_to_another_card_and_the_border_does_not(tmp_path):
    layout = (
        "{size: 46x66, border: 3, boxes: {b: {fill: red, left: 5, top: 5, width: 9, height: 9}}}"
    )
    assert span(drawn(tmp_path, layout, style=Style(card_size=(86, 126)))) == [13, 13, 31, 31]


def test_a_box_without_its_field_gives_its_room_to_the_next(tmp_path):
    cost = 'cost: {text: "Pay {cost}", bottom: 5, height: 10}'
    layout = f"{{boxes: {{{cost}, b: {{fill: red, left: 5, right: 5, bottom: cost, height: 9}}}}}}"
    priced, free = drawn(tmp_path, layout, "fields: {cost: 0}"), drawn(tmp_path, layout)
    assert words(priced, free) == ["Pay 0", ""]
    assert (span(priced), span(free)) == ([5, 64, 58, 73], [5, 74, 58, 83])


def test_a_box_grows_to_hold_its_text(tmp_path):
    box = '{text: "{text}", left: 5, right: 5, bottom: 5, height: 8, grow: yes, fill: red}'
    picture = drawn(tmp_path, f"{{boxes: {{b: {box}}}}}", f"text: {'many words ' * 20}")
    _, top, _, bottom = span(picture).expected
    (printed,) = letters(picture)
    assert bottom - top > 12 and words(picture)[0].count("many") == 20
    assert top - 0.5 < min(it["top"] for it in printed) < top + 2


def test_a_layout_changes_and_removes_what_it_extends(tmp_path):
    picture = drawn(tmp_path, "{extends: standard, boxes: {footer: none, name: {size: 10}}}")
    assert words(picture) == ["Nitro"] and {it["size"] for it in letters(picture)[0]} == {10}


def test_a_field_is_printed_and_never_filled_in_again(tmp_path):
    picture = drawn(tmp_path, '{boxes: {b: {text: "{cost}"}}}', 'fields: {cost: "{name} <b>"}')
    assert words(picture) == ["{name} <b>"]


@pytest.mark.parametrize(("focus", "color"), [("left", RED), ("90% 50%", BLUE)])
def test_art_that_fills_keeps_its_focus_and_covers_the_bleed(tmp_path, focus, color):
    photo = PIL.Image.new("RGB", (400, 100), RED)
    photo.paste(BLUE, (200, 0, 400, 100))
    photo.save(tmp_path / "a.png")
    layout, card = "{boxes: {art: {show: art}}}", f"art: a.png, fit: fill, focus: {focus}"
    image = pixels(drawn(tmp_path, layout, card, Style(bleed=3)), 63 * SCALE)
    assert image.getcolors() == [(69 * 94 * SCALE**2, color)]


def test_an_icon_of_ones_own_serves_boxes_and_text(tmp_path):
    save(tmp_path / "icons" / "gem.svg", DOT.format("red"))
    boxed = drawn(tmp_path, "{boxes: {b: {icon: gem, left: 5, top: 5, width: 20, height: 20}}}")
    assert span(boxed) == [5, 5, 25, 25]
    inline = drawn(tmp_path, '{boxes: {b: {text: "{text}", size: 30}}}', 'text: "Pay :gem:"')
    assert words(inline)[0].strip() == "Pay" and where(pixels(inline), RED)


@pytest.mark.parametrize("ink", ["low", "mono"])
def test_a_dark_layout_turns_light_in_other_inks(tmp_path, ink):
    picture = drawn(tmp_path, "{extends: midnight}", "text: Go very fast", Style(ink))
    text = pixels(picture, 63 * SCALE).convert("L").crop([SCALE * n for n in (6, 62, 57, 76)])
    counts = text.histogram()
    assert contrast("#" + f"{text.getextrema()[0]:02x}" * 3, "#ffffff") > 6
    assert counts[255] > 0.9 * sum(counts)


@pytest.mark.parametrize("ink", ["color", "low", "mono"])
@pytest.mark.parametrize("sky", ['fill="navy"', 'fill="url(#g)"'])
def test_pale_words_on_dark_art_can_be_read_in_every_ink(tmp_path, ink, sky):
    shades = '<linearGradient id="g"><stop/><stop offset="1" stop-color="navy"/></linearGradient>'
    shapes = f'{shades * ("url" in sky)}<path d="M0 0h63v88H0z" {sky}/>'
    save(tmp_path / "a.svg", f'<svg viewBox="0 0 63 88">{shapes}</svg>')
    boxes = 'art: {show: art, fit: fill}, name: {text: "{name}", size: 14, color: ivory}'
    picture = drawn(tmp_path, f"{{boxes: {{{boxes}}}}}", "art: a.svg", Style(ink))
    greys = pixels(picture, 630).convert("L").crop((250, 400, 380, 480)).getextrema()
    assert contrast(*(f"#{grey:02x}{grey:02x}{grey:02x}" for grey in greys)) >= 3


def test_a_frame_of_pixels_does_not_hide_pale_words_in_mono(tmp_path):
    PIL.Image.new("RGBA", (630, 880)).save(tmp_path / "a.png")
    boxes = 'a: {fill: navy}, b: {picture: a.png}, c: {text: "{name}", color: ivory}'
    image = pixels(drawn(tmp_path, f"{{boxes: {{{boxes}}}}}", style=Style("mono")), 630)
    darkest, lightest = image.convert("L").crop((250, 400, 380, 480)).getextrema()
    assert lightest - darkest > 150
    assert all(max(color) == min(color) for _, color in image.getcolors())


def test_a_games_fonts_and_looks_reach_shared_cards_backs_and_aids(tmp_path):
    save_font(tmp_path / "own.ttf", [chr(code) for code in range(32, 127)], width=400)
    looks = "looks: {health: {color: blue}, aids: {color: blue}}"
    game = load(save_game(tmp_path, more=f"fonts: {{title: own.ttf}}\n{looks}")).game
    found = {piece.deck: piece for piece in pieces(game, Style())}
    for side in (found["health"].front(0), found["health"].back(), found["aids"].front(0)):
        assert any("Blocks" in letter["font"] for letter in letters(side)[0])
        assert any(r < 30 and g < 30 and b > 200 for _, (r, g, b) in pixels(side).getcolors(10**5))


def test_the_manuals_deck_reaches_sheets_and_a_print_service(tmp_path):
    text = (ROOT / "docs" / "layouts.md").read_text("utf-8")
    follow(text.partition("## The preview")[0], tmp_path)
    output = tmp_path / "output" / "action"
    assert Pdf(output / "sheets.pdf").text(1).count("Someonekeptthelamplit.") == 2
    files = list((output / "mpc").rglob("*.png"))
    assert len(files) == 4
    for file in files:
        image = PIL.Image.open(file)
        assert image.size == (822, 1122)
        for corner in ((0, 0), (821, 0), (0, 1121), (821, 1121)):
            assert max(image.getpixel(corner)[:3]) < 100, "the night runs to the edge of the bleed"
