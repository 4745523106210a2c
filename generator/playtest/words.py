"""A playtest's findings in plain words, for the terminal and the report alike."""

from generator.core.operations import Harm
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.options import Options
from generator.playtest.comparing import Change, Comparison, Verdict
from generator.playtest.findings import Findings
from generator.playtest.games import MOST_ROUNDS, Ending
from generator.playtest.intervals import Interval
from generator.playtest.summary import Summary
from generator.wording.grammar import counted, listed, signed
from generator.wording.table import options_text

CAUTION = "These are bot results. They compare cards and tables; they don't predict people."

HARMS: dict[Harm | str, str] = {
    "edge": "hitting the map's edge",
    "wrap": "wrapping round an edge",
    "heading": "coming in with the wrong heading",
    "blocked": "running into a blocked tile",
    "height": "flying too low",
    "track": "track that ends or doesn't meet",
    "hole": "running into a hole",
    "strain": "pushing a gauge past its end",
    "off-road": "leaving the road",
    "collision": "a collision",
    "card": "a card or a tile",
}
VERDICTS: dict[Verdict, str] = {
    "ruinous": "ruinous",
    "harder": "harder",
    "easier": "easier",
    "unclear": "no clear change",
    "never-acts": "never acts",
    "not-measured": "not measured",
}


def percent_range(interval: Interval) -> str:
    return f"{interval[0]:.0%} to {interval[1]:.0%}"


def points(delta: float) -> str:
    """In percentage points, with a sign."""
    return signed(round(100 * delta)) if round(100 * delta) else "0"


def points_range(interval: Interval) -> str:
    return f"{points(interval[0])} to {points(interval[1])}"


def conditions(findings: Findings) -> str:
    trial, summary = findings.trial, findings.summary
    where = "one table" if trial.table else counted(summary.maps, "map")
    return f"{counted(summary.games, 'game')} on {where}, {seating(trial.options, trial.bot)}"


def seating(options: Options, bot: str) -> str:
    return options_text(options, f"{bot} bot")


def ending(game: Game, how: Ending, teams: bool) -> str:
    goals = game.outline.terms.collectibles
    return {
        "collected": f"a team took enough {goals}" if teams else f"all {goals} taken",
        "wrecked": "a team was wrecked" if teams else "wrecked",
        "time": "a team ran out of time" if teams else "out of time",
        "goal": "a team reached the goal" if teams else "goal reached",
        "lost": "lost by a rule",
        "cut-off": "cut off by holes",
        "unfinished": f"still going after {MOST_ROUNDS} rounds",
    }[how]


def damage_causes(summary: Summary) -> list[tuple[str, int]]:
    """Most first, with each card and tile that deals damage on a line of its own."""
    named = [(use.card.name, use.damage) for use in summary.cards if use.damage]
    harms = {**summary.harms, "card": summary.harms.get("card", 0) - sum(n for _, n in named)}
    causes = named + [(HARMS[harm], amount) for harm, amount in harms.items() if amount]
    return sorted(causes, key=lambda cause: -cause[1])


def change_title(change: Change) -> str:
    if change.old and change.new:
        return f"{change.card.name} (changed)"
    return change.card.name if change.new else f"{change.card.name} (taken out)"


def verdict_text(comparison: Comparison, options: Options) -> str:
    """`options` are the playtest's own."""
    measured, change = comparison.measured, comparison.change
    if measured is None:
        return f"Not measured: {comparison.why_not}."
    opening = {
        "ruinous": "It takes away at least half of the wins.",
        "harder": "It makes the game harder.",
        "easier": "It makes the game easier.",
        "unclear": "No clear change: the interval holds zero, and more games would narrow it.",
        "never-acts": "It never took effect, so any difference comes from what it displaces.",
    }[comparison.verdict]
    it = "it" if change.old is None else "the change"
    side = "Team A" if measured.options.crews > 1 else "Bots"
    parts = [
        opening,
        f"{side} won {measured.rate_with:.0%} with {it} and {measured.rate_without:.0%} without:"
        f" {points(measured.delta)} points (95% interval {points_range(measured.interval)}).",
        f"Games took {measured.rounds_with:.1f} rounds against {measured.rounds_without:.1f}.",
    ]
    if use := measured.activity.acted:
        parts.append(f"It took effect in {counted(use, 'game')}.")
    if more := [name for name in measured.options.names if name not in options]:
        parts.append(f"Both runs had {listed(more)} switched on.")
    return " ".join(parts)


def names(cards: list[Card], most: int = 12) -> str:
    more = [f"{len(cards) - most} more"] if len(cards) > most else []
    return listed([card.name for card in cards[:most]] + more)


def notes(findings: Findings) -> list[str]:
    """Whatever a designer should know beside the numbers."""
    summary, trial = findings.summary, findings.trial
    found = []
    if summary.unfinished:
        games = counted(summary.unfinished, "game")
        found.append(f"Still going after {MOST_ROUNDS} rounds, and counted as not won: {games}.")
    if idle := [f"{use.card.name} ({counted(use.dealt, 'game')})" for use in summary.idle]:
        found.append(f"Came into play, but never took effect: {listed(idle)}.")
    if findings.not_simulated:
        found.append(f"Not measured, as bots can't follow text: {names(findings.not_simulated)}.")
    if findings.ranked:
        found.append("About one verdict in twenty will be chance. Check any that surprise you.")
        off = [n for n in ("actions", "gps", "time") if n not in trial.options]
        if off := ["actions-public" if name == "actions" else name for name in off]:
            found.append(f"To rank the expansions' cards too, add --with {','.join(off)}.")
    return found
