"""A playtest as one HTML file, with its charts drawn in plain CSS."""

from collections.abc import Mapping
from itertools import groupby
from math import ceil
from typing import NamedTuple

from generator.faces.palette import deck_looks
from generator.model.cards import Card
from generator.playtest import words
from generator.playtest.findings import Findings
from generator.playtest.summary import Summary
from generator.templating import environment

_MOST_COLUMNS = 30


class Portraits(NamedTuple):
    """Cards' faces as inline SVG, and the fonts that they need."""

    faces: Mapping[Card, str]
    font_css: str


class Column(NamedTuple):
    rounds: str
    won: int
    other: int


def report_html(findings: Findings, command: str, portraits: Portraits | None = None) -> str:
    """`command` is the one that gives the same findings again."""
    templates = environment("playtest")
    templates.filters["percent"] = lambda share, digits=0: f"{share:.{digits}%}"
    summary = findings.summary
    return templates.get_template("report.html").render(
        findings=findings,
        game=findings.trial.game,
        summary=summary,
        teams=len(summary.sides) > 1,
        columns=_columns(summary),
        causes=words.damage_causes(summary),
        decks=[(deck, list(uses)) for deck, uses in groupby(summary.cards, lambda u: u.card.deck)],
        reach=_reach(findings),
        portraits=portraits or Portraits({}, ""),
        command=command,
        looks=deck_looks(findings.trial.game),
        words=words,
    )


def _columns(summary: Summary) -> list[Column]:
    """Games by their length. A wide spread of lengths goes two or more to a column."""
    first, last = min(summary.lengths), max(summary.lengths)
    width = ceil((last - first + 1) / _MOST_COLUMNS)
    columns = []
    for low in range(first, last + 1, width):
        counts = [summary.lengths.get(rounds, (0, 0)) for rounds in range(low, low + width)]
        label = f"{low}–{low + width - 1}" if width > 1 else str(low)
        columns.append(Column(label, *map(sum, zip(*counts, strict=True))))
    return columns


def _reach(findings: Findings) -> float:
    """How far the scale of differences runs either side of zero: a whole number of 20 points."""
    measured = [one.measured for one in findings.comparisons or () if one.measured]
    furthest = max((abs(end) for one in measured for end in one.interval), default=0)
    return max(ceil(furthest * 5), 1) / 5
