import json
import shlex
from dataclasses import replace

import pytest

from generator.documents.sheets.copies import select
from generator.faces.piece import EXPANSIONS
from generator.problems import OptionError
from tests.support.cli import run
from tests.support.sheets import Pdf, manifest, snapshot, swatch, write_deck

FIRST = ("name: Nitro, count: 2", "name: Brake, count: 3", "name: Horn", "name: Wiper, count: 2")


@pytest.fixture
def box(tmp_path):
    run("sheets", write_deck(tmp_path, *FIRST), cwd=tmp_path)
    return tmp_path / "output/vehicle"


def reprint(box, *cards, flags=(), status=0):
    home = box.parent.parent
    since = ["--changed-since", box / "manifest.json"]
    return run("sheets", write_deck(home, *cards), *since, *flags, cwd=home, status=status)


def fronts(box):
    return [(piece["id"], piece["copy"]) for piece in manifest(box)["pieces"] if piece["front"]]


def test_a_reprint_has_just_new_and_changed_pieces_and_extra_copies(box):
    sheets = (box / "sheets.pdf").read_bytes()
    cards = ("name: Nitro, count: 3", "name: Brake", "name: Horn, text: Toot.", "name: Jump")

    result = reprint(box, *cards)

    assert fronts(box) == [("nitro", 3), ("horn", 1), ("jump", 1)]
    assert len(manifest(box)["pieces"]) == 6
    pdf = Pdf(box / "reprint.pdf")
    for piece in manifest(box)["pieces"]:
        if front := piece["front"]:
            assert front["file"] == "reprint.pdf"
            assert piece["id"] in pdf.text(front["page"], front["box_mm"])
    assert "Brake" not in pdf.text(1)
    take_out = result.stdout.split("Take out of the box\n")[1].split("\n\n")[0]
    assert [line.split() for line in take_out.splitlines()] == [
        ["2", "x", "vehicle/brake", "fewer"],
        ["1", "x", "vehicle/horn", "changed"],
        ["2", "x", "vehicle/wiper", "removed"],
    ]
    assert (box / "sheets.pdf").read_bytes() == sheets


def test_reprints_chain(box):
    reprint(box, *FIRST, "name: Jump")
    reprint(box, *FIRST, "name: Jump", "name: Skid")
    assert fronts(box) == [("skid", 1)]


@pytest.mark.parametrize(
    "flags", [(), ("--paper", "letter", "--margin", "12"), ("--bleed", "2", "--backs", "fold")]
)
def test_neither_order_nor_layout_counts_as_a_change(box, flags):
    assert "nothing to print" in reprint(box, *reversed(FIRST), flags=flags).stdout
    assert fronts(box) == []
    assert not (box / "reprint.pdf").exists()


def test_a_tile_keeps_its_fingerprint_with_bleed(tmp_path):
    deck = write_deck(tmp_path, "name: Field, count: 2", name="tiles.yaml")
    prints = []
    for bleed in (0, 3):
        run("sheets", deck, "--bleed", bleed, cwd=tmp_path)
        prints.append(
            [piece["fingerprint"] for piece in manifest(tmp_path / "output/tiles")["pieces"]]
        )
    assert prints[0] == prints[1]


def test_another_ink_changes_every_face_and_says_how_to_match(box):
    result = reprint(box, *FIRST, flags=["--ink", "low"])
    assert len(fronts(box)) == 8
    assert "--ink color" in result.stderr


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("%PDF-1.7", "not JSON"),
        ("[]", "not a manifest"),
        (json.dumps({"format": 1, "pieces": [{"id": "a", "deck": "time"}]}), "fingerprint"),
        (json.dumps({"format": 2}), "upgrade"),
    ],
)
def test_what_is_not_a_manifest_is_refused_and_nothing_changes(box, written, said):
    (box / "manifest.json").write_text(written)
    before = snapshot(box)
    assert said in reprint(box, *FIRST, status=1).stderr
    assert snapshot(box) == before


PIECES = [
    replace(swatch("thrust"), deck="vehicle"),
    replace(swatch("discuss"), deck="vehicle", shared=True),
    replace(swatch("rust"), deck="health", shared=True),
    replace(swatch("rust"), deck="time", section=EXPANSIONS["time"]),
    replace(swatch("health"), deck="time", section=EXPANSIONS["time"], shared=True),
]


@pytest.mark.parametrize(
    ("names", "chosen"),
    [
        (["base"], [0, 1, 2]),
        (["own"], [0, 3]),
        (["shared"], [1, 2, 4]),
        (["Vehicle"], [0, 1]),
        (["health"], [2]),
        (["time/health"], [4]),
        (["time/rust", "THRUST", "thrust"], [0, 3]),
    ],
)
def test_only_takes_parts_decks_and_ids(names, chosen):
    found = [(piece.deck, piece.id) for piece in select(PIECES, names)]
    assert found == [(PIECES[n].deck, PIECES[n].id) for n in chosen]


def test_an_id_in_two_decks_is_refused_with_both_spellings():
    with pytest.raises(OptionError) as refusal:
        select(PIECES, ["rust"])
    assert "health/rust or time/rust" in refusal.value.hint


def print_box(box, flags):
    run("sheets", "vehicle.yaml", *flags.split(), cwd=box.parent.parent)


@pytest.mark.parametrize(
    ("first", "then", "advice"),
    [
        ("--backs long-edge", "", "--backs long-edge"),
        ("--backs fold", "--backs long-edge", "--backs fold"),
        ("", "--backs short-edge", "--backs none"),
        ("--paper letter", "", "--paper letter"),
        ("--ink low", "", "--ink low"),
    ],
)
def test_a_reprint_that_will_not_match_gives_advice_that_works(box, first, then, advice):
    print_box(box, first)
    warned = reprint(box, *FIRST, "name: Jump", flags=then.split()).stderr
    flags = shlex.split(warned.split("to match it, add")[1])
    assert flags[:2] == advice.split()
    assert not reprint(box, *FIRST, "name: Jump", flags=flags).stderr
    assert fronts(box) == [("jump", 1)]


def test_a_reprint_in_another_language_than_the_box_says_how_to_match(box):
    print_box(box, "--language de")
    warned = reprint(box, *FIRST, "name: Jump").stderr
    flags = shlex.split(warned.split("to match it, add")[1].splitlines()[0])
    assert flags[:2] == ["--language", "de"]
    reprint(box, *FIRST, "name: Jump", flags=flags)
    assert fronts(box) == [("jump", 1)]


def test_either_flip_edge_gives_the_same_backs(box):
    print_box(box, "--backs long-edge")
    assert not reprint(box, *FIRST, "name: Jump", flags=["--backs", "short-edge"]).stderr


def test_a_chain_of_reprints_remembers_how_the_box_was_printed(box):
    print_box(box, "--backs long-edge --paper letter")
    assert not reprint(box, *FIRST).stderr
    reprint(box, *FIRST, "name: Jump")
    warned = reprint(box, *FIRST, "name: Jump", "name: Skid").stderr
    assert "--backs long-edge" in warned and "--paper letter" in warned


def test_an_older_reprint_is_called_out_of_date_when_nothing_is_new(box):
    assert not reprint(box, *FIRST, "name: Jump").stderr
    older = (box / "reprint.pdf").read_bytes()
    warned = " ".join(reprint(box, *FIRST).stderr.split())
    assert "reprint.pdf is out of date" in warned
    assert (box / "reprint.pdf").read_bytes() == older
