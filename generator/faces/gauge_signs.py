"""How a gauge and its values look, wherever they are shown."""

from generator.drawing.icons import icon, icon_names
from generator.drawing.picture import POINT, Group
from generator.drawing.text import centered
from generator.model.driving import Gauge
from generator.wording.grammar import number

_SYMBOL_COLORS = ("#b3233a", "#1d5fa8", "#1f7a45", "#7a3fb0")


def gauge_icon(gauge: Gauge) -> str:
    return gauge.icon if gauge.icon and gauge.icon in icon_names() else "gauge"


def gauge_symbol(gauge: Gauge | None, value: int, size: float) -> Group:
    """A gauge's value as its icon, or else as a number, centred on (0, 0)."""
    if gauge and gauge.symbols and value in gauge.values:
        rank = value - gauge.min
        if gauge.symbols[rank] in icon_names():
            color = _SYMBOL_COLORS[rank % len(_SYMBOL_COLORS)]
            return icon(gauge.symbols[rank], 0, 0, size, color)
    return centered(number(value), 0, 0, size / POINT, max_width=size * 1.2)
