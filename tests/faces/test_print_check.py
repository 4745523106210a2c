import PIL.Image
import pytest

from generator.faces.pieces import face
from generator.faces.proofing.cards import check_print
from generator.faces.style import Style
from generator.loading import load
from generator.model.paper import CARD_SIZES
from tests.support.art import DOT, pixels, words
from tests.support.content import save, save_game, told
from tests.support.faces import save_font


def checked(folder, more, style=None, deck="vehicle", name="Nitro"):
    """The print problems of one card, whose first further key is on line 2."""
    loaded = load(save(folder / f"{deck}.yaml", f"- name: {name}\n  {more}\n"))
    assert loaded.problems == []
    return check_print(loaded.game, style or Style())


def test_text_that_does_not_fit_names_the_card_and_says_by_how_much(tmp_path):
    (problem,) = checked(tmp_path, "text: " + "many words " * 60)
    assert told(problem) == ("text-too-long", 2, 9)
    assert problem.card == ("vehicle", "nitro")
    assert "'Nitro'" in problem.message
    assert "even at 9 pt" in problem.message
    assert "24 lines, and 16 fit" in problem.hint


def test_text_is_checked_at_the_size_that_is_printed(tmp_path):
    text = "text: " + "many words " * 40
    assert checked(tmp_path, text) == []
    (problem,) = checked(tmp_path, text, Style(card_size=CARD_SIZES["mini-us"]))
    assert "41 x 63 mm, even at 7 pt" in problem.message


def test_a_word_wider_than_the_card_is_not_cut_off(tmp_path):
    (problem,) = checked(tmp_path, "text: " + "w" * 40)
    assert "one word is wider" in problem.hint


def test_a_gps_card_never_gives_up_its_grid(tmp_path):
    text = "text: " + "many words " * 37
    assert checked(tmp_path, text) == []
    assert [it.code for it in checked(tmp_path, text, deck="gps")] == ["text-too-long"]


def test_names_and_ids_must_fit_too(tmp_path):
    assert told(*checked(tmp_path, "id: a", name="Long name " * 9)) == ("name-too-long", 1, 9)
    assert told(*checked(tmp_path, "id: " + "long-id" * 12)) == ("id-too-long", 2, 7)


def test_a_missing_letter_is_pointed_at(tmp_path):
    (problem,) = checked(tmp_path, "text: Ça va, Привет, **進**")
    assert told(problem) == ("missing-glyph", 2, 26)
    assert "'進' (U+9032)" in problem.message


@pytest.mark.parametrize(
    ("emoji", "hint"),
    [
        ("🚀", ":rocket:"),
        ("🚗", ":car:"),
        ("💙", ":heart:"),
        ("🫠", ":emoticon:"),
        ("🦑", ":icon:"),
    ],
)
def test_the_hint_for_an_emoji_names_a_like_icon(tmp_path, emoji, hint):
    (problem,) = checked(tmp_path, f"text: Take a {emoji}")
    assert problem.code == "missing-glyph" and hint in problem.hint


@pytest.mark.parametrize("name", ["שלום", "مرحبا"])
def test_right_to_left_text_needs_only_a_font(tmp_path, name):
    assert [it.code for it in checked(tmp_path, "count: 1", name=name)] == ["missing-glyph"]
    save_font(tmp_path / "own/own.ttf", name)
    folder = save_game(
        tmp_path / "own", more="fonts: {regular: own.ttf}", vehicle=f"- name: {name}"
    )
    assert check_print(load(folder).game, Style()) == []


@pytest.mark.parametrize(
    ("more", "column", "hint"),
    [
        ("icon: rockit-launch", 9, "'rocket-launch'"),
        ("icon: mdi-Rocket_Launch", 9, "'rocket-launch'"),
        ("icon: rocket.png", 9, "`art`"),
        ("text: Gain a :hart:.", 16, "'heart'"),
    ],
)
def test_an_unknown_icon_gets_a_suggestion(tmp_path, more, column, hint):
    (problem,) = checked(tmp_path, more)
    assert told(problem) == ("unknown-icon", 2, column)
    assert hint in problem.hint


def test_art_is_found_by_a_windows_path_and_printed(tmp_path):
    save(tmp_path / "art/dot.svg", DOT.format("red"))
    assert checked(tmp_path, "art: ART\\Dot.svg") == []
    game = load(tmp_path / "vehicle.yaml").game
    assert pixels(face(game, *game.cards(), Style())).getpixel((50, 55)) == (255, 0, 0)


def test_missing_art_gets_a_suggestion(tmp_path):
    save(tmp_path / "dot.svg", DOT.format("red"))
    (problem,) = checked(tmp_path, "art: dots.svg")
    assert told(problem) == ("missing-art", 2, 8)
    assert "'dot.svg'" in problem.hint


@pytest.mark.parametrize("path", ["../dot.svg", "link.svg", "{}/dot.svg", "C:\\dot.svg"])
def test_art_outside_the_folder_is_never_read(tmp_path, path):
    save(tmp_path / "dot.svg", DOT.format("red"))
    (tmp_path / "deck").mkdir()
    (tmp_path / "deck/link.svg").symlink_to(tmp_path / "dot.svg")
    (problem,) = checked(tmp_path / "deck", f"art: {path.format(tmp_path)}")
    assert "outside" in problem.message
    game = load(tmp_path / "deck/vehicle.yaml").game
    assert pixels(face(game, *game.cards(), Style())).getpixel((50, 55)) != (255, 0, 0)


def test_art_under_200_dpi_warns(tmp_path):
    for side in (300, 400):
        PIL.Image.new("RGB", (side, side)).save(tmp_path / f"{side}.png")
    assert checked(tmp_path, "art: 400.png\n  text: Go.") == []
    (problem,) = checked(tmp_path, "art: 300.png\n  text: Go.")
    assert (problem.code, problem.severity) == ("low-resolution", "warning")


def test_art_is_never_left_out_in_silence(tmp_path):
    save(tmp_path / "dot.svg", DOT.format("red"))
    problems = checked(tmp_path, "art: dot.svg\n  text: " + "many words " * 39)
    assert [(it.code, it.severity) for it in problems] == [("art-left-out", "warning")]


def test_a_games_own_font_prints_what_ours_lacks(tmp_path):
    save_font(tmp_path / "own.ttf", "前進")
    cards = "- {name: 前進, text: '**前進** 1', do: [{move: 1}]}"
    game = load(save_game(tmp_path, more="fonts: {regular: own.ttf}", vehicle=cards)).game
    assert check_print(game, Style()) == []
    card = next(card for card in game.deck("vehicle") if card.id == "前進")
    assert words(face(game, card, Style()))[0].count("前進") == 3


def test_a_bad_font_is_reported_where_it_is_named(tmp_path):
    save(tmp_path / "own.ttf", b"OTTO")
    game = load(save_game(tmp_path, more="fonts:\n  bold: own.ttf")).game
    assert told(*check_print(game, Style())) == ("bad-font", 6, 9)
