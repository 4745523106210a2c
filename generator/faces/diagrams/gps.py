"""The squares round the vehicle. Good and bad differ in symbol and lightness, not only in hue."""

from functools import lru_cache
from itertools import product
from typing import Literal

from generator.drawing.colors import WHITE, darken
from generator.drawing.icons import Icon, icon
from generator.drawing.picture import Box, Mark, Shared, place
from generator.drawing.shapes import circle, line, merged, rect
from generator.faces.cards.tags import NEXT_ROUND_ICON
from generator.faces.diagrams.stage import medallion, pointer
from generator.faces.palette import BAD, GOOD
from generator.faces.tone import Tone
from generator.model.cards import GpsCard

_REACH = 12  # no map is larger, and the checks refuse a square that can't be reached


def grid(card: GpsCard, tone: Tone, box: Box, symbol: Icon | None) -> list[Mark]:
    squares: dict[tuple[int, int], Literal["good", "bad"]] = {}
    squares |= {(square.right, -square.ahead): "good" for square in card.good}
    squares |= {(square.right, -square.ahead): "bad" for square in card.bad}
    near = [(-1, -1), (1, 1), *(at for at in squares if max(map(abs, at)) <= _REACH)]
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*near, strict=True))
    step = min(box.width * 0.9 / len(columns), box.height * 0.9 / len(rows))
    x = box.center[0] - step * (columns[0] + columns[-1]) / 2
    y = box.center[1] - step * (rows[0] + rows[-1]) / 2
    marks: list[Mark] = [
        place(
            [swatch(squares.get((column, row)), tone)],
            x + column * step,
            y + row * step,
            step * 0.94,
        )
        for row, column in product(rows, columns)
    ]
    marks.append(place([pointer(tone.line)], x, y, step * (0.4 if (0, 0) in squares else 0.72)))
    beside = (box.width - step * len(columns)) / 2
    if symbol and beside > box.width / 7:
        radius = box.width / 16
        marks.append(
            medallion(symbol, box.right - radius * 1.45, box.y + radius * 1.45, radius, tone)
        )
    return marks


@lru_cache(maxsize=256)
def swatch(kind: Literal["good", "bad"] | None, tone: Tone, next_round: bool = False) -> Shared:
    """One square, a unit across, centred on the origin."""
    fill, color = WHITE, tone.text
    if kind and tone.ink == "color":
        fill, color = (GOOD, darken(GOOD, 0.68)) if kind == "good" else (BAD, WHITE)
    elif kind and tone.ink == "mono":
        fill, color = (tone.soft, tone.text) if kind == "good" else (tone.strong, WHITE)
    elif kind:
        color = darken(GOOD, 0.45) if kind == "good" else BAD
    edge = None if tone.ink == "color" else color if kind and tone.ink == "low" else tone.line
    width = 0.028 if kind else 0.014
    pen = 0.09 if tone.ink == "low" else 0.12
    marks: list[Mark] = [rect(-0.5, -0.5, 1, 1, 0.13, fill=fill, stroke=edge, width=width)]
    tick = [[(-0.22, 0.02), (-0.07, 0.17), (0.23, -0.15)]]
    cross = [[(-0.18, -0.18), (0.18, 0.18)], [(0.18, -0.18), (-0.18, 0.18)]]
    if kind:
        marks.append(merged(map(line, tick if kind == "good" else cross), stroke=color, width=pen))
    if next_round:
        marks.append(circle(0.34, 0.44, 0.27, fill=tone.text, stroke=WHITE, width=0.05))
        marks.append(icon(NEXT_ROUND_ICON, 0.34, 0.44, 0.52, WHITE))
    return Shared(marks)
