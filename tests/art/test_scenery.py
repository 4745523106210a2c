import re
from pathlib import Path
from typing import get_args

import pytest
from PIL import Image

from generator.faces.proofing.scenery import check_scenery
from generator.faces.scenery.world import backdrop, backdrop_color, cover, vehicle
from generator.faces.style import Style
from generator.faces.tiles.front import tile_face
from generator.loading import built_in_games, load
from generator.model.scenery import Layer, Scenery
from tests.support.art import DOT, darkness, difference, pixels, shown, where
from tests.support.content import built_in, save, save_game, told

RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def mine(tmp_path):
    """A game that extends one of ours, with a red and a blue dot to draw with."""

    def make(scenery="{}", base="cars", **decks):
        save(tmp_path / "red.svg", DOT.format("red"))
        save(tmp_path / "blue.svg", DOT.format("blue"))
        loaded = load(save_game(tmp_path, base, scenery=scenery, **decks))
        assert loaded.problems == []
        return loaded.game

    return make


def test_art_goes_where_it_is_put_at_the_size_given(mine):
    game = mine("scenes: {t: {art: red.svg, at: [30, 60], size: 20}}")
    xs, ys = zip(*where(shown(game), RED), strict=True)
    assert (min(xs), max(xs), min(ys), max(ys)) == pytest.approx((20, 39, 50, 69), abs=1)


def test_copies_take_a_list_of_art_in_turn(mine):
    game = mine("scenes: {t: {art: [red.svg, blue.svg]}}", tiles="[{name: T, count: 3}]")
    (tile,) = (tile for tile in game.tiles if tile.id == "t")
    middles = [pixels(tile_face(game, tile, n, Style())).getpixel((50, 50)) for n in range(3)]
    assert middles == [RED, BLUE, RED]


@pytest.mark.parametrize("overlap", [False, True])
def test_scatter_keeps_off_roads_and_earlier_art_unless_it_may_overlap(mine, overlap):
    under = "{roads: '#000'}, {art: blue.svg, at: [50, 18], size: 30}"
    scatter = f"{{scatter: red.svg, count: 100, size: 8, overlap: {overlap}}}"
    game = mine(f"scenes: {{t: [{under}, {scatter}], under: [{under}]}}")
    before = shown(game, scene="under", exits=[90, 180, 270])
    dots = where(shown(game, exits=[90, 180, 270]), RED)
    assert len(dots) > 500
    assert bool(dots & where(before, (0, 0, 0))) == overlap
    assert bool(dots & where(before, BLUE)) == overlap


def test_scatter_keeps_clear_of_badges_and_the_id(mine):
    game = mine("scenes: {t: {scatter: red.svg, count: 100, size: 6}}")
    dots = where(shown(game, role="collectible"), RED)
    assert not [dot for dot in dots if abs(complex(*dot) - (12.5 + 12.5j)) < 10]
    assert len(dots) > 500


def test_a_game_inherits_scenes_and_their_files_and_may_replace_any(mine):
    game = mine(
        "scenes: {t: [scene: planet-amber], sparkles: {art: red.svg, size: 6}}", "spaceships"
    )
    image = shown(game)
    assert image.getpixel((50, 50)) == RED
    assert image.getpixel((50, 38))[0] > 200, "the planet comes from the other game's folder"
    assert difference(pixels(vehicle(game, 20)), pixels(vehicle(built_in("spaceships"), 20))) == 0


def test_scenes_that_include_each_other_are_drawn_once(mine):
    game = mine("scenes: {t: [scene: u, art: red.svg], u: [scene: t]}")
    assert shown(game).getpixel((50, 50)) == RED


def test_a_tiles_own_art_covers_it_but_not_its_road(mine, tmp_path):
    Image.new("RGB", (600, 600), RED).save(tmp_path / "photo.png")
    game = mine(tiles="[{name: T, art: photo.png, exits: [east, west]}]")
    (tile,) = (tile for tile in game.tiles if tile.id == "t")
    image = pixels(tile_face(game, tile, 0, Style(bleed=3)))
    assert image.getpixel((0, 0)) == RED
    assert image.getpixel((0, 50)) != RED


@pytest.mark.parametrize(
    ("scenery", "code", "line", "hint"),
    [
        ("scenes:\n  t:\n    - ground: fff\n    - art: redd.svg", "missing-art", 4, "red.svg"),
        ("scenes:\n  t:\n    - scatter:\n      - red.svg\n      - x.png", "missing-art", 5, "path"),
        ("scenes:\n  t:\n    - art: game.yaml", "bad-art", 3, ""),
        ("scenes: {}\npawn: ../outside.svg", "missing-art", 2, "copy the file"),
        ("scenes: {}\ndefault: subrub", "unknown-scene", 2, "suburb"),
        ("scenes:\n  t:\n    - scene: gras", "unknown-scene", 3, "grass"),
        ("scenes:\n  t:\n    - scene: t", "scene-loop", 3, "another"),
        ("scenes:\n  t: [&a {scatter: red.svg, count: 99}, *a, *a, *a]", "scene-too-busy", 2, ""),
    ],
)
def test_a_mistake_in_scenery_is_reported_at_its_line(mine, scenery, code, line, hint):
    game = mine(scenery)
    (problem,) = check_scenery(game, Style())
    assert told(problem)[:2] == (code, line)
    assert problem.position.file.endswith("scenery.yaml")
    assert hint in problem.hint
    assert shown(game).size == (100, 100), "the preview still has something to show"


@pytest.mark.parametrize(
    ("tile", "code"),
    [
        ("{name: T, scene: prak}", "unknown-scene"),
        (f"{{name: {'Long ' * 23}, id: {'long-' * 14}id}}", "id-too-long"),
        (f"{{name: T, text: {'Many words. ' * 40}}}", "text-too-long"),
    ],
)
def test_a_tile_that_would_be_spoilt_is_named(mine, tile, code):
    (problem,) = check_scenery(mine(tiles=f"- {{name: Fine}}\n- {tile}"), Style())
    assert told(problem)[:2] == (code, 2)
    assert problem.card[0] == "tiles"


def test_a_small_image_warns_only_where_it_is_printed_large(mine, tmp_path):
    Image.new("RGB", (100, 100), RED).save(tmp_path / "small.png")
    game = mine("scenes:\n  a: {art: small.png, size: 10}\n  b: {art: small.png}")
    (problem,) = check_scenery(game, Style())
    assert (*told(problem)[:2], problem.severity) == ("low-resolution", 3, "warning")


@pytest.mark.parametrize("name", built_in_games())
def test_each_game_has_a_cover_and_a_backdrop_of_the_colour_that_it_reports(name):
    game = built_in(name)
    assert len(pixels(cover(game, Style(), 140, 100)).getcolors(10_000)) > 500
    _, commonest = max(pixels(backdrop(game, 50, 50)).getcolors(10_000))
    assert "#" + bytes(commonest).hex() == backdrop_color(game)


def test_a_ghost_has_the_vehicles_shape_in_one_colour():
    ghost = pixels(vehicle(built_in("cars"), 30, ghost=True))
    assert darkness(ghost) > 0.1
    assert max(ghost.convert("HSV").getchannel("S").getextrema()) < 60


def test_the_manual_names_every_key_of_the_format():
    page = (Path(__file__).parents[2] / "docs" / "scenery.md").read_text("utf-8")
    for model in (Scenery, *get_args(Layer)):
        for key, field in model.model_fields.items():
            assert field.exclude or re.search(f"`{key}[`:]", page), key
