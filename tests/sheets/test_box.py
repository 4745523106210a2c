"""The sheets of a real game, through the command line."""

from collections import Counter

import pytest
from PIL import Image

from tests.support.cli import run
from tests.support.content import built_in
from tests.support.sheets import Pdf, cut_out, manifest, snapshot, write_deck


@pytest.fixture(scope="module")
def spaceships(tmp_path_factory):
    out = tmp_path_factory.mktemp("out")
    summary = run("sheets", "spaceships", "--out", out).stdout
    return Pdf(out / "spaceships/sheets.pdf"), manifest(out / "spaceships")["pieces"], summary


def test_each_card_and_tile_is_printed_count_times(spaceships):
    listed = run("list", "spaceships", "--json").json["cards"]
    wanted = Counter({(card["deck"], card["id"]): card["count"] for card in listed})
    decks = {card["deck"] for card in listed}
    assert Counter((p["deck"], p["id"]) for p in spaceships[1] if p["deck"] in decks) == +wanted


def test_every_card_and_tile_has_its_name_as_text_inside_its_box_at_its_true_size(spaceships):
    pdf, pieces, _ = spaceships
    names = {(card.deck, card.id): card.name for card in built_in("spaceships").cards()}
    for piece in pieces:
        page, box = piece["front"]["page"], piece["front"]["box_mm"]
        if name := names.get((piece["deck"], piece["id"])):
            assert "".join(name.split()) in pdf.text(page, box)
        if piece["deck"] != "tokens":
            assert sorted(box[2:]) == ([55, 55] if piece["deck"] == "tiles" else [63, 88])
    assert len({(p["front"]["page"], *p["front"]["box_mm"]) for p in pieces}) == len(pieces)


def test_the_box_has_the_small_pieces_for_two_teams(spaceships):
    tokens = {piece["id"] for piece in spaceships[1] if piece["deck"] == "tokens"}
    for team in "ab":
        assert {f"instruction-{team}{slot}" for slot in range(1, 9)} <= tokens
        assert {f"pawn-{team}", f"start-player-{team}"} <= tokens
    assert any(piece["deck"] == "aids" for piece in spaceships[1])


def test_each_expansion_starts_a_fresh_sheet_with_a_bookmark_and_a_line_in_the_summary(spaceships):
    pdf, pieces, summary = spaceships
    marks = [mark for mark in pdf.reader.outline if not isinstance(mark, list)]
    starts = [pdf.reader.get_destination_page_number(mark) + 1 for mark in marks]
    assert [mark.title.split()[0] for mark in marks] == [
        "First-game",
        "Rest",
        "Action",
        "GPS",
        "Time",
    ]
    base = {"vehicle", "health", "tokens"}
    sections = [base | {"tiles"}, base, {"action"}, {"gps"}, {"time"}]
    for decks, first, after in zip(sections, starts, [*starts[1:], len(pdf) + 1], strict=True):
        here = {p["deck"] for p in pieces if first <= p["front"]["page"] < after}
        assert here - {"aids"} == decks
        assert f"pages {first}-{after - 1} " in summary
    assert f"{len(pdf)} sheets" in summary
    assert "A4, actual size (100%), one-sided" in summary


def test_the_sheets_are_small_and_embed_every_font(spaceships):
    pdf = spaceships[0]
    assert len(pdf.data) < 3_000_000
    fonts = pdf.reader.pages[0]["/Resources"]["/Font"].values()
    assert fonts
    glyphs = [font.get_object()["/DescendantFonts"][0].get_object() for font in fonts]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in glyphs)


@pytest.mark.parametrize("game", ["spaceships", "cars"])
def test_low_ink_takes_at_most_a_fifth_of_the_ink(game, tmp_path):
    def darkness(ink):
        run("sheets", game, "--ink", ink, "--out", tmp_path)
        return Pdf(tmp_path / game / "sheets.pdf").darkness()

    assert darkness("low") <= darkness("color") / 5


def test_only_writes_one_file_and_leaves_the_full_sheets_alone(tmp_path):
    deck = write_deck(tmp_path, "name: Nitro, count: 2", "name: Brake")
    run("sheets", deck, cwd=tmp_path)
    before = snapshot(tmp_path / "output/vehicle")
    run("sheets", deck, "--only", "nitro", cwd=tmp_path)
    after = snapshot(tmp_path / "output/vehicle")
    assert [path.name for path in after if after[path] != before.get(path)] == ["only.pdf"]
    text = Pdf(tmp_path / "output/vehicle/only.pdf").text(1)
    assert (text.count("Nitro"), text.count("Brake")) == (2, 0)


def test_letter_warns_of_inkjets_and_its_margin_falls_back_to_eight(tmp_path):
    deck = write_deck(tmp_path, "name: Nitro, count: 9")
    assert "inkjet" not in run("sheets", deck, cwd=tmp_path).stdout
    summary = run("sheets", deck, "--paper", "letter", cwd=tmp_path).stdout
    margin = summary.split("--margin ")[1].split()[0].rstrip(",")
    assert "8 cards to a sheet instead of 9" in summary
    summary = run("sheets", deck, "--paper", "letter", "--margin", margin, cwd=tmp_path).stdout
    fronts = [piece["front"] for piece in manifest(tmp_path / "output/vehicle")["pieces"]]
    assert Counter(front["page"] for front in fronts) == {1: 8, 2: 1}
    assert max(front["box_mm"][1] + front["box_mm"][3] for front in fronts) <= 279.4 - 14.5
    assert "inkjet" not in summary


def test_the_manifest_says_where_each_back_is_and_how_it_is_turned(tmp_path):
    deck = write_deck(tmp_path, "name: Nitro")
    run("sheets", deck, "--backs", "short-edge", "--card-size", "poker-us", cwd=tmp_path)
    (piece,) = manifest(tmp_path / "output/vehicle")["pieces"]
    x, y, width, height = piece["front"]["box_mm"]
    assert (width, height) == (63.5, 88.9)
    box = pytest.approx([x, 297 - y - height, width, height])
    assert piece["back"] == {"file": "sheets.pdf", "page": 2, "box_mm": box, "rotation": 180}
    back = cut_out(Pdf(tmp_path / "output/vehicle/sheets.pdf").image(2), piece["back"]["box_mm"])
    assert back.convert("L").getextrema()[0] < 100


def test_an_image_on_many_cards_is_stored_once_and_scaled_down(tmp_path):
    Image.effect_noise((2600, 2000), 60).save(tmp_path / "big.jpg")
    deck = write_deck(tmp_path, *(f"name: Card {n}, art: big.jpg" for n in range(12)))
    run("sheets", deck, cwd=tmp_path)
    reader = Pdf(tmp_path / "output/vehicle/sheets.pdf").reader
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    (image,) = [it for it in objects if isinstance(it, dict) and it.get("/Subtype") == "/Image"]
    assert image["/Width"] < 2600


def test_coarse_art_prints_with_a_warning(tmp_path):
    Image.new("RGB", (100, 80), "red").save(tmp_path / "small.png")
    result = run("sheets", write_deck(tmp_path, "name: Nitro, art: small.png"), cwd=tmp_path)
    assert "dpi" in result.stderr


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--paper", "leter"], "did you mean 'letter'"),
        (["--paper", "0x0"], "out of range"),
        (["--card-size", "63"], "mini-euro"),
        (["--margin", "5,5"], "top,right,bottom,left"),
        (["--margin", "nan"], "not a length"),
        (["--bleed=-1"], "out of range"),
        (["--margin", "90"], "--margin 73"),
        (["--back-offset", "1,1"], "--backs long-edge"),
        (["--backs", "both"], "short-edge"),
        (["--only", "nitor"], "did you mean 'nitro'"),
        (["--only", "nitro", "--changed-since", "vehicle.yaml"], "can't go together"),
        (["--printer", "attic"], "calibrate"),
    ],
)
def test_a_bad_option_is_bad_usage_and_writes_nothing(tmp_path, flags, said):
    deck = write_deck(tmp_path, "name: Nitro")
    result = run(
        "sheets", deck, *flags, cwd=tmp_path, env={"NAIVIGATION_CONFIG": tmp_path}, status=2
    )
    assert said in result.stderr
    assert not (tmp_path / "output").exists()


def test_a_deck_with_nothing_to_print_is_refused(tmp_path):
    result = run("sheets", write_deck(tmp_path, "name: Nitro, count: 0"), cwd=tmp_path, status=1)
    assert "count" in result.stderr
