"""Every rule of the game has its place in the book, and every number comes from the content."""

import re
from dataclasses import replace
from functools import cache

import pytest

from generator.bundle import TEMPLATES
from generator.faces.piece import BASE
from generator.faces.pieces import pieces
from generator.faces.style import Style
from generator.loading import built_in_games
from generator.text.markup import parse
from generator.wording import card_text
from tests.support.dealing import variant
from tests.support.rulebook import book_of, chapters
from tests.support.scenario import built_in

# For each rule, its chapter and the words that state it. J is our rulings.
RULES = {
    "S1": ("setup", "25 tiles face up, 5 by 5, among them the starting tile", "5 starred planets"),
    "S2": ("setup", "on the starting tile, and spin it to point at a random side or corner"),
    "S3": ("setup", "Shuffle all the vehicle cards", "Lay it face up", "draws a hand of 3"),
    "S4": ("setup", "all the health cards, and stack 5 face up", "obey from the first turn"),
    "S5": ("setup", "instruction tokens 1 to 5", "Anyone may be the start player"),
    "R1": ("round", "clockwise", "face down into any empty slot", "draw back up to 3 cards"),
    "R2": ("round", "one at a time, from left to right", "The start player makes any choice"),
    "R3": ("round", "Whoever filled slot 1 is the next start player", "Discard the row"),
    "R4": ("round", "may not communicate about the game in any way"),
    "R5": ("driving", "remove the top health card", "every handicap seen so far stays in force"),
    "R6": ("driving", "take the tile, and fill the gap from the tile deck"),
    "R7": ("round", "win as soon as you have all 5 planets", "at once if the health deck is empty"),
    "V1": ("cards", "Talk freely", "the draw pile lies face down all game"),
    "V2": ("cards", "any other vehicle card", "The start player picks on reveal"),
    "V3": ("cards", "3 to 8", "left without a token is not carried out", "fills a new slot"),
    "T1": ("teams", "a pawn, a row of 5 slots", "Both pawns begin on the starting tile"),
    "T2": ("teams", "wins at once when it has 3 planets, or when the other team is wrecked"),
    "T3": ("teams", "clockwise from its own start player. Both may do so at the same time"),
    "T4": ("teams", "alternately: A1, B1, A2, B2"),
    "T5": ("teams", "a collision: 1 damage to each team"),
    "O1": ("variants", "lies face down, so you start with no handicap"),
    "O2": ("variants", "more than 5 health cards", "fewer than 5 health cards"),
    "O3": ("variants", "may draw one more card and show their hand, in silence"),
    "O4": ("variants", "may talk after each round, but not name your cards"),
    "O5": ("variants", "start player by lot each round"),
    "O6": ("variants", "only into the first or the last slot"),
    "O7": ("variants", "not replaced. The hole can't be entered, and trying costs 1 damage"),
    "A1": ("actions", "Draw 5 to 10 of them at random"),
    "A2": ("actions", "Anyone may use one at any time, and it is then gone for good"),
    "A3": ("actions", "Shuffle them into the draw pile", "played face up, and act at once"),
    "G1": ("gps", "Draw one as each round begins"),
    "G2": ("gps", "any good square", "the card's bonus", "any bad square", "its penalty"),
    "G3": ("gps", "apply to the next round", "as a reminder"),
    "M1": ("time", "face-down deck of 20 random time cards", "none left to reveal, you lose"),
    "M2": ("time", "The start player handles them and makes their choices, in silence"),
    "M3": ("time", "each damage that you didn't choose with 3 time cards"),
    "M4": ("time", "offer may be taken or left", "rule holds all round", "event must happen"),
    "J1": ("rulings", "it takes 5 damage to lose", "turns the removed card face up"),
    "J2": ("rulings", "lifts the newest handicap", "never rises above where it began"),
    "J3": ("rulings", "rebuilt from its shuffled discards", "nobody draws"),
    "J4": ("rulings", "is made of plain tiles", "never has a planet or a starting tile"),
    "J5": ("rulings", "the rightmost token, for the rest of the game", "new slot then draws"),
    "J6": ("rulings", "nor for another Wildcard", "acts at most once a round"),
    "J7": ("rulings", "newer card wins", "ignore the oldest", "fill the slot from the draw pile"),
    "J8": (
        "rulings",
        "first the step's own damage",
        "A blocked step ends the move",
    ),
    "J9": ("rulings", "straight heading to its left", "both apply", "off the map wraps"),
    "J10": ("rulings", "before GPS", "20 cards give 20 full rounds", "in full or not at all"),
    "J11": ("rulings", "The longer row finishes alone", "Only entering", "equal numbers draw"),
    "J12": ("rulings", "opens under the spaceship, it may still leave", "If no way is left"),
    "J13": ("rulings", "keep a reward's extra card", "until you are below the limit"),
    "J14": ("rulings", "uses a public one, at any time"),
    "J15": ("rulings", "2 to 10 can play, in teams from 6", "Wildcard and Speedup are in"),
    "J16": ("rulings", "Who played where is public", "whoever first filled slot 1"),
}
NUMBERED = {"S": 5, "R": 7, "V": 3, "T": 5, "O": 7, "A": 3, "G": 3, "M": 4, "J": 16}


@cache
def read(game_id):
    return chapters(built_in(game_id))


def test_no_rule_is_missing_from_the_list():
    assert list(RULES) == [f"{part}{n + 1}" for part, last in NUMBERED.items() for n in range(last)]


@pytest.mark.parametrize("rule", RULES)
def test_the_rule_has_its_place_in_the_book(rule):
    chapter, *phrases = RULES[rule]
    assert [phrase for phrase in phrases if phrase not in read("spaceships")[chapter]] == []


@pytest.mark.parametrize(
    ("game", "chapter", "phrase"),
    [
        ("spaceships", "driving", "pointing north-east, it goes north or east"),
        ("spaceships", "driving", "The map wraps"),
        ("cars", "driving", "damage at that round's end: the same for one as for many"),
        ("spaceships", "driving", "Take it before the tile there acts"),
        ("cars", "driving", "Passing through doesn't count"),
        ("sails", "driving", "the way that the wind points, whatever its own heading"),
        ("flights", "driving", "must be above its height"),
        ("trains", "driving", "points at the exit that it will leave by"),
        ("trains", "round", "whoever played a card makes any choice"),
        ("trains", "reference", "A card's player makes any choices"),
        ("trains", "rulings", "Following the track is not a turn"),
    ],
)
def test_a_game_is_taught_its_own_way_of_driving_and_no_other_is(game, chapter, phrase):
    assert phrase in read(game)[chapter]
    assert any(phrase not in read(other)[chapter] for other in built_in_games())


@pytest.mark.parametrize("game", built_in_games())
def test_the_cover_gives_the_players_the_goal_and_the_credit(game):
    goal = f"Visit 5 {built_in(game).outline.terms.collectibles}"
    for phrase in ("2 to 10 players", goal, "Pandaqi (Tiamo Pastoor)", "unofficial"):
        assert phrase in read(game)["cover"]


@pytest.mark.parametrize("game_id", built_in_games())
def test_the_index_has_every_card_and_tile_with_its_text(game_id):
    game, index = built_in(game_id), read(game_id)["index"]
    for card in game.cards():
        text = "".join(span.text for span in parse(card_text(game, card)) if not span.icon)
        entry = (
            rf"{re.escape(card.name)}( ×\d+)? (\w[\w, ]+\. )?{re.escape(' '.join(text.split()))}"
        )
        assert re.search(entry, index), card.id


def test_the_index_tells_plain_tiles_apart_in_words_and_pictures():
    game = built_in("trains")
    book, tiles = book_of(game), {tile.id: tile for tile in game.tiles}
    fork = "A junction. From the side with no sign, :circle: leads"
    assert [
        book.text(tiles[id]) for id in ("curve", "straight", "points-left", "points-right")
    ] == [
        "Track that bends.",
        "Track that runs straight.",
        f"{fork} ahead and :plus-thick: leads left.",
        f"{fork} right and :plus-thick: leads ahead.",
    ]
    assert ":circle: leads north or south" in book.text(tiles["crossing"])
    assert len({book.symbol(tile).picture for tile in game.tiles}) == len(tiles)


def test_the_components_add_up_to_the_pieces_on_the_sheets():
    game = built_in("sails")
    counted = {component.name: component.number for component in book_of(game).components}
    assert sum(counted.values()) == sum(
        it.count for it in pieces(game, Style()) if it.section == BASE
    )
    assert counted["map tiles"] == sum(tile.count for tile in game.tiles)
    assert counted["pawns"] == 2


def test_changing_the_schema_changes_the_book():
    numbers = {"hand": 4, "slots": 6, "health": 7, "time": 12, "time_per_damage": 2}
    book = chapters(variant("spaceships", rules=numbers))
    assert "a hand of 4" in book["setup"] and "stack 7 face up" in book["setup"]
    assert "draw back up to 4 cards" in book["round"]
    assert "slot 6" in book["round"], "the example fills the longer row"
    assert "add token 7" in book["cards"]
    assert "deck of 12 random" in book["time"] and "with 2 time cards" in book["time"]
    assert "it takes 7 damage to lose" in book["rulings"]
    assert "draw up to 4" in book["reference"]
    assert not re.search(r"(draws|up to) 3\b", " ".join(book.values()))


@pytest.mark.parametrize(
    ("low", "high", "cover", "teams", "ruling"),
    [
        (2, 4, "2 to 4 players", "With 4 players, you may race in two teams.", "2 to 4 can play."),
        (2, 5, "2 to 5 players", "With 4 or more players, you may race", "2 to 5 can play."),
        (5, 6, "5 to 6 players", "With 6 players, race in two teams. As few as 5", "teams from 6."),
        (7, 7, "7 players", "With 7 players, race in two teams. Sit", " 7 can play, in teams."),
    ],
)
def test_teams_are_offered_only_to_numbers_that_can_play(low, high, cover, teams, ruling):
    book = chapters(
        variant("cars", rules={"min_players": low, "players": low, "max_players": high})
    )
    assert cover in book["cover"] and teams in book["teams"] and ruling in book["rulings"]
    assert "Example: A collision" in book["teams"]


def test_a_game_too_small_for_teams_does_not_teach_them():
    book = chapters(variant("cars", rules={"players": 3, "max_players": 3}))
    assert "teams" not in book and "2 to 3 can play." in book["rulings"]
    assert [id for id, text in book.items() if "teams" in text.lower()] == []


def test_no_template_spells_out_a_number_of_the_rules():
    def numbers(template):
        prose = re.sub(r"\{([{%#]).*?[}%#]\}|<[^>]*>", "", template, flags=re.S)
        return re.findall(r"\d+|\b(?:three|five|eight|twenty)\b", re.sub(harmless, "", prose))

    harmless = r"slot 1|tokens 1 to|[AB]\d|45°|below 0|\(0 if"
    assert numbers("<p>Draw {{ rules.hand }}, or 3.</p>") == ["3"]
    for path in (TEMPLATES / "rulebook").glob("*.html"):
        assert numbers(path.read_text("utf-8")) == [], path.name


def test_options_mark_the_book_and_remove_nothing():
    game, mark = built_in("spaceships"), "In your game"
    plain = read("spaceships")
    marked = chapters(game, 6, ["gps,holes,actions-mixed"], ["wildcard"], health=7)
    assert [id for id, text in plain.items() if mark in text] == ["cards"]
    assert marked["teams"].startswith(f"Playing in teams {mark}")
    assert marked["gps"].startswith(f"Expansion: GPS cards {mark}")
    assert f"trying costs 1 damage. {mark}" in marked["variants"]
    assert (
        f"{mark}: 7 cards" in marked["setup"] and "without Discuss and Wildcard" in marked["setup"]
    )
    assert mark not in marked["time"]

    def unmarked(text):
        return re.sub(rf" {mark}(: \d+ cards)?", "", text)

    for id in plain.keys() - {"setup"}:
        assert unmarked(marked[id]) == unmarked(plain[id])


def test_cards_too_many_to_picture_are_left_to_the_index():
    game, rest = built_in("spaceships"), "The rest of the cards and tiles are in the index"
    first, *_ = vehicle = game.deck("vehicle")
    more = [first.model_copy(update={"id": f"more-{n}", "count": 1}) for n in range(20)]
    book = chapters(replace(game, decks={**game.decks, "vehicle": (*vehicle, *more)}))
    assert rest in book["cards"] and rest in book["reference"]
    assert rest not in " ".join(read("spaceships").values())


def test_a_game_without_a_deck_still_gets_its_book():
    game = built_in("spaceships")
    book = chapters(replace(game, decks={**game.decks, "action": (), "gps": (), "time": ()}))
    assert "GPS cards" not in book["index"] and "Example" not in book["gps"]
