"""Gauge tracks, and their markers. A marker stands beside its value, so it never hides it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from math import ceil

from generator.drawing.colors import INK, WHITE, deepened, legible_on, lighten
from generator.drawing.icons import icon
from generator.drawing.picture import Mark, decor, place
from generator.drawing.shapes import circle, polygon, rect, star, toward
from generator.drawing.text import centered, label, width_of
from generator.faces.gauge_signs import gauge_icon, gauge_symbol
from generator.faces.lettering import lettering
from generator.faces.palette import MUTED
from generator.faces.piece import Piece
from generator.faces.style import Style
from generator.faces.tokens.parts import ID_SIZE, MARKER, TEAMS, Team, ground, id_line, token
from generator.model.driving import Gauge
from generator.model.game import Game
from generator.model.paper import Size

_EDGE, _HEAD, _FOOT = 3, 10, 5
_LARGEST_MARKER = 24
_LONGEST_ROW = 140


def gauge_pieces(game: Game, style: Style) -> Iterator[Piece]:
    for gauge in game.gauges:
        track = _Track(game, gauge)
        for team in (None,) if gauge.shared else TEAMS[: game.rules.most_crews]:
            whose = f" {team.letter}" if team else ""
            make = partial(token, first_game=int(team in (None, TEAMS[0])))
            id, name = track.id("track", team), f"{gauge.name} track{whose}"
            yield make(id, name, track.size, style, partial(track.draw, team))
            id, name = track.id("marker", team), f"{gauge.name} marker{whose}"
            size = track.side, track.side
            yield make(id, name, size, style, partial(track.marker, team), two_sided=True)


@dataclass(frozen=True)
class _Track:
    game: Game
    gauge: Gauge

    def id(self, what: str, team: Team | None) -> str:
        return f"{self.gauge.id}-{what}-{team.id}" if team else f"{self.gauge.id}-{what}"

    @cached_property
    def side(self) -> float:
        """Of its marker, which grows a little where the id needs the room."""
        id = self.id("marker", None if self.gauge.shared else TEAMS[-1])
        needed = width_of(id, ID_SIZE, typeface=lettering(self.game)) + 1.5
        return min(max(MARKER, ceil(needed)), _LARGEST_MARKER)

    @property
    def size(self) -> Size:
        if self.gauge.kind == "compass":
            width = height = 2 * (self._reach + self.side / 2 + 11)
        else:
            rows = ceil(len(self.gauge.values) / self._columns)
            width, height = self._columns * self._cell_size[0], rows * self._cell_size[1]
        return width + 2 * _EDGE, _HEAD + height + _FOOT

    def draw(self, team: Team | None, id: str) -> list[Mark]:
        (width, height), gauge, typeface = self.size, self.gauge, lettering(self.game)
        body = height - _HEAD - _FOOT
        marks = [
            *ground(width, height, self._color),
            decor([rect(_EDGE - 1, _HEAD - 0.5, width - 2 * _EDGE + 2, body + 1, 2, fill=WHITE)]),
            icon(gauge_icon(self.gauge), _EDGE + 3, 5.2, 6, WHITE),
            label(gauge.name, 10.5, 6.7, 12, WHITE, "black", "left", 0, width - 22, typeface),
            id_line(id, width / 2, height - 2.4, WHITE, typeface, width - 2 * _EDGE),
        ]
        if team:
            marks.append(team.tag(width - _EDGE - 3, 5.2, 6, WHITE))
        elif gauge.kind == "dial":
            marks.append(icon("sync", width - _EDGE - 3, 5.2, 6, WHITE))
        if gauge.kind == "compass":
            return [*marks, place(self._rose(), width / 2, _HEAD + body / 2)]
        across, down = self._cell_size
        for rank, value in enumerate(gauge.values):
            row, column = divmod(rank, self._columns)
            marks.append(place(self._cell(value), _EDGE + column * across, _HEAD + row * down))
        return marks

    def marker(self, team: Team | None, id: str) -> list[Mark]:
        side, color = self.side, team.color if team else INK
        ink = legible_on(color)
        marks = [
            *ground(side, side, color),
            icon(gauge_icon(self.gauge), side / 2, side / 2 - 1.3, side * 0.55, ink),
            id_line(id, side / 2, side - 2, ink, lettering(self.game), side - 1),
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

    def _cell(self, value: int) -> list[Mark]:
        gauge, (width, height) = self.gauge, self._cell_size
        rising = (value - gauge.min) / (gauge.max - gauge.min) if gauge.kind == "scale" else 0
        tint = lighten(self._color, 0.9 - 0.35 * rising)
        return [
            rect(0.5, 0.5, width - 1, height - 1, 1.5, fill=tint),
            place([gauge_symbol(gauge, value, 10)], width / 2, 7.3),
            place(self._spot(value), width / 2, height - self.side / 2 - 1.5),
        ]

    def _spot(self, value: int) -> list[Mark]:
        side = self.side - 1
        spot = rect(-side / 2, -side / 2, side, side, 1, fill=WHITE, stroke=self._color)
        marks: list[Mark] = [spot._replace(dash=(0.8, 1))]
        if value == self.gauge.start:
            marks += [
                icon("flag-checkered", 0, -1.8, 6, MUTED),
                centered("START", 0, 3.5, 7, MUTED),
            ]
        return marks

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
        for value, letter in zip(self.gauge.values, "NESW", strict=True):
            marks += [
                place([head], turn=90 * value),
                centered(letter, *toward(0, 0, base + 3.3, 90 * value), 13, WHITE),
                place(self._spot(value), *toward(0, 0, self._reach, 90 * value)),
            ]
        return marks
