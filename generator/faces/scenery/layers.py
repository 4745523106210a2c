"""A scene's layers as marks, on a tile 100 wide."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from math import hypot
from typing import NamedTuple

from generator.chance import Chance
from generator.drawing.art import Art as Drawing
from generator.drawing.colors import darken
from generator.drawing.picture import Box, Group, Mark, decor, place
from generator.drawing.shapes import blob, rect, toward
from generator.faces.files import drawing
from generator.faces.scenery.routes import (
    ROAD_WIDTH,
    TRACK_WIDTH,
    Route,
    rails,
    road_routes,
    roads,
    track_routes,
)
from generator.model.base import Origin
from generator.model.game import Game
from generator.model.scenery import Art, Contours, Ground, Rails, Roads, Scatter, Written
from generator.model.tiles import Tile

MOST_MARKS = 300
"""In one scene, so that no content can make a tile slow to draw."""

_TRIES = 40  # for each scattered picture, before it is left out
_IMPLIED = 2  # the contours and the routes that a scene need not name
_FOOT = 47  # the radius of the lowest contour
_CLIFF = 2
_CONTOUR_POINTS = 20


class Patch(NamedTuple):
    """A part of the tile that is taken: everything within `radius` of a box."""

    x: float
    y: float
    radius: float
    half_width: float = 0
    half_height: float = 0

    @staticmethod
    def of(box: Box) -> "Patch":
        return Patch(*box.center, 0, box.width / 2, box.height / 2)

    def touches(self, x: float, y: float, radius: float) -> bool:
        across = max(0, abs(x - self.x) - self.half_width)
        return hypot(across, max(0, abs(y - self.y) - self.half_height)) < radius + self.radius


def weight(written: Written) -> int:
    return written.layer.count if isinstance(written.layer, Scatter) else 1


@dataclass
class Painter:
    """Paints one copy of a tile, and keeps track of the room that is left on it."""

    game: Game
    tile: Tile
    copy: int = 0
    taken: list[Patch] = field(default_factory=list)

    def paint(self, layers: list[Written]) -> list[Mark]:
        # What is past the limit is left out here, and reported by the print check.
        totals = zip(layers, accumulate(map(weight, layers)), strict=True)
        layers = [written for written, total in totals if total <= MOST_MARKS + _IMPLIED]
        for written in layers:
            if isinstance(written.layer, Roads):
                self._reserve(road_routes(self.tile), ROAD_WIDTH)
            elif isinstance(written.layer, Rails):
                self._reserve(track_routes(self.tile), TRACK_WIDTH)
        return [mark for written in layers for mark in self._layer(written)]

    def _reserve(self, routes: Iterable[Route], width: float) -> None:
        points = (point for route in routes for point, _ in route.stations(8))
        self.taken += [Patch(*point, width / 2 + 0.5) for point in points]

    def _layer(self, written: Written) -> Iterator[Mark]:
        design = Chance("scenery").stream(self.tile.id, *written.path)
        chance = design.stream(self.copy)
        match layer := written.layer:
            case Ground():
                yield decor([rect(-100, -100, 300, 300, fill=self.tile.color or layer.ground)])
            case Art():
                yield from self._art(layer, written.origin, chance)
            case Scatter():
                yield from self._scatter(layer, written.origin, chance, design.number())
            case Contours():
                yield from _contours(layer, self.tile.height, chance)
            case Roads() if self.tile.exits:
                yield roads(road_routes(self.tile), layer)
            case Rails() if self.tile.exits:
                yield rails(track_routes(self.tile), layer)

    def _art(self, layer: Art, origin: Origin, chance: Chance) -> Iterator[Mark]:
        art = drawing(self.game, layer.art[self.copy % len(layer.art)], origin)
        if art is None:
            return
        turn = self._angle(layer.turn, chance)
        half = layer.size / 2 / max(art.width, art.height)
        if turn % 180:
            self.taken.append(Patch(*layer.at, layer.size / 2))
        else:
            # A picture seldom fills its corners, so they are left free.
            across, down = art.width * half, art.height * half
            corner = min(across, down) * 0.7
            self.taken.append(Patch(*layer.at, corner, across - corner, down - corner))
        yield _placed(art, *layer.at, layer.size, turn)

    def _scatter(
        self, layer: Scatter, origin: Origin, chance: Chance, first: int
    ) -> Iterator[Mark]:
        for n in range(layer.count):
            # Taking the files in turn shows them all, where chance would repeat some.
            name = layer.scatter[(first + self.copy * layer.count + n) % len(layer.scatter)]
            size = chance.between(layer.size[0], layer.size[-1], n, "size")
            art = drawing(self.game, name, origin)
            if art and (spot := self._spot(size / 2, layer.overlap, chance.stream(n))):
                yield _placed(art, spot.x, spot.y, size, self._angle(layer.turn, chance.stream(n)))

    def _spot(self, radius: float, overlap: bool, chance: Chance) -> Patch | None:
        """Wholly on the tile, because its neighbour could not show the rest."""
        low = min(radius, 50)
        for attempt in range(_TRIES):
            shares = divmod(chance.number(attempt), 2**32)
            x, y = (low + (100 - 2 * low) * share / 2**32 for share in shares)
            if overlap:
                return Patch(x, y, radius)
            if not any(patch.touches(x, y, radius) for patch in self.taken):
                self.taken.append(Patch(x, y, radius * 0.85))
                return self.taken[-1]
        return None

    def _angle(self, turn: float | str, chance: Chance) -> float:
        if turn == "heading":
            return self.tile.heading or 0
        return chance.between(0, 360, "turn") if turn == "any" else float(turn)


def _placed(art: Drawing, x: float, y: float, size: float, turn: float) -> Group:
    return place([art.within(Box(-size / 2, -size / 2, size, size))], x, y, turn=turn)


def _contours(layer: Contours, height: int, chance: Chance) -> Iterator[Mark]:
    """Terraces, each on a cliff. The lowest nearly fills the tile, and higher ones are rounder."""
    bumps = [chance.between(-0.05, 0.02, n) for n in range(_CONTOUR_POINTS)]
    for level in range(height):
        radius = _FOOT - (_FOOT - layer.top / 2) * level / max(height - 1, 2.5)
        power = 2 + 3 * (radius / _FOOT) ** 2  # of a superellipse
        points = []
        for n, bump in enumerate(bumps):
            angle = 360 * n / _CONTOUR_POINTS
            reach = sum(abs(side) ** power for side in toward(0, 0, 1, angle)) ** (-1 / power)
            wobble = 1 + bump + chance.between(-0.015, 0.015, level, n)
            points.append(toward(50, 49, radius * reach * wobble, angle))
        color = layer.contours[min(level, len(layer.contours) - 1)]
        yield decor([blob([(x, y + _CLIFF) for x, y in points], fill=darken(color, 0.38))])
        yield blob(points, fill=color, stroke=darken(color, 0.38), width=0.5)
