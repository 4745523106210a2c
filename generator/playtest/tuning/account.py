"""What a tuning found, in words and as JSON."""

from pathlib import Path

from generator.playtest import remarks, words
from generator.playtest.record import trial_record
from generator.playtest.tuning.search import Result, Target
from generator.playtest.tuning.tuner import Tuning
from generator.wording.grammar import counted, listed, number


def verdict(tuning: Tuning) -> str:
    return "reached" if tuning.reached else "not reached" if tuning.fresh else "not confirmed"


def target_text(target: Target) -> str:
    rate, within = (number(round(100 * share, 3)) for share in target[:2])
    length = f", in {' to '.join(map(number, target.rounds))} rounds" if target.rounds else ""
    return f"a win rate within {within} points of {rate}%{length}"


def why(tuning: Tuning) -> list[str]:
    changes = listed([words.altered(knob.name, knob.now, n) for knob, n in tuning.changes])
    if tuning.reached:
        said = [f"Change {changes}." if changes else "Change nothing."]
    else:
        nearest = "The nearest that it found" if tuning.fresh else "The best guess so far"
        said = [f"{nearest} is {f'to change {changes}' if changes else 'the game as it is'}."]
    if tuning.fresh:
        said.append(f"In {counted(tuning.fresh.games, 'fresh game')}, {_outcome(tuning.fresh)}.")
    if changes:
        before = tuning.as_it_is
        said.append(f"In {counted(before.games, 'game')} with no change, {_outcome(before)}.")
    return said


def notes(tuning: Tuning) -> list[str]:
    trial, fresh = tuning.panel.trial, tuning.fresh
    found = remarks.talk_notes(trial) + [remarks.TEAMS] * (trial.options.crews > 1)
    if fresh and not tuning.reached:
        ends = [knob.id for knob, n in tuning.changes if n in (knob.values[0], knob.values[-1])]
        wider = f"Widen the range of {listed(ends, 'or')}, or vary" if ends else "Vary"
        found.append(f"{wider} something else too, such as the count of a common card.")
    if fresh and fresh.won.interval[1] - fresh.won.interval[0] > 2.5 * tuning.target.within:
        found.append("So few games leave a wide interval. Raise --games before you trust it.")
    if cards := [card for card in trial.game.cards() if not card.simulated]:
        found.append(f"Not measured, as bots can't follow text: {words.names(cards)}.")
    return found


def _outcome(result: Result) -> str:
    return (
        f"bots won {result.won.share:.0%} (interval {words.percent_range(result.won.interval)}),"
        f" in {result.rounds:.1f} rounds on average"
    )


def tuning_record(tuning: Tuning, module: Path | None) -> dict[str, object]:
    knobs = tuning.panel.knobs
    unconfirmed = dict.fromkeys(("win_rate", "interval", "mean_rounds")) | {"games": 0}
    return {
        **trial_record(tuning.panel.trial),
        "reached": tuning.reached,
        "changes": [
            {"id": knob.id, "deck": getattr(knob.what, "deck", None), "from": knob.now, "to": value}
            for knob, value in tuning.changes
        ],
        "module": module and str(module),
        **(_result(tuning.fresh) if tuning.fresh else unconfirmed),
        "why": why(tuning),
        "varied": [knob.id for knob in knobs],
        "tried": [{"values": list(one.setting), **_result(one)} for one in tuning.tried],
    }


def _result(result: Result) -> dict[str, object]:
    return {
        "games": result.games,
        "win_rate": result.won.share,
        "interval": list(result.won.interval),
        "mean_rounds": result.rounds,
    }
