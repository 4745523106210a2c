"""Roads and rails, on a tile 100 wide. Every one crosses an edge squarely, at its centre."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import dist, pi
from typing import NamedTuple

from generator.drawing.colors import WHITE, darken
from generator.drawing.picture import Mark, Point, Shape, Shared, Subpath, decor, place
from generator.drawing.shapes import arc, line, merged, rect, toward
from generator.model.scenery import Rails, Roads
from generator.model.tiles import Tile

ROAD_WIDTH, TRACK_WIDTH = 28, 17

_OVERRUN = 150  # past the edge and any bleed, so that no end is ever seen
_KERB_RADIUS = 19
_SLEEPER_PITCH = 5
_HALF_GAUGE = 3.4


class Route(NamedTuple):
    """From one side to the opposite one, to the next one clockwise, or just to the centre."""

    side: int
    other: int | None
    radius: float = 50

    @property
    def is_curved(self) -> bool:
        return self.other == (self.side + 90) % 360

    @property
    def _pivot(self) -> Point:
        return toward(*toward(50, 50, self.radius, self.side), self.radius, self.side + 90)

    def path(self, offset: float = 0) -> Shape:
        """Its centre line, or a line beside that."""

        def at(side: int, distance: float, hand: int) -> Point:
            return toward(*toward(50, 50, distance, side), offset, side + hand)

        start = at(self.side, _OVERRUN, -90)
        if not self.is_curved:
            return line([start, at(self.side, 0 if self.other is None else -_OVERRUN, -90)])
        (bend,) = arc(*self._pivot, self.radius + offset, self.side - 90, self.side - 180).outline
        segments = (bend.start, *bend.segments, at(self.side + 90, _OVERRUN, 90))
        return Shape((Subpath(start, segments, closed=False),))

    def stations(self, pitch: float) -> Iterator[tuple[Point, float]]:
        """Evenly spaced points, with the way across at each. Spacing carries over an edge."""
        length = pi * self.radius / 2 if self.is_curved else 50 if self.other is None else 100
        count = round(length / pitch)
        for share in ((n + 0.5) / count for n in range(count)):
            if self.is_curved:
                angle = self.side - 90 - 90 * share
                yield toward(*self._pivot, self.radius, angle), angle
            else:
                yield toward(50, 50, 50 - length * share, self.side), self.side + 90


def _joining(side: int, other: int, radius: float = 50) -> Route:
    low, high = sorted((side, other))
    return Route(high, low, radius) if high - low == 270 else Route(low, high, radius)


def road_routes(tile: Tile) -> tuple[Route, ...]:
    """A bend sweeps round its corner. Anything else is arms that meet in the middle."""
    sides = sorted(set(tile.exits))
    if len(sides) == 2:
        return (_joining(*sides),)
    return tuple(Route(side, None) for side in sides)


def track_routes(tile: Tile) -> tuple[Route, ...]:
    """Every way through: to an unmarked exit if there is one, or else to any marked one."""
    sides = sorted(set(tile.exits))
    routes = set()
    for entry in sides:
        onward = [side for side in sides if side != entry]
        unmarked = [side for side in onward if side not in tile.signs]
        routes |= {_joining(entry, side) for side in unmarked or onward} or {Route(entry, None)}
    return tuple(sorted(routes, key=lambda route: (route.is_curved, route.side)))


@lru_cache(maxsize=256)
def roads(routes: tuple[Route, ...], look: Roads) -> Shared:
    arms = [route.side for route in routes if route.other is None]
    corners = [_joining(*pair, _KERB_RADIUS) for pair in combinations(arms, 2)]
    # One shape, so that line art outlines the whole junction and not each arm.
    paths = [route.path() for route in (*routes, *corners)]
    marks: list[Mark] = [
        decor([merged(paths, stroke=darken(look.pavement, 0.12), width=ROAD_WIDTH)]),
        decor([merged(paths, stroke=look.pavement, width=ROAD_WIDTH - 1)]),
        merged(paths, stroke=look.roads, width=ROAD_WIDTH - 6),
    ]
    dashes = [
        _bar(point, across + 90, 6.5)
        for route in routes
        for point, across in route.stations(12.5)
        if len(arms) < 3 or dist(point, (50, 50)) > 28
    ]
    marks.append(merged(dashes, stroke=look.lines, width=1.1, cap="butt"))
    if len(arms) > 2:
        stripes = [
            _bar(toward(*toward(50, 50, 21, side), 3.4 * n, side + 90), side, 6)
            for side in arms
            for n in range(-2, 3)
        ]
        marks.append(decor([merged(stripes, stroke=WHITE, width=1.9, cap="butt")]))
    return Shared(marks)


@lru_cache(maxsize=256)
def rails(routes: tuple[Route, ...], look: Rails) -> Shared:
    beds = [route.path() for route in routes]
    steel = [route.path(side * _HALF_GAUGE) for route in routes for side in (-1, 1)]
    sleepers = list(_sleepers(routes))
    stop = rect(-8, -2, 16, 4, 1, fill="#d9352f")
    return Shared(
        [
            decor([merged(beds, stroke=darken(look.ballast, 0.08), width=TRACK_WIDTH)]),
            decor([merged(beds, stroke=look.ballast, width=TRACK_WIDTH - 2)]),
            decor([merged(sleepers, stroke=look.sleepers, width=2.1, cap="butt")]),
            merged(sleepers, stroke=look.sleepers, width=0.3, cap="butt"),  # what line art keeps
            merged(steel, stroke=look.rails, width=1.2),
            *(place([stop], 50, 50, turn=route.side) for route in routes if route.other is None),
        ]
    )


def _sleepers(routes: tuple[Route, ...]) -> Iterator[Shape]:
    """Where routes run together, the first one's sleepers serve them all."""
    laid: list[Point] = []
    for route in routes:
        stations = list(route.stations(_SLEEPER_PITCH))
        for point, across in stations:
            if all(dist(point, other) > 7 for other in laid):
                yield _bar(point, across, 11.8)
        laid += [point for point, _ in stations]


def _bar(middle: Point, angle: float, length: float) -> Shape:
    return line([toward(*middle, length / 2, angle), toward(*middle, -length / 2, angle)])
