"""A playtest and a comparison, as JSON."""

from collections import Counter

from generator.playtest.comparing import Comparison
from generator.playtest.contrast import Contrast, Side, Use
from generator.playtest.duel import Duel
from generator.playtest.findings import Findings
from generator.playtest.games import Culprit
from generator.playtest.summary import Activity, Summary
from generator.playtest.trials import Trial
from generator.playtest.why import why_card, why_duel, why_playtest


def playtest_record(findings: Findings) -> dict[str, object]:
    trial, summary = findings.trial, findings.summary
    record: dict[str, object] = {
        **trial_record(trial),
        "games": summary.games,
        "maps": summary.maps,
        "wins": summary.won.wins,
        "win_rate": summary.won.share,
        "interval": list(summary.won.interval),
        "why": why_playtest(findings),
        **_course(summary),
        "cards": [_activity(use) for use in summary.cards],
        "never_acted": [use.card.id for use in summary.idle],
        "not_simulated": [card.id for card in findings.not_simulated],
    }
    if trial.options.crews > 1:
        record["teams"] = [
            {"wins": side.wins, "win_rate": side.share, "interval": list(side.interval)}
            for side in summary.sides
        ]
        record["draws"] = summary.draws
    if findings.comparisons is not None:
        record["comparisons"] = [_comparison(one, findings.ranked) for one in findings.comparisons]
    return record


def duel_record(duel: Duel) -> dict[str, object]:
    measured, found = duel.measured, duel.differences
    return {
        **trial_record(duel.first),
        "verdict": duel.verdict,
        "delta": measured and measured.delta,
        "interval": measured and list(duel.look.interval),
        "games": measured.games if measured else 0,
        "why": why_duel(duel),
        "differences": found.lines,
        "not_measured": found.unplayable,
        "sides": measured and _sides(measured),
        "cards": [_use(change.use(measured)) for change in found.watched if measured],
    }


def trial_record(trial: Trial) -> dict[str, object]:
    return {
        "game": trial.game.id,
        "seed": trial.seed,
        "bot": trial.bot,
        "players": trial.options.players,
        "options": trial.options.names,
    }


def _course(summary: Summary) -> dict[str, object]:
    """How the games went."""
    narrow = {"won": summary.narrow_wins, "lost": summary.narrow_defeats}
    return {
        "mean_rounds": summary.mean_rounds,
        "unfinished": summary.unfinished,
        "endings": summary.endings,
        "damage": _by_kind(summary.harms),
        "last_blows": _by_kind(summary.blows),
        "near_misses": narrow if len(summary.sides) == 1 else None,
        "modules": [
            {"id": id, "games_acted": games, "share": games / summary.games}
            for id, games in summary.modules.items()
        ],
    }


def _by_kind(amounts: dict[Culprit, int]) -> dict[str, int]:
    kinds = Counter[str]()
    for culprit, amount in amounts.items():
        kinds[culprit if isinstance(culprit, str) else "card"] += amount
    return dict(kinds.most_common())


def _sides(contrast: Contrast) -> list[dict[str, object]]:
    def record(side: Side, rate: float) -> dict[str, object]:
        played = {"game": side.game.id, "options": side.options.names, "win_rate": rate}
        return {**played, **_course(side.summary)}

    return list(map(record, (contrast.first, contrast.second), contrast.rates))


def _activity(use: Activity) -> dict[str, object]:
    return {
        "id": use.card.id,
        "deck": use.card.deck,
        "games_dealt": use.dealt,
        "games_acted": use.acted,
        "rounds_acted": use.rounds,
        "damage": use.damage,
    }


def _use(use: Use) -> dict[str, object]:
    usage = use.usage
    return _activity(use.activity) | {
        "rounds_held": usage.wait,
        "slots": [usage.slots[slot] for slot in range(max(usage.slots, default=-1) + 1)],
        "choices": dict(usage.taken.most_common()),
        "did_nothing": usage.idle_share,
    }


def _comparison(comparison: Comparison, ranked: bool) -> dict[str, object]:
    card, measured = comparison.change.card, comparison.measured
    use = comparison.change.use(measured) if measured else None
    record: dict[str, object] = {
        "id": card.id,
        "deck": card.deck,
        "verdict": comparison.verdict,
        "wins_alone": comparison.wins_alone,
        "games": measured.games if measured else 0,
        "delta": measured and measured.delta,
        "interval": measured and list(comparison.interval),
        "win_rate_with": measured and measured.rates[1],
        "win_rate_without": measured and measured.rates[0],
        "games_acted": use and use.activity.acted,
        "options": measured and measured.second.options.names,
    }
    if not ranked:
        sides = measured and _sides(measured)
        record |= {"why": why_card(comparison), "sides": sides, "use": use and _use(use)}
    return record
