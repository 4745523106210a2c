from itertools import combinations

import pytest
from PIL import ImageChops

from generator.drawing.picture import digest
from generator.drawing.png import rasterise
from generator.engine.board import Ground
from generator.engine.steering import routes
from generator.faces.proofing.scenery import check_scenery
from generator.faces.scenery.routes import track_routes
from generator.faces.style import Style
from generator.faces.tiles.front import tile_face
from generator.loading import built_in_games, load
from generator.model.table import Placed
from generator.model.tiles import Tile
from tests.support.art import darkness, difference, pixels, shown, where, words
from tests.support.content import built_in, save

GAMES = built_in_games()
ASPHALT, STEEL = (0x4A, 0x4D, 0x5C), (0x3B, 0x3F, 0x4E)


@pytest.fixture
def bare(tmp_path):
    save(tmp_path / "game.yaml", "{format: 1, id: bare, name: Bare}")
    save(tmp_path / "tiles.yaml", "[{name: Plain}]")
    return load(tmp_path).game


def faces(game, style):
    return [tile_face(game, tile, 0, style) for tile in game.tiles]


@pytest.mark.parametrize("name", GAMES)
def test_every_tile_carries_its_name_and_the_start_says_so(name):
    game = built_in(name)
    for tile, text in zip(game.tiles, words(*faces(game, Style())), strict=True):
        assert tile.name in text
        assert ("START" in text) == (tile.role == "start")


@pytest.mark.parametrize("name", GAMES)
def test_our_scenery_has_no_problems_at_the_smallest_tile_size(name):
    assert check_scenery(built_in(name), Style(tile_size=25)) == []


@pytest.mark.parametrize("name", GAMES)
def test_our_collectibles_and_special_tiles_have_scenes_of_their_own(name):
    game = built_in(name)
    special = [tile for tile in game.tiles if tile.role != "plain" or tile.do or tile.blocked]
    assert {tile.scene or tile.id for tile in special} <= set(game.scenery.names)


@pytest.mark.parametrize("name", GAMES)
def test_copies_differ_and_each_is_the_same_every_time(name):
    def drawn(game):
        tiles = [(tile, copy) for tile in game.tiles for copy in range(min(tile.count, 3))]
        return [digest(tile_face(game, tile, copy, Style()).marks) for tile, copy in tiles]

    first = drawn(built_in(name))
    assert len(set(first)) == len(first)
    assert drawn(load(name).game) == first


@pytest.mark.parametrize(("name", "color"), [("cars", ASPHALT), ("trains", STEEL)])
def test_routes_cross_every_edge_at_the_same_place_and_only_at_exits(name, color):
    game, crossings = built_in(name), []
    images = rasterise(faces(game, Style()), 300 * 25.4 / 55)
    for tile, image in zip(game.tiles, images, strict=True):
        for side in (0, 90, 180, 270):
            edge = [x for x, _ in where(image.rotate(side).crop((0, 0, 300, 1)), color)]
            assert bool(edge) == (side in tile.exits), (tile.id, side)
            crossings += [(min(edge), 299 - max(edge))] if edge else []
    margins = [margin for crossing in crossings for margin in crossing]
    assert max(margins) - min(margins) <= 2


def test_track_is_drawn_along_just_the_ways_that_the_engine_sends_a_train():
    game = built_in("trains")
    switch = game.gauge(game.driving.switch)
    for tile in game.tiles:
        ground = Ground.of(Placed(tile))
        driven = {
            frozenset((entry, leaving))
            for entry in tile.exits
            for value in switch.values
            for leaving in routes(ground, entry, value)
        }
        assert {frozenset(route[:2]) for route in track_routes(tile)} == driven, tile.id


@pytest.mark.parametrize("ink", ["color", "low", "mono"])
def test_whatever_the_rules_need_changes_the_tile_even_in_black_and_white(ink, bare):
    kinds = [
        {},
        {"role": "collectible"},
        {"role": "start"},
        {"blocked": True},
        {"do": [{"damage": 1}]},
        *({"heading": heading} for heading in (0, 45, 180)),
        *({"height": height} for height in (1, 2)),
        *({"exits": exits} for exits in ([0], [0, 90], [0, 180])),
        *({"exits": [0, 180], "signs": {0: value}} for value in (0, 1)),
    ]
    images = [shown(bare, Style(ink), **keys).convert("L") for keys in kinds]
    printed = [image.point(lambda level: 255 * (level > 150)) for image in images]
    for (one, image), (other, second) in combinations(zip(kinds, printed, strict=True), 2):
        assert difference(image, second) > 0.2, (one, other)


@pytest.mark.parametrize("name", ["sails", "spaceships"])
def test_a_collectibles_heading_is_in_its_middle_where_it_suggests_no_way_in(name):
    north, east = (shown(built_in(name), role="collectible", heading=to) for to in (0, 90))
    left, top, right, bottom = ImageChops.difference(north, east).getbbox()
    assert min(left, top) > 25
    assert max(right, bottom) < 75
    middle = (38, 38, 62, 62)
    assert difference(north.rotate(-90).crop(middle), east.crop(middle)) < 4


@pytest.mark.parametrize(
    ("name", "printed"),
    [("The Old Mill by the River", "TheOldMillbytheRiver"), ("Mill " * 20, "m1")],
)
def test_a_long_name_takes_two_lines_and_then_gives_way_to_the_id(bare, name, printed):
    (text,) = words(tile_face(bare, Tile(name=name, id="m1"), 0, Style(tile_size=25)))
    assert "".join(text.split()) == printed


@pytest.mark.parametrize("size", [25, 55, 120])
def test_the_ground_and_the_road_run_on_through_the_bleed(size):
    image = shown(built_in("cars"), Style(tile_size=size, bleed=3), exits=[90, 270])
    assert image.width == round(100 * (size + 6) / size)
    assert image.getpixel((0, image.height // 2 - 5)) == ASPHALT
    assert image.getpixel((0, 0)) == image.getpixel((image.width - 1, 0)) != (255, 255, 255)


@pytest.mark.parametrize("name", GAMES)
def test_tiles_in_low_ink_take_a_quarter_of_the_ink_at_most(name):
    game = built_in(name)

    def used(ink):
        images = rasterise(faces(game, Style(ink)), 100)
        return sum(darkness(i) * tile.count for i, tile in zip(images, game.tiles, strict=True))

    assert used("low") <= used("color") / 4


def test_mono_has_no_colour():
    for picture in faces(built_in("trains"), Style("mono"))[:3]:
        image = pixels(picture)
        assert difference(image, image.convert("L").convert("RGB")) == 0


def test_a_tile_with_no_scene_says_what_it_is_and_does(bare):
    tile = Tile(name="Deep Mud", icon="water", do=[{"damage": 2}])
    (text,) = words(tile_face(bare, tile, 0, Style()))
    assert "Deep Mud" in text
    assert "2 damage" in text


def test_written_text_prints_as_typed_even_over_a_scene():
    tile = Tile(name="Depot", text="R&D <closed>")
    assert "R&D <closed>" in words(tile_face(built_in("trains"), tile, 0, Style()))[0]


def test_a_tiles_colour_replaces_the_ground(bare):
    assert shown(built_in("sails"), color="#ff8800").getpixel((0, 0)) == (255, 136, 0)
    assert len(where(shown(bare, color="#ff8800"), (255, 136, 0))) > 500


def test_a_blocked_tile_with_no_scenery_is_dark(bare):
    assert darkness(shown(bare, blocked=True)) > darkness(shown(bare, icon="star")) + 0.25


def test_a_tile_with_no_scenery_is_in_shades_of_the_games_colour(tmp_path):
    save(tmp_path / "game.yaml", "{format: 1, id: moss, name: Moss, color: green}")
    save(tmp_path / "tiles.yaml", "[{name: Plain}]")
    game = load(tmp_path).game
    for height in (0, 3):
        found = shown(game, height=height).crop((0, 30, 70, 90)).getcolors(10_000)
        shades = [color for count, color in found if count > 50]
        assert len(shades) > 3
        assert all(green > max(red, blue) for red, green, blue in shades)
