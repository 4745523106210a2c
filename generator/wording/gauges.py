"""Gauges, their values, and the effects that change them."""

from generator.model.driving import Gauge
from generator.model.tiles import HEADING_NAMES
from generator.wording.grammar import counted, number

_ICON_STYLES = ("bold", "outline", "thick", "variant")


def gauge_name(gauge: Gauge) -> str:
    """Its name in mid-sentence. One with more capitals than the first keeps them all."""
    return gauge.name.lower() if gauge.name[1:].islower() else gauge.name


def reading(gauge: Gauge, value: int) -> str:
    """A value as the gauge's track shows it."""
    if value in gauge.values and gauge.symbols:
        return f":{gauge.symbols[value - gauge.min]}:"
    if value in gauge.values and gauge.kind == "compass":
        return HEADING_NAMES[90 * value]
    return number(value)


def plain_reading(gauge: Gauge, value: int) -> str:
    """The same where there can be no icon: a symbol goes by its name."""
    if value in gauge.values and gauge.symbols:
        name, *details = gauge.symbols[value - gauge.min].split("-")
        return " ".join([name, *(word for word in details if word not in _ICON_STYLES)])
    return reading(gauge, value)


def shift_clause(gauge: Gauge, by: int, either_way: bool = False) -> str:
    name, steps = gauge_name(gauge), abs(by)
    if gauge.kind == "scale":
        verb = "raise or lower" if either_way else "raise" if by >= 0 else "lower"
        return f"**{verb} the {name}** by {steps}"
    if gauge.kind == "compass":
        way = "either way" if either_way else "clockwise" if by >= 0 else "counterclockwise"
        return f"**turn the {name}** {90 * steps}° {way}"
    if len(gauge.values) == 2 and steps % 2:
        return f"**flip the {name}**"
    way = "either way" if either_way else "on" if by >= 0 else "back"
    return f"**move the {name}** {counted(steps, 'step')} {way}"
