"""The words of `if`, as clauses that can follow "if"."""

from generator.model.conditions import Condition, Count, Facing, GaugeIs, InSlot, Standing, Twins
from generator.wording.gauges import gauge_name, reading
from generator.wording.grammar import a, listed
from generator.wording.voice import Voice, one_of_slots


def condition_clause(voice: Voice, condition: Condition) -> str:
    vehicle = voice.vehicle
    match condition:
        case Count():
            # The opening of a sentence about the round's end has named the round already.
            named = voice.card.when == "round-end" and voice.card.condition is condition
            return _count_clause(voice, condition) + ("" if named else " this round")
        case GaugeIs():
            return _gauge_clause(voice, condition)
        case InSlot(slot=slots):
            return f"this is in {one_of_slots(slots)}"
        case Standing(standing=place):
            return {
                "edge": f"{vehicle} is **on an edge tile**",
                "inside": f"{vehicle} is **not on an edge tile**",
                "same-tile": f"{vehicle} is **where it began** the round",
            }[place]
        case Facing(facing="same-way"):
            return f"{vehicle} **faces the way it began** the round"
        case Facing():
            return f"{vehicle} **faces another way** than it began the round"
        case Twins():
            return "**two cards of the same name** lie side by side in the row"


def _count_clause(voice: Voice, count: Count) -> str:
    vehicle, terms = voice.vehicle, voice.terms
    subject, verb, one, many = {
        "moves": (f"{vehicle} has", "moved", "tile", "tiles"),
        "turns": (f"{vehicle} has", "turned", "time", "times"),
        "damage": ("you have", "taken", "damage", "damage"),
        "collectibles": ("you have", "taken", terms.collectible, terms.collectibles),
    }[count.count]
    low, high = max(count.at_least or 0, 0), count.at_most
    moving = count.count in ("moves", "turns")
    if high == 0:
        return f"{subject} **not {verb}**" if moving else f"{subject} {verb} **no {one}**"
    if low == 1 and high is None:
        some = "any damage" if count.count == "damage" else a(one)
        return f"{subject} **{verb}**" if moving else f"{subject} {verb} **{some}**"
    if high is None:
        amount = f"{low} or more {many}"
    else:
        span = "exactly" if low == high else f"{low} to" if low else "at most"
        amount = f"{span} {high} {one if high == 1 else many}"
    return f"{subject} {verb} **{amount.replace(' 1 time', ' once')}**"


def _gauge_clause(voice: Voice, condition: GaugeIs) -> str:
    gauge = voice.gauge(condition.gauge)
    low, high = condition.at_least, condition.at_most
    first, last = gauge.min if low is None else low, gauge.max if high is None else high
    known = gauge in voice.gauges
    if low == high or (known and first == last):
        values = reading(gauge, first)
    elif gauge.kind != "scale" and first < last:
        values = listed([reading(gauge, v) for v in gauge.values if first <= v <= last], "or")
    elif high is None:
        values = f"{reading(gauge, first)} or more"
    elif low is None:
        values = f"{reading(gauge, last)} or less"
    else:
        values = f"{reading(gauge, first)} to {reading(gauge, last)}"
    return f"the **{gauge_name(gauge)} is {values}**"
