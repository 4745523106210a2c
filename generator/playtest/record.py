"""A playtest as JSON."""

from generator.playtest.comparing import Comparison
from generator.playtest.findings import Findings
from generator.playtest.summary import Activity


def playtest_record(findings: Findings) -> dict[str, object]:
    trial, summary = findings.trial, findings.summary
    record: dict[str, object] = {
        "game": trial.game.id,
        "seed": trial.seed,
        "bot": trial.bot,
        "players": trial.options.players,
        "options": trial.options.names,
        "games": summary.games,
        "maps": summary.maps,
        "wins": summary.won.wins,
        "win_rate": summary.won.share,
        "interval": list(summary.won.interval),
        "mean_rounds": summary.mean_rounds,
        "unfinished": summary.unfinished,
        "endings": summary.endings,
        "damage": summary.harms,
        "cards": [_activity(use) for use in summary.cards],
        "never_acted": [use.card.id for use in summary.idle],
        "not_simulated": [card.id for card in findings.not_simulated],
        "modules": [
            {"id": id, "games_acted": games, "share": games / summary.games}
            for id, games in summary.modules.items()
        ],
    }
    if trial.options.crews > 1:
        record["teams"] = [
            {"wins": side.wins, "win_rate": side.share, "interval": list(side.interval)}
            for side in summary.sides
        ]
        record["draws"] = summary.draws
    if findings.comparisons is not None:
        record["comparisons"] = [_comparison(one) for one in findings.comparisons]
    return record


def _activity(use: Activity) -> dict[str, object]:
    return {
        "id": use.card.id,
        "deck": use.card.deck,
        "games_dealt": use.dealt,
        "games_acted": use.acted,
        "rounds_acted": use.rounds,
        "damage": use.damage,
    }


def _comparison(comparison: Comparison) -> dict[str, object]:
    card, measured = comparison.change.card, comparison.measured
    return {
        "id": card.id,
        "deck": card.deck,
        "verdict": comparison.verdict,
        "delta": measured and measured.delta,
        "interval": measured and list(measured.interval),
        "win_rate_with": measured and measured.rate_with,
        "win_rate_without": measured and measured.rate_without,
        "games_acted": measured and measured.activity.acted,
        "options": measured and measured.options.names,
    }
