import csv
import json
import re
from dataclasses import replace
from io import BytesIO
from itertools import product
from urllib.parse import unquote

import pytest
from PIL import Image

from generator.documents.exports.tabletop import tabletop
from generator.drawing.picture import Picture
from generator.drawing.shapes import circle
from tests.support.cli import run
from tests.support.sheets import WHITE, Pdf, snapshot, swatch, write_deck


def counts(folder):
    with (folder / "counts.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_png_has_each_face_once_at_300_dpi_with_its_count_and_its_back(tmp_path):
    deck = write_deck(tmp_path, "name: Nitro, count: 3", "name: Brake")
    run("export", deck, "--to", "png", cwd=tmp_path)
    folder = tmp_path / "output/vehicle/png"
    assert [(row["front"], row["count"], row["back"]) for row in counts(folder)] == [
        ("vehicle/nitro.png", "3", "backs/vehicle.png"),
        ("vehicle/brake.png", "1", "backs/vehicle.png"),
    ]
    images = [Image.open(path) for path in folder.rglob("*.png")]
    assert [(image.size, round(image.info["dpi"][0])) for image in images] == [
        ((744, 1039), 300)
    ] * 3
    assert len({image.tobytes() for image in images}) == 3


def test_file_names_are_legal_on_windows_and_distinct_ignoring_case(tmp_path):
    ids = [
        "con",
        "NUL.x",
        "Turbo",
        "turbo",
        "a/b",
        "a:b",
        "../up",
        "what?",
        "dot.",
        "dot",
        "turbo~2",
    ]
    deck = write_deck(tmp_path, *(f'name: "=1+{n}", id: "{id}"' for n, id in enumerate(ids)))
    run("export", deck, "--to", "png", "--dpi", "30", cwd=tmp_path)
    folder = tmp_path / "output/vehicle/png"
    names = [path.name for path in (folder / "vehicle").iterdir()]
    assert len({name.lower() for name in names}) == len(ids)
    assert not [name for name in names if re.search(r'(?i)[<>:"/\\|?*]|^(con|nul)\.|^\.', name)]
    assert all(
        (folder / row["front"]).is_file() and row["name"][0] == "'" for row in counts(folder)
    )


def test_a_later_export_clears_away_its_own_stale_files_and_no_others(tmp_path):
    flags = ("--to", "png", "--dpi", "30")
    run("export", write_deck(tmp_path, "name: Nitro", "name: Brake"), *flags, cwd=tmp_path)
    folder = tmp_path / "output/vehicle/png"
    (folder / "vehicle/mine.png").write_text("mine")
    with (folder / ".exported").open("a") as index:
        index.write("../../../vehicle.yaml\n")
    run("export", write_deck(tmp_path, "name: Nitro"), *flags, cwd=tmp_path)
    assert sorted(path.name for path in snapshot(folder / "vehicle")) == ["mine.png", "nitro.png"]
    assert (tmp_path / "vehicle.yaml").exists()


@pytest.mark.parametrize(
    ("service", "card", "square", "unsafe"),
    [("tgc", (825, 1125), 825, 75), ("mpc", (822, 1122), 897, 72)],
)
def test_print_services_get_their_sizes_with_bleed_and_a_safe_zone(
    tmp_path, service, card, square, unsafe
):
    cards = write_deck(tmp_path, "name: Nitro, count: 2")
    tiles = write_deck(tmp_path, "name: Field, color: '#00aa00'", name="tiles.yaml")
    run("export", cards, "--add", tiles, "--to", service, cwd=tmp_path)
    folder = tmp_path / "output/vehicle" / service
    nitro, field = counts(folder)
    assert nitro["count"] == "2"
    for side in ("front", "back"):
        for piece, size in ((nitro, card), (field, (square, square))):
            image = Image.open(folder / piece[side])
            assert (image.size, image.mode) == (size, "RGB")
            corners = product((0, size[0] - 1), (0, size[1] - 1))
            assert WHITE not in map(image.getpixel, corners)
    front = Image.open(folder / nitro["front"])
    # Beside the text, from the image's edge into the safe zone, there is no border and no frame.
    assert len(front.crop((0, 900, unsafe + 20, 901)).getcolors()) == 1
    # Beside the name and the footer, there is nothing until the safe zone begins.
    for top, bottom in ((0, unsafe + 100), (card[1] - unsafe - 60, card[1])):
        for left in (0, card[0] - unsafe):
            assert len(front.crop((left, top, left + unsafe, bottom)).getcolors()) == 1


@pytest.mark.parametrize(
    ("flags", "pixels"),
    [
        ("--to tgc --card-size bridge", (750, 1125)),
        ("--to mpc --card-size tarot", (897, 1497)),
        ("--to png --card-size 2x3in --dpi 100", (200, 300)),
    ],
)
def test_only_and_card_size_choose_what_is_exported(tmp_path, flags, pixels):
    deck = write_deck(tmp_path, "name: Nitro", "name: Brake")
    run("export", deck, "--only", "brake", *flags.split(), cwd=tmp_path)
    folder = tmp_path / "output/vehicle" / flags.split()[1]
    (brake,) = counts(folder)
    assert (brake["id"], Image.open(folder / brake["front"]).size) == ("brake", pixels)


def test_what_a_service_does_not_make_is_left_to_print_at_home(tmp_path, monkeypatch):
    box = [swatch("card"), swatch("pawn", (30, 30), "token", 2)]
    monkeypatch.setattr("generator.jobs.export.pieces", lambda game, style: box)
    run("export", write_deck(tmp_path, "name: Nitro"), "--to", "tgc", cwd=tmp_path)
    folder = tmp_path / "output/vehicle/tgc"
    assert [row["id"] for row in counts(folder)] == ["card"]
    assert "Tokens·page1of1" in Pdf(folder / "tokens.pdf").text(1)


@pytest.fixture(scope="module")
def table():
    """73 cards, each its own shade of blue, then one card alone, tiles and a round pawn."""
    back = swatch("back", color="#444444").back
    cards = [
        replace(swatch(f"c{n}", count=1 + n % 2, color=f"#0000{100 + n:02x}"), back=back)
        for n in range(73)
    ]
    disc = Picture(30, 30, (circle(15, 15, 15, fill="#000000"),))
    others = [
        replace(swatch("[b]alone[/b]"), deck="aids", back=None),
        replace(swatch("field", (55, 55), "tile", 3), varies=True),
        replace(swatch("pawn", (30, 30), "token"), front=lambda copy: disc, is_round=True),
    ]
    files = dict(tabletop(cards + others, "my game", "My Game", "https://example.com/a b/"))
    return json.loads(files["my game.json"])["ObjectStates"], files


def image_at(url, files):
    return Image.open(BytesIO(files[unquote(url.removeprefix("https://example.com/a b/"))]))


def test_each_tabletop_card_id_points_at_its_own_cell_of_a_legal_sheet(table):
    (deck, *_), files = table
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert len(deck["DeckIDs"]) == 73 + 36
    sheets = {int(key): sheet for key, sheet in deck["CustomDeck"].items()}
    images = {key: image_at(sheet["FaceURL"], files) for key, sheet in sheets.items()}
    assert len(sheets) == 2
    for key, sheet in sheets.items():
        assert 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7
        assert max(images[key].size) <= 4096 and images[key].mode == "RGB"
        assert (sheet["BackIsHidden"], sheet["UniqueBack"]) == (True, False)
        assert image_at(sheet["BackURL"], files).getpixel((300, 400)) == (68, 68, 68)
    for card in deck["ContainedObjects"]:
        key, cell = divmod(card["CardID"], 100)
        (row, column), image = divmod(cell, sheets[key]["NumWidth"]), images[key]
        x = (column + 0.5) * image.width / sheets[key]["NumWidth"]
        y = (row + 0.5) * image.height / sheets[key]["NumHeight"]
        assert image.getpixel((x, y)) == (0, 0, 100 + int(card["Nickname"][1:]))


def test_tabletop_has_lone_cards_tiles_and_pawns_too(table):
    (_, alone, tiles, tokens), files = table
    assert (alone["Name"], alone["Nickname"]) == ("Card", "(b)alone(/b)")
    assert str(alone["CardID"] // 100) in alone["CustomDeck"]
    things = tiles["ContainedObjects"] + tokens["ContainedObjects"]
    assert [thing["CustomImage"]["CustomTile"]["Type"] for thing in things] == [0, 0, 0, 2]
    assert all(image_at(thing["CustomImage"]["ImageURL"], files) for thing in things)


def test_without_a_base_url_tabletop_points_at_the_files_on_this_computer(tmp_path):
    result = run("export", write_deck(tmp_path, "name: Nitro"), "--to", "tts", cwd=tmp_path)
    folder = tmp_path / "output/vehicle/tts"
    (card,) = json.loads((folder / "vehicle.json").read_text())["ObjectStates"]
    assert card["CustomDeck"]["1"]["FaceURL"] in [path.as_uri() for path in folder.iterdir()]
    assert "--base-url" in result.stdout


@pytest.mark.parametrize(
    "flags",
    [
        "--to tgc --dpi 100",
        "--to png --base-url https://x",
        "--to tts --base-url x",
        "--to png --code x",
        "--to tts --code x --only base",
        "",
    ],
)
def test_an_option_that_does_not_suit_the_format_is_refused(tmp_path, flags):
    assert "error" in run("export", "cars", *flags.split(), cwd=tmp_path, status=2).stderr
