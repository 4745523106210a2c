"""The languages that we ship are whole. `make translations` says what to mend."""

import pytest

from generator.loading import built_in_games, languages_of
from generator.text.messages import MessageError
from generator.wording import card_text
from tests.support.cli import run
from tests.support.content import save, save_game
from tests.support.languages import in_language, proof, shipped, without_english
from tests.support.wording import card
from tests.support.words import KINDS, WILDLIFE, cards_with_every_value

SHIPPED = languages_of()[1:]
GAMES = list(built_in_games())


@pytest.mark.parametrize("code", SHIPPED)
def test_nothing_is_missing_stale_or_broken(code):
    done = shipped(code)
    assert done.missing == done.stale == done.warnings == []
    assert [file for file, text in done.files.items() if file.read_text("utf-8") != text] == []


@pytest.mark.parametrize("code", SHIPPED)
def test_every_word_prints_in_it_with_the_terms_of_every_game(code):
    with without_english():
        for name in GAMES:
            assert [english for english, told in proof(code, name) if english == told] == []
        game = in_language("sails", code, WILDLIFE)
        texts = [card_text(game, it) for kind in KINDS for it in cards_with_every_value(kind)]
    assert [text for text in texts if text.count("**") % 2 or {"{", "}", "$"} & set(text)] == []


@pytest.mark.parametrize("code", SHIPPED)
def test_every_game_fits_its_cards_and_one_is_built(code, tmp_path):
    with without_english():
        for name in GAMES:
            checked = run("validate", name, "--language", code, "--strict", "--json")
            assert checked.json["problems"] == []
        name = GAMES[SHIPPED.index(code) % len(GAMES)]
        built = run("build", name, "--language", code, "--seed", 1, "--out", tmp_path)
    assert "warning" not in built.stderr


def test_a_message_that_fails_as_it_is_printed_would_be_found(tmp_path):
    folder, near = save_game(tmp_path / "mine"), card("vehicle", "if: twins, do: win")
    save(folder / "locales/fr/own.ftl", "win = gagné\ntwins = { $mover }\n")
    game = in_language(folder, "fr")
    assert "two cards" in card_text(game, near)
    with without_english(), pytest.raises(MessageError, match=r"twins.*mover"):
        card_text(game, near)
