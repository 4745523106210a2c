"""Panels that show tiles: a ghost where the vehicle was, and the vehicle where it ends."""

from generator.drawing.colors import WHITE
from generator.drawing.icons import icon
from generator.drawing.picture import Mark
from generator.drawing.shapes import arrow, circle, star, toward
from generator.drawing.text import centered
from generator.faces.diagrams.gauges import distance_chart
from generator.faces.diagrams.stage import Stage, hop, turning_arrow
from generator.faces.gauge_signs import gauge_icon
from generator.faces.palette import HIGHLIGHT
from generator.model.effects import Move, Rewind, Rotate, Warp

_TALL = 37
_MOST_TILES = 3
_WARP_ICONS = {"start": "flag-checkered", "twin": "content-duplicate"}


def move_panel(stage: Stage, move: Move, width: float) -> list[Mark] | None:
    if isinstance(move.move, str):
        return distance_chart(stage, move, width)
    if move.move == 0:
        return None
    if move.toward == "ahead":
        return _column(stage, move.move, move.any_height, width)
    if move.toward == "any":
        return _any_way(stage, abs(move.move), width)
    return _sideways(stage, move, move.move, width)


def rotate_panel(stage: Stage, rotate: Rotate, width: float) -> list[Mark]:
    side = min(_TALL, width) / (3 if rotate.rotate == "near" else 2)
    if rotate.rotate == "any":
        return _turned_tile(stage, 0, 0, side * 1.4)
    y = side / 2 if rotate.rotate == "ahead" else 0
    marks = [stage.tile(0, y, side), stage.pawn(0, y, side * 0.84)]
    for angle in (0,) if rotate.rotate == "ahead" else (0, 90, 180, 270):
        marks += _turned_tile(stage, *toward(0, y, side, angle), side)
    return marks


def jump_panel(stage: Stage, jump: Warp | Rewind, width: float) -> list[Mark]:
    side, y = min(15, width / 3), 9
    reach = min(width - side, 30) / 2
    # Time runs to the right, so going back in it is a leap to the left.
    end = -reach if isinstance(jump, Rewind) else reach
    marks = [stage.tile(x, y, side) for x in (-reach, reach)]
    marks += [stage.pawn(-end, y, side * 0.8, 90 * isinstance(jump, Rewind), ghost=True)]
    marks += [
        stage.pawn(end, y, side * 0.8),
        hop((-end, y - side * 0.6), (end, y - side * 0.6), 11, stage.accent, 1.3),
    ]
    symbol = "history" if isinstance(jump, Rewind) else _WARP_ICONS[jump.warp]
    return [*marks, icon(symbol, 0, y, min(9, 2 * reach - side - 1), stage.accent)]


def _turned_tile(stage: Stage, x: float, y: float, side: float) -> list[Mark]:
    spin = turning_arrow(x, y, side * 0.26, -110, 190, stage.accent, side / 13)
    return [stage.tile(x, y, side), spin]


def _column(stage: Stage, distance: int, any_height: bool, width: float) -> list[Mark]:
    count = min(abs(distance), _MOST_TILES) + 1
    side = min(_TALL / count, width * 0.68)
    x = 0 if width > 40 else -side * 0.22
    end = (count - 1) / 2 * side * (-1 if distance > 0 else 1)
    marks = [stage.tile(x, (n - (count - 1) / 2) * side, side) for n in range(count)]
    if abs(distance) > _MOST_TILES:
        marks[1:-1] = [icon("dots-vertical", x, 0, side, stage.line)] * (width > 40)
    marks += [stage.pawn(x, -end, side * 0.8, ghost=True), stage.pawn(x, end, side * 0.8)]
    beside, over = x + side / 2 + min(5, width / 9), 2.5 if end > 0 else -2.5
    marks.append(
        arrow((beside, -end), (beside, end + over), stage.accent, 1.4 if width > 20 else 1)
    )
    if abs(distance) > _MOST_TILES or (abs(distance) > 1 and width > 40):
        at = beside + 8 if width > 40 else x
        marks.append(centered(str(abs(distance)), at, 0, 26 if width > 40 else 14, stage.accent))
    if any_height and width > 40:
        marks.append(icon("image-filter-hdr", -side / 2 - 9, end + 3, 14, stage.line))
        marks.append(icon("check-bold", -side / 2 - 9, end - 4.5, 6, stage.accent))
    return marks


def _sideways(stage: Stage, move: Move, distance: int, width: float) -> list[Mark] | None:
    """The vehicle keeps its heading. What it moves toward, or away from, is drawn at the right."""
    lure = move.toward not in ("left", "right")
    count = abs(distance) + 1
    if count > _MOST_TILES + 1 or width < 25:
        return None
    side = min(17, (width - 2) / (count + lure))
    places = [(n - (count + lure - 1) / 2) * side for n in range(count + lure)]
    start, end = places[0], places[count - 1]
    if (distance < 0) != (move.toward == "left"):
        start, end = end, start
    y = -3
    marks: list[Mark] = [stage.tile(x, y, side) for x in places[:count]]
    marks += [stage.pawn(start, y, side * 0.8, ghost=True), stage.pawn(end, y, side * 0.8)]
    below, over = y + side / 2 + 4.5, 2.5 if end > start else -2.5
    marks.append(arrow((start, below), (end + over, below), stage.accent, 1.4))
    if move.toward == "collectible":
        fill = HIGHLIGHT if stage.tone.ink == "color" else WHITE
        marks.append(
            circle(places[-1], y, side * 0.33, fill=fill, stroke=stage.tone.text, width=0.5)
        )
        marks.append(star(places[-1], y + 0.2, side * 0.24, side * 0.1, fill=stage.tone.text))
    elif lure:
        gauge = stage.gauge(move.toward)
        symbol = gauge_icon(gauge) if gauge else "arrow-right-bold-circle"
        marks.append(icon(symbol, places[-1], y, side * 0.7, stage.accent))
    return marks


def _any_way(stage: Stage, distance: int, width: float) -> list[Mark]:
    side = min(_TALL, width) / 3
    on_rails = not stage.is_generic and stage.game.driving.network == "rails"
    marks = [stage.tile(0, 0, side), stage.pawn(0, 0, side * 0.8)]
    for angle in (0, 180) if on_rails else (0, 90, 180, 270):
        marks.append(stage.tile(*toward(0, 0, side, angle), side))
        start, tip = (toward(0, 0, side * share, angle) for share in (0.72, 1.3))
        marks.append(arrow(start, tip, stage.accent, side / 10))
    if distance > 1:
        marks.append(centered(str(distance), side, side, 20, stage.accent))
    return marks
