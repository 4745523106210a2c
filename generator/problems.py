"""Diagnostics: values that say what is wrong, where, and what to try."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


class Position(NamedTuple):
    """A place in a file, counted from 1. In a spreadsheet, the row and the column."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 1
    excerpt: str = ""
    """The line or the cell, as the user typed it."""
    sheet: str = ""
    """Which sheet, in a workbook that has several."""

    @property
    def in_cell(self) -> bool:
        return self.file.lower().endswith((".csv", ".tsv", ".xlsx", ".ods"))

    def split(self) -> tuple[str, str, str]:
        """The excerpt before the mistake, the mistake, and the rest. A cell is marked whole."""
        if self.in_cell:
            return "", self.excerpt, ""
        start, end = self.column - 1, self.column - 1 + self.length
        return self.excerpt[:start], self.excerpt[start:end], self.excerpt[end:]


@dataclass(frozen=True, slots=True)
class Problem:
    code: str
    message: str
    position: Position | None = None
    hint: str = ""
    severity: Severity = "error"
    """A note tells what was done with content that may well be right. It fails nothing."""
    card: tuple[str, str] | None = None
    """The deck and the id of the card that it concerns, if there is one."""


class NaivigationError(Exception):
    """A job that can't be done, for a reason that the user can act on."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint


class OptionError(NaivigationError):
    """An option that is misspelt, out of range or at odds with another."""


class ContentError(NaivigationError):
    """Content with at least one error. It carries every problem, warnings too."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("; ".join(problem.message for problem in errors(self.problems)[:3]))

    def __reduce__(self) -> tuple[object, ...]:
        """It may be raised in play, and so have to come back from another process."""
        return type(self), (self.problems,)


def refusal(code: str, message: str, position: Position | None, hint: str) -> ContentError:
    """A problem that ends the reading of a file."""
    return ContentError([Problem(code, message, position, hint)])


def errors(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def notes(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "note"]


def without_notes(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity != "note"]


def problem_record(problem: Problem) -> dict[str, object]:
    """An entry of `problems` or `notes` in JSON."""
    file, line, column = problem.position[:3] if problem.position else (None, None, None)
    return {
        "severity": problem.severity,
        "code": problem.code,
        "file": file,
        "line": line,
        "column": column,
        "sheet": (problem.position and problem.position.sheet) or None,
        "message": problem.message,
        "hint": problem.hint,
    }


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is probably a slip for."""
    spelt = {name.lower(): name for name in known}
    matches = get_close_matches(word[:80].lower(), spelt, n=1, cutoff=0.7)
    return spelt[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for an unknown word: the nearest known one, or else what there is to choose from."""
    choices = list(known)
    # Its words in another order, as in start-of-round.
    parts = set(word.lower().replace(" ", "-").split("-"))
    reordered = (it for it in choices if "-" in it and parts - {"of", "the"} == {*it.split("-")})
    if match := next(reordered, None) or closest(word, choices):
        return f"did you mean '{match}'?"
    return f"choose from: {', '.join(choices)}" if 0 < len(choices) <= 40 else ""
