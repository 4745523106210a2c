"""Effects and rules about the row, drawn on a row."""

from generator.drawing.colors import WHITE
from generator.drawing.icons import icon
from generator.drawing.picture import Mark
from generator.drawing.shapes import arrow, circle, line, rect, toward
from generator.drawing.text import centered
from generator.faces.diagrams.coins import COUNTED
from generator.faces.diagrams.row_plans import Plan, Slot, plan_of
from generator.faces.diagrams.stage import HEIGHT, NUMBER_SIZE, WIDTH, Stage, hop, medallion, token
from generator.faces.gauge_signs import gauge_icon
from generator.faces.tone import Tone

_TOP, _BOTTOM, _NUMBERS = 0.2, 12, 16.2
_MOST_SLOTS = 9


def row_diagram(stage: Stage) -> list[Mark] | None:
    card, tone = stage.card, stage.tone
    words = [word for word in (*card.do, *card.lasting) if not isinstance(word, COUNTED)]
    plan = (
        plan_of(words[0], stage.game.rules, _gauge_symbol(stage))
        if len(words) == 1 and not card.condition
        else None
    )
    if plan is None or not 0 < len(plan.slots) <= _MOST_SLOTS:
        return None
    step = min(10, 53 / len(plan.slots))
    xs = [(number - (len(plan.slots) - 1) / 2) * step for number in range(len(plan.slots))]
    marks = [
        mark
        for slot, x in zip(plan.slots, xs, strict=True)
        for mark in _slot(slot, x, step * 0.86, tone)
    ]
    if plan.is_numbered:
        radius = min(2.9, step * 0.47)
        marks += [token(str(number), x, _NUMBERS, radius, tone) for number, x in enumerate(xs, 1)]
    else:
        marks += _progress(plan, xs, step, tone)
    for start, end in plan.hops:
        rise = min(16, 4 + 3.6 * abs(end - start) ** 1.2 + 3 * (len(plan.hops) == 1))
        marks.append(
            hop(
                (xs[start], _TOP - 1.2),
                (xs[end], _TOP - 1.2),
                rise,
                tone.line,
                1.15,
                plan.both_ways,
            )
        )
    marks += [
        arrow((23 * start, -9.5), (23 * end, -9.5), tone.line, 1.4) for start, end in plan.sweeps
    ]
    if not plan.hops:
        marks.append(medallion(stage.symbol, 0, -10, 8.3, tone))
    elif card.icon:
        marks.append(medallion(stage.symbol, 6.4 - WIDTH / 2, 6.2 - HEIGHT / 2, 4.4, tone))
    return marks


def _gauge_symbol(stage: Stage) -> str:
    gauges = () if stage.is_generic else stage.game.gauges
    return gauge_icon(gauges[0]) if len(gauges) == 1 else "gauge"


def _slot(slot: Slot, x: float, width: float, tone: Tone) -> list[Mark]:
    box = (x - width / 2, _TOP, width, _BOTTOM - _TOP, 1.1)
    lit = tone.soft if tone.ink == "low" else tone.strong
    card, color = {
        "plain": (rect(*box, fill=tone.soft), tone.line),
        "lit": (rect(*box, fill=lit, stroke=tone.line, width=0.4), tone.on_strong),
        "open": (rect(*box, fill=WHITE, stroke=tone.line, width=0.35), tone.line),
        "gone": (rect(*box, stroke=tone.line, width=0.35, dash=(1, 1)), tone.line),
    }[slot.look]
    y = (_TOP + _BOTTOM) / 2
    marks: list[Mark] = [card]
    if slot.text:
        marks.append(centered(slot.text, x, y, max(NUMBER_SIZE, width * 1.85), color))
    if slot.is_struck:
        radius = width * 0.62
        marks += [
            circle(x, y, radius, fill=WHITE, stroke=color, width=0.9),
            icon(slot.icon, x, y, radius * 1.45, tone.text),
            line([toward(x, y, radius, -45), toward(x, y, radius, 135)], stroke=color, width=0.7),
        ]
    elif slot.icon:
        marks.append(icon(slot.icon, x, y, width * 0.74, color))
    return marks


def _progress(plan: Plan, xs: list[float], step: float, tone: Tone) -> list[Mark]:
    """How far the row has been carried out: a full line under what is done, dots after it."""
    now = xs[plan.done] - step / 2
    left, right = xs[0] - step * 0.4, xs[-1] + step * 0.4
    return [
        line([(now, _NUMBERS), (right, _NUMBERS)], stroke=tone.line, width=0.7, dash=(0.01, 1.6)),
        arrow((left, _NUMBERS), (now + 1, _NUMBERS), tone.line, 1),
    ]
