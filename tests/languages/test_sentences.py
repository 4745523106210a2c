"""A game's own wording in place of a generated sentence."""

import pytest

from generator.checks import check
from generator.loading import load
from generator.loading.reading import choose_reading
from generator.wording import card_text
from tests.support.content import save, save_game, save_module, with_modules
from tests.support.wording import card

DENT = card("vehicle", "do: {damage: 2}")


def reworded(tmp_path, sentence):
    return save_game(tmp_path / "mine", more=f"sentences:\n  {sentence}\n")


def test_it_is_printed_on_the_games_own_cards_only(tmp_path):
    game = load(reworded(tmp_path, "damage: dent the {$vehicle} {$amount} times")).game
    assert check(game) == []
    assert card_text(game, DENT) == f"Dent the {game.outline.terms.vehicle} 2 times."
    assert not any("dent the" in card_text(game, it).lower() for it in game.deck("time"))


def test_a_module_has_its_own_too(tmp_path):
    module = save_module(tmp_path / "rust", "sentences: {damage: rust}")
    assert card_text(with_modules("cars", module).game, DENT) == "Rust."


def test_it_is_translated_apart_from_the_sentence_that_it_replaces(tmp_path):
    folder, french = reworded(tmp_path, "damage: rust"), choose_reading(language="fr")
    save(folder / "locales/fr/a.ftl", "damage = subissez\n")
    assert card_text(load(folder, reading=french).game, DENT) == "Rust."
    save(folder / "locales/fr/b.ftl", "own-damage = rouillez\n")
    assert card_text(load(folder, reading=french).game, DENT) == "Rouillez."


@pytest.mark.parametrize(
    ("sentence", "code", "said"),
    [
        ("being too low: x", "unknown-sentence", "immune-height"),
        ("damgae: x", "unknown-sentence", "'damage'"),
        ("damage: lose {$count}", "bad-message", "$amount"),
        ("damage: lose {", "bad-message", "can't be read"),
        ("damage: lose {damage}", "bad-message", "never ends"),
        ("damage: ''", "bad-message", "can't be read"),
    ],
)
def test_a_mistake_in_one_is_located(tmp_path, sentence, code, said):
    game = load(reworded(tmp_path, sentence)).game
    [problem] = check(game)
    assert (problem.code, problem.position.line) == (code, 6)
    assert said in problem.message + problem.hint
    assert card_text(game, DENT) == "Take **2 damage**."
