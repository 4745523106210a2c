"""How a gauge and its values look, wherever they are shown."""

from generator.drawing.icons import Icon, icon
from generator.drawing.picture import POINT, Group
from generator.drawing.text import centered
from generator.faces.icons import known_icon
from generator.model.driving import Gauge
from generator.model.game import Game
from generator.wording.grammar import number

_SYMBOL_COLORS = ("#b3233a", "#1d5fa8", "#1f7a45", "#7a3fb0")


def gauge_icon(game: Game, gauge: Gauge) -> Icon:
    return known_icon(game, gauge.icon) or "gauge"


def gauge_symbol(game: Game, gauge: Gauge | None, value: int, size: float) -> Group:
    """A gauge's value as its icon, or else as a number, centred on (0, 0)."""
    if gauge and gauge.symbols and value in gauge.values:
        rank = value - gauge.min
        if symbol := known_icon(game, gauge.symbols[rank]):
            color = _SYMBOL_COLORS[rank % len(_SYMBOL_COLORS)]
            return icon(symbol, 0, 0, size, color)
    return centered(number(value), 0, 0, size / POINT, max_width=size * 1.2)
