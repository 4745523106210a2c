"""The pictures of an example's steps: a piece on the left, and a part of the map on the right."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from generator.documents.rulebook.kit import DARK, LINE, Kit, at
from generator.drawing.colors import WHITE
from generator.drawing.icons import icon
from generator.drawing.ink import redrawn
from generator.drawing.picture import Box, Mark, Picture, Point, Shape, clipped, place, put
from generator.drawing.shapes import arc, arrowhead, bearing, circle, line, rect, star, toward
from generator.drawing.text import centered, label
from generator.engine.board import Pose
from generator.faces.gauge_signs import gauge_symbol
from generator.faces.lettering import lettering
from generator.faces.palette import BAD, GOOD, HIGHLIGHT
from generator.faces.table import map_picture
from generator.model.game import Game
from generator.model.table import Placed, Stand

WIDTH, HEIGHT = 56, 34
CARD = 20.5
_LEFT = WIDTH - HEIGHT
_MOST_READINGS = 2


def span(game: Game, cells: Sequence[int]) -> int:
    """The side of the smallest square of tiles that holds them all."""
    lines = zip(*(divmod(cell, game.rules.columns) for cell in cells), strict=True)
    return int(max(max(each) - min(each) + 1 for each in lines))


class Window:
    """The square part of the map that an example plays in."""

    def __init__(self, kit: Kit, cells: Iterable[int], least: int = 2) -> None:
        self.kit, rules = kit, kit.game.rules
        self._columns = rules.columns
        cells = list(cells)
        rows, columns = zip(*(divmod(cell, rules.columns) for cell in cells), strict=True)
        side = max(span(kit.game, cells), least)
        self._rows, self._across = _run(rows, side, rules.rows), _run(columns, side, rules.columns)
        self.tile = HEIGHT / side

    def middle(self, cell: int) -> Point:
        row, column = divmod(cell, self._columns)
        across, down = column - self._across.start + 0.5, row - self._rows.start + 0.5
        return _LEFT + across * self.tile, down * self.tile

    def map(
        self, tiles: Sequence[Placed | None], poses: Sequence[Pose], figures: Sequence[Stand] = ()
    ) -> Mark:
        cells = [row * self._columns + column for row in self._rows for column in self._across]
        vehicles = [(cells.index(pose.cell), pose.heading) for pose in poses]
        style = self.kit.style
        part = [tiles[cell] for cell in cells]
        stands = [it._replace(cell=cells.index(it.cell)) for it in figures if it.cell in cells]
        picture = map_picture(self.kit.game, part, len(self._across), style, vehicles, stands)
        scale = self.tile / style.tile_size
        rim = rect(
            0, 0, picture.width, picture.height, 1.2 / scale, stroke=LINE, width=0.15 / scale
        )
        marks: list[Mark] = [place([clipped(picture.marks, rim), rim], _LEFT, 0, scale)]
        if len({pose.cell for pose in poses}) == len(poses):
            marks += [mark for pose in poses for mark in self._ring(pose)]
        return place(marks)

    def _ring(self, pose: Pose) -> list[Mark]:
        """At this size a pawn needs help to stand out, and to show its heading."""
        (x, y), radius = self.middle(pose.cell), self.tile * 0.28
        color = WHITE if self.kit.ink == "color" else DARK
        tip = arrowhead(*toward(x, y, radius, pose.heading), pose.heading, self.tile * 0.15, color)
        return [
            circle(x, y, radius, stroke=color, width=0.35),
            tip._replace(stroke=DARK, width=0.12),
        ]

    def trail(self, cells: Sequence[int]) -> list[Mark]:
        """An arrow along the way, which stops short of the pawn."""
        points = [self.middle(cell) for cell in cells]
        if len(points) < 2 or any(dist(*step) > self.tile * 1.1 for step in pairwise(points)):
            return []
        angle, head = bearing(*points[-2:]), 2.4
        points[-1] = toward(*points[-1], -self.tile * 0.33 - head, angle)
        return bold_arrow(self.kit, line(points), points[-1], angle)

    def leap(self, cell: int, other: int) -> list[Mark]:
        """A dotted arrow, straight over whatever lies between."""
        start, end = self.middle(cell), self.middle(other)
        angle = bearing(start, end)
        end = toward(*end, -self.tile * 0.33 - 2.4, angle)
        return bold_arrow(self.kit, line([start, end], dash=(0.01, 1.8)), end, angle)

    def shot(self, cell: int, other: int) -> list[Mark]:
        start, end = self.middle(cell), self.middle(other)
        angle, clear = bearing(start, end), self.tile * 0.25
        beam = line([toward(*start, clear, angle), toward(*end, -clear, angle)], dash=(1.2, 1.5))
        red = self.kit.color(BAD)
        return [beam._replace(stroke=WHITE, width=1.3), beam._replace(stroke=red, width=0.8)]

    def frame(self, cell: int) -> list[Mark]:
        """Round a tile on which something has changed."""
        (x, y), side = self.middle(cell), self.tile - 0.9
        frame = rect(x - side / 2, y - side / 2, side, side, 0.8)
        color = HIGHLIGHT if self.kit.ink == "color" else WHITE
        return [frame._replace(stroke=DARK, width=0.9), frame._replace(stroke=color, width=0.55)]

    def badge(self, cell: int, symbol: str, good: bool) -> list[Mark]:
        """In the corner of a tile that figures take last."""
        x, y = (side + self.tile / 2 - 2.3 for side in self.middle(cell))
        fill = (GOOD if good else BAD) if self.kit.ink == "color" else WHITE
        ink = WHITE if fill == BAD else DARK
        return [circle(x, y, 2.1, fill=fill, stroke=ink, width=0.3), icon(symbol, x, y, 3, ink)]

    def swing(self, pose: Pose, heading: int) -> list[Mark]:
        """An arrow round the vehicle, from its old heading to a new one."""
        turn = (heading - pose.heading - 1 + 180) % 360 - 179
        if not turn:
            return []
        side, (x, y), radius = (1 if turn > 0 else -1), self.middle(pose.cell), self.tile * 0.42
        start, end = pose.heading - side * 40 * (abs(turn) < 90), pose.heading + turn - side * 38
        return bold_arrow(
            self.kit, arc(x, y, radius, start, end), toward(x, y, radius, end), end + side * 100
        )

    def crash(self, cell: int, other: int) -> list[Mark]:
        """A burst half way between two tiles, or on one."""
        (x, y), (x2, y2), size = self.middle(cell), self.middle(other), 3.4
        x, y = (x + x2) / 2, (y + y2) / 2
        fill, ink = (BAD, WHITE) if self.kit.ink == "color" else (WHITE, self.kit.color(BAD))
        burst = star(x, y, size, size * 0.68, 9, fill=fill, stroke=ink, width=0.35)
        return [burst, centered("!", x, y, 11, ink)]

    def square(self, cell: int, good: bool) -> list[Mark]:
        """A GPS square, laid over its tile."""
        (x, y), side = self.middle(cell), self.tile * 0.88
        color = (GOOD if good else BAD) if self.kit.ink == "color" else WHITE
        ink = WHITE if color == BAD else DARK
        left, top, small = x - side / 2, y - side / 2, side * 0.42
        rim = color if self.kit.ink == "color" else DARK
        return [
            rect(left, top, side, side, 1, fill=color, opacity=0.22),
            rect(left, top, side, side, 1, stroke=rim, width=0.6),
            rect(left, top, small, small, 1, fill=color, stroke=rim),
            icon(
                "check-bold" if good else "close-thick", left + small / 2, top + small / 2, 3.6, ink
            ),
        ]


def bold_arrow(kit: Kit, shaft: Shape, end: Point, angle: float) -> list[Mark]:
    """With a rim, to stand out on any tile."""
    width, size = 0.95, 2.4
    color, rim = (HIGHLIGHT, DARK) if kit.ink == "color" else (kit.color(), WHITE)
    head = arrowhead(*end, angle, size, color)
    return [
        shaft._replace(stroke=rim, width=width + 0.5),
        head._replace(stroke=rim, width=head.width + 0.5),
        shaft._replace(stroke=color, width=width),
        head,
    ]


def _run(lines: Sequence[int], span: int, limit: int) -> range:
    first = max(0, min((min(lines) + max(lines) + 1 - span) // 2, limit - span))
    return range(first, min(first + span, limit))


def beside_map(picture: Picture, turn: float = 0) -> Mark:
    width = CARD * (picture.width / picture.height if turn % 180 else 1)
    return at(picture, CARD / 2 + 0.2, 14.5, width, turn)


def played(kit: Kit, card: Picture, slot: int, crew: int, seat: int | None) -> list[Mark]:
    """A card from the row, with its token and its player's marker."""
    marks = [beside_map(card), at(kit.instruction(slot, crew), 4.6, 30.2, 7.2)]
    return marks if seat is None else [*marks, at(kit.player(seat), 16.5, 31, 5.6)]


def inset(picture: Picture) -> Mark:
    """Over the foot of a played card: a tile that the pawn hides, or a card in force."""
    width, height = 10, 10 * picture.height / picture.width
    left, top = CARD - width - 0.9, HEIGHT - height - 0.7
    rim = rect(left - 0.5, top - 0.5, width + 1, height + 1, 1, fill=WHITE, stroke=DARK, width=0.2)
    return place([rim, at(picture, left + width / 2, top + height / 2, width)])


def readings(kit: Kit, before: Pose, after: Pose) -> list[Mark]:
    """The gauges in a strip under the map. One that has just changed stands out."""
    every = list(zip(kit.game.gauges, before.gauges, after.gauges, strict=True))
    wanted = sorted(every, key=lambda each: each[1] == each[2])[:_MOST_READINGS]
    gauges, marks = [each for each in every if each in wanted], list[Mark]()
    width = min(WIDTH / max(len(gauges), 1), HEIGHT + 1) - 1
    for rank, (gauge, old, value) in enumerate(gauges):
        right = WIDTH - (len(gauges) - 1 - rank) * (width + 1) - 0.2
        changed, y = value != old, HEIGHT + 3.3
        fill = HIGHLIGHT if changed and kit.ink == "color" else WHITE
        shown = gauge_symbol(kit.game, gauge, value, 3.6)
        if gauge.kind == "compass":
            shown = place([icon("arrow-up-bold", 0, 0, 4.2, DARK)], turn=90 * value)
        pen, typeface = 0.45 if changed else 0.15, lettering(kit.game)
        marks += [
            rect(right - width, y - 2.3, width, 4.6, 2.3, fill=fill, stroke=DARK, width=pen),
            label(
                gauge.name,
                right - width + 2,
                y + 1,
                8,
                DARK,
                max_width=width - 8,
                typeface=typeface,
            ),
            place(redrawn([shown], kit.ink), right - 3.4, y),
        ]
    return marks


class Laid(NamedTuple):
    """One slot of a row."""

    card: Picture
    seat: int | None = None
    note: str = ""
    has_token: bool = True


def row(kit: Kit, slots: Sequence[Laid], width: float, room: int = 0) -> Picture:
    """Tokens over cards, with the players' markers under them. It has room for `room` slots."""
    pitch = width / max(len(slots), room)
    card, marks = pitch * 0.92, list[Mark]()
    for slot, laid in enumerate(slots):
        x = (slot + 0.5) * pitch
        if laid.has_token:
            marks.append(at(kit.instruction(slot), x, card * 0.3, card * 0.58))
        marks.append(at(laid.card, x, card * 1.38, card))
        if not laid.has_token:
            marks.append(icon("close-thick", x, card * 0.3, card * 0.6, kit.color(BAD)))
        if laid.seat is not None:
            marks.append(at(kit.player(laid.seat), x, card * 2.1, card * 0.56))
        if laid.note:
            marks.append(centered(laid.note, x, card * 2.38 + 2.4, 8, DARK, "bold", pitch))
    return Picture(width, card * 2.42 + 4.4 * any(laid.note for laid in slots), tuple(marks))


def panel(marks: Iterable[Mark], tall: bool = False) -> Picture:
    """A tall one has room for the gauges."""
    return Picture(WIDTH, HEIGHT + 6 * tall, tuple(marks))


def parts(tall: bool) -> tuple[Box, ...]:
    """Of a panel with a map: the map, any gauges, and the piece beside it."""
    gauges = [Box(0, HEIGHT + 0.5, WIDTH, 5.5)] * tall
    return Box(_LEFT, 0, HEIGHT, HEIGHT), *gauges, Box(0, 0, _LEFT - 0.5, HEIGHT + 0.5)


def centred(picture: Picture, tall: bool = False) -> Picture:
    scale = min(1, HEIGHT / picture.height)
    return panel([put(picture._replace(bleed=1), WIDTH / 2, HEIGHT / 2, scale)], tall)
