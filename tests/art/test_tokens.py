from math import ceil

import pytest

from generator.faces.style import Style
from generator.faces.table import map_picture
from generator.faces.tiles.front import tile_face
from generator.faces.tokens.markers import tokens
from generator.loading import built_in_games, load
from generator.model.options import choose_options
from generator.model.table import Placed
from tests.support.art import darkness, difference, pixels, words
from tests.support.content import built_in, save_game


def by_id(game, style=None):
    return {piece.id: piece for piece in tokens(game, style or Style())}


@pytest.mark.parametrize("name", built_in_games())
def test_every_token_has_its_size_and_an_unprinted_id_that_nothing_else_has(name):
    game = built_in(name)
    pieces = tokens(game, Style(bleed=2))
    ids = [piece.id for piece in pieces] + [card.id for card in game.cards()]
    assert len(set(ids)) == len(ids)
    fronts = [piece.front(0) for piece in pieces]
    for piece, front, text in zip(pieces, fronts, words(*fronts), strict=True):
        assert (front.width, front.height, front.bleed) == (*piece.size, 2)
        assert piece.id not in text


def test_shared_tokens_are_the_same_in_every_game_and_the_others_are_not():
    cars, sails = by_id(built_in("cars")), by_id(built_in("sails"))
    for id, piece in cars.items():
        assert piece.shared == (id in sails and sails[id].front(0) == piece.front(0)), id


def test_instruction_tokens_follow_the_rules_schema(tmp_path):
    game = load(save_game(tmp_path, more="rules: {max_slots: 10}")).game
    expected = {f"instruction-{team}{slot}" for team in "ab" for slot in range(1, 11)}
    assert {id for id in by_id(game) if id.startswith("instruction")} == expected


@pytest.mark.parametrize("id", ["instruction-{}1", "start-player-{}", "pawn-{}", "gear-track-{}"])
def test_teams_are_told_apart_by_a_letter(id):
    pieces = by_id(built_in("cars"), Style("mono"))
    a, b = words(*(pieces[id.format(team)].front(0) for team in "ab"))
    assert "A" in a.replace("START", "").replace("PLAYER", "") and "B" not in a
    assert "B" in b


def test_every_seat_has_a_marker_for_each_slot_that_it_could_fill_and_one_to_keep():
    game = built_in("spaceships")
    pieces, rules = by_id(game), game.rules
    for players in range(rules.min_players, rules.max_players + 1):
        options = choose_options(game, players, ["teams"] * (players >= rules.min_team_players))
        for seats in map(options.seats, range(options.crews)):
            for seat in seats:
                assert pieces[f"player-{seat + 1}"].count > ceil(rules.max_slots / len(seats))


def test_a_shared_gauge_has_one_track_and_any_other_has_one_for_each_team(tmp_path):
    gauges = (
        "gauges: [{id: fuel, name: Fuel, min: -9, max: 9},"
        " {id: tide, name: Tide, kind: compass, max: 3, shared: true}]"
    )
    pieces = by_id(load(save_game(tmp_path, more=gauges)).game)
    assert [id for id in pieces if id.startswith(("fuel", "tide"))] == [
        *("fuel-track-a", "fuel-marker-a", "fuel-track-b", "fuel-marker-b"),
        *("tide-track", "tide-marker"),
    ]
    fuel, tide = words(pieces["fuel-track-a"].front(0), pieces["tide-track"].front(0))
    assert all(str(value).replace("-", "−") in fuel for value in range(-9, 10))
    assert set("NESW") <= set(tide)
    assert pieces["fuel-track-a"].size[0] < 190, "a long track wraps, to fit the page"


def test_a_back_repeats_the_front():
    token = by_id(built_in("cars"))["instruction-a7"]
    assert token.back() == token.front(0)


def test_a_map_shows_each_copy_in_its_cell_at_its_rotation_and_a_hole_as_a_gap():
    game = built_in("cars")
    tile = next(tile for tile in game.tiles if tile.count > 1 and len(tile.exits) == 3)
    cells = [Placed(tile, 0, 1), None, None, Placed(tile, 90, 2)]
    image = pixels(map_picture(game, cells, 2, Style()), 200)
    second = pixels(tile_face(game, tile, 1, Style()))
    assert difference(image.crop((100, 100, 200, 200)), second.rotate(-90)) < 4
    assert difference(image.crop((100, 100, 200, 200)), second) > 10
    assert darkness(image.crop((100, 0, 200, 100))) < 0.1


def test_a_pawn_on_a_map_turns_with_its_heading():
    game = built_in("spaceships")

    def middle(heading):
        picture = map_picture(game, [Placed(game.tiles[0])], 1, Style(), [(0, heading)])
        return pixels(picture).crop((32, 32, 68, 68))

    assert difference(middle(90), middle(0).rotate(-90)) < 4 < difference(middle(90), middle(0))
