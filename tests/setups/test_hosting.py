"""Booklets for tables of different sizes, what to print for them, and replacing a booklet."""

import pytest

from tests.support.cli import run
from tests.support.sheets import Pdf


def deal(folder, *flags):
    return run("setup", "cars", *flags, "--json", cwd=folder).json


def test_one_booklet_has_a_table_for_each_number_of_players(tmp_path):
    tables = deal(tmp_path, "--players", "2, 3,6", "--count", 2, "--seed", "a")["setups"]
    assert [table["players"] for table in tables] == [2, 2, 3, 3, 6, 6]
    assert ["teams" in table["options"] for table in tables] == [False] * 4 + [True] * 2
    pdf = Pdf(tmp_path / "output/cars/setup.pdf")
    assert len(pdf) == 6
    for page, table in enumerate(tables, 1):
        assert table["code"] in pdf.text(page) and f"{table['players']}players" in pdf.text(page)
    assert deal(tmp_path, "--players", 3, "--seed", tables[3]["seed"])["setups"] == [tables[3]]


def test_a_host_is_told_what_to_print(tmp_path):
    flags = "--players", "2,3,5", "--with", "gps"
    assert deal(tmp_path, *flags)["print"] == [
        {"part": "base", "copies": 3},
        {"part": "gps", "copies": 3},
    ]
    assert "3 x GPS expansion" in " ".join(
        run("setup", "cars", *flags, cwd=tmp_path).stdout.split()
    )
    assert deal(tmp_path, "--first-game")["print"] == [{"part": "first-game", "copies": 1}]


@pytest.mark.parametrize(
    ("players", "said"), [("2,x", "2,3,5"), ("2,,3", "2,3,5"), ("2,40", "played by 40")]
)
def test_a_bad_list_of_players_is_refused(tmp_path, players, said):
    assert said in run("setup", "cars", "--players", players, cwd=tmp_path, status=2).stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("seed", ["a", "a long seed, which makes a long code " * 4])
def test_replacing_another_table_gives_its_code(tmp_path, seed):
    first = deal(tmp_path, "--seed", seed)
    assert not first["notes"] and not deal(tmp_path, "--seed", seed)["notes"]
    said = run("setup", "cars", "--seed", "b", cwd=tmp_path).stderr
    assert "replaced" in said and first["setups"][0]["code"] in "".join(said.split())


def test_replacing_a_booklet_names_only_the_tables_that_are_lost(tmp_path):
    codes = [table["code"] for table in deal(tmp_path, "--seed", "a", "--count", 3)["setups"]]
    (note,) = deal(tmp_path, "--seed", "a")["notes"]
    assert [code in note["message"] for code in codes] == [False, True, True]


def test_a_file_that_is_no_setup_page_is_just_replaced(tmp_path):
    (tmp_path / "output/cars").mkdir(parents=True)
    (tmp_path / "output/cars/setup.pdf").write_text("half a download")
    assert not deal(tmp_path)["notes"]
