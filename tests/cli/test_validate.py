from PIL import Image

from tests.support.cli import run
from tests.support.content import save_module
from tests.support.sheets import write_deck


def test_a_problem_shows_its_place_its_line_and_a_hint_on_stderr(tmp_path):
    (tmp_path / "vehicle.yaml").write_text("cards:\n  - name: Nitro\n    cuont: 2\n")
    result = run("validate", "vehicle.yaml", cwd=tmp_path, status=1)
    title, *rest = result.stderr.rstrip().splitlines()
    assert title.startswith("error[unknown-key]: ")
    assert rest == [
        "  vehicle.yaml:3:5",
        "  3 |     cuont: 2",
        "    |     ^^^^^ did you mean 'count'?",
    ]
    assert result.stdout == "vehicle.yaml: 1 error\n"


def test_every_stage_and_every_source_reports_at_once_as_json(tmp_path):
    write_deck(
        tmp_path,
        "name: A, cuont: 2",
        "name: B, do: [{gauge: gear, by: 1}]",
        f"name: C, text: {'word ' * 400}",
    )
    write_deck(tmp_path, "name: D, icon: rocket-lunch", name="time.yaml")
    result = run("validate", "vehicle.yaml", "time.yaml", "--json", cwd=tmp_path, status=1)
    problems = result.json["problems"]
    assert {(problem["file"], problem["line"]) for problem in problems} == {
        ("time.yaml", 1),
        *(("vehicle.yaml", line) for line in (1, 2, 3)),
    }
    assert set(problems[0]) >= {"severity", "code", "file", "line", "column", "message", "hint"}


def test_a_very_long_line_is_cut_down_to_the_mistake(tmp_path):
    deck = write_deck(tmp_path, f"name: A, text: {'ab ' * 100}, cuont: 2")
    *_, shown, marked = run("validate", deck, status=1).stderr.split("\n\n")[0].splitlines()
    assert len(shown) < 120
    assert shown.index("cuont") == marked.index("^")


def test_strict_fails_on_a_warning(tmp_path):
    Image.new("RGB", (50, 40)).save(tmp_path / "small.png")
    deck = write_deck(tmp_path, "name: Nitro, art: small.png, do: [{move: 1}]")
    assert "1 warning" in run("validate", deck).stdout
    assert "warning[" in run("validate", deck, "--strict", status=1).stderr


def test_text_is_checked_against_the_chosen_card_size(tmp_path):
    deck = write_deck(tmp_path, f"name: A, text: {'word ' * 105}")
    run("validate", deck, "--card-size", "tarot")
    assert "text-too-long" in run("validate", deck, status=1).stderr


def test_the_rulebook_text_is_checked_too(tmp_path):
    (tmp_path / "game.yaml").write_text("{id: mine, name: Mine, base: cars}")
    (tmp_path / "rulebook.md").write_text("Everyone holds {hands} cards.")
    assert "did you mean {hand}?" in run("validate", tmp_path).stderr


def test_a_game_that_no_map_suits_is_warned_of_before_it_is_built(tmp_path):
    files = {
        "game": "{id: sled, name: Sled}",
        "tiles": "[{name: Top, role: start}, {name: Flag, role: collectible, count: 5},"
        " {name: Snow, count: 24}]",
        "vehicle": "[{name: Slide, count: 40, do: {move: 1}}]",
        "health": "[{name: Bump, count: 5}]",
    }
    for name, text in files.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    [problem] = run("validate", tmp_path, "--json").json["problems"]
    assert (problem["severity"], problem["code"]) == ("warning", "cannot-deal")
    fog = save_module(tmp_path / "modules" / "fog")
    [problem] = run("validate", tmp_path, "--with", fog, "--json").json["problems"]
    assert problem["message"].startswith("with Fog, ") and problem["file"].endswith("module.yaml")
