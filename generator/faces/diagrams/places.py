"""Panels for places on the map: jumping there, changing it, and what is put there or fetched."""

from collections.abc import Callable
from itertools import product

from generator.core import operations as op
from generator.core.selectors import Cells
from generator.drawing.icons import icon
from generator.drawing.picture import Mark, Point, place
from generator.drawing.shapes import circle
from generator.faces.diagrams.props import badge, ban
from generator.faces.diagrams.row import across, small_row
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
    "any": ([spot for spot in _MAP if any(spot)], []),
    "edge": ([(x, y) for x, y in _MAP if x in (-1, 3) or y in (-2, 1)], _MAP),
    "mirror": ([(2, -1)], _MAP),
}
"""The tiles that a name means, and those that are drawn with them."""
_WIDEST = 2  # steps, of a reach that is drawn tile by tile
_CHANGES = {"swap": "swap-horizontal-bold", "replace": "autorenew", "fill": "plus-thick"}


def area(
    stage: Stage, cells: Cells, draw: Callable[[float, float, float], list[Mark]]
) -> list[Mark] | None:
    """The mover among its tiles, with something on those meant. None if they have no shape."""
    if cells.name not in _AREAS:
        return None
    meant, others = _AREAS[cells.name]
    if cells.name == "any" and cells.within is not None:
        reach = min(cells.within, _WIDEST)
        square = product(range(-reach, reach + 1), repeat=2)
        meant = [(x, y) for x, y in square if 0 < abs(x) + abs(y) <= reach]
    spots = {(0, 0), *meant, *others}
    columns, rows = (max(axis) - min(axis) + 1 for axis in zip(*spots, strict=True))
    side = min(17, 37 / rows, (53 if stage.is_alone else 28) / columns)
    marks = [stage.tile(x * side, y * side, side) for x, y in sorted(spots - set(meant))]
    for x, y in meant:
        marks += draw(x * side, y * side, side)
    marks.append(stage.pawn(0, 0, side * (0.55 if (0, 0) in meant else 0.82)))
    if cells.within is not None:
        right = max(x for x, _ in spots) * side
        marks.append(stage.number(f"≤{cells.within}", right + side / 2 + 6, 0, 20))
    return marks


def jumped(stage: Stage, to: Cells) -> list[Mark]:
    if to.name in ("began", "before"):
        return _rewound(stage, to.name)

    landings: list[Point] = []

    def landing(x: float, y: float, side: float) -> list[Mark]:
        landings.append((x, y))
        return [stage.tile(x, y, side, lit=True), circle(x, y, side / 9, fill=stage.tone.text)]

    if marks := area(stage, to, landing):
        x, y = max(landings, key=lambda at: at[0] - 0.9 * abs(at[1] + 8), default=(0, 0))
        return [*marks, hop((1.5, -3), (x + 1.5 * (not x), y - 1.5), 7, stage.accent, 1.2)]
    side, reach = (15, 15) if stage.is_alone else (12, 8.5)
    return [
        stage.tile(-reach, 0, side),
        stage.pawn(-reach, 0, side * 0.8),
        place_sign(stage, to, reach, 0, side),
        hop((-reach, -side * 0.6), (reach, -side * 0.6), reach * 0.5 + 3, stage.accent, 1.3),
        *_within(stage, to, 0, side / 2 + 5),
    ]


def _rewound(stage: Stage, to: str) -> list[Mark]:
    """Time runs to the right, so going back in it is a leap to the left."""
    count = 4 if to == "began" else 2
    side = 12.5 if to == "began" else 15
    xs = [(number - (count - 1) / 2) * side for number in range(count)]
    marks = [stage.tile(x, 0, side) for x in xs]
    marks += [stage.pawn(x, 0, side * 0.8, 90, ghost=x != xs[0]) for x in xs]
    marks.append(hop((xs[-1], -side * 0.6), (xs[0], -side * 0.6), 8, stage.accent, 1.3))
    undone = [0, 1, 2] if to == "began" else [2]
    y = side / 2 + 6
    marks.append(small_row(stage, 3, 0, y))
    return marks + [badge(stage.tone, "undo-variant", across(n, 5) * 0.45, y, 2.5) for n in undone]


def changed(stage: Stage, lay: op.Lay) -> list[Mark]:
    def change(x: float, y: float, side: float) -> list[Mark]:
        if lay.how == "remove":
            return [
                hole(stage, x, y, side),
                icon("arrow-down-bold", x, y, side / 2, stage.tone.soft),
            ]
        if lay.how == "rotate":
            sign = turning_arrow(x, y, side * 0.26, -110, 190, stage.accent, side / 13)
        else:
            sign = icon(_CHANGES[lay.how], x, y, side * 0.66, stage.accent)
        return [stage.tile(x, y, side), sign]

    if marks := area(stage, lay.cells, change):
        return marks
    return [
        place_sign(stage, lay.cells, -8, 0, 13),
        *change(8, 0, 13),
        hop((-8, -8), (8, -8), 6, stage.accent, 1.1),
        *_within(stage, lay.cells, 0, 12),
    ]


def put_on(stage: Stage, put: op.Put) -> list[Mark] | None:
    if not (figure := stage.figure(put.figure, 0, 0, 15)):
        return None
    if put.on is None:
        return [figure, ban(stage, 0, 0, 10.5)]

    def spot(x: float, y: float, side: float) -> list[Mark]:
        return [stage.tile(x, y, side, lit=True), place([figure], x, y, side / 19)]

    return area(stage, put.on, spot) or [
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
