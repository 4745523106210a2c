"""Gauges and their values in plain English, for the terminal."""

from generator.model.driving import Gauge
from generator.text.messages import messages_in
from generator.words.voice import gauge_noun, reading

_ICON_STYLES = ("bold", "outline", "thick", "variant")


def gauge_name(gauge: Gauge) -> str:
    return gauge_noun(gauge).name


def plain_reading(gauge: Gauge, value: int) -> str:
    """There can be no icon, so a symbol goes by its name."""
    if value in gauge.values and gauge.symbols:
        name, *details = gauge.symbols[value - gauge.min].split("-")
        return " ".join([name, *(word for word in details if word not in _ICON_STYLES)])
    return reading(messages_in(), gauge, value)
