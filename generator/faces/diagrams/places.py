"""Panels for places on the map: jumping there, changing it, and what is put there or fetched."""

from itertools import product
from math import hypot
from typing import NamedTuple

from generator.core import operations as op
from generator.core.selectors import Cells
from generator.drawing.icons import icon
from generator.drawing.picture import Mark, Point, place
from generator.drawing.shapes import arrow
from generator.faces.diagrams.props import FACES, badge, face_up
from generator.faces.diagrams.row import ANY
from generator.faces.diagrams.signs import hole, place_sign
from generator.faces.diagrams.stage import Stage, hop, turning_arrow

Spot = tuple[int, int]
"""Tiles to the right of the mover, and below it."""

_AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
_MAP = list(product(range(-1, 4), range(-2, 2)))
_AREAS: dict[str, tuple[list[Spot], list[Spot]]] = {
    "here": ([(0, 0)], []),
    "ahead": ([(0, -1)], []),
    "near": ([spot for spot in _AROUND if not all(spot)], []),
    "around": (_AROUND, []),
    "line": ([(0, -1), (0, -2), (0, -3)], []),
    "flanks": ([(x, 0) for x in (-2, -1, 1, 2)], []),
    "any": ([spot for spot in _MAP if any(spot)], []),
    "edge": ([(x, y) for x, y in _MAP if x in (-1, 3) or y in (-2, 1)], _MAP),
    "mirror": ([(2, -1)], _MAP),
}
"""The tiles that a name means, and those that are drawn with them."""
_WIDEST = 2  # steps, of a reach that is drawn tile by tile
_CHANGES = {"swap": "swap-horizontal-bold", "replace": "autorenew", "fill": "plus-thick"}


class Area(NamedTuple):
    """The mover among its tiles."""

    marks: list[Mark]
    side: float
    picks: list[Point]
    """The middles of the tiles meant, those that make the best examples first."""


def area(stage: Stage, cells: Cells, lit: bool = True) -> Area | None:
    """None if they have no shape."""
    if cells.name not in _AREAS:
        return None
    meant, others = _AREAS[cells.name]
    if cells.name == "any" and cells.within:
        reach = min(cells.within, _WIDEST)
        square = product(range(-reach, reach + 1), repeat=2)
        meant = [(x, y) for x, y in square if 0 < abs(x) + abs(y) <= reach]
    elif cells.name == "line" and cells.within:
        meant = meant[: cells.within]
    spots = {(0, 0), *meant, *others}
    columns, rows = (max(axis) - min(axis) + 1 for axis in zip(*spots, strict=True))
    side = min(17, 37 / rows, (53 if stage.is_alone else 28) / columns)
    marks = [
        stage.tile(x * side, y * side, side, lit and (x, y) in meant) for x, y in sorted(spots)
    ]
    marks.append(stage.pawn(0, 0, side * 0.82))
    marks += _within(stage, cells, (max(x for x, _ in spots) + 0.5) * side + 7, 0)
    picks = sorted(meant, key=lambda spot: (-spot[0], abs(spot[1] + 1 + (not spot[0]))))
    return Area(marks, side, [(x * side, y * side) for x, y in picks])


def jumped(stage: Stage, to: Cells) -> list[Mark]:
    if to.name in ("began", "before"):
        return _rewound(stage, is_one_card=to.name == "before")
    if found := area(stage, to):
        x, y = found.picks[0]
        if x:  # with an edge, as it crosses lit tiles
            edge = hop((1.5, -3), (x, y + 0.9), 7.2, stage.tone.text, 1.7)
            leap = hop((1.5, -3), (x, y), 7, stage.accent, 1.2)
            return [*found.marks, *[edge] * stage.is_dark, leap]
        aside = hop((0, 0), (max(-y, 1), 0), -6, stage.accent, 1.2)
        return [*found.marks, place([aside], found.side / 2, 0, turn=-90)]
    side, reach = (15, 15) if stage.is_alone else (12, 10)
    return [
        stage.tile(-reach, 0, side),
        stage.pawn(-reach, 0, side * 0.8),
        icon("dots-horizontal", 0, 0, reach * 0.65, stage.line),
        place_sign(stage, to, reach, 0, side),
        hop((-reach, -side * 0.6), (reach, -side * 0.6), reach * 0.5 + 3, stage.accent, 1.3),
        *_within(stage, to, 0, side / 2 + 5),
    ]


def _rewound(stage: Stage, is_one_card: bool) -> list[Mark]:
    """Back along the way that it came. Under each step lies the card that made it."""
    count, side = (2, 16) if is_one_card else (4, 12.5)
    xs = [(number - (count - 1) / 2) * side for number in range(count)]
    marks = [stage.tile(x, 0, side, lit=x == xs[0]) for x in xs]
    marks += [stage.pawn(x, 0, side * 0.8, 90, ghost=x != xs[0]) for x in xs]
    top = -side * 0.55
    marks.append(hop((xs[-1], top), (xs[0], top), 8, stage.accent, 1.3))
    marks.append(badge(stage, "rewind", 0, top - 8, 3.8))
    card = face_up(stage, FACES[0])
    return marks + [place([card], x + side / 2, side / 2 + 4.6, 0.6) for x in xs[:-1]]


def changed(stage: Stage, lay: op.Lay) -> list[Mark]:
    """Only as many tiles change as the card says. The others that could be picked get a sign."""
    if not (found := area(stage, lay.cells, lit=False)):
        return [
            place_sign(stage, lay.cells, -11, 0, 13),
            arrow((-3.5, 0), (3.5, 0), stage.line, 0.9),
            *_change(stage, lay.how, 11, 0, 13),
            *_within(stage, lay.cells, 0, 12),
        ]
    marks, side, picks = found
    chosen = {"swap": [picks[0], picks[-1]], "fill": picks}.get(lay.how, picks[:1])
    if picks == [(0, 0)]:
        return [
            marks[0],
            *_change(stage, lay.how, 0, 0, side),
            stage.pawn(-side * 0.4, side * 0.4, 9),
        ]
    for x, y in picks:
        if (x, y) in chosen:
            marks += _change(stage, lay.how, x, y, side)
        elif lay.cells.name != "line":  # where nobody chooses
            marks.append(icon(ANY, x, y, side * 0.45, stage.line))
    return marks


def _change(stage: Stage, how: str, x: float, y: float, side: float) -> list[Mark]:
    if how == "remove":
        return [hole(stage, x, y, side), icon("arrow-down-bold", x, y, side / 2, stage.tone.soft)]
    color = stage.tone.text
    if how == "rotate":
        sign = turning_arrow(x, y, side * 0.26, -110, 190, color, side / 12)
    else:
        sign = icon(_CHANGES[how], x, y, side * 0.7, color)
    return [stage.tile(x, y, side, lit=True), sign]


def charted(stage: Stage, cells: Cells) -> list[Mark] | None:
    """Each empty place among them gets a tile."""
    if not (found := area(stage, cells)):
        return None
    signs = [icon("map-plus", x, y, found.side * 0.66, stage.tone.text) for x, y in found.picks]
    return [*found.marks, *signs]


def sighted(stage: Stage, what: Cells, among: Cells) -> list[Mark] | None:
    """It lies on the farthest of the tiles that the mover looks at."""
    if not (found := area(stage, among)):
        return None
    *between, far = sorted(found.picks, key=lambda pick: hypot(*pick))
    eyes = [icon("eye", *pick, found.side * 0.7, stage.tone.text) for pick in between[:1]]
    return [*found.marks, *eyes, place_sign(stage, what, *far, found.side)]


def put_on(stage: Stage, put: op.Put) -> list[Mark] | None:
    if not (figure := stage.figure(put.figure, 0, 0, 15)):
        return None
    if put.among and (found := area(stage, put.among)):
        struck = [figure, badge(stage, "close-thick", 6, 5.5, 4)]
        return [*found.marks, place(struck, *found.picks[0], found.side / 15)]
    if put.on is None:
        return [figure, badge(stage, "close-thick", 6, 5.5, 4)]
    if found := area(stage, put.on):
        return [*found.marks, place([figure], *found.picks[0], found.side / 13)]
    return [
        place([figure], -8.5, -3, 0.9),
        place_sign(stage, put.on, 8.5, 3, 14),
        hop((-7, -11), (8.5, -5), 5, stage.accent, 1.2),
        *_within(stage, put.on, -7, 9),
    ]


def fetched(stage: Stage, cells: Cells) -> list[Mark]:
    """It leaps to the vehicle, from as far as it may be."""
    count = min(cells.within if cells.within is not None else 3, 3) + 1
    side = min(15, (52 if stage.is_alone else 30) / max(count, 2))
    far = max(count - 1, 1) * side
    marks = [stage.tile(number * side, 0, side) for number in range(count)]
    marks += [stage.pawn(0, 0, side * 0.8), place_sign(stage, cells, far, 0, side)]
    marks.append(hop((far, -side * 0.6), (0, -side * 0.6), 8, stage.accent, 1.2))
    return [*marks, *_within(stage, cells, far / 2, side / 2 + 5)]


def _within(stage: Stage, cells: Cells, x: float, y: float) -> list[Mark]:
    return [] if cells.within is None else [stage.number(f"≤{cells.within}", x, y, 20)]
