"""Spreadsheets that were made for other tools, or for their designer's own use."""

import shlex

import pytest

from generator.faces.style import Style
from generator.jobs.check import check_source
from generator.loading import load
from tests.support.cli import run
from tests.support.content import cards_in, only_problem, save, save_game, save_ods, told


def test_a_designers_own_columns_get_one_warning(tmp_path):
    loaded = load(save(tmp_path / "action.csv", "name,text,Wood,Gold,Texts\nRaft,Drift.,2,1,x"))
    [problem] = loaded.problems
    assert (problem.severity, problem.message) == (
        "warning",
        "the columns 'Wood', 'Gold', 'Texts' are ignored",
    )
    assert [card.text for card in loaded.game.cards()] == ["Drift."]


def test_a_near_miss_of_a_key_that_the_deck_lacks_is_an_error(tmp_path):
    path = save(tmp_path / "gps.csv", "name,Gold\nA,ahead")
    assert "did you mean 'good'?" in only_problem(path).hint


def test_other_headings_are_listed_with_the_option_that_settles_them(tmp_path):
    path = save(
        tmp_path / "action.csv", "Meine Karten\nDie Karte;Wirkung;Anzahl;Sorte\nFlaute;Warte.;2;x"
    )
    problem = only_problem(path)
    assert "'Die Karte', 'Wirkung', 'Anzahl', 'Sorte'" in problem.message
    flags = shlex.split(problem.hint[problem.hint.index("--column") : problem.hint.index(";")])
    more = ["--column", "wirkung=text", "--column", "Anzahl=qty", "--column", "Sorte="]
    result = run("list", path, *flags, *more, "--json")
    [card] = result.json["cards"]
    assert (card["name"], card["text"], card["count"], result.stderr) == ("Flaute", "Warte.", 2, "")


def test_a_column_cannot_be_given_a_key_that_no_card_has(tmp_path):
    path = save(tmp_path / "action.csv", "name,Wirkung\nA,B")
    assert only_problem(path, column=["Wirkung=txet"]).hint == "did you mean 'text'?"


@pytest.mark.parametrize(
    ("heading", "code"),
    [
        ("Art", "missing-art"),
        ("Colour", "bad-color"),
        ("Symbol", "unknown-icon"),
        ("Good", "unknown-key"),
    ],
)
def test_a_column_that_means_something_else_gets_one_message(tmp_path, heading, code):
    path = save(tmp_path / "action.csv", f"Name,{heading}\nA,Wetter\nB,Sturmm\nC,\n")
    [problem] = check_source(path, style=Style()).problems
    assert told(problem) == (code, 2, 2)
    assert f"2 cells of the column '{heading}'" in problem.message
    assert f"--column {heading}=" in problem.hint
    run("validate", path, "--strict", "--column", f"{heading}=")


def test_mistakes_in_a_column_that_has_sound_cells_are_each_shown(tmp_path):
    path = save(tmp_path / "action.csv", "name,count\nA,x\nB,y\nC,2")
    assert [problem.position.line for problem in check_source(path).problems] == [2, 3]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("action.csv", "name,text,name_de,Text (DE)\nLull,Wait.,Flaute,Warte."),
        ("action.yaml", "[{name: Lull, text: Wait., name_de: Flaute, text_de: Warte.}]"),
    ],
)
def test_a_key_with_a_language_is_a_translation(tmp_path, name, text):
    [card] = cards_in(save(tmp_path / name, text))
    assert (card.name, card.text) == ("Lull", "Wait.")
    assert card.translations == {"name_de": "Flaute", "text_de": "Warte."}


def test_a_column_that_a_layout_names_is_a_field(tmp_path):
    layouts = "priced: {extends: standard, boxes: {price: {text: '{Gold cost}'}}}"
    save(tmp_path / "layouts.yaml", layouts)
    [card] = cards_in(save(tmp_path / "action.csv", "name,GOLD COST\nRaft,3"))
    assert card.fields == {"gold-cost": "3"}
    assert card.origin.at("fields", "gold-cost").column == 2


@pytest.mark.parametrize(
    "name",
    ["My cards - Vehicle", "vehicle (1)", "Vehicle(2)", "vehicle-2", "Copy of vehicle",
     "vehicle copy 2", "Vehicle - Sheet1", "Health - Vehicle cards (3)"],
)  # fmt: skip
def test_the_names_of_downloads_and_copies_say_their_deck(tmp_path, name):
    assert cards_in(save(tmp_path / f"{name}.csv", "name\nA"))[0].deck == "vehicle"


def test_a_folder_reads_ods_unless_it_is_the_source_of_other_files(tmp_path):
    folder = save_game(tmp_path, health="[{name: Exported}]")
    for name in ("action", "health", "budget"):
        save_ods(folder / f"{name}.ods", Sheet1=[["name"], [f"My {name}"]])
    loaded = load(folder)
    assert [card.id for card in loaded.game.cards() if card.id.startswith("my-")] == ["my-action"]
    assert [(problem.severity, problem.message[:12]) for problem in loaded.problems] == [
        ("note", "'budget.ods'"),
        ("note", "'health.ods'"),
    ]


@pytest.mark.parametrize(
    ("text", "spelling"),
    [
        ("<b>Stop</b> here", "**bold**"),
        ("<EM>Go</EM>", "*italics*"),
        ("Stop<br/>Go", "new line"),
        ("Stop\\nGo", "new line"),
        ("Stop.%nGo", "new line"),
        ("d&eacute;tour", "'é'"),
        ("R&D; a <left> turn, 1 < 2 > 0, 50%now", None),
    ],
)
def test_another_tools_markup_gets_our_spelling(tmp_path, text, spelling):
    problems = check_source(save(tmp_path / "action.csv", f'name,text\nA,"{text}"')).problems
    assert list(map(told, problems)) == [("foreign-markup", 2, 2)] * bool(spelling)
    assert all(spelling in problem.hint for problem in problems)


def test_a_second_merge_key_is_a_duplicate(tmp_path):
    text = "a: &a {count: 2}\nb: &b {count: 3}\ncards:\n- name: A\n  <<: *a\n  <<: *b"
    problem = only_problem(save(tmp_path / "action.yaml", text))
    assert told(problem) == ("duplicate-key", 6, 3)
    assert "[*one, *other]" in problem.hint


def test_a_table_copied_with_its_markdown_fence_and_wide_digits_is_read(tmp_path):
    path = save(tmp_path / "action.csv", "```csv\nname,count\nLull,１２\n```\n")
    [card] = cards_in(path)
    assert (card.name, card.count, card.origin.at().line) == ("Lull", 12, 3)


def test_a_workbook_of_no_bytes_is_called_empty(tmp_path):
    assert only_problem(save(tmp_path / "action.xlsx", b"")).code == "empty-file"


def test_a_translation_is_extended_only_with_the_words_that_it_translates(tmp_path):
    text = """
    - {name: Lull, name_de: Flaute, text: Wait., text_de: Warte.}
    - {extends: lull, name: Calm}"""
    _, calm = cards_in(save(tmp_path / "action.yaml", text))
    assert calm.translations == {"text_de": "Warte."}
