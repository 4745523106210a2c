"""Everything that reaches the terminal. Reports go to stdout; progress and problems to stderr."""

import codecs
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

import click

from generator.problems import Position, Problem, errors, notes, problem_record, without_notes

_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_STAND_INS = dict(zip("×−–—·•‘’“”→←↑↓°", "x----*''\"\"><^vo", strict=True)) | {"…": "..."}
_EXCERPT = 70
_LINE = 90
_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}


class Styled(str):
    """Text that is already safe to print, so that its colours survive."""


def prepare_console() -> None:
    """Let a console that lacks a letter show the nearest that it has."""
    codecs.register_error("nearest", _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest")


def plain(text: object) -> str:
    """One line that can't move the cursor, recolour the terminal or reorder itself."""
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "\ufffd", str(text))


def styled(text: object, color: str | None = None, bold: bool = False, dim: bool = False) -> Styled:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return Styled(plain(text))
    return Styled(click.style(plain(text), fg=color, bold=bold or None, dim=dim or None))


def say(*parts: object) -> None:
    """A line of the report."""
    click.echo(_joined(parts), sys.stdout)


def tell(*parts: object) -> None:
    """A line that is not part of the report."""
    click.echo(_joined(parts), sys.stderr)


def say_json(document: object) -> None:
    click.echo(json.dumps(document, indent=2), sys.stdout)


def say_table(rows: Iterable[Sequence[object]], indent: int = 2) -> None:
    """Rows in aligned columns."""
    table = [[_joined([cell]) for cell in row] for row in rows]
    widths = [min(40, max(map(_width, column))) for column in zip(*table, strict=True)]
    for row in table:
        cells = (cell + " " * (most - _width(cell)) for cell, most in zip(row, widths, strict=True))
        say(" " * indent, Styled("  ".join(cells).rstrip()))


def say_facts(facts: Iterable[tuple[str, Iterable[str]]]) -> None:
    """Each title in bold, with its lines beside it."""
    say_table(
        (styled("" if number else title, bold=True), line)
        for title, lines in facts
        for number, line in enumerate(lines)
    )


def counted(number: int, noun: str) -> str:
    """Apart from wording's, which `--help` can't afford to import."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


def show_error(message: str, hint: str = "") -> None:
    tell(styled("error", "red", bold=True), styled(f": {message}", bold=True))
    for line in hint.splitlines():
        tell("  ", line)


def show_problems(problems: Iterable[Problem], as_json: bool = False) -> None:
    """With --json, the notes are left for the document: see `notes_record`."""
    problems = list(dict.fromkeys(without_notes(problems) if as_json else problems))
    for problem in problems:
        _show_problem(problem)
        tell()
    if len(without_notes(problems)) > 1:
        tell(tally(problems))


def notes_record(problems: Iterable[Problem]) -> dict[str, Any]:
    return {"notes": [problem_record(note) for note in dict.fromkeys(notes(problems))]}


def tally(problems: Sequence[Problem]) -> str:
    bad = len(errors(problems))
    kinds = [(bad, "error"), (len(without_notes(problems)) - bad, "warning")]
    return " and ".join(counted(*kind) for kind in kinds if kind[0]) or "no problems"


def _show_problem(problem: Problem) -> None:
    color = _COLORS[problem.severity]
    title = styled(f"{problem.severity}[{problem.code}]", color, bold=True)
    tell(title, styled(f": {problem.message}", bold=True))
    hints = problem.hint.splitlines()
    if at := problem.position:
        tell(f"  {at.file}:{at.line}:{at.column}", f" (sheet '{at.sheet}')" if at.sheet else "")
        if at.excerpt.strip():
            before, marked, after = _split_excerpt(at)
            tell(styled(f"  {at.line} | ", dim=True), before, marked, after)
            gutter = styled(f"  {' ' * len(str(at.line))} | ", dim=True)
            carets = "^" * max(1, _width(marked))
            if hints and _width(before + carets + hints[0]) < _LINE:
                carets += " " + hints.pop(0)
            tell(gutter, " " * _width(before), styled(carets, color))
    for line in hints:
        tell("  ", line)


def _split_excerpt(at: Position) -> tuple[str, str, str]:
    """What comes before the mistake, the mistake, and the rest, each cut short if it is long."""
    before, marked, after = map(plain, at.split())
    if len(before) > _EXCERPT // 2:
        before = "…" + before[-_EXCERPT // 2 :]
    if len(marked) > _EXCERPT:
        return before, marked[:_EXCERPT], "…"
    return before, marked, after if len(after) <= _EXCERPT // 2 else after[: _EXCERPT // 2] + "…"


def _joined(parts: Iterable[object]) -> str:
    return "".join(part if isinstance(part, Styled) else plain(part) for part in parts)


def _width(text: str) -> int:
    """In terminal cells."""
    text = click.unstyle(text)
    if text.isascii():
        return len(text)
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _STAND_INS.get(letter, bare or "?"), error.start + 1
