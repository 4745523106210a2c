"""What a report says beside its figures."""

from collections import defaultdict
from collections.abc import Iterable

from generator.playtest import words
from generator.playtest.comparing import Change, Comparison
from generator.playtest.contrast import Topic
from generator.playtest.differences import TALK
from generator.playtest.duel import Duel
from generator.playtest.findings import Findings
from generator.playtest.games import MOST_ROUNDS
from generator.playtest.trials import Trial
from generator.wording.grammar import counted, listed, number

TEAMS = "With teams, a game counts as won if either team reaches the goal."
_VERDICTS = {"unclear": "no clear change", "same": "about the same"}
TOPICS: dict[str, tuple[Topic, ...]] = {
    "A game, on average": ("rounds", "collected", "damage"),
    "Near misses": ("near-miss",),
    "Games not won": ("ending",),
    "The last blow": ("blow",),
    "Damage a game": ("harm",),
}
"""The parts of a table of two sides."""


def verdict(found: Comparison | Duel) -> str:
    if isinstance(found, Comparison) and found.wins_alone:
        return "wins alone"
    return _VERDICTS.get(found.verdict, found.verdict.replace("-", " "))


def change_title(change: Change) -> str:
    if change.old and change.new:
        return f"{change.card.name} (changed)"
    return change.card.name if change.new else f"{change.card.name} (taken out)"


def title(trial: Trial) -> str:
    modules = [module.name for module in trial.game.modules]
    return f"{trial.game.name} with {listed(modules)}" if modules else trial.game.name


def conditions(findings: Findings) -> str:
    trial, summary = findings.trial, findings.summary
    where = "one table" if trial.table else counted(summary.maps, "map")
    return f"{counted(summary.games, 'game')} on {where}, {words.seating(trial.options, trial.bot)}"


def whole_game(findings: Findings) -> str:
    """It sets that run apart from those of single cards."""
    return "The game with every card" if findings.ranked else "The game with everything added"


def duel_title(duel: Duel) -> str:
    if duel.first.game.name == duel.second.game.name:
        return title(duel.first)
    return f"{title(duel.second)} against {title(duel.first)}"


def duel_conditions(duel: Duel) -> str:
    seating = words.seating(duel.first.options, duel.first.bot)
    if duel.measured is None:
        return seating
    maps = counted(len(duel.measured.first.maps), "map")
    return f"{counted(duel.measured.games, 'game')} a side on {maps}, {seating}"


def switched_on(comparison: Comparison, trial: Trial) -> list[str]:
    names = comparison.measured.second.options.names if comparison.measured else []
    more = [name for name in names if name not in trial.options]
    return [f"Both runs had {listed(more)} switched on."] if more else []


def notes(findings: Findings) -> list[str]:
    """Whatever a designer should know beside the numbers."""
    summary, trial = findings.summary, findings.trial
    found = []
    if summary.unfinished:
        games = counted(summary.unfinished, "game")
        found.append(f"Still going after {MOST_ROUNDS} rounds, and counted as not won: {games}.")
    if idle := [f"{use.card.name} ({counted(use.dealt, 'game')})" for use in summary.idle]:
        found.append(f"Came into play, but never took effect: {listed(idle)}.")
    if cards := findings.not_simulated:
        found.append(f"Not measured, as bots can't follow text: {words.names(cards)}.")
    found += talk_notes(trial)
    if findings.ranked:
        found += _passed_over(findings.comparisons or ())
        found.append("The intervals are widened for the number of cards, so that all hold at once.")
        off = [n for n in ("actions", "gps", "time") if n not in trial.options]
        if off := ["actions-public" if name == "actions" else name for name in off]:
            found.append(f"To rank the expansions' cards too, add --with {','.join(off)}.")
    return found


def _passed_over(comparisons: Iterable[Comparison]) -> list[str]:
    """Cards that have only text have a note already."""
    by_reason = defaultdict(list)
    for one in comparisons:
        if one.change.card.simulated and not one.measured:
            by_reason[one.why_not].append(one.change.card)
    return [f"Not measured: {words.names(cards)} ({why})." for why, cards in by_reason.items()]


def talk_notes(trial: Trial) -> list[str]:
    return [f"Not measured, as bots don't talk: {TALK}."] * (TALK in trial.options)


def duel_notes(duel: Duel) -> list[str]:
    if duel.measured is None:
        return []
    found = []
    if names := duel.differences.unplayable:
        found.append(f"Not measured, as bots can't play it: {words.some(names)}.")
    if ("discuss" in duel.first.options) != ("discuss" in duel.second.options):
        found.append("Bots don't talk: to them, a Discuss card only shows the hands.")
    if duel.measured.teams:
        found.append(TEAMS)
    if duel.verdict == "same":
        within = number(100 * duel.within)
        found.append(f"The interval holds zero, and is within {within} points of the figure.")
    elif duel.verdict != "unclear" and not duel.look.precise:
        found.append("It stopped as soon as the verdict was clear, so the size is only rough.")
    return found
