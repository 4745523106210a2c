"""A bad layout gets a problem at the place where it was written, with a hint."""

import PIL.Image
import pytest

from generator.faces.style import Style
from generator.jobs.check import check_loaded
from generator.loading import load
from generator.model.paper import CARD_SIZES
from tests.support.content import save, save_game

CARD = "- {name: Nitro, layout: mine, text: Go fast, fields: {cost: 3}}\n"
NAME = 'name: {text: "{name}", left: 5, right: 5, top: 5, height: 10}'
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">{}</svg>'


def problems(folder, *boxes, head="", cards=CARD, style=None):
    layout = f"mine:\n{head}  boxes:\n" + "".join(f"    {box}\n" for box in boxes)
    save(folder / "layouts.yaml", layout)
    return check_loaded(load(save(folder / "action.yaml", cards)), style or Style())[1]


def marked(problem):
    return problem.position.split()[1]


@pytest.mark.parametrize(
    ("box", "code", "at", "hint"),
    [
        ("b: {flil: red}", "unknown-key", "flil", "'fill'"),
        ("b: {fill: mian}", "bad-color", "mian", "'main'"),
        ("b: {fill: red, top: 40px}", "bad-value", "40px", "millimetres"),
        ("b: {fill: red, padding: 2px}", "bad-value", "2px", "3.5mm"),
        ("b: {fill: red, top: nmae}", "unknown-box", "nmae", "'name'"),
        ("b: {top: b, height: 3}", "box-loop", "b", "a length"),
        ("b: {left: 1, right: 1, width: 9}", "bad-box", "width", "remove one"),
        ("b: {text: A, icon: star, top: 30}", "bad-box", "icon", "of its own"),
        ("b: {fill: red, left: 40, right: 41}", "box-inside-out", "40", "`width`"),
        ("b: {fill: red, top: 90, height: 5}", "box-off-card", "90", "millimetres"),
        ("b: {text: Hi, top: 30, height: 2}", "box-too-small", "2", "`height` of 3.3 mm"),
        ("b: {text: Hi, bottom: 0, height: 5}", "box-in-trim", "0", "inward"),
        ("b: {text: Hi, top: 30, color: yellow}", "low-contrast", "yellow", "dark `fill`"),
        ('b: {text: "{cots}", top: 30}', "unknown-field", '"{cots}"', "'cost'"),
        ("nmae: {color: red}", "unknown-box", "nmae", "'name'"),
        ("b: {fill: navy}", "words-covered", "{fill: navy}", "`under: name`"),
        ("b: {text: Hi, bottom: 68}", "words-covered", "{text: Hi, bottom: 68}", "move"),
        ("b: {picture: frame.png}", "missing-art", "frame.png", "this file's folder"),
        ("b: {picture: ../frame.png}", "missing-art", "../frame.png", "copy the file"),
        ("b: {icon: strr, top: 30, height: 9}", "unknown-icon", "strr", "'star'"),
    ],
)  # fmt: skip
def test_a_bad_box(tmp_path, box, code, at, hint):
    (problem,) = problems(tmp_path, NAME, box)
    assert (problem.code, problem.position.line, marked(problem)) == (code, 4, at)
    assert problem.position.file.endswith("layouts.yaml") and hint in problem.hint


@pytest.mark.parametrize(
    "box",
    [
        "b: {text: Hi, top: 30, height: 3.3}",
        "b: {fill: ivory, under: name}",
        "b: {fill: navy, opacity: 0.2}",
        'b: {text: "{name}", left: 5.3, right: 5, top: 5.3, height: 10}',
        "b: {text: Hi, top: 1in, size: 12pt, padding: 0.4cm, radius: 1mm, stroke_width: 0.5mm}",
    ],
)
def test_a_box_that_is_nearly_bad_passes(tmp_path, box):
    assert problems(tmp_path, NAME, box) == []


def test_a_fault_of_the_layout_is_told_once_for_all_its_cards(tmp_path):
    cards = CARD + CARD.replace("Nitro", "Turbo")
    found = problems(tmp_path, NAME, "b: {fill: navy}", "c: {text: Hi, height: 1}", cards=cards)
    assert [problem.code for problem in found] == ["words-covered", "box-too-small"]


def test_cards_are_not_blamed_for_a_layout_that_cannot_be_read(tmp_path):
    (problem,) = problems(tmp_path, "b: {fill: red")
    assert problem.position.file.endswith("layouts.yaml")
    (problem,) = problems(tmp_path, NAME, cards=CARD.replace("mine", "mien"))
    assert (problem.code, problem.hint) == ("unknown-layout", "did you mean 'mine'?")


def test_a_field_that_is_too_long_is_blamed_on_its_card(tmp_path):
    cards = CARD.replace("3", "a dozen gold coins")
    (problem,) = problems(tmp_path, 'b: {text: "{cost}", width: 9, height: 9}', cards=cards)
    assert (problem.code, marked(problem)) == ("text-too-long", "a dozen gold coins")
    assert "the cost of 'Nitro' doesn't fit in the box 'b'" in problem.message


def test_a_field_that_one_card_misspells(tmp_path):
    cards = CARD + CARD.replace("Nitro", "Turbo").replace("cost", "cots")
    (problem,) = problems(tmp_path, 'b: {text: "{cost}"}', cards=cards)
    assert (problem.code, marked(problem), problem.card[1]) == ("unknown-field", "cots", "turbo")


def test_a_field_that_no_card_has_yet_is_only_noted(tmp_path):
    (problem,) = problems(tmp_path, 'b: {text: "{rarity}"}')
    assert (problem.code, problem.severity) == ("unknown-field", "note")


def test_a_frame_may_lie_over_words_only_where_it_is_clear(tmp_path):
    save(tmp_path / "clear.svg", SVG.format('<path d="M2 2h59v84H2z" fill="none" stroke="red"/>'))
    save(tmp_path / "solid.svg", SVG.format('<path d="M2 2h59v84H2z" fill="#fff" stroke="red"/>'))
    assert problems(tmp_path, NAME, "frame: {picture: clear.svg}") == []
    (problem,) = problems(tmp_path, NAME, "frame: {picture: solid.svg}")
    assert problem.code == "words-covered"


def test_words_are_held_against_the_part_of_the_photograph_under_them(tmp_path):
    photo = PIL.Image.new("RGB", (2400, 1100), "white")
    photo.paste("black", (0, 0, 1200, 1100))
    photo.save(tmp_path / "photo.png")
    card = "- {{name: {0}, layout: mine, art: photo.png, focus: {0}}}\n"
    cards = card.format("left") + card.format("right")
    found = problems(tmp_path, "art: {show: art, fit: fill}", NAME, cards=cards)
    assert [it.card[1] for it in found if it.code == "low-contrast"] == ["left"]


def test_cards_that_lie_face_down_together_need_one_back(tmp_path):
    action = "- {name: Nitro, back: back.svg}"
    save(tmp_path / "back.svg", SVG.format('<path d="M0 0h63v88H0z"/>'))
    (problem,) = check_loaded(load(save_game(tmp_path, action=action)), Style())[1]
    assert (problem.code, marked(problem)) == ("mixed-backs", "back.svg")
    cure = problem.hint.partition("game.yaml: ")[2]
    assert check_loaded(load(save_game(tmp_path, more=cure, action=action)), Style())[1] == []


@pytest.mark.parametrize("layout", ["standard", "full-art", "midnight"])
@pytest.mark.parametrize("size", ["poker", "mini-us"])
def test_our_layouts_pass_as_a_designers_would(tmp_path, layout, size):
    folder = save_game(tmp_path, "cars", "layout: mine", layouts=f"mine: {{extends: {layout}}}")
    assert check_loaded(load(folder), Style(card_size=CARD_SIZES[size]))[1] == []


def test_a_game_whose_layout_has_no_art_is_not_warned_of_the_art_of_our_cards(tmp_path):
    save(tmp_path / "layouts.yaml", "bare: {extends: standard, boxes: {art: {show: diagram}}}")
    save(tmp_path / "game.yaml", "{id: bare, name: Bare, base: cars, layout: bare}")
    assert check_loaded(load(tmp_path), Style())[1] == []
