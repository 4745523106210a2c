import re
from dataclasses import replace
from itertools import groupby

import pytest
from PIL import Image, ImageChops

from generator.documents.setups.key import _bearing, map_key
from generator.documents.setups.page import setup_pdf
from generator.documents.setups.setup import deal_setup, open_code
from generator.drawing.picture import digest
from generator.model.options import choose_options
from generator.model.paper import Margins, Page, read_paper
from generator.model.table import Placed
from tests.support.cli import run, run_process
from tests.support.content import save, save_game
from tests.support.dealing import GAMES
from tests.support.scenario import built_in
from tests.support.sheets import Pdf

EVERYTHING = ("--players", 8, "--with", "gps,time,actions-mixed,holes,discuss", "--actions", 10)


@pytest.fixture
def setup(tmp_path):
    """Run the command, and give its setups and its PDF."""

    def deal(*arguments):
        setups = run("setup", *arguments, "--json", cwd=tmp_path).json["setups"]
        return setups, Pdf(tmp_path / "output" / setups[0]["game"] / "setup.pdf")

    return deal


def squeezed(text):
    return "".join(text.split())


def names(game, deck):
    return {card.id: card.name for card in built_in(game).deck(deck)}


def test_the_json_describes_the_whole_table(setup):
    (table,), _ = setup("sails", "--seed", "007", *EVERYTHING)
    assert (table["game"], table["seed"], table["players"]) == ("sails", "007", 8)
    assert {"teams", "gps", "wildcard"} < set(table["options"])
    assert [len(row) for row in table["map"]] == [5] * 5
    assert {cell["rotation"] for row in table["map"] for cell in row} <= {0, 90, 180, 270}
    (start,) = (tile.id for tile in built_in("sails").tiles if tile.role == "start")
    assert [table["map"][v["row"]][v["column"]]["id"] for v in table["vehicles"]] == [start] * 2
    assert [len(deck) for deck in table["health"] + table["time"]] == [5, 5, 20, 20]
    assert (len(table["actions"]), len(table["start_players"])) == (10, 2)
    assert list(table["gauges"]) == [gauge.id for gauge in built_in("sails").gauges]
    assert table["difficulty"] is None


@pytest.mark.parametrize("game", GAMES)
def test_one_page_names_every_tile_and_card_in_legible_type(setup, game):
    (table,), pdf = setup(game, "--seed", "a", *EVERYTHING)
    assert len(pdf) == 1
    text = squeezed(pdf.legible(1, 6.5))
    assert table["code"] not in squeezed(pdf.legible(1, 8))
    key = ""
    for number, row in enumerate(table["map"], 1):
        key += str(number)
        for cell in row:
            key += names(game, "tiles")[cell["id"]]
    assert squeezed(key) in text and table["code"] in text
    health = [names(game, "health")[id] for id in table["health"][0]]
    assert re.search(".*".join(squeezed(f"{n}{it}") for n, it in enumerate(health, 1)), text)
    for ids in table["time"]:
        assert squeezed("•".join(sorted(names(game, "time")[id] for id in ids))) in text
    assert all(squeezed(names(game, "action")[id]) in text for id in table["actions"])


def test_the_page_gives_the_goal_and_nothing_that_only_a_programmer_needs(setup):
    text = setup("cars", "--seed", "friday", "--with", "hidden-health")[1].text(1)
    assert "Visitall5shops" in text
    assert not re.search("friday|[Ss]eed|--|°|upright|%|hidden-health", text)
    assert "Raceto3shops" in setup("cars", "--players", 6)[1].text(1)


def test_the_key_shows_how_each_tile_is_turned():
    game = built_in("trains")
    dealt = deal_setup(game, choose_options(game), "a")

    def key(rotation):
        tiles = (dealt.table.map[0]._replace(rotation=rotation), *dealt.table.map[1:])
        return map_key(replace(dealt, table=replace(dealt.table, map=tiles)), 137).marks

    assert len({digest(tuple(key(rotation))) for rotation in (0, 90, 180, 270)}) == 4
    assert len(key(90)) == len(key(0)) + 1


def test_an_arrow_in_the_key_is_the_tile_s_own(setup):
    planets = {tile.heading: tile for tile in built_in("spaceships").tiles}
    west, north_west = (_bearing(Placed(planets[heading], 270)) for heading in (0, 45))
    assert west != north_west == _bearing(Placed(planets[0], 315))
    assert _bearing(Placed(planets[0])) and not _bearing(Placed(planets[None]))
    text = setup("spaceships", "--seed", "a")[1].text(1)
    assert "turneachtile'sarrowasshown" in text and "thickside" not in text


def test_the_checklist_follows_the_options(setup):
    plain = setup("cars", "--seed", "a")[1].text(1)
    full = setup("cars", "--seed", "a", "--with", "hidden-health", *EVERYTHING)[1].text(1)
    for words in (
        "GPS cards",
        "time cards",
        "team B",
        "leaves a hole",
        "in one line",
        "No handicap applies",
    ):
        assert squeezed(words) in full and squeezed(words) not in plain
    for words in ("as the tile deck", "Leave out Discuss", "handicap applies at once"):
        assert squeezed(words) in plain and squeezed(words) not in full


def test_the_terminal_shows_the_map_the_code_and_the_seed_that_was_picked(setup, tmp_path):
    shown = run("setup", "flights", cwd=tmp_path).stdout
    seed = shown.split("seed ")[1].split()[0]
    (table,), _ = setup("flights", "--seed", seed)
    assert table["code"] in shown and "setup.pdf" in shown
    for row in table["map"]:
        assert squeezed("".join(names("flights", "tiles")[c["id"]] for c in row)) in squeezed(shown)


def test_a_code_alone_gives_the_same_table_and_the_same_bytes(setup):
    first, first_pdf = setup("trains", *EVERYTHING)
    again, again_pdf = setup("--code", first[0]["code"].lower())
    assert again == first and again_pdf.data == first_pdf.data


def test_the_hash_seed_and_the_time_zone_change_no_byte(setup, tmp_path):
    _, pdf = setup("cars", "--seed", "a", *EVERYTHING)
    env = {"PYTHONHASHSEED": 77, "TZ": "Asia/Tokyo"}
    run_process("setup", "cars", "--seed", "a", *EVERYTHING, "--out", tmp_path / "b", env=env)
    assert (tmp_path / "b" / "cars" / "setup.pdf").read_bytes() == pdf.data


def test_a_booklet_has_a_page_a_code_and_a_seed_for_each_table(setup):
    tables, pdf = setup("spaceships", "--seed", "a", "--count", 3)
    assert len(pdf) == len({str(table["map"]) for table in tables}) == 3
    assert all(table["code"] in pdf.text(page) for page, table in enumerate(tables, 1))
    assert setup("spaceships", "--seed", tables[2]["seed"])[0] == tables[2:]


@pytest.mark.parametrize(("paper", "size"), [("letter", (215.9, 279.4)), ("210x148", (210, 148))])
def test_the_page_stays_inside_the_printers_margins(setup, paper, size):
    (table,), pdf = setup("cars", "--paper", paper, *EVERYTHING)
    assert pdf.size(1) == pytest.approx(size, abs=0.01)
    page = Page(read_paper(paper), Margins(6, 20, 25, 12))
    image = Pdf(setup_pdf([open_code(built_in("cars"), table["code"])], page)).image(1, 2)
    left, top, right, bottom = (edge / 2 for edge in ImageChops.invert(image).getbbox())
    assert left >= 12 and top >= 6 and right <= size[0] - 20 and bottom <= size[1] - 25


def test_low_ink_is_lighter_and_mono_has_no_colour_and_both_keep_every_word(setup):
    color, low, mono = (
        setup("spaceships", "--seed", "a", "--ink", ink)[1] for ink in ("color", "low", "mono")
    )
    assert low.darkness() < color.darkness() / 3
    red, green, blue = mono.image(1, 1).split()
    assert red == green == blue
    assert low.text(1) == mono.text(1) == color.text(1)


def test_a_wide_map_with_odd_names_still_lists_every_tile(setup, tmp_path):
    tiles = "- {name: '**Dust** :star: <b>', id: dust, count: 130}"
    save_game(tmp_path / "mine", more="rules: {rows: 11, columns: 12}", tiles=tiles)
    (table,), pdf = setup("mine", "--seed", "世界 " * 20)
    assert (len(table["map"]), len(pdf)) == (11, 1)
    assert "**Dust**:star:<b>" in pdf.text(1) and table["code"] in pdf.text(1)


def test_a_code_needs_the_folder_and_the_files_that_it_was_made_with(setup, tmp_path):
    save_game(tmp_path / "mine")
    save(tmp_path / "health.yaml", "- {name: Cramp, while: {hand_limit: 2}}")
    tables, _ = setup("mine", "--add", "health.yaml")
    code = tables[0]["code"]
    assert "folder" in run("setup", "--code", code, cwd=tmp_path, status=1).stderr
    assert "--add" in run("setup", "mine", "--code", code, cwd=tmp_path, status=1).stderr
    assert setup("mine", "--add", "health.yaml", "--code", code)[0] == tables


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ((), "which game"),
        (("--code", "1234-ABCD"), "mistyped"),
        (("cars", "--code", "1234-ABCD", "--players", 3), "--players"),
        (("cars", "--count", 0), "1 to 500"),
        (("cars", "--seed", "x" * 300), "200 bytes"),
        (("cars", "--with", "gsp"), "gps"),
    ],
)
def test_bad_usage_is_explained_and_writes_nothing(tmp_path, arguments, told):
    result = run("setup", *arguments, "--json", cwd=tmp_path, status=2)
    assert told in result.stderr
    assert not result.stdout and not list(tmp_path.iterdir())


def test_an_unusual_number_of_action_cards_only_warns(tmp_path):
    assert "unusual" in run("setup", "cars", "--actions", 2, cwd=tmp_path).stderr


def test_in_low_ink_the_map_has_a_border_as_well_as_seams(setup):
    page = setup("cars", "--seed", "a", "--ink", "low")[1].image(1).convert("L")
    page = page.point(lambda grey: 255 * (grey < 200))
    for image in (page.transpose(Image.Transpose.TRANSPOSE), page.crop((0, 160, 600, 720))):
        rows = (image.crop((0, y, image.width, y + 1)).tobytes() for y in range(image.height))
        ruled = [b"\xff" * 480 in row for row in rows]
        assert sum(is_ruled for is_ruled, _ in groupby(ruled)) == 6
