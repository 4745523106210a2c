"""What a comparison or a tuning found, in the terminal."""

import re
from collections.abc import Iterable, Sequence
from textwrap import wrap

from generator.cli.console import Styled, say, say_table, styled
from generator.playtest import remarks, why, words
from generator.playtest.contrast import Contrast
from generator.playtest.duel import Duel
from generator.playtest.tuning import account
from generator.playtest.tuning.tuner import Tuning

_WIDTH = 88
_GLUE = "\N{NO-BREAK SPACE}"
_COLORS = {
    **dict.fromkeys(("ruinous", "harder", "not reached"), "red"),
    **dict.fromkeys(("easier", "reached"), "green"),
    **dict.fromkeys(("never acts", "wins alone"), "yellow"),
}
_MOST_ROWS = 5
_MOST_USES = 4


def show_duel(duel: Duel) -> None:
    title, conditions = remarks.duel_title(duel), remarks.duel_conditions(duel)
    say(styled(title, bold=True), f": {conditions}. Seed {duel.first.seed}")
    if duel.differences.lines:
        say_wrapped([f"The change: {'; '.join(duel.differences.lines)}."])
    say()
    say(colored(words.capital(remarks.verdict(duel))))
    say_wrapped(why.why_duel(duel), "  ")
    say()
    if contrast := duel.measured:
        show_contrast(contrast, why.sides_of_duel(duel))
        for change in duel.differences.watched[:_MOST_USES]:
            say(styled(remarks.change_title(change), bold=True))
            say_table(why.use_facts(change.use(contrast)))
            say()
        say_notes(remarks.duel_notes(duel))


def show_contrast(contrast: Contrast, sides: why.Sides) -> None:
    rows: list[Sequence[str]] = [
        ["", *(styled(title, bold=True) for title in sides.titles), ""],
        [styled("Won", bold=True), *(f"{rate:5.0%}" for rate in contrast.rates), ""],
    ]
    for title, topics in remarks.TOPICS.items():
        figures = [one for n, one in enumerate(contrast.on(*topics)) if n < _MOST_ROWS or one.clear]
        rows += [[styled(title, bold=True), "", "", ""]] * bool(figures)
        for figure in figures:
            values = (f"{figure.text(value):>5}" for value in (figure.first, figure.second))
            rows.append([f"  {figure.label}", *values, "beyond chance" * figure.clear])
    say_table(rows)
    say()


def show_tuning(tuning: Tuning) -> None:
    trial = tuning.panel.trial
    seating = words.seating(trial.options, trial.bot)
    say(styled(remarks.title(trial), bold=True), f": {seating}. Seed {trial.seed}")
    say()
    say(colored(words.capital(account.verdict(tuning))), ": ", account.target_text(tuning.target))
    say_wrapped(account.why(tuning), "  ")
    say()
    titles = *(knob.name for knob in tuning.panel.knobs), "Games", "Won", "Interval", "Rounds"
    rows: list[Sequence[object]] = [[styled(title, bold=True) for title in titles]]
    for setting, games, won, rounds in sorted(tuning.tried):
        figures = f"{won.share:3.0%}", words.percent_range(won.interval), f"{rounds:4.1f}"
        rows.append([*setting, games, *figures])
    say("What the search played:")
    say_table(rows)
    say()
    say_notes(account.notes(tuning))


def colored(verdict: str, bold: bool = True) -> Styled:
    return styled(verdict, _COLORS.get(verdict.lower()), bold)


def say_notes(notes: Iterable[str]) -> None:
    say_wrapped(notes)
    say(styled(words.CAUTION, dim=True))


def say_wrapped(sentences: Iterable[str], indent: str = "") -> None:
    """Each begins a line. A figure stays with its brackets."""
    for text in sentences:
        kept = re.sub(r"\S+ points \(.*?\)|\(.*?\)", lambda m: m[0].replace(" ", _GLUE), text)
        for line in wrap(kept, _WIDTH, initial_indent=indent, subsequent_indent=f"{indent}  "):
            say(line.replace(_GLUE, " "))
