"""Gauges and their values in plain English, for the terminal."""

from generator.model.driving import Gauge
from generator.model.tiles import HEADING_NAMES
from generator.wording.grammar import number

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
