import csv
import datetime
import io
import re

import openpyxl
import pytest

from generator.loading import limits, load
from generator.loading.names import SYNONYMS
from tests.support.content import cards_in, only_problem, save, save_ods, save_workbook, told
from tests.support.pages import ROOT

HEADINGS = ["name", "count", "text", "color", "do"]
CARDS = [
    ["Nitro", "2", "", "#b85000", "[{move: 2}, {damage: 1}]"],
    ["Café", "1", 'Say "go", then wait;\nnow | later.', "", ""],
]
ROWS = [HEADINGS, *CARDS]
AS_YAML = """
    - {name: Nitro, count: 2, color: "#b85000", do: [{move: 2}, {damage: 1}]}
    - {name: Café, text: "Say \\"go\\", then wait;\\nnow | later."}
"""


def written(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return text.getvalue()


def changed(row, column, cell):
    rows = [cells.copy() for cells in ROWS]
    rows[row][column] = cell
    return rows


@pytest.fixture
def clean(tmp_path):
    return cards_in(save(tmp_path / "action.yaml", AS_YAML))


LAYOUTS = {
    "clean": ROWS,
    "title rows": [["My deck, draft 3"], ["Title", "Road trip"], [], *ROWS],
    "blank rows": [[], HEADINGS, [""] * 5, CARDS[0], [], [" "], CARDS[1], [""] * 5],
    "empty columns": [["", *row, "", ""] for row in ROWS],
    "short rows": [HEADINGS, CARDS[0], CARDS[1][:3]],
    "columns in another order": [row[::-1] for row in ROWS],
    "headings again": [HEADINGS, CARDS[0], HEADINGS, CARDS[1]],
    "headings in any case": [[" NAME ", "Count", "Text:", "COLOR\xa0", "Do"], *CARDS],
    "synonyms": [["Title", "Qty", "Description", "Colour", "Behaviour"], *CARDS],
    "more synonyms": [["Card Name", "copies", "card_text", "color", "do"], *CARDS],
    "a blank count": changed(2, 1, ""),
    "a count of 2.0": changed(1, 1, "2.0"),
    "a count of 2,0": changed(1, 1, "2,0"),
    "a count in scientific form": changed(1, 1, "2.00E+00"),
    "spaces round a cell": changed(1, 0, "  Nitro\xa0"),
    "windows line ends in a cell": changed(2, 2, CARDS[1][2].replace("\n", "\r\n")),
    "behaviour without brackets": changed(1, 4, "{move: 2}, {damage: 1}"),
    "behaviour without braces": changed(1, 4, "move: 2, damage: 1"),
    "behaviour on two lines": changed(1, 4, "- move: 2\n- damage: 1"),
}
DIALECTS = {
    "semicolons": written(delimiter=";"),
    "tabs": written(delimiter="\t"),
    "bars": written(delimiter="|"),
    "a title with commas above semicolons": "One, two, three, four\n" + written(delimiter=";"),
    "a sep= line": "sep=;\n" + written(delimiter=";"),
    "a quoted sep= line": '"sep=~"\r\n' + written(delimiter="~"),
    "all quoted": written(quoting=csv.QUOTE_ALL),
    "spaces after commas": written(quoting=csv.QUOTE_ALL).replace('","', '", "'),
    "windows line ends": written().replace("\n", "\r\n"),
    "old mac line ends": written().replace("\n", "\r"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_cards_in_every_format(tmp_path, clean, layout):
    rows = LAYOUTS[layout]
    assert cards_in(save(tmp_path / "action.csv", written(rows).encode())) == clean
    assert cards_in(save(tmp_path / "Action.TSV", written(rows, delimiter="\t").encode())) == clean
    assert cards_in(save_workbook(tmp_path / "action.xlsx", Sheet1=rows)) == clean
    assert cards_in(save_ods(tmp_path / "action.ods", Sheet1=rows)) == clean


@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_dialect_gives_the_same_cards(tmp_path, clean, dialect):
    assert cards_in(save(tmp_path / "action.csv", DIALECTS[dialect].encode())) == clean


def test_quotes_that_are_part_of_the_text_are_kept(tmp_path):
    [card] = cards_in(save(tmp_path / "action.tsv", 'name\ttext\nA 5" nail\t"Go" she said'))
    assert (card.name, card.text) == ('A 5" nail', '"Go" she said')


def test_text_in_a_cell_is_never_read_as_yaml(tmp_path):
    [card] = cards_in(save(tmp_path / "action.csv", "name,text\n007,**Note**: #1 & [more]"))
    assert (card.name, card.text) == ("007", "**Note**: #1 & [more]")


def test_a_deck_column_lets_one_sheet_hold_several_decks(tmp_path):
    text = """
        deck;name;good;if;do
        GPS;Detour;ahead, left;;
        Time;Toll;;count: moves, at_least: 2;damage: 1
    """
    detour, toll = cards_in(save(tmp_path / "ideas.csv", text))
    assert (detour.deck, len(detour.good)) == ("gps", 2)
    assert (toll.deck, toll.condition.at_least) == ("time", 2)


@pytest.mark.parametrize(
    "heading", ["Notes", "comment", "Artist", "Cost", "Card #", "Card type", "Flavor text"]
)
def test_a_column_of_notes_is_ignored_with_a_warning(tmp_path, heading):
    loaded = load(save(tmp_path / "action.csv", f"name,{heading}\nNitro,too strong?"))
    [problem] = loaded.problems
    assert (*told(problem), problem.severity) == ("ignored-column", 1, 2, "warning")
    assert [(card.name, card.text) for card in loaded.game.cards()] == [("Nitro", None)]


@pytest.mark.parametrize(
    ("text", "code", "row", "column", "words"),
    [
        ("name,cuont\nA,2\nB,3", "unknown-key", 1, 2, "did you mean 'count'?"),
        ("nmae,count\nA,2", "unknown-key", 1, 1, "did you mean 'name'?"),
        ("name,Descripton\nA,Go", "unknown-key", 1, 2, "did you mean 'text'?"),
        ("name,text,description\nA,B,C", "duplicate-column", 1, 3, "both give a card's text"),
        ("name,effect\nA,Go", "ambiguous-column", 1, 2, "'text' for words"),
        ("Nitro,2\nBrake,1", "no-headings", 1, 1, "row of headings"),
        ("", "empty-file", 1, 1, "nothing"),
        ("name,count\n", "empty-file", 1, 1, "no cards"),
        ("name,text\nA,Go, then stop", "no-heading", 2, 3, "quotes"),
        ('name,text\nA,"Go\nB,Stop', "open-quote", 2, 2, "never closed"),
        ('name,text\nA,"Go\nB,"Stop"', "open-quote", 2, 2, "never closed"),
        ('Title\n\nname,text,count\nA,"1\n2",1\nB,,x', "bad-value", 5, 3, "whole number"),
        ("name;count\nA;2,5", "bad-value", 2, 2, "whole number"),
        ("name;count\nA;1.000", "ambiguous-number", 2, 2, "thousands"),
        ("name,count\nA,2\nTotal,2", "ignored-row", 3, 1, "totals"),
        ("name,count\n,2", "missing-key", 2, 1, "'name'"),
        ("name,do\nA,{mvoe: 2}", "unknown-word", 2, 2, "did you mean 'move'?"),
        ('name,do\nA,"move: 1, toward: left"', "unknown-word", 2, 2, "{move: …, toward: …}"),
        ("name,do\nA,[{move: 2}", "yaml-syntax", 2, 2, "[{move: 2}, {damage: 1}]"),
        ("name,text\nA,#DIV/0!", "cell-error", 2, 2, "#DIV/0!"),
        ("name,count\nA,#N/A", "cell-error", 2, 2, "#N/A"),
        ("name,deck\nA,helth", "unknown-deck", 2, 2, "did you mean 'health'?"),
        ("name\nA\n\na", "duplicate-id", 4, 1, "row 2"),
        ("PK\x03\x04", "wrong-file-type", 1, 1, ".xlsx"),
    ],
)
def test_each_mistake_is_located_by_row_and_column(tmp_path, text, code, row, column, words):
    problem = only_problem(save(tmp_path / "action.csv", text))
    assert told(problem) == (code, row, column)
    assert words in f"{problem.message} {problem.hint}"


def test_a_workbook_gives_what_its_cells_show(tmp_path):
    rows = [["name", "count", "text"], [7, 2.0, 0.5], [True, 3, datetime.time(12, 45)]]
    book = openpyxl.load_workbook(path := save_workbook(tmp_path / "action.xlsx", Cards=rows))
    book.active["A2"].number_format, book.active["C2"].number_format = "000", "0%"
    book.save(path)
    cards = [(card.name, card.count, card.text) for card in cards_in(path)]
    assert cards == [("007", 2, "50%"), ("TRUE", 3, "12:45")]


def merged(folder, rows, *ranges):
    book = openpyxl.load_workbook(path := save_workbook(folder / "action.xlsx", Cards=rows))
    for cells in ranges:
        book.active.merged_cells.add(cells)  # merge_cells would visit every cell
    book.save(path)
    return path


def test_cells_merged_down_a_column_give_each_row_their_value(tmp_path):
    rows = [["name", "count", "text"], ["A", 3, "shared"], ["B"], ["C"]]
    cards = cards_in(merged(tmp_path, rows, "B2:B3", "C2:C3"))
    assert [(card.count, card.text) for card in cards] == [(3, "shared"), (3, "shared"), (1, None)]


def test_a_merged_title_stays_a_title_and_a_card_two_rows_high_stays_one_card(tmp_path):
    rows = [["Cards"], [], ["name", "text", "icon"], ["A", "wide"], [], ["B"]]
    cards = cards_in(merged(tmp_path, rows, "A1:C2", "A4:A5", "B4:C5"))
    assert [(c.name, c.text, c.icon) for c in cards] == [("A", "wide", None), ("B", None, None)]


def test_a_huge_merged_range_adds_no_cards_and_keeps_to_the_limit_of_pieces(tmp_path):
    rows = [["name", "count"], ["A", 500], ["B"]]
    assert [card.count for card in cards_in(merged(tmp_path, rows, "B2:XFD1048576"))] == [500, 500]
    rows += [[number] for number in range(49)]
    assert only_problem(merged(tmp_path, rows, "B2:XFD1048576")).code == "too-many-pieces"


def test_openpyxl_tells_which_file_holds_each_sheet_and_so_whose_the_merges_are(tmp_path):
    rows = [["name", "text"], ["A", "shared"], ["B"]]
    book = openpyxl.load_workbook(path := save_workbook(tmp_path / "a.xlsx", gps=rows, time=rows))
    book["time"].merge_cells("B2:B3")
    book.save(path)
    texts = {card.deck: card.text for card in load(path).game.cards() if card.name == "B"}
    assert texts == {"gps": None, "time": "shared"}


def test_too_many_merged_ranges_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MERGES", 1)
    problem = only_problem(merged(tmp_path, ROWS, "B2:B3", "D2:D3"))
    assert "limit of 1 merged" in problem.message


def test_a_workbook_may_have_a_sheet_for_each_deck(tmp_path):
    sheets = {"Readme": [["Hello"]], "Health": [["name"], ["A"]], "Actions": [["name"], ["B"]]}
    path = save_workbook(tmp_path / "ideas.xlsx", **sheets, Empty=[], Old=[["name"], ["C"]])
    book = openpyxl.load_workbook(path)
    book["Old"].sheet_state = "hidden"
    book.save(path)
    loaded = load(path)
    assert [(card.deck, card.id) for card in loaded.game.cards()] == [
        ("health", "a"),
        ("action", "b"),
    ]
    [problem] = loaded.problems
    assert (problem.code, problem.severity) == ("ignored-sheet", "warning")
    assert problem.position.sheet == "Readme"


@pytest.mark.parametrize("title", ["Vehicle cards", "VEHICLES deck", "vehicle_card"])
def test_a_sheet_may_be_named_as_the_cards_of_its_deck(tmp_path, title):
    sheets = {title: [["name"], ["A"]], "Health": [["name"], ["B"]]}
    cards = cards_in(save_workbook(tmp_path / "cards.xlsx", **sheets))
    assert [card.deck for card in cards] == ["vehicle", "health"]


def test_a_sheet_that_names_no_deck_is_blamed_rather_than_its_file(tmp_path):
    rows = [["name"], ["A"]]
    problem = only_problem(save_workbook(tmp_path / "cards.xlsx", Health=rows, Vehicel=rows))
    assert (problem.code, problem.position.sheet) == ("unknown-deck", "Vehicel")
    assert "the sheet 'Vehicel'" in problem.message
    assert "did you mean vehicle? Name the sheet" in problem.hint


def test_a_problem_names_its_sheet_where_there_are_several(tmp_path):
    bad = [["name", "count"], ["A", "x"]]
    problems = load(save_workbook(tmp_path / "ideas.xlsx", Health=bad, Action=bad)).problems
    assert {problem.position.sheet for problem in problems} == {"Action", "Health"}


@pytest.mark.parametrize(
    ("cell", "code"),
    [("=1+1", "cell-formula"), ("#REF!", "cell-error"), (datetime.date(2026, 1, 2), "cell-date")],
)
def test_a_cell_that_lost_what_was_typed_is_reported(tmp_path, cell, code):
    path = save_workbook(tmp_path / "action.xlsx", Cards=[["name", "text"], [], ["A", cell]])
    assert told(only_problem(path)) == (code, 3, 2)


def test_a_date_in_a_column_of_notes_is_no_problem(tmp_path):
    rows = [["name", "notes"], ["A", datetime.date(2026, 1, 2)], ["B", "#N/A"]]
    assert (
        only_problem(save_workbook(tmp_path / "action.xlsx", Cards=rows)).code == "ignored-column"
    )


def test_a_column_with_no_heading_is_ignored_with_one_warning(tmp_path):
    numbered = save(tmp_path / "action.csv", ",name\n1,A\n2,B")
    noted = save_workbook(tmp_path / "action.xlsx", Cards=[["name"], ["A", "hm"], ["B", "yes"]])
    assert told(only_problem(numbered)) == ("ignored-column", 2, 1)
    assert told(only_problem(noted)) == ("ignored-column", 2, 2)


def test_a_damaged_workbook_is_refused(tmp_path):
    path = save_workbook(tmp_path / "action.xlsx", Cards=ROWS)
    assert only_problem(save(path, path.read_bytes()[:-200])).code == "bad-workbook"


def test_the_manual_lists_every_other_name_for_a_heading():
    table = (ROOT / "docs/files.md").read_text("utf-8").partition("Other headings")[2]
    rows = re.findall(r"\| `(\w+)` \| (.+) \|", table.partition("\n\n")[0])
    listed = {name.replace(" ", ""): key for key, names in rows for name in names.split(", ")}
    assert listed == SYNONYMS


@pytest.mark.parametrize(
    ("value", "style", "text", "warned"),
    [
        (1 / 3, "0%", "33%", False),
        (0.125, "0%", "13%", False),
        (0.125, "0.0%", "12.5%", False),
        (2.5, "0.00", "2.50", False),
        (2.5, "General", "2.5", False),
        (datetime.timedelta(minutes=90), "[h]:mm", "1:30", False),
        (2, "+0;-0", "2", True),
        (0.5, "# ?/?", "0.5", True),
        (5, '"$"0.00', "5", True),
    ],
)
def test_a_number_prints_as_it_is_shown_or_is_warned_of(tmp_path, value, style, text, warned):
    rows = [["name", "text", "count"], ["A", value, 2]]
    book = openpyxl.load_workbook(path := save_workbook(tmp_path / "action.xlsx", Cards=rows))
    book.active["B2"].number_format, book.active["C2"].number_format = style, '0" copies"'
    book.save(path)
    loaded = load(path)
    assert [(card.text, card.count) for card in loaded.game.cards()] == [(text, 2)]
    assert list(map(told, loaded.problems)) == [("cell-format", 2, 2)] * warned


def ods_cell(inside, attributes=""):
    return f"<table:table-cell {attributes}>{inside}</table:table-cell>"


def test_ods_gives_what_its_cells_show(tmp_path):
    comment = "<office:annotation><text:p>Too weak?</text:p></office:annotation>"
    styled = '<text:p>Go<text:s text:c="2"/><text:span>on</text:span>!</text:p>'
    rows = [
        ["name", "text", "count"],
        ["A", ods_cell("<text:p>33%</text:p>", 'office:value="0.3333"')],
        ["B", ods_cell(comment + styled, 'table:number-rows-spanned="2"')],
        ["C", "<table:covered-table-cell/>", "3"],
        [ods_cell("<text:p>4</text:p>", 'table:number-columns-repeated="3"')],
    ]
    cards = cards_in(save_ods(tmp_path / "action.ods", Cards=rows))
    assert [(card.name, card.text, card.count) for card in cards] == [
        ("A", "33%", 1), ("B", "Go  on!", 1), ("C", "Go  on!", 3), ("4", "4", 4),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        (ods_cell("", 'table:formula="of:=1+1"'), "cell-formula"),
        ("Err:502", "cell-error"),
        (ods_cell("<text:p>2 Jan</text:p>", 'office:value-type="date"'), "cell-date"),
    ],
)
def test_ods_locates_a_doubtful_cell_past_repeated_blanks(tmp_path, cell, code):
    blanks = ods_cell("", 'table:number-columns-repeated="999999999"')
    gap = f'<table:table-row table:number-rows-repeated="1000000">{blanks}</table:table-row>'
    path = save_ods(tmp_path / "action.ods", Cards=[["name", "text"], gap, ["A", cell], gap])
    assert told(only_problem(path)) == (code, 1_000_002, 2)


def test_repeated_cells_of_an_ods_count_towards_its_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "NODES", 100)
    wide = ods_cell("<text:p>A</text:p>", 'table:number-columns-repeated="120"')
    assert only_problem(save_ods(tmp_path / "action.ods", A=[["name"], [wide]])).code == "too-large"


@pytest.mark.parametrize("saver", [save_workbook, save_ods])
def test_a_tally_sheet_gets_one_message_and_the_sheet_option_leaves_it_out(tmp_path, saver):
    rows = [["name"], ["A"], ["B"]]
    name = "action.ods" if saver is save_ods else "action.xlsx"
    path = saver(tmp_path / name, Cards=rows, Tally=[*rows, ["C"]])
    problem = only_problem(path)
    assert re.search("'Tally'.* row 2 of the sheet 'Cards'", problem.message)
    assert '--sheet "Cards"' in problem.hint
    assert [card.name for card in cards_in(path, sheet=["cards"])] == ["A", "B"]
    assert only_problem(path, sheet=["Crads"]).hint == "did you mean 'Cards'?"


def test_a_hidden_sheet_is_read_only_if_it_is_asked_for(tmp_path):
    sheets = {"New": [["name"], ["A"]], "Old": [["name"], ["B"]]}
    path = save_ods(tmp_path / "action.ods", hidden=["Old"], **sheets)
    assert [card.name for card in cards_in(path)] == ["A"]
    assert [card.name for card in cards_in(path, sheet=["Old"])] == ["B"]


@pytest.mark.parametrize("row", ["Total,5", ",,stray"])
def test_reading_stops_at_too_many_problems_in_rows_that_are_no_cards(tmp_path, row):
    problems = load(save(tmp_path / "action.csv", "name,count\nA\n" + f"{row}\n" * 1500)).problems
    assert (len(problems), problems[-1].code) == (limits.PROBLEMS + 2, "too-many-problems")
