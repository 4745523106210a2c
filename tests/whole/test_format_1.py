"""Folders and setup codes as releases wrote them. Every later release must open them.

These fixtures only ever grow. Keys may be added to the JSON, so only the stored ones are compared.
"""

import json
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

import generator
from generator.loading import built_in_games
from tests.support.cli import run
from tests.support.content import built_in

FROZEN = Path(__file__).parents[1] / "fixtures" / "format-1"


def stored(name):
    return json.loads((FROZEN / name).read_text("utf-8"))


def as_far_as(old, new):
    return {key: new[key] for key in old}


def folders(*ids):
    return [str(FROZEN / id) for id in ids if (FROZEN / id).is_dir()]


SETUPS = stored("setups.json") + stored("more-setups.json")


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup["code"])
def test_an_old_code_gives_its_old_table(setup):
    [game] = folders(setup["game"]) or [setup["game"]]
    table = generator.deal_table(game, code=setup["code"], with_=folders(*setup.get("modules", [])))
    assert as_far_as(setup, table) == setup


def test_every_built_in_game_and_module_has_codes_kept():
    kept = {(setup["game"], id) for setup in SETUPS for id in setup.get("modules") or [None]}
    for game in built_in_games():
        assert {(game, id) for id in [None, *built_in(game).on_offer]} <= kept


@pytest.mark.parametrize(("folder", "cards"), stored("cards.json").items())
def test_an_old_game_folder_opens_whole(folder, cards):
    problems = generator.validate(FROZEN / folder)
    assert [problem for problem in problems if problem.severity == "error"] == []
    now = {card["id"]: card for card in generator.list_cards(FROZEN / folder)}
    assert [as_far_as(card, now[card["id"]]) for card in cards] == cards


def cards_of(folder, **options):
    """By deck and id. The folder has no problem at all."""
    assert generator.validate(FROZEN / folder, **options) == []
    return {
        f"{card['deck']}/{card['id']}": card
        for card in generator.list_cards(FROZEN / folder, **options)
    }


def printed(tmp_path, folder, *flags):
    run("sheets", FROZEN / folder, *flags, "--out", tmp_path)
    [file] = tmp_path.glob("*/only.pdf")
    return " ".join(" ".join(page.extract_text() for page in PdfReader(file).pages).split())


def test_an_old_module_opens_whole(tmp_path):
    cards = cards_of("night-mail")
    counts = {"vehicle/shoo": 3, "vehicle/steam": 11, "tiles/graveyard": 1, "mail/seed-packet": 2}
    assert {id: cards[id]["count"] for id in counts} == counts
    words = printed(tmp_path, "night-mail", "--only", "night-mail")
    for part in ("Ghost", "Lantern", "Nerve", "Haunting", "6 health", "2 or more Mail", "Reward"):
        assert part in words


def test_an_old_module_has_all_of_its_translation(tmp_path):
    cards = cards_of("night-mail", language="de")
    assert cards["mail/love-letter"]["name"] == "Liebesbrief"
    assert "das Gespenst" in cards["vehicle/shoo"]["text"]
    copy = shutil.copytree(FROZEN / "night-mail", tmp_path / "night-mail")
    report = run("translate", copy, "--language", "de", "--json").json
    assert (report["missing"], report["stale"]) == ([], [])


def test_an_old_half_done_language_keeps_what_was_filled_in():
    problems = generator.validate(FROZEN / "cars-fr", language="fr")
    assert [problem.code for problem in problems] == ["untranslated"]
    cards = {card["id"]: card for card in generator.list_cards(FROZEN / "cars-fr", language="fr")}
    assert cards["roadworks"]["name"] == "Travaux"
    assert "subissez **1 dégât**" in cards["roadworks"]["text"]


def test_an_old_tuned_module_makes_its_changes():
    assert cards_of("tuned")["vehicle/thrust"]["count"] == 21
    assert len(generator.deal_table(FROZEN / "tuned", seed="1")["health"][0]) == 3


def test_an_old_game_with_its_own_look_and_words_opens_whole(tmp_path):
    cards = cards_of("omens", with_=["tides"])
    assert "lose **2 planks**" in cards["vehicle/spyglass"]["text"]
    assert "time/spring-tide" in cards
    words = printed(tmp_path, "omens", "--only", "moonrise", "--backs", "long-edge")
    assert "Nothing stays hidden all night." in words
