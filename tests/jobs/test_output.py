import errno
import os
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from generator.jobs.output import Output, folder_for
from generator.problems import NaivigationError
from tests.support.cli import PROGRAM, run, run_process
from tests.support.sheets import snapshot, write_deck

posix = pytest.mark.skipif(os.name != "posix", reason="it needs signals and resource limits")


@pytest.fixture
def earlier(tmp_path):
    for name in ("a", "b", "stale"):
        (tmp_path / name).write_text(f"old {name}")
    return snapshot(tmp_path)


def write_all(folder):
    with Output() as output:
        output.write(folder / "a", "new a")
        output.write(folder / "deep/er/c", b"new c")
        output.remove(folder / "stale")
        output.write(folder / "b", "new b")


def test_files_take_their_places_and_nothing_else_is_left(tmp_path, earlier):
    write_all(tmp_path)
    files = {path.as_posix(): data for path, data in snapshot(tmp_path).items() if data is not True}
    assert files == {"a": b"new a", "b": b"new b", "deep/er/c": b"new c"}


@pytest.mark.parametrize(
    ("step", "call"), [*(("fsync", n) for n in range(3)), *(("replace", n) for n in range(6))]
)
@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
def test_a_failure_at_any_step_leaves_everything_as_it_was(
    tmp_path, earlier, monkeypatch, step, call, failure
):
    owner = os if step == "fsync" else Path
    real, calls = getattr(owner, step), iter(range(99))

    def failing(*arguments):
        if next(calls) != call:
            return real(*arguments)
        if isinstance(failure, KeyboardInterrupt):
            real(*arguments)  # Ctrl-C can come just after a step, too
        raise failure

    monkeypatch.setattr(owner, step, failing)
    with pytest.raises((NaivigationError, KeyboardInterrupt)):
        write_all(tmp_path)
    assert snapshot(tmp_path) == earlier


def test_a_stale_name_that_leads_to_a_new_file_does_not_take_it_away(tmp_path):
    """As `Moon.png` leads to `moon.png`, on a disk that ignores case."""
    (tmp_path / "fronts").mkdir()
    (tmp_path / "moon.png").write_text("old")
    with Output() as output:
        output.write(tmp_path / "moon.png", "new")
        output.remove(tmp_path / "fronts/../moon.png")
    assert (tmp_path / "moon.png").read_text() == "new"


@posix
def test_the_drafts_of_a_killed_run_are_cleared_and_those_of_a_live_one_are_not(tmp_path):
    killed = "import os, pathlib, generator.jobs.output as it;"
    killed += f"it.Output().write(pathlib.Path({str(tmp_path)!r}, 'a'), 'a'); os._exit(1)"
    subprocess.run([sys.executable, "-c", killed])
    assert len(list(tmp_path.glob(".*.part"))) == 1
    (tmp_path / ".mine.part").write_text("a user's own")
    with Output() as live:
        live.write(tmp_path / "b", "b")
        with Output() as other:
            other.write(tmp_path / "c", "c")
    assert sorted(path.name for path in tmp_path.iterdir()) == [".mine.part", "b", "c"]


@pytest.mark.parametrize(
    ("number", "windows", "cause"),
    [
        (errno.EACCES, None, "change its permissions"),
        (errno.EROFS, None, "read-only"),
        (errno.EACCES, 32, "has the file open"),
    ],
)
def test_a_refusal_to_write_is_given_its_true_cause(tmp_path, monkeypatch, number, windows, cause):
    error = OSError(number, os.strerror(number))
    error.winerror = windows
    monkeypatch.setattr(Path, "open", Mock(side_effect=error))
    with pytest.raises(NaivigationError) as raised:
        write_all(tmp_path)
    assert cause in raised.value.hint


def test_a_folder_in_the_way_is_refused(tmp_path):
    (tmp_path / "b").mkdir()
    with pytest.raises(NaivigationError, match="it is a folder"):
        write_all(tmp_path)
    assert snapshot(tmp_path) == {Path("b"): True}


@pytest.mark.parametrize("id", ["..", "../up", "a/b", "C:\\x", "con", "dot. ", "é" * 300])
def test_any_game_id_stays_in_a_folder_of_its_own(id):
    folder = folder_for("out", id)
    assert folder.parent == Path("out")
    assert folder.name not in ("..", "con")
    assert len(folder.name.encode()) <= 101
    assert not set(folder.name) & set("\\:") and folder.name[-1] not in ". "


@posix
def test_a_disk_that_fills_up_leaves_the_earlier_sheets_whole(tmp_path):
    import resource

    run("sheets", write_deck(tmp_path, "name: Nitro"), cwd=tmp_path)
    before = snapshot(tmp_path / "output")
    result = run_process(
        *("sheets", write_deck(tmp_path, "name: Brake, count: 500")),
        cwd=tmp_path,
        status=1,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (80_000, 80_000)),
    )
    assert "manifest.json" in result.stderr  # so the new PDF had been written already
    assert snapshot(tmp_path / "output") == before


@posix
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_stopping_a_build_halfway_leaves_the_earlier_output_whole(tmp_path, stop):
    (tmp_path / "output/spaceships").mkdir(parents=True)
    (tmp_path / "output/spaceships/sheets.pdf").write_text("earlier")
    before = snapshot(tmp_path)
    with subprocess.Popen(
        [*PROGRAM, "build"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.Signals[stop], signal.SIG_DFL),
    ) as build:
        next(line for line in build.stderr if "dealing" in line)
        build.send_signal(signal.Signals[stop])
        said = build.stderr.read()
    assert (build.returncode, "interrupted" in said, "Traceback" in said) == (1, True, False)
    assert snapshot(tmp_path) == before
