"""Gauge tracks, and their markers. A marker stands beside its value, so it never hides it."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from generator.drawing.colors import INK, WHITE, deepened, legible_on, lighten
from generator.drawing.icons import icon, icon_names
from generator.drawing.picture import Mark, decor, place
from generator.drawing.shapes import circle, polygon, rect, star, toward
from generator.drawing.text import centered, label, width_of
from generator.faces.lettering import lettering
from generator.faces.palette import MUTED
from generator.faces.piece import Piece
from generator.faces.style import Style
from generator.faces.tile_badges import symbol
from generator.faces.token_parts import MARKER, TEAMS, Team, ground, id_line, token
from generator.model.driving import Gauge
from generator.model.game import Game
from generator.model.paper import Size

_EDGE, _HEAD, _FOOT = 3, 10, 5
_CELL_WIDTH, _CELL_HEIGHT = MARKER + 3, MARKER + 16
_LONGEST_ROW = 7
_ROSE = 76


def gauge_pieces(game: Game, style: Style) -> Iterator[Piece]:
    for gauge in game.gauges:
        for team in (None,) if gauge.shared else TEAMS:
            suffix, whose = (f"-{team.id}", f" {team.letter}") if team else ("", "")
            id, name = f"{gauge.id}-track{suffix}", f"{gauge.name} track{whose}"
            yield token(id, name, _size(gauge), style, partial(_track, game, gauge, team))
            id, name = f"{gauge.id}-marker{suffix}", f"{gauge.name} marker{whose}"
            side = _marker_side(game, id)
            draw = partial(_marker, game, gauge, team, side)
            yield token(id, name, (side, side), style, draw, two_sided=True)


def _columns(gauge: Gauge) -> int:
    return ceil(len(gauge.values) / ceil(len(gauge.values) / _LONGEST_ROW))


def _size(gauge: Gauge) -> Size:
    if gauge.kind == "compass":
        return _ROSE + 2 * _EDGE, _HEAD + _ROSE + _FOOT
    rows = ceil(len(gauge.values) / _columns(gauge))
    return _columns(gauge) * _CELL_WIDTH + 2 * _EDGE, _HEAD + rows * _CELL_HEIGHT + _FOOT


def _color(game: Game, gauge: Gauge) -> str:
    return deepened(gauge.color or game.outline.color)


def _icon(gauge: Gauge) -> str:
    return gauge.icon if gauge.icon and gauge.icon in icon_names() else "gauge"


def _track(game: Game, gauge: Gauge, team: Team | None, id: str) -> list[Mark]:
    (width, height), color, typeface = _size(gauge), _color(game, gauge), lettering(game)
    body = height - _HEAD - _FOOT
    marks = [
        *ground(width, height, color),
        decor([rect(_EDGE - 1, _HEAD - 0.5, width - 2 * _EDGE + 2, body + 1, 2, fill=WHITE)]),
        icon(_icon(gauge), _EDGE + 3, 5.2, 6, WHITE),
        label(
            gauge.name,
            _EDGE + 7.5,
            6.7,
            12,
            WHITE,
            "black",
            max_width=width - 22,
            typeface=typeface,
        ),
        id_line(id, width / 2, height - 2.4, WHITE, typeface, width - 2 * _EDGE),
    ]
    if team:
        marks.append(team.tag(width - _EDGE - 3, 5.2, 6, WHITE))
    elif gauge.kind == "dial":
        marks.append(icon("sync", width - _EDGE - 3, 5.2, 6, WHITE))
    if gauge.kind == "compass":
        return [*marks, place(_rose(gauge, color), width / 2, _HEAD + _ROSE / 2)]
    for rank, value in enumerate(gauge.values):
        row, column = divmod(rank, _columns(gauge))
        corner = _EDGE + column * _CELL_WIDTH, _HEAD + row * _CELL_HEIGHT
        marks.append(place(_cell(gauge, value, color), *corner))
    return marks


def _cell(gauge: Gauge, value: int, color: str) -> list[Mark]:
    rising = (value - gauge.min) / (gauge.max - gauge.min) if gauge.kind == "scale" else 0
    tint, middle = lighten(color, 0.9 - 0.35 * rising), _CELL_WIDTH / 2
    return [
        rect(0.5, 0.5, _CELL_WIDTH - 1, _CELL_HEIGHT - 1, 1.5, fill=tint),
        place([symbol(gauge, value, 10)], middle, 7.3),
        place(_spot(gauge, value, color), middle, _CELL_HEIGHT - MARKER / 2 - 1.5),
    ]


def _spot(gauge: Gauge, value: int, color: str) -> list[Mark]:
    half = MARKER / 2 - 0.5
    outline = rect(-half, -half, 2 * half, 2 * half, 1, fill=WHITE, stroke=color, dash=(0.8, 1))
    if value != gauge.start:
        return [outline]
    return [outline, icon("flag-checkered", 0, -1.8, 6, MUTED), centered("START", 0, 3.5, 7, MUTED)]


def _rose(gauge: Gauge, color: str) -> list[Mark]:
    """Each arm points the way that the vehicle is sent while the marker is on it."""
    marks: list[Mark] = [
        decor([circle(0, 0, 33, fill=lighten(color, 0.9))]),
        place([star(0, 0, 30, 6, 4, fill=lighten(color, 0.6))], turn=45),
        star(0, 0, 14, 4.5, 4, fill=color),
        circle(0, 0, 2, fill=WHITE),
    ]
    head = polygon([(0, -37.5), (10, -27.5), (-10, -27.5)], fill=color, stroke=color, width=0.8)
    for value, letter in zip(gauge.values, "NESW", strict=True):
        marks += [
            place([head], turn=90 * value),
            centered(letter, *toward(0, 0, 31, 90 * value), 14, WHITE),
            place(_spot(gauge, value, color), *toward(0, 0, 18.8, 90 * value)),
        ]
    return marks


def _marker_side(game: Game, id: str) -> float:
    """A little larger where its id needs the room."""
    needed = width_of(id, 6, typeface=lettering(game)) + 1.5
    return min(max(MARKER, ceil(needed)), _CELL_WIDTH + 5)


def _marker(game: Game, gauge: Gauge, team: Team | None, side: float, id: str) -> list[Mark]:
    color = team.color if team else INK
    ink, middle = legible_on(color), side / 2
    marks = [
        *ground(side, side, color),
        icon(_icon(gauge), middle, middle - 1.3, side * 0.55, ink),
        id_line(id, middle, side - 2, ink, lettering(game), side - 1),
    ]
    return [*marks, centered(team.letter, 2, 2.2, 7, ink)] if team else marks
