"""Gauge tracks, and their markers. A marker stands beside its value, so it never hides it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from math import ceil

from generator.drawing.colors import INK, WHITE, deepened, legible_on, lighten
from generator.drawing.icons import icon
from generator.drawing.picture import Mark, Point, decor, place
from generator.drawing.shapes import circle, polygon, rect, star, toward
from generator.drawing.text import centered, label, width_of
from generator.faces.gauge_signs import gauge_icon, gauge_symbol
from generator.faces.lettering import lettering
from generator.faces.palette import MUTED
from generator.faces.piece import Piece
from generator.faces.style import Style
from generator.faces.tokens.parts import MARKER, TEAMS, Team, ground, token
from generator.model.driving import Gauge
from generator.model.game import Game
from generator.model.paper import Size
from generator.model.tiles import SIDES
from generator.text.messages import messages

_EDGE, _HEAD, _FOOT = 3, 10, 3
_LARGEST_MARKER = 24
_LONGEST_ROW = 140


def gauge_pieces(game: Game, style: Style) -> Iterator[Piece]:
    for gauge in game.gauges:
        track = _Track(game, gauge)
        for team in (None,) if gauge.shared else TEAMS[: game.rules.most_crews]:
            whose = {"gauge": gauge.name, "team": team.letter if team else ""}
            make = partial(token, first_game=int(team in (None, TEAMS[0])))
            track_id, marker_id = gauge_ids(gauge, team)
            name = messages(game)("token-track", **whose)
            yield make(track_id, name, track.size, style, partial(track.draw, team))
            name, size = messages(game)("token-marker", **whose), (track.side, track.side)
            yield make(marker_id, name, size, style, partial(track.marker, team), two_sided=True)


def gauge_ids(gauge: Gauge, team: Team | None) -> tuple[str, str]:
    """Those of its track and of its marker."""
    whose = f"-{team.id}" if team else ""
    return f"{gauge.id}-track{whose}", f"{gauge.id}-marker{whose}"


def marker_spot(game: Game, gauge: Gauge, value: int) -> Point:
    """Where the marker stands, from the middle of the track."""
    track = _Track(game, gauge)
    x, y = track.spot_of(value)
    return x - track.size[0] / 2, y - track.size[1] / 2


@dataclass(frozen=True)
class _Track:
    game: Game
    gauge: Gauge

    @cached_property
    def side(self) -> float:
        """Of its marker, which grows a little where the name needs the room."""
        needed = width_of(self.gauge.name, 7, "bold", typeface=lettering(self.game)) + 1.5
        return min(max(MARKER, ceil(needed)), _LARGEST_MARKER)

    @property
    def size(self) -> Size:
        if self.gauge.kind == "compass":
            width = height = 2 * (self._reach + self.side / 2 + 11)
        else:
            rows = ceil(len(self.gauge.values) / self._columns)
            width, height = self._columns * self._cell_size[0], rows * self._cell_size[1]
        return width + 2 * _EDGE, _HEAD + height + _FOOT

    def draw(self, team: Team | None) -> list[Mark]:
        (width, height), gauge, typeface = self.size, self.gauge, lettering(self.game)
        body = height - _HEAD - _FOOT
        marks = [
            *ground(width, height, self._color),
            decor([rect(_EDGE - 1, _HEAD - 0.5, width - 2 * _EDGE + 2, body + 1, 2, fill=WHITE)]),
            icon(gauge_icon(self.game, self.gauge), _EDGE + 3, 5.2, 6, WHITE),
            label(gauge.name, 10.5, 6.7, 12, WHITE, "black", "left", 0, width - 22, typeface),
        ]
        if team:
            marks.append(team.tag(width - _EDGE - 3, 5.2, 6, WHITE))
        elif gauge.kind == "dial":
            marks.append(icon("sync", width - _EDGE - 3, 5.2, 6, WHITE))
        if gauge.kind == "compass":
            marks.append(place(self._rose(), *self._middle))
        else:
            marks += (place(self._cell(value), *self._corner(value)) for value in gauge.values)
        return marks + [place(self._spot(value), *self.spot_of(value)) for value in gauge.values]

    def spot_of(self, value: int) -> Point:
        if self.gauge.kind == "compass":
            return toward(*self._middle, self._reach, 90 * value)
        (x, y), (width, height) = self._corner(value), self._cell_size
        return x + width / 2, y + height - self.side / 2 - 1.5

    def marker(self, team: Team | None) -> list[Mark]:
        side, color = self.side, team.color if team else INK
        ink, typeface = legible_on(color), lettering(self.game)
        marks = [
            *ground(side, side, color),
            icon(gauge_icon(self.game, self.gauge), side / 2, side / 2 - 1.3, side * 0.55, ink),
            centered(self.gauge.name, side / 2, side - 2.2, 7, ink, "bold", side - 1, typeface),
        ]
        return [*marks, centered(team.letter, 2, 2.2, 7, ink)] if team else marks

    @property
    def _color(self) -> str:
        return deepened(self.gauge.color or self.game.outline.color)

    @property
    def _cell_size(self) -> Size:
        return self.side + 3, self.side + 16

    @property
    def _columns(self) -> int:
        count = len(self.gauge.values)
        return ceil(count / ceil(count / (_LONGEST_ROW // self._cell_size[0])))

    @property
    def _reach(self) -> float:
        """From the middle of a rose to the middle of a spot."""
        return self.side + 2

    @property
    def _middle(self) -> Point:
        return self.size[0] / 2, (_HEAD + self.size[1] - _FOOT) / 2

    def _corner(self, value: int) -> Point:
        row, column = divmod(value - self.gauge.min, self._columns)
        return _EDGE + column * self._cell_size[0], _HEAD + row * self._cell_size[1]

    def _cell(self, value: int) -> list[Mark]:
        gauge, (width, height) = self.gauge, self._cell_size
        rising = (value - gauge.min) / (gauge.max - gauge.min) if gauge.kind == "scale" else 0
        tint = lighten(self._color, 0.9 - 0.35 * rising)
        return [
            rect(0.5, 0.5, width - 1, height - 1, 1.5, fill=tint),
            place([gauge_symbol(self.game, gauge, value, 10)], width / 2, 7.3),
        ]

    def _spot(self, value: int) -> list[Mark]:
        side = self.side - 1
        spot = rect(-side / 2, -side / 2, side, side, 1, fill=WHITE, stroke=self._color)
        marks: list[Mark] = [spot._replace(dash=(0.8, 1))]
        if value == self.gauge.start:
            marks += [
                icon("flag-checkered", 0, -1.8, 6, MUTED),
                self._words("label-start", (0, 3.5), 7, MUTED),
            ]
        return marks

    def _words(self, id: str, at: Point, size: float, color: str) -> Mark:
        text, typeface = messages(self.game)(id), lettering(self.game)
        return centered(text, *at, size, color, "black", self.side - 2, typeface)

    def _rose(self) -> list[Mark]:
        """Each arm points the way that the vehicle is sent while the marker is on it."""
        color, base = self._color, self._reach + self.side / 2 + 0.6
        marks: list[Mark] = [
            decor([circle(0, 0, base + 6, fill=lighten(color, 0.9))]),
            place([star(0, 0, base + 3, 6, 4, fill=lighten(color, 0.6))], turn=45),
            star(0, 0, self._reach - self.side / 2, 3.6, 4, fill=color),
            circle(0, 0, 1.6, fill=WHITE),
        ]
        head = polygon([(0, -base - 9.5), (10, -base), (-10, -base)], fill=color, stroke=color)
        for value, side in zip(self.gauge.values, SIDES, strict=True):
            marks += [
                place([head], turn=90 * value),
                self._words(f"label-{side}", toward(0, 0, base + 3.3, 90 * value), 13, WHITE),
            ]
        return marks
