"""Panels that show a gauge's track, and what a card does to it or reads from it."""

from collections.abc import Sequence

from generator.core.operations import Step
from generator.core.selectors import Within
from generator.drawing.colors import WHITE
from generator.drawing.icons import icon
from generator.drawing.picture import Mark, place
from generator.drawing.shapes import arrow, circle, rect, toward
from generator.drawing.text import centered
from generator.faces.diagrams.props import badge, die, label
from generator.faces.diagrams.signs import bounds
from generator.faces.diagrams.stage import NUMBER_SIZE, Stage, hop, turning_arrow
from generator.faces.gauge_signs import gauge_icon, gauge_symbol
from generator.faces.icons import known_icon
from generator.model.driving import Gauge

_NARROWEST_CELL = 6.5
_LONGEST_TRACK = 8


def shifted(stage: Stage, gauge: Gauge, changes: Sequence[int]) -> list[Mark]:
    """Given several changes, it shows them all as choices."""
    steps = sorted(set(changes), reverse=True)
    if gauge.kind == "compass":
        return _compass(stage, gauge, steps)
    if gauge.kind == "dial" and len(gauge.values) == 2 and all(step % 2 for step in steps):
        return [place(_toggle(stage, gauge), scale=1 if stage.is_alone else 0.62)]
    if stage.is_alone and len(gauge.values) <= _LONGEST_TRACK and len(steps) <= 2:
        return _track(stage, gauge, steps, None)
    return _stepped(stage, gauge, steps)


def set_to(stage: Stage, gauge: Gauge, to: int | str) -> list[Mark] | None:
    if isinstance(to, int) and to not in gauge.values:
        return None
    if isinstance(to, int) and stage.is_alone and len(gauge.values) <= _LONGEST_TRACK:
        return _track(stage, gauge, (), to)
    if isinstance(to, int):
        value = _cell(stage, gauge, to, 0, 11, 11, lit=True)
    else:
        value = [die(stage, 5, 0, 11, 10) if to == "random" else badge(stage, "help", 0, 11, 5.5)]
    return [*gauge_sign(stage, gauge, 0, -9, 14), stage.number("=", 0, 1.8, 28), *value]


def showing(stage: Stage, gauge: Gauge, test: Within) -> list[Mark]:
    """The values that pass a test: as they are printed if they are few, and else their bounds."""
    marks: list[Mark] = [icon(gauge_icon(stage.game, gauge), 0, -7, 14, stage.line)]
    values = [value for value in gauge.values if not test.shortfall(value)]
    if not (gauge.symbols or gauge.kind == "compass") or len(values) > 4:
        return [*marks, stage.number(bounds(test, gauge.min, gauge.max), 0, 7)]
    for rank, value in enumerate(values):
        marks += _cell(stage, gauge, value, (rank - (len(values) - 1) / 2) * 10, 7, 9)
    return marks


def distance_chart(stage: Stage, gauge: Gauge, step: Step) -> list[Mark] | None:
    """Over each value of the gauge, an arrow that many tiles long."""
    wind = stage.game.gauge(str(step.toward))
    if len(gauge.values) > 6 or not (wind or step.toward == "ahead"):
        return None
    up, down = max(gauge.max, 0), max(-gauge.min, 0)
    pitch, unit = min(9.4, 36 / len(gauge.values)), min(9.4, 37 / (up + down + 1))
    if unit < _NARROWEST_CELL - 1:
        return None
    base, side = (up - down) * unit / 2, min(pitch, unit)
    marks: list[Mark] = []
    for number, value in enumerate(gauge.values):
        x, way = 8 + (number - (len(gauge.values) - 1) / 2) * pitch, -1 if value > 0 else 1
        marks += [stage.tile(x, base + way * (n + 1) * unit, side) for n in range(abs(value))]
        if value:
            marks.append(arrow((x, base), (x, base - value * unit + way * 2.2), stage.accent, 1.15))
        marks += _cell(stage, gauge, value, x, base, side * 0.9)
    # A vehicle that is blown along needn't face the way it goes.
    marks.append(stage.pawn(-18.5, 9 if wind else -7.5, 15.5, -90 if wind else 0))
    if wind:
        return [*marks, icon(gauge_icon(stage.game, wind), -18.5, -9, 12, stage.line)]
    return [*marks, icon(gauge_icon(stage.game, gauge), -18.5, 10.5, 9.5, stage.line)]


def _cell(
    stage: Stage, gauge: Gauge, value: int, x: float, y: float, side: float, lit: bool = False
) -> list[Mark]:
    tone = stage.tone
    fill, color = WHITE, tone.text
    if lit:
        fill, color = (stage.gold, tone.text) if tone.ink == "color" else (tone.line, WHITE)
    cell = rect(
        x - side / 2, y - side / 2, side, side, side / 6, fill=fill, stroke=tone.line, width=0.25
    )
    if gauge.symbols and (symbol := known_icon(stage.game, gauge.symbols[value - gauge.min])):
        if tone.ink == "color" and not lit:
            return [cell, place([gauge_symbol(stage.game, gauge, value, side * 0.62)], x, y)]
        return [cell, icon(symbol, x, y, side * 0.62, color)]
    if gauge.kind == "compass":
        return [
            cell,
            place([icon("arrow-up-bold", 0, 0, side * 0.8, color)], x, y, turn=90 * value),
        ]
    text = str(value).replace("-", "−")
    return [cell, centered(text, x, y, max(NUMBER_SIZE, side * 1.75), color)]


def _track(stage: Stage, gauge: Gauge, steps: Sequence[int], target: int | None) -> list[Mark]:
    count = len(gauge.values)
    step = min(10.4, 52 / count)
    y = 6 if len(steps) > 1 or gauge.kind == "dial" else 12
    xs = [(number - (count - 1) / 2) * step for number in range(count)]
    marks: list[Mark] = []
    for x, value in zip(xs, gauge.values, strict=True):
        marks += _cell(stage, gauge, value, x, y, step * 0.9, lit=value == target)
    for by, side in zip(steps, (-1, 1), strict=False):
        for start in range(count):
            end = (start + by) % count if gauge.kind == "dial" else start + by
            if 0 <= end < count and end != start:
                wraps, lean = end != start + by, 1.5 if end > start else -1.5
                way = -side if wraps else side
                edge = y + way * (step * 0.45 + 0.9)
                leap = (xs[start] + lean, edge), (xs[end] - lean, edge)
                marks.append(hop(*leap, -way * 4.6, stage.accent, 0.8))
    if target is not None:
        x = xs[target - gauge.min]
        marks.append(arrow((x, y - step / 2 - 8), (x, y - step / 2 - 1), stage.accent))
        return [*marks, icon(gauge_icon(stage.game, gauge), 0, -10, 13, stage.line)]
    top = -13 if y < 10 else -10
    size = 11 if y < 10 else 13
    return [
        *marks,
        icon(gauge_icon(stage.game, gauge), -7.5, top, size, stage.line),
        centered(_signed(steps), 7.5, top, size * 2.4, stage.accent, max_width=17),
    ]


def _toggle(stage: Stage, gauge: Gauge) -> list[Mark]:
    marks = [
        *_cell(stage, gauge, gauge.min, -15, 0, 14),
        *_cell(stage, gauge, gauge.max, 15, 0, 14),
    ]
    marks += [
        hop((-14 * way, -8.2 * way), (14 * way, -8.2 * way), 8 * way, stage.accent, 1.3)
        for way in (1, -1)
    ]
    return [*marks, icon(gauge_icon(stage.game, gauge), 0, 0, 11, stage.line)]


def _compass(stage: Stage, gauge: Gauge, steps: Sequence[int]) -> list[Mark]:
    radius = 15.5 if stage.is_alone else 11
    marks: list[Mark] = [circle(0, 0, radius, stroke=stage.line, width=0.3, opacity=0.55)]
    marks += [circle(*toward(0, 0, radius, 90 * n), 0.8, fill=stage.line) for n in range(4)]
    for by in filter(None, steps):
        turn, gap = 90 * max(-4, min(by, 4)), (10 if by > 0 else -10) * (len(steps) > 1)
        marks.append(turning_arrow(0, 0, radius, gap, turn, stage.accent, radius / 11))
    return [*marks, icon(gauge_icon(stage.game, gauge), 0, 0, radius * 1.2, stage.line)]


def _stepped(stage: Stage, gauge: Gauge, steps: Sequence[int]) -> list[Mark]:
    """Changes to a gauge, in little width. A plain arrow would be taken for a move."""
    marks = [*gauge_sign(stage, gauge, 0, -3, 16), label(stage, _signed(steps), 0, 8.6)]
    ways = sorted({"up" if by > 0 else "down" for by in steps if by}, reverse=True)
    for rank, way in enumerate(ways if gauge.kind != "dial" else ()):
        y = -3 + (rank - (len(ways) - 1) / 2) * 7
        marks.append(icon(f"chevron-double-{way}", -12, y, 12, stage.accent))
    return marks


def gauge_sign(stage: Stage, gauge: Gauge, x: float, y: float, side: float) -> list[Mark]:
    """Its icon, on a cell like those of its track."""
    tone = stage.tone
    cell = rect(x - side / 2, y - side / 2, side, side, side / 6, fill=WHITE, stroke=tone.line)
    return [cell, icon(gauge_icon(stage.game, gauge), x, y - side / 25, side * 0.72, tone.text)]


def _signed(steps: Sequence[int]) -> str:
    if len(steps) == 2 and steps[0] == -steps[1]:
        return f"±{steps[0]}"
    return "/".join(f"{by:+}" for by in steps).replace("-", "−")
