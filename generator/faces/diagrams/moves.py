"""Panels for steps: a ghost where the vehicle was, and the vehicle where it ends."""

from generator.core.operations import Step
from generator.core.selectors import Cells, Level
from generator.drawing.icons import icon
from generator.drawing.picture import Mark, place
from generator.drawing.shapes import arrow, line, rect, toward
from generator.drawing.text import centered
from generator.faces.diagrams.gauges import distance_chart, gauge_sign
from generator.faces.diagrams.signs import north, place_sign
from generator.faces.diagrams.stage import Stage, hop
from generator.faces.gauge_signs import gauge_icon

_TALL = 37
_MOST_TILES = 3
_HEADINGS = {"north": 0, "east": 90, "south": 180, "west": 270}
_LURES = {"arrow": "arrow-right-bold-circle", "onward": "chevron-triple-right"}


def move_panel(stage: Stage, step: Step) -> list[Mark] | None:
    tiles = step.tiles
    if isinstance(tiles, Level):
        if not (gauge := stage.game.gauge(tiles.gauge)):
            return None
        is_plain = stage.is_alone and step.manner == "walk" and not step.any_height
        if is_plain and (chart := distance_chart(stage, gauge, step)):
            return chart
        sign = gauge_sign(stage, gauge, 0, 2.5, 9)
        count: Mark | None = place([centered("=", 0, -6, 24, stage.accent), *sign])
        tiles = _MOST_TILES + 1
    elif step.manner == "glide":
        count, tiles = None, _MOST_TILES
    elif tiles:
        count = stage.number(str(abs(tiles)), 0, 0) if abs(tiles) > 1 else None
    else:
        return None
    if step.toward == "any":
        return _any_way(stage, step, count)
    if step.toward == "ahead":
        return _column(stage, step, tiles, count)
    heading = step.toward if isinstance(step.toward, int) else _HEADINGS.get(step.toward)
    if heading is None:
        return _sideways(stage, step, tiles, count)
    return _on_the_map(stage, step, heading + 180 * (tiles < 0), abs(tiles), count)


def _way(stage: Stage, step: Step, length: float) -> list[Mark]:
    """An arrow upward from the origin, in the step's manner."""
    if step.manner == "jump":
        return [place([hop((0, 0), (length, 0), -6, stage.accent, 1.3)], turn=-90)]
    tip = arrow((0, 0), (0, -length), stage.accent, 1.4)
    if step.manner == "walk":
        return [tip]
    streaks = [line([(x, -1), (x, -length * 0.4)], stroke=stage.accent, width=0.5) for x in (-2, 2)]
    return [tip, *streaks]


def _track(stage: Stage, step: Step, tiles: int, side: float, heading: float) -> list[Mark]:
    """Tiles upward from the origin. Too many for that are cut short with dots."""
    last = min(tiles, _MOST_TILES)
    marks = [stage.tile(0, -number * side, side) for number in (0, last)]
    if tiles > last or step.manner == "glide":
        marks.append(stage.tile(0, -side, side))
        marks.append(icon("dots-vertical", 0, -2 * side, side, stage.line))
    else:
        marks += [stage.tile(0, -number * side, side) for number in range(1, last)]
    if step.manner == "glide":
        marks.append(
            rect(-side * 0.65, -(last + 0.5) * side - 2.2, side * 1.3, 1.8, 0.6, fill=stage.line)
        )
    marks.append(stage.pawn(0, 0, side * 0.8, heading, ghost=True))
    return [*marks, stage.pawn(0, -last * side, side * 0.8, heading)]


def _column(stage: Stage, step: Step, tiles: int, count: Mark | None) -> list[Mark]:
    last = min(abs(tiles), _MOST_TILES)
    side = min((_TALL if stage.is_alone else 30) / (last + 1), 17.5)
    turn, x = 180 * (tiles < 0), side / 2 + (5 if stage.is_alone else 3.4)
    middle = last * side / 2 * (1 if tiles < 0 else -1)
    marks = _track(stage, step, abs(tiles), side, turn)
    marks = [place([mark], turn=turn) for mark in marks]
    way = _way(stage, step, last * side + 2.5)
    marks.append(place(way, x + 3 * (tiles < 0 and step.manner == "jump"), 0, turn=turn))
    if count:
        marks.append(place([count], x + (12 if step.manner == "jump" else 8), middle))
    if step.any_height:
        marks += _heights(stage, -side / 2 - 9, 2 * middle)
    return marks


def _heights(stage: Stage, x: float, y: float) -> list[Mark]:
    return [
        icon("image-filter-hdr", x, y + 3, 14, stage.line),
        icon("check-bold", x, y - 4.5, 6, stage.accent),
    ]


def _sideways(stage: Stage, step: Step, tiles: int, count: Mark | None) -> list[Mark]:
    """The vehicle keeps its heading. What it moves toward, or away from, is drawn at the right."""
    last, lured = min(abs(tiles), _MOST_TILES), step.toward not in ("left", "right")
    side = min(17, (52 if stage.is_alone else 31) / (last + 1 + lured))
    is_back = (tiles < 0) != (step.toward == "left")
    start, turn = (last * side, -90) if is_back else (0, 90)
    track = _track(stage, step, abs(tiles), side, -turn)
    marks: list[Mark] = [place([mark], start, 0, turn=turn) for mark in track]
    way = _way(stage, step, last * side + 2.5)
    marks.append(
        place(way, start, side / 2 + (7 if is_back and step.manner == "jump" else 4), turn=turn)
    )
    if count:
        marks.append(place([count], last * side / 2, -side / 2 - 6))
    if step.any_height:
        marks += _heights(stage, (last + lured) * side, -side / 2 - 8)
    if lured:
        marks.append(
            _lure(
                stage, str(step.toward), (last + 1) * side + 1 + 2 * (step.manner == "glide"), side
            )
        )
    return marks


def _on_the_map(
    stage: Stage, step: Step, heading: int, tiles: int, count: Mark | None
) -> list[Mark]:
    """North is up, as a needle shows, whichever way the vehicle faces."""
    last = min(tiles, _MOST_TILES)
    side = min(15, 30 / (last + 1))
    facing = 0 if stage.who or heading % 180 else 90  # never the way that it goes
    way = place(_way(stage, step, last * side + 2.5), side / 2 + 3.4)
    marks = [
        place([mark], turn=heading)
        for mark in (*_track(stage, step, tiles, side, facing - heading), way)
    ]
    beside = toward(*toward(0, 0, last * side / 2, heading), side / 2 + 8, heading - 90)
    signs = [north(stage, 0, 0), *([place([count], 11)] if count else [])]
    return [*marks, place(signs, beside[0] - 8 * bool(count and heading == 0), beside[1])]


def _lure(stage: Stage, way: str, x: float, side: float) -> Mark:
    gauge = stage.game.gauge(way)
    if symbol := gauge_icon(stage.game, gauge) if gauge else _LURES.get(way):
        return icon(symbol, x, 0, side * 0.7, stage.accent)
    return place_sign(stage, Cells(way), x, 0, side * 0.9)


def _any_way(stage: Stage, step: Step, count: Mark | None) -> list[Mark]:
    side = (_TALL if stage.is_alone else 29) / 3
    on_rails = not stage.is_generic and stage.game.driving.network == "rails" and not stage.who
    marks = [stage.tile(0, 0, side), stage.pawn(0, 0, side * 0.8)]
    for angle in (0, 180) if on_rails else (0, 90, 180, 270):
        marks.append(stage.tile(*toward(0, 0, side, angle), side))
        way = _way(stage, step, 8.4)
        marks.append(place(way, *toward(0, 0, side * 0.72, angle), side / 14, angle))
        if step.manner == "glide":
            wall = rect(-side / 2, -side * 1.5 - 1.4, side, 1.2, 0.5, fill=stage.line)
            marks.append(place([wall], turn=angle))
    if count:
        marks.append(place([count], side, side, 0.8))
    return marks + (_heights(stage, -side - 2, -side - 1) if step.any_height else [])
