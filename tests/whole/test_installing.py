"""An installed copy carries its own content, templates and fonts."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.system import require

ROOT = Path(__file__).parents[2]


def python(*arguments, **options):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(what, folder):
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    python("-m", "pip", "install", *offline, "--target", folder / "site", what)
    return {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(folder / "site")}}


def test_a_wheel_builds_a_translated_game_with_a_module_in_another_folder(tmp_path):
    # This makes the source archive first, and the wheel from that, so it tests both.
    python("-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    there = install(next(tmp_path.glob("*.whl")), tmp_path)
    content = python("-c", "from generator.bundle import CONTENT; print(CONTENT)", **there)
    assert Path(content.strip()).is_relative_to(tmp_path.resolve())
    assert {path.name for path in (tmp_path / "site").glob("[!n]*")} <= {"generator", "bin"}
    python("-m", "generator", "build", "--with", "shields", "--language", "de", **there)
    written = {path.name for path in (tmp_path / "output" / "spaceships").iterdir()}
    assert written >= {"sheets.pdf", "rulebook.html", "setup.pdf", "manifest.json"}
    rules = (tmp_path / "output" / "spaceships" / "rulebook.html").read_text("utf-8")
    assert 'lang="de"' in rules and "Schild" in rules
    require("rulebook.pdf" in written, "Pango")


def test_an_install_from_a_git_url_has_all_that_a_game_needs(tmp_path):
    require(shutil.which("git"), "git")
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    there = install(f"git+{ROOT.as_uri()}", tmp_path)
    assert (tmp_path / "site" / "generator" / "bundled" / "templates" / "rulebook").is_dir()
    flags = "--with", "police", "--language", "pl", "--strict"
    python("-m", "generator", "validate", "cars", *flags, **there)
