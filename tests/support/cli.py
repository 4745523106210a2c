"""Drive the real command line."""

import io
import json
import os
import signal
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest import mock

from generator.cli import main

PROGRAM = [sys.executable, "-m", "generator"]


@dataclass
class Result:
    status: int
    stdout: str
    stderr: str

    @property
    def json(self):
        return json.loads(self.stdout)


def run(*arguments, cwd=".", env=None, typed="", status=0):
    """Run a command in this process, which is quick, and check its status unless that is None.

    A fault in the program is raised, not reported.
    """
    stdout, stderr = io.StringIO(), io.StringIO()
    stops = (stop for stop in signal.Signals if stop.name in ("SIGTERM", "SIGHUP"))
    handlers = {stop: signal.getsignal(stop) for stop in stops}
    with (
        chdir(cwd),
        redirect_stdout(stdout),
        redirect_stderr(stderr),
        mock.patch("sys.stdin", io.StringIO(typed)),
        mock.patch.dict(os.environ, _environment(env)),
    ):
        try:
            ended = main([str(argument) for argument in arguments])
        finally:
            for stop, handler in handlers.items():
                signal.signal(stop, handler)
    return _checked(Result(ended, stdout.getvalue(), stderr.getvalue()), status)


def run_process(*arguments, cwd=None, env=None, status=0, **options):
    """The same in a process of its own, for what depends on how Python was started."""
    done = subprocess.run(
        [*PROGRAM, *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **_environment(env)},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        **options,
    )
    return _checked(Result(done.returncode, done.stdout, done.stderr), status)


def _environment(env):
    return {"NAIVIGATION_DEBUG": "1", **{name: str(value) for name, value in (env or {}).items()}}


def _checked(result, status):
    assert "Traceback" not in result.stderr, result.stderr
    assert status in (None, result.status), f"exit {result.status}\n{result.stdout}{result.stderr}"
    return result
