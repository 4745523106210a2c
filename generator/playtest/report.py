"""A playtest, a comparison or a tuning as one HTML file, with its charts drawn in plain CSS."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import groupby
from math import ceil
from typing import NamedTuple

from generator.faces.palette import deck_look
from generator.model.cards import Card
from generator.model.game import Game
from generator.playtest import remarks, why, words
from generator.playtest.duel import Duel
from generator.playtest.findings import Findings
from generator.playtest.intervals import Interval
from generator.playtest.summary import Summary
from generator.playtest.tuning import account
from generator.playtest.tuning.tuner import Tuning
from generator.templating import environment

_MOST_COLUMNS = 30


class Portraits(NamedTuple):
    """Cards' faces as inline SVG, and the fonts that they need."""

    faces: Mapping[Card, str] = {}
    font_css: str = ""


class Column(NamedTuple):
    rounds: str
    won: int
    other: int


def report_html(findings: Findings, command: str, portraits: Portraits) -> str:
    """`command` is the one that gives the same findings again."""
    summary = findings.summary
    return _page(
        "report.html",
        findings.trial.game,
        command,
        portraits,
        findings=findings,
        summary=summary,
        teams=len(summary.sides) > 1,
        columns=_columns(summary),
        decks=[(deck, list(uses)) for deck, uses in groupby(summary.cards, lambda u: u.card.deck)],
        reach=_reach(one.interval for one in findings.comparisons or () if one.measured),
    )


def duel_html(duel: Duel, command: str, portraits: Portraits) -> str:
    reach = _reach([duel.look.interval])
    return _page("compare.html", duel.second.game, command, portraits, duel=duel, reach=reach)


def tuning_html(tuning: Tuning, command: str, next_steps: list[str]) -> str:
    """`next_steps` are commands that use its module."""
    game = tuning.panel.trial.game
    values = {"tuning": tuning, "account": account, "next_steps": next_steps}
    return _page("tune.html", game, command, Portraits(), **values)


def _page(name: str, game: Game, command: str, portraits: Portraits, **values: object) -> str:
    templates = environment("playtest")
    templates.filters["percent"] = lambda share, digits=0: f"{share:.{digits}%}"
    templates.filters["capital"] = words.capital
    templates.globals.update(
        words=words, why=why, remarks=remarks, portraits=portraits, look=partial(deck_look, game)
    )
    return templates.get_template(name).render(game=game, command=command, **values)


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


def _reach(intervals: Iterable[Interval]) -> float:
    """How far the scale of differences runs either side of zero: a whole number of 20 points."""
    furthest = max((abs(end) for interval in intervals for end in interval), default=0)
    return max(ceil(furthest * 5), 1) / 5
