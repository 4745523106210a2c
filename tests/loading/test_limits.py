"""Input past a limit is refused by name, with little memory to do it in."""

import io
import sys
import zipfile

import pytest

from generator.loading import limits, load
from tests.support.cli import run_process
from tests.support.content import cards_in, only_problem, save, save_workbook


def laughs(first, repeat):
    lines = [f"a{n}: &a{n} {repeat.format(', '.join([f'*a{n - 1}'] * 9))}" for n in range(1, 10)]
    return "\n".join([f"a0: &a0 {first}", *lines])


def nested(levels):
    """A sound card, with an anchor beside it that brings the file to so many levels."""
    return f"cards: [{{name: A}}]\ndeep: &deep {'[' * (levels - 1)}{']' * (levels - 1)}\n"


def workbook_with(path, name, chunks):
    with zipfile.ZipFile(save_workbook(path, Cards=[["name"], ["A"]])) as clean:
        parts = {part: [clean.read(part)] for part in clean.namelist()} | {name: chunks}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for part, content in parts.items():
            with archive.open(part, "w") as stream:
                stream.writelines(content)
    return save(path, data.getvalue())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
def test_input_past_each_limit_is_refused_under_a_2_gb_cap(tmp_path):
    import resource

    rows = "".join(f"Card {number},500\n" for number in range(51))
    wide = [b"<worksheet><sheetData><row>", b"<c/>" * 600_000, b"</row></sheetData></worksheet>"]
    expected = {
        save(tmp_path / "large.csv", b"name\n" + b"#" * 20 * limits.MB): "20 MB",
        workbook_with(tmp_path / "swollen.xlsx", "x", [b" " * limits.MB] * 201): "200 MB",
        workbook_with(tmp_path / "wide.xlsx", "xl/worksheets/sheet1.xml", wide): "16,384",
        save(tmp_path / "deep.yaml", b"[" * 1_000_000): "32",
        save(tmp_path / "aliases.yaml", laughs("[x]", "[{}]")): "2,000,000",
        save(tmp_path / "merges.yaml", laughs("{x: y}", "{{<<: [{}]}}")): "2,000,000",
        save(tmp_path / "count.yaml", "[{name: A, count: 999999999999}]"): "500",
        save(tmp_path / "pieces.csv", "name,count\n" + rows): "25,000",
    }

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))

    arguments = ["validate", *expected, "--deck", "action", "--json"]
    problems = run_process(*arguments, status=1, preexec_fn=cap).json["problems"]
    messages = {p["file"]: p["message"] for p in problems if p["severity"] == "error"}
    for path, limit in expected.items():
        assert f"limit of {limit}" in messages[str(path)]


def test_nesting_may_reach_32_levels_and_no_more(tmp_path):
    assert cards_in(save(tmp_path / "action.yaml", nested(32)))
    assert only_problem(save(tmp_path / "action.yaml", nested(33))).code == "too-deep"


def test_an_alias_counts_as_deep_as_what_it_stands_for(tmp_path):
    path = save(tmp_path / "action.yaml", nested(32) + "more: &more [*deep]")
    assert only_problem(path).code == "too-deep"


def test_an_anchor_cannot_hold_itself(tmp_path):
    assert only_problem(save(tmp_path / "action.yaml", "&a [*a]")).code == "unknown-anchor"


def test_a_file_may_reach_the_limits_of_size_count_and_pieces(tmp_path):
    text = "name,count\n" + "".join(f"Card {number},500\n" for number in range(50))
    cards = cards_in(save(tmp_path / "action.csv", text.encode().ljust(20 * limits.MB)))
    assert sum(card.count for card in cards) == 25_000


def test_each_card_of_a_yaml_deck_counts_unless_it_is_left_out(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PIECES", 2)
    text = "- {name: A}\n- {name: B, count: 0}\n- {name: C}\n"
    assert len(cards_in(save(tmp_path / "action.yaml", text))) == 2
    problem = only_problem(save(tmp_path / "action.yaml", text + "- {name: D}"))
    assert (problem.code, problem.position.line) == ("too-many-pieces", 4)


def test_the_cells_of_a_sheet_share_one_allowance_of_nodes(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "NODES", 100)
    path = save(tmp_path / "action.csv", "name,do\n" + "".join(f"{n},move: 1\n" for n in range(40)))
    problem = only_problem(path)
    assert (problem.code, problem.position.line) == ("too-large", 35)


def test_reading_stops_when_there_are_more_problems_than_anyone_would_read(tmp_path):
    text = "name,count\n" + "".join(f"{number},x\n" for number in range(1500))
    problems = load(save(tmp_path / "action.csv", text)).problems
    assert len(problems) == limits.PROBLEMS + 2
    assert "too-many-problems" in {problem.code for problem in problems}


def test_a_workbook_with_xml_entities_is_refused(tmp_path):
    sheet = b'<!DOCTYPE x [<!ENTITY a "aaaa">]><worksheet>&a;</worksheet>'
    path = workbook_with(tmp_path / "action.xlsx", "xl/worksheets/sheet1.xml", [sheet])
    assert only_problem(path).code == "bad-workbook"
