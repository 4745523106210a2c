"""What a playtest found, in the terminal."""

from collections.abc import Sequence

from generator.cli.answers import colored, say_notes, say_wrapped, show_contrast
from generator.cli.console import say, say_facts, say_table, styled
from generator.engine.board import Ground
from generator.playtest import remarks, why, words
from generator.playtest.comparing import Comparison
from generator.playtest.findings import Findings
from generator.playtest.showing import Shown
from generator.playtest.story import lie_of
from generator.wording.table import column_name

_LINE_COLORS = {"harm": "red", "gain": "green"}
_MOST_CAUSES = 6
_MOST_TABLES = 2
"""With more cards, the figures are left to the report."""


def show_findings(findings: Findings) -> None:
    trial = findings.trial
    title, conditions = remarks.title(trial), remarks.conditions(findings)
    say(styled(title, bold=True), f": {conditions}. Seed {trial.seed}")
    say()
    if findings.ranked:
        say_wrapped(why.why_ranking(findings), "  ")
        say()
        _show_ranking(findings.comparisons or ())
    elif findings.comparisons is not None:
        _show_verdicts(findings, findings.comparisons)
    if findings.comparisons:
        say(styled(remarks.whole_game(findings), bold=True))
    say_wrapped(why.why_playtest(findings), "  ")
    say()
    say_facts(_facts(findings))
    say()
    say_notes(remarks.notes(findings))


def _facts(findings: Findings) -> list[tuple[str, list[str]]]:
    summary, game = findings.summary, findings.trial.game
    games, teams = summary.games, len(summary.sides) > 1
    titles = ["Team A won", "Team B won"] if teams else ["Won"]
    facts = [
        (title, [f"{side.share:4.0%}  95% interval {words.percent_range(side.interval)}"])
        for title, side in zip(titles, summary.sides, strict=True)
    ]
    if teams:
        facts.append(("Drawn", [f"{summary.draws / games:4.0%}"]))
    spread = f"from {min(summary.lengths)} to {max(summary.lengths)}"
    endings = [
        f"{n / games:4.0%}  {words.ending(game, how, teams)}" for how, n in summary.endings.items()
    ]
    causes = [f"{n / games:4.2f}  {words.culprit(by, game)}" for by, n in summary.harms.items()]
    modules = [f"{n / games:4.0%}  of games: {id}" for id, n in summary.modules.items()]
    return [
        *facts,
        ("Rounds", [f"{summary.mean_rounds:4.1f}  on average, {spread}"]),
        ("Endings", endings),
        ("Damage a game", causes[:_MOST_CAUSES] or ["none"]),
        ("In effect", modules),
    ]


def _show_verdicts(findings: Findings, comparisons: Sequence[Comparison]) -> None:
    for one in comparisons:
        title = styled(remarks.change_title(one.change), bold=True)
        say(title, f", {one.change.card.deck}: ", colored(remarks.verdict(one)))
        say_wrapped(why.why_card(one) + remarks.switched_on(one, findings.trial), "  ")
        say()
        if one.measured and len(comparisons) <= _MOST_TABLES:
            show_contrast(one.measured, why.sides_of_card(one))
            say_facts(
                (title, [fact]) for title, fact in why.use_facts(one.change.use(one.measured))
            )
            say()
    if not comparisons:
        say("The added files change no card, so there is nothing to compare.")


def _show_ranking(comparisons: Sequence[Comparison]) -> None:
    titles = "Card", "Deck", "Points", "Interval", "Games", "Verdict"
    rows: list[Sequence[str]] = [[styled(title, bold=True) for title in titles]]
    for one in comparisons:
        card, measured = one.change.card, one.measured
        delta = f"{words.points(measured.delta):>6}" if measured else ""
        interval = words.points_range(one.interval) if measured else ""
        games, verdict = f"{measured.games:5}" if measured else "", remarks.verdict(one)
        rows.append((card.name, card.deck, delta, interval, games, colored(verdict, bold=False)))
    say_table(rows)
    say()


def show_story(shown: Shown) -> None:
    trial, columns = shown.findings.trial, shown.findings.trial.game.rules.columns
    seating = words.seating(trial.options, trial.bot)
    say(styled(trial.game.name, bold=True), f": one game, {seating}. Seed {trial.seed}")
    say()
    table: list[Sequence[object]] = [["", *map(column_name, range(columns))]]
    for row, first in enumerate(range(0, len(shown.table.map), columns), 1):
        grounds = [Ground.of(placed) for placed in shown.table.map[first : first + columns]]
        table.append(
            [row, *(styled(it.tile.name, "yellow" if it.collectible else None) for it in grounds)]
        )
        if any(lies := [lie_of(trial.game, ground) for ground in grounds]):
            table.append(["", *(styled(lie, dim=True) for lie in lies)])
    say_table(table)
    say()
    for line in shown.story:
        if line.kind == "heading":
            say()
            say(styled(line.text, bold=True))
        else:
            quiet = line.kind in ("play", "aside")
            say("  ", styled(line.text, _LINE_COLORS.get(line.kind), dim=quiet))
    if cards := shown.findings.not_simulated:
        say(f"Bots can't follow text, so these did nothing: {words.names(cards)}.")
