import os
import subprocess
import sys
from importlib.metadata import version

import click
import pytest

from generator.cli.console import plain, styled
from generator.cli.program import COMMANDS
from tests.support.cli import PROGRAM, run, run_process
from tests.support.sheets import write_deck


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_has_examples(command):
    assert "Examples:\n    naivigation " in run(*command.split(), "--help").stdout


def test_help_loads_no_heavy_library():
    script = (
        "import sys; from generator.cli.program import COMMANDS, main;"
        "[main([name, '--help']) for name in COMMANDS]; print(*sys.modules, file=sys.stderr)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert "generator.cli.build" in loaded.split()
    heavy = {"pydantic", "reportlab", "PIL", "yaml", "weasyprint", "jinja2", "rich", "pypdfium2"}
    assert not heavy & set(loaded.split())


def test_ctrl_c_while_the_program_starts_is_one_line(tmp_path):
    (tmp_path / "click.py").write_text("raise KeyboardInterrupt")
    result = run_process("--help", cwd=tmp_path, status=1)
    assert result.stderr == "error: interrupted\n"


def test_the_version_is_the_distributions():
    assert run("--version").stdout == f"naivigation {version('naivigation')}\n"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "Commands:"),
        (["biuld"], "did you mean 'build'?"),
        (["build", "--papr", "a4"], "--paper"),
        (["sheets"], "naivigation sheets --help"),
        (["list", "spaceship"], "did you mean 'spaceships'?"),
    ],
)
def test_bad_usage_exits_2_with_help_on_stderr(arguments, said):
    result = run(*arguments, status=2)
    assert (said in result.stderr, result.stdout) == (True, "")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("sh", "sheets"),
        ("build tr", "trains"),
        ("build --with gps,ti", "gps,time gps,timezones"),
        ("sheets cars --paper let", "letter"),
    ],
)
def test_the_shell_can_complete_commands_games_and_options(typed, offered):
    words = {"COMP_WORDS": f"naivigation {typed}", "COMP_CWORD": len(typed.split())}
    result = run_process(env={"_NAIVIGATION_COMPLETE": "bash_complete", **words})
    assert result.stdout.split() == [f"plain,{word}" for word in offered.split()]


def test_no_color_leaves_text_bare(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    assert styled("error", "red") == click.style("error", fg="red")
    monkeypatch.setenv("NO_COLOR", "1")
    assert styled("error", "red") == "error"


def test_control_characters_never_reach_the_terminal(tmp_path):
    deck = write_deck(tmp_path, r'name: Nitro, "\e]0;title\a\rkey\u202e": 1')
    result = run("validate", deck, status=1)
    assert "title" in result.stderr
    assert not set(result.stderr + result.stdout) & set("\x1b\a\r\u202e")
    assert plain("two\nlines\udcff") == "two lines\ufffd"


def test_a_console_without_unicode_gets_the_nearest_letters(tmp_path):
    deck = write_deck(tmp_path, "name: Café, text: Жук − 2")
    result = run_process("list", deck, env={"PYTHONIOENCODING": "ascii"})
    assert "cafe  ??? - 2" in result.stdout


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe in its own way")
def test_a_closed_pipe_ends_the_program_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*PROGRAM, "--help"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_fault_of_our_own_is_one_line_and_no_traceback(monkeypatch):
    monkeypatch.setattr("generator.jobs.listing.list_games", lambda reading: 1 / 0)
    result = run("list", env={"NAIVIGATION_DEBUG": ""}, status=1)
    assert result.stderr.startswith("error: ZeroDivisionError")


@pytest.mark.parametrize("command", ["build", "rulebook", "setup", "playtest"])
def test_deck_says_what_an_added_spreadsheet_holds_on_every_command(command, tmp_path):
    (tmp_path / "ideas.csv").write_text("name,good\nDetour,sideways\n")
    result = run(command, "cars", "--add", "ideas.csv", "--deck", "gps", cwd=tmp_path, status=1)
    assert "'sideways' is not a square" in result.stderr
