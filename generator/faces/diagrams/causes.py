"""Panels for what sets a card off: an event, or a test."""

from generator.core.rules import Event
from generator.core.selectors import (
    Bearing,
    Cells,
    Distance,
    Entered,
    InSlots,
    Level,
    Many,
    Overlap,
    Reading,
    Tally,
    Test,
    Within,
)
from generator.drawing.colors import WHITE
from generator.drawing.icons import icon
from generator.drawing.picture import Mark, place
from generator.drawing.shapes import arrow, circle, line, rect, star
from generator.faces.diagrams.gauges import showing
from generator.faces.diagrams.places import sighted
from generator.faces.diagrams.props import FACES, badge, coin, face_down, face_up
from generator.faces.diagrams.row import round_sign, slots_sign
from generator.faces.diagrams.row_rules import named
from generator.faces.diagrams.signs import bounds, card_sign, north, place_sign
from generator.faces.diagrams.stage import Stage, turning_arrow
from generator.faces.diagrams.stakes import delivered
from generator.faces.gauge_signs import gauge_icon

_TALLY_CARDS = {"damage": "heart-broken", "repairs": "heart-plus", "health": "heart"}


def event_panel(stage: Stage, event: Event) -> list[Mark] | None:
    match event:
        case "collect":
            return _arrival(stage, coin(stage, 0, 0, 6.4))
        case "step" | "enter":
            return _arrival(stage, stage.tile(0, 0, 13, lit=True))
        case "stop":
            return _arrival(stage, badge(stage, "hand-back-right", 0, 0, 6))
        case "meet":
            return _arrival(stage, place_sign(stage, Cells("this"), 0, 0, 14))
        case "off-road":
            return _arrival(stage, icon("grass", 0, 0, 13, stage.line))
        case "bump":
            burst = star(0, 4.5, 5, 2.4, 8, fill=stage.gold, stroke=stage.line)
            return _arrival(stage, place([icon("wall", 0, 0, 13, stage.line), burst]))
        case "leave":
            away = arrow((0, -4), (0, -15), stage.accent)
            return [stage.tile(0, 3, 13, lit=True), stage.pawn(0, 3, 10), away]
        case "turn" | "damage":
            return counter_sign(stage, Tally("turns" if event == "turn" else "damage"))
        case "instruction":
            return [
                place([face_up(stage, FACES[0])], scale=1.2),
                badge(stage, "check-bold", 5, 7, 4),
            ]
        case "setup":
            return [icon("flag-checkered", 0, 0, 16, stage.line)]
        case "round-start" | "round-end":
            return round_sign(stage, is_over=event == "round-end")
    return None


def _arrival(stage: Stage, at: Mark) -> list[Mark]:
    trail = line([(0, 13), (0, 17)], stroke=stage.accent, width=0.8, dash=(0.01, 1.5))
    if stage.is_low:
        return [place([at], 6, 0), stage.pawn(-7, 0, 12, 90), place([trail], turn=90)]
    return [place([at], 0, -6), stage.pawn(0, 7, 12), trail]


def test_panel(stage: Stage, test: Test) -> list[Mark] | None:
    match test:
        case Within(Level(name)):
            gauge = stage.game.gauge(name)
            return showing(stage, gauge, test) if gauge else None
        case Within(Tally("twins"), 1, None):
            twins = [place([face_up(stage, FACES[2])], x, 0, 0.95) for x in (-5.4, 5.4)]
            return [*twins, badge(stage, "equal", 0, 8, 3.8)]
        case Within(Bearing(from_arrow=True)):
            return [stage.pawn(-7, 0, 14), badge(stage, "arrow-up-bold", 8, 0, 6)]
        case Within(Bearing(since_began)):
            return _facing(stage, test, since_began)
        case Within(Distance(cells)):
            return _distance(stage, test, cells)
        case Within(Overlap(what, among), 1, None):
            return sighted(stage, what, among)
        case Within(reading) if sign := counter_sign(stage, reading):
            return [*sign, stage.number(bounds(test), 0, 14)]
        case Entered(Cells() as cells):
            return _arrival(stage, place_sign(stage, cells, 0, 0, 13))
        case InSlots():
            return slot_numbers(stage, test, is_inverse=False)
    return None


def slot_numbers(stage: Stage, test: InSlots, is_inverse: bool) -> list[Mark]:
    length, chosen = named(stage, test.slots)
    return slots_sign(stage, length, [n for n in range(length) if (n in chosen) != is_inverse])


def counter_sign(stage: Stage, reading: Reading) -> list[Mark] | None:
    """What is counted, about 16 tall round the origin."""
    match reading:
        case Level(name) if gauge := stage.game.gauge(name):
            return [icon(gauge_icon(stage.game, gauge), 0, 0, 16, stage.line)]
        case Many(cells) | Distance(cells):
            return [place_sign(stage, cells, 0, 0, 16)]
        case Tally("moves"):
            tiles = [stage.tile(x, 2.5, 9.6) for x in (-4.8, 4.8)]
            pawns = [stage.pawn(x, 2.5, 8, 90, ghost=x < 0) for x in (-4.8, 4.8)]
            return [*tiles, *pawns, arrow((-7, -5.5), (8, -5.5), stage.accent, 1)]
        case Tally("turns"):
            return [
                stage.pawn(0, 0, 10.5, 45),
                turning_arrow(0, 0, 7.6, -130, 150, stage.accent, 1),
            ]
        case Tally("collectibles"):
            return [coin(stage, 0, 0, 7.5)]
        case Tally("collected"):
            return [coin(stage, x, 0, 6) for x in (-4.5, 0, 4.5)]
        case Tally("off-road" | "round" as name):
            return [icon("grass" if name == "off-road" else "update", 0, 0, 16, stage.line)]
        case Tally(name) if name in _TALLY_CARDS:
            return [place([face_up(stage, _TALLY_CARDS[name], "health")], scale=1.15)]
        case Tally("time"):
            return [place([face_down(stage, "time")], scale=1.15)]
        case Tally("held", deck):
            return [place([face_up(stage, stage.deck(deck)[1], deck)], scale=1.15)]
        case Tally("delivered", deck):
            return delivered(stage, deck)
        case Tally("row", of):
            return [place([face_up(stage, card_sign(stage, of))], scale=1.15)]
    return None


def _facing(stage: Stage, test: Within, since_began: bool) -> list[Mark]:
    if not since_began:
        return [north(stage, 0, -8), stage.pawn(0, 7, 13, test.low or 0)]
    turn = 90 * bool(test.low)
    pawns = [stage.pawn(-5.6, 0, 12, ghost=True), stage.pawn(5.6, 0, 12, turn)]
    ways = [arrow((-5.6, -7), (-5.6, -13), stage.accent, 0.8)]
    ways.append(place([arrow((0, 3), (0, -3), stage.accent, 0.8)], 5.6, -10, turn=turn))
    return [*pawns, *ways, stage.number("≠" if turn else "=", 0, 10)]


def _distance(stage: Stage, test: Within, cells: Cells) -> list[Mark]:
    is_there = test.high == 0
    if cells.name == "edge" and (is_there or (test.low, test.high) == (1, None)):
        marks = [
            stage.tile(x * 5.2, y * 5.2, 5.2, lit=(x in (0, 3) or y in (0, 3)) == is_there)
            for x in range(4)
            for y in range(4)
        ]
        edge = rect(-3, -3, 21.6, 21.6, 1, stroke=stage.line, width=0.6)
        x = 15.6 if is_there else 10.4
        halo = circle(x, 5.2, 4.6, fill=WHITE, stroke=stage.line, width=0.3)
        return [*marks, edge, halo, stage.pawn(x, 5.2, 7.2)]
    if cells.name == "began" and is_there:
        loop = turning_arrow(0, -6, 7.4, -135, 140, stage.accent, 1)
        return [stage.tile(0, 4, 12, lit=True), stage.pawn(0, 4, 10), loop]
    ruler = [arrow((0, 8.5), (x, 8.5), stage.accent, 0.7) for x in (-7, 7)]
    both = [stage.pawn(-6, 0, 10.5), place_sign(stage, cells, 6, 0, 11.5)]
    return [*both, *ruler, stage.number(bounds(test), 0, 15, 22)]
