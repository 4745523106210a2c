"""The few sentences that a report leads with. Each quotes figures that the report goes on to show.

A difference is told if it is beyond chance, or as the largest part of a result that is.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from generator.playtest import words
from generator.playtest.comparing import Comparison
from generator.playtest.contrast import Contrast, Figure, Topic, Use
from generator.playtest.duel import Duel
from generator.playtest.findings import Findings
from generator.playtest.intervals import Interval
from generator.playtest.summary import can_act
from generator.wording.grammar import counted

_REASONS = 2
_OFTEN = 0.3
_SELDOM = 0.5
_CLOGGING = 2
"""Times as long in a hand as the average card."""
_ENOUGH_PLAYS = 10
_MAY_BE_CHANCE = "That may be chance, and more games would narrow it."


class Sides(NamedTuple):
    """What the two sides are called, as the heads of columns and at the end of a clause."""

    titles: tuple[str, str]
    phrases: tuple[str, str]


def sides_of_duel(duel: Duel) -> Sides:
    one, other = duel.first.game.name, duel.second.game.name
    if one == other:
        return Sides(("As it is", "Changed"), ("without it", "with the change"))
    return Sides((one, other), (f"in {one}", f"in {other}"))


def sides_of_card(comparison: Comparison) -> Sides:
    if comparison.change.old:
        return Sides(("As it was", "Changed"), ("without it", "with the change"))
    return Sides(("Without it", "With it"), ("without it", "with it"))


def why_duel(duel: Duel) -> list[str]:
    contrast, found = duel.measured, duel.differences
    if contrast is None:
        return [
            f"Bots can't play {words.some(found.unplayable)}, and nothing else differs.",
            "Only people can tell you what that does to the game.",
        ]
    subject = "A team of bots won outright in" if contrast.teams else "Bots won"
    result = _result(contrast, duel.look.interval, sides_of_duel(duel), subject)
    uses = [change.use(contrast) for change in found.watched if change.new]
    way = {"easier": 1, "harder": -1}.get(duel.verdict, 0)
    reasons = _sweeps(contrast, duel.look.interval) + _reasons(contrast, way, uses)
    if not (found.playable or found.lines):
        reasons = ["Both sides are the same game."]
    elif duel.verdict == "unclear":
        reasons.insert(0, _MAY_BE_CHANCE)
    return [result, *(reasons[:_REASONS] or ["No other figure differs by more than chance."])]


def why_card(comparison: Comparison) -> list[str]:
    contrast, verdict = comparison.measured, comparison.verdict
    if contrast is None:
        return [f"{words.capital(comparison.why_not)}."]
    subject = "Team A won" if contrast.teams else "Bots won"
    result = _result(contrast, comparison.interval, sides_of_card(comparison), subject)
    if verdict == "never-acts":
        return [result, "It never took effect, so any difference comes from what it displaces."]
    way = {"easier": 1, "harder": -1, "ruinous": -1}.get(verdict, 0)
    first = _sweeps(contrast, comparison.interval) if way else [_MAY_BE_CHANCE]
    return [
        result,
        *(first + _reasons(contrast, way, [comparison.change.use(contrast)]))[:_REASONS],
    ]


def why_playtest(findings: Findings) -> list[str]:
    summary, game = findings.summary, findings.trial.game
    games, teams = summary.games, len(summary.sides) > 1
    said = [
        f"{'Team A' if teams else 'Bots'} won {summary.won.share:.0%} of {counted(games, 'game')}"
        f" (interval {words.percent_range(summary.won.interval)}),"
        f" and a game took {summary.mean_rounds:.1f} rounds."
    ]
    for cause, amount in islice(summary.harms.items(), 1):
        said.append(
            f"The largest cause of damage was {words.culprit(cause, game)}:"
            f" {amount / games:.2f} of {sum(summary.harms.values()) / games:.2f} a game."
        )
    if not teams and (summary.narrow_wins or summary.narrow_defeats):
        said.append(
            f"{summary.narrow_wins / games:.0%} of games were {words.NARROW_WIN},"
            f" and {summary.narrow_defeats / games:.0%} were {words.narrow_defeat(game)}."
        )
    return said


def why_ranking(findings: Findings) -> list[str]:
    ranked = [one for one in findings.comparisons or () if one.measured]
    groups = {
        "Surely harder": [one for one in ranked if one.verdict in ("harder", "ruinous")],
        "Surely easier": [one for one in ranked[::-1] if one.verdict == "easier"],
        "Never took effect": [one for one in ranked if one.verdict == "never-acts"],
    }
    said = [
        f"{title}: {words.some([one.change.card.name for one in group], 5)}."
        for title, group in groups.items()
        if group
    ]
    if not (groups["Surely harder"] or groups["Surely easier"]):
        said.insert(0, f"None of {len(ranked)} stands out from chance. More games would tell more.")
    return said


def use_facts(use: Use) -> list[tuple[str, str]]:
    """All that is known of how a card was used, each with a title."""
    activity, usage, usual = use.activity, use.usage, use.usual
    facts = [("In play", f"in {activity.dealt / use.games:.0%} of games")]
    if can_act(activity.card):
        facts.append(("Took effect", f"in {activity.acted / use.games:.0%} of games"))
    if usage.wait is not None and usual.wait is not None:
        held = f"{usage.wait:.1f} rounds for each play; the average card, {usual.wait:.1f}"
        shares = {slot + 1: usage.slots[slot] / usage.plays for slot in sorted(usage.slots)}
        slots = [f"{share:.0%} in {slot}" for slot, share in shares.items() if share > 0.005]
        facts += ("Held", held), ("Slots", ", ".join(slots))
    elif usage.held:
        facts.append(("Held", "and never played"))
    if usage.in_force and activity.dealt and activity.card.deck not in ("rules", "figures"):
        facts.append(("In force", f"for {usage.in_force / activity.dealt:.1f} rounds of those"))
    if total := usage.taken.total():
        taken = [f"{name} {n / total:.0%}" for name, n in usage.taken.most_common(6)]
        facts.append(("Choices", "; ".join(taken)))
    if usage.idle_share is not None:
        facts.append(("Did nothing", f"{usage.idle_share:.0%} of {_chances(use)}"))
    return facts


def _chances(use: Use) -> str:
    return "the times that it was turned up" if use.usage.turned_up else "its rounds in force"


def _result(contrast: Contrast, interval: Interval, sides: Sides, subject: str) -> str:
    (first, second), (one, other) = contrast.rates, sides.phrases
    return (
        f"{subject} {second:.0%} of {counted(contrast.games, 'game')} {other}, and {first:.0%}"
        f" {one}: {words.points(contrast.delta)} points (interval {words.points_range(interval)})."
    )


def _sweeps(contrast: Contrast, interval: Interval) -> list[str]:
    if contrast.ruins(interval):
        return ["That ruins the game: at least half of the wins are gone."]
    return ["That wins the game alone: bots hardly ever lose."] * contrast.wins_alone(interval)


def _reasons(contrast: Contrast, way: int, uses: Sequence[Use]) -> list[str]:
    """`way` is 1 if the second side is easier, -1 if it is harder, and otherwise 0."""
    remarks = [remark for use in uses for remark in _remarks(use)][:1]
    causes = list(_causes(contrast, way))
    length = [_length(figure) for figure in contrast.on("rounds") if figure.clear]
    return [*causes[: bool(way)], *remarks, *causes[bool(way) :], *length][:_REASONS]


def _causes(contrast: Contrast, way: int) -> Iterator[str]:
    def largest(topic: Topic, only_clear: bool = True) -> list[Figure]:
        fitting = [one for one in contrast.on(topic) if one.change and one.change * way <= 0]
        fitting = [one for one in fitting if one.clear or not only_clear]
        return sorted(fitting, key=lambda one: -abs(one.change))[:1]

    harms, blows = largest("harm"), largest("blow")
    # Where all defeats are of one kind, their share is only the result told again.
    endings = largest("ending") if len(contrast.on("ending")) > 1 else []
    told = [f"Damage from {harm.label} {_moved(harm)} a game." for harm in harms]
    told += [f"Defeats by {blow.label} {_moved(blow)} of games." for blow in blows]
    # What ends a game with no damage at all says more than any damage does.
    outright = {one.label for one in blows} - {one.label for one in contrast.on("harm")}
    yield from reversed(told) if outright else told
    if not blows or (endings and abs(endings[0].change) > 2 * abs(blows[0].change)):
        for ending in endings:
            yield f"Games that ended as “{ending.label}” {_moved(ending)}."
    if way and not (harms or blows or endings):
        for blow in largest("blow", only_clear=False):
            yield f"The largest shift: defeats by {blow.label} {_moved(blow)} of games."


def _moved(figure: Figure) -> str:
    verb = "rose" if figure.change > 0 else "fell"
    return f"{verb} from {figure.text(figure.first)} to {figure.text(figure.second)}"


def _length(figure: Figure) -> str:
    how = "longer" if figure.change > 0 else "shorter"
    return f"Games were {how}: {figure.second:.1f} rounds against {figure.first:.1f}."


def _remarks(use: Use) -> Iterator[str]:
    """What is odd about how a card was used."""
    card, idle = use.activity.card, use.usage.idle_share
    wait, usual = use.usage.wait, use.usual.wait
    if wait and usual and wait >= _CLOGGING * usual and use.usage.plays >= _ENOUGH_PLAYS:
        yield (
            f"{card.name} clogs hands: bots held it {wait:.1f} rounds for each play,"
            f" and the average card {usual:.1f}."
        )
    elif (share := use.activity.dealt / use.games) < _SELDOM:
        how = f"came into play in only {share:.0%} of games" if share else "never came into play"
        yield f"{card.name} {how}."
    elif idle and idle >= _OFTEN and use.usage.turned_up:
        yield f"{card.name} did nothing {idle:.0%} of {_chances(use)}."
