from generator.loading import built_in_games
from generator.model.options import OPTIONS
from tests.support.cli import run
from tests.support.sheets import write_deck


def test_with_no_source_it_names_every_game_and_option():
    listed = run("list", "--json").json
    assert [game["id"] for game in listed["games"]] == list(built_in_games())
    assert [option["name"] for option in listed["options"]] == list(OPTIONS)


def test_cards_come_in_file_order_with_their_markup_and_whether_they_run(tmp_path):
    deck = write_deck(
        tmp_path, "name: Nitro, count: 2, do: [{move: 2}]", "name: Eyes Shut, text: Stay **shut**."
    )
    nitro, eyes = run("list", deck, "--json").json["cards"]
    assert (
        nitro.items() >= {"id": "nitro", "deck": "vehicle", "count": 2, "simulated": True}.items()
    )
    assert "2" in nitro["text"]
    assert eyes.items() >= {"id": "eyes-shut", "text": "Stay **shut**.", "simulated": False}.items()
    assert "Stay shut. (not simulated)" in run("list", deck).stdout


def test_an_added_card_replaces_its_namesake_and_tiles_have_roles(tmp_path):
    deck = write_deck(tmp_path, "name: Wildcard, count: 1, text: Anything.")
    cards = run("list", "spaceships", "--add", deck, "--json").json["cards"]
    assert [card["text"] for card in cards if card["id"] == "wildcard"] == ["Anything."]
    roles = {card["role"] for card in cards if card["deck"] == "tiles"}
    assert roles == {"start", "collectible", "plain"}
