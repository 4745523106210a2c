"""Panels that show a gauge's track, and what a card does to it or reads from it."""

from collections.abc import Sequence

from generator.core.slots import slots_in
from generator.drawing.colors import WHITE
from generator.drawing.icons import icon, icon_names
from generator.drawing.picture import Mark, place
from generator.drawing.shapes import arrow, circle, line, rect, toward
from generator.drawing.text import centered
from generator.faces.diagrams.stage import NUMBER_SIZE, Stage, hop, token, turning_arrow
from generator.faces.gauge_signs import gauge_icon, gauge_symbol
from generator.model.driving import Gauge
from generator.model.effects import Move, Set, Shift
from generator.model.slots import Slots
from generator.wording import grammar
from generator.wording.grammar import signed

_NARROWEST_CELL = 6.5


def gauge_panel(stage: Stage, changes: Sequence[Shift | Set], width: float) -> list[Mark] | None:
    """Given several changes to one gauge, it shows them all as choices."""
    first = changes[0]
    if not (gauge := stage.gauge(first.shift if isinstance(first, Shift) else first.set)):
        return None
    steps = sorted({change.by for change in changes if isinstance(change, Shift)}, reverse=True)
    if isinstance(first, Set) and first.to not in gauge.values:
        return None
    if gauge.kind == "compass":
        return _compass(stage, gauge, steps, first, width) if width > 40 else None
    if width / len(gauge.values) >= _NARROWEST_CELL and width > 40 and len(steps) <= 2:
        return _track(stage, gauge, steps, first.to if isinstance(first, Set) else None)
    return (
        [place(_lever(stage, gauge, steps[0], 0), scale=min(1, width / 20))]
        if len(steps) == 1
        else None
    )


def slot_panels(stage: Stage, slots: Slots, then: Shift, otherwise: Shift) -> list[Mark] | None:
    """One change for some slots, and another for the rest."""
    length = stage.game.rules.slots
    chosen = list(slots_in(slots, length))
    sides = ((chosen, then, -14), ([n for n in range(length) if n not in chosen], otherwise, 14))
    marks: list[Mark] = [
        line([(0, -17), (0, 17)], stroke=stage.line, opacity=0.5, dash=(0.1, 1.2), width=0.4)
    ]
    for numbers, shift, x in sides:
        gauge = stage.gauge(shift.shift)
        if not gauge or gauge.kind != "scale" or len(numbers) > 4:
            return None
        marks += _lever(stage, gauge, shift.by, x, top=-8)
        for rank, number in enumerate(numbers):
            across = x + (rank - (len(numbers) - 1) / 2) * 6.6
            marks.append(token(str(number + 1), across, -14.5, 3, stage.tone))
    return marks


def distance_chart(stage: Stage, move: Move, width: float) -> list[Mark] | None:
    """Over each value of the gauge, an arrow that many tiles long."""
    gauge, wind = stage.gauge(move.move), stage.gauge(move.toward)
    if not gauge or len(gauge.values) > 6 or width < 40 or not (wind or move.toward == "ahead"):
        return None
    up, down = max(gauge.max, 0), max(-gauge.min, 0)
    step, unit = min(9.4, 36 / len(gauge.values)), min(9.4, 37 / (up + down + 1))
    if unit < _NARROWEST_CELL - 1:
        return None
    base, side = (up - down) * unit / 2, min(step, unit)
    marks: list[Mark] = []
    for number, value in enumerate(gauge.values):
        x, way = 8 + (number - (len(gauge.values) - 1) / 2) * step, -1 if value > 0 else 1
        marks += [stage.tile(x, base + way * (n + 1) * unit, side) for n in range(abs(value))]
        if value:
            marks.append(arrow((x, base), (x, base - value * unit + way * 2.2), stage.accent, 1.15))
        marks += _cell(stage, gauge, value, x, base, side * 0.9)
    # A vehicle that is blown along needn't face the way it goes.
    marks.append(stage.pawn(-18.5, 9 if wind else -7.5, 15.5, -90 if wind else 0))
    if wind:
        return [*marks, icon(gauge_icon(wind), -18.5, -9, 12, stage.line)]
    return [*marks, icon(gauge_icon(gauge), -18.5, 10.5, 9.5, stage.line)]


def _cell(
    stage: Stage, gauge: Gauge, value: int, x: float, y: float, side: float, lit: bool = False
) -> list[Mark]:
    tone = stage.tone
    fill, color = (tone.line, WHITE) if lit else (WHITE, tone.text)
    cell = rect(
        x - side / 2, y - side / 2, side, side, side / 6, fill=fill, stroke=tone.line, width=0.25
    )
    if gauge.symbols and (symbol := gauge.symbols[value - gauge.min]) in icon_names():
        if tone.ink == "color" and not lit:
            return [cell, place([gauge_symbol(gauge, value, side * 0.62)], x, y)]
        return [cell, icon(symbol, x, y, side * 0.62, color)]
    text = "NESW"[value] if gauge.kind == "compass" else grammar.number(value)
    return [cell, centered(text, x, y, max(NUMBER_SIZE, side * 1.75), color)]


def _track(stage: Stage, gauge: Gauge, steps: Sequence[int], target: int | None) -> list[Mark]:
    count = len(gauge.values)
    if gauge.kind == "dial" and count == 2 and steps and all(step % 2 for step in steps):
        return _toggle(stage, gauge)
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
        return [*marks, icon(gauge_icon(gauge), 0, -10, 13, stage.line)]
    text = (
        f"±{steps[0]}"
        if len(steps) == 2 and steps[0] == -steps[1]
        else "/".join(map(signed, steps))
    )
    top = -13 if y < 10 else -10
    size = 11 if y < 10 else 13
    return [
        *marks,
        icon(gauge_icon(gauge), -7.5, top, size, stage.line),
        centered(text, 7.5, top, size * 2.4, stage.accent, max_width=17),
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
    return [*marks, icon(gauge_icon(gauge), 0, 0, 11, stage.line)]


def _compass(
    stage: Stage, gauge: Gauge, steps: Sequence[int], first: Shift | Set, width: float
) -> list[Mark]:
    radius = min(15.5, width / 2 - 2)
    marks: list[Mark] = [circle(0, 0, radius, stroke=stage.line, width=0.3, opacity=0.55)]
    marks += [circle(*toward(0, 0, radius, 90 * n), 0.8, fill=stage.line) for n in range(4)]
    if isinstance(first, Set):
        marks += _cell(
            stage, gauge, first.to, *toward(0, 0, radius - 1, 90 * first.to), 8, lit=True
        )
    for by in filter(None, steps):
        turn, gap = 90 * max(-4, min(by, 4)), (10 if by > 0 else -10) * (len(steps) > 1)
        marks.append(turning_arrow(0, 0, radius, gap, turn, stage.accent, 1.4))
    return [*marks, icon(gauge_icon(gauge), 0, 0, radius * 1.2, stage.line)]


def _lever(stage: Stage, gauge: Gauge, by: int, x: float, top: float = -13) -> list[Mark]:
    """A change to a gauge, in little width."""
    ends = [(x - 5, top + 23), (x - 5, top)][:: 1 if by > 0 else -1]
    return [
        arrow(ends[0], ends[1], stage.accent, 1.6),
        icon(gauge_icon(gauge), x + 4, top + 5.5, 9, stage.line),
        centered(signed(by), x + 4, top + 17, 21, stage.accent),
    ]
