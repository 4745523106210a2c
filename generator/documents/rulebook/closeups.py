"""Junctions, drawn large enough to read their signs."""

from generator.documents.rulebook.junctions import WAY_IN, Fork
from generator.documents.rulebook.kit import DARK, Kit, at, figure
from generator.documents.rulebook.panels import bold_arrow
from generator.documents.rulebook.walkthroughs import Step
from generator.drawing.colors import WHITE
from generator.drawing.ink import redrawn
from generator.drawing.picture import Mark, place
from generator.drawing.shapes import arc, circle, line, merged, toward
from generator.faces.gauge_signs import gauge_symbol
from generator.model.driving import Gauge
from generator.text.markup import plain
from generator.text.messages import Messages, messages
from generator.words.voice import gauge_noun, name_of, reading

_TILE, _PAWN, _SIGN = 27, 8, 5.6
_X, _Y = _PAWN + _TILE / 2, _TILE / 2
_TO_SIGN = (_TILE - _SIGN) / 2 - 0.1


def closeups(kit: Kit, forks: list[Fork]) -> list[Step]:
    switch = kit.game.gauge(kit.game.driving.switch)
    return [_closeup(kit, switch, fork) for fork in forks[:3]] if switch else []


def _closeup(kit: Kit, switch: Gauge, fork: Fork) -> Step:
    ground = fork.ground
    marks = [
        at(kit.face(ground.tile), _X, _Y, _TILE - 0.2, ground.placed.rotation),
        at(kit.pawn(0), _PAWN / 2, _Y, _PAWN, WAY_IN + 180),
        *(mark for side in fork.exits for mark in _way(kit, side)),
    ]
    for side, value in ground.signs.items():
        # Over the printed sign, and half as large again.
        disc = circle(0, 0, _SIGN / 2, fill=WHITE, stroke=DARK, width=0.25)
        sign = redrawn([disc, gauge_symbol(kit.game, switch, value, _SIGN * 0.7)], kit.ink)
        marks.append(place(sign, *toward(_X, _Y, _TO_SIGN, side)))
    say = messages(kit.game)
    caption = _caption(say, switch, fork)
    alt = f"{say('shown-junction', tile=name_of(ground.tile))} {plain(caption)}"
    return Step(figure(_PAWN + _TILE, _TILE, marks, alt), caption)


def _way(kit: Kit, side: int) -> list[Mark]:
    """An arrow from the way in to an exit, clear of the signs at both ends."""
    reach = _TO_SIGN - _SIGN / 2 - 0.6
    bend = reach - 2.4
    start, end = toward(_X, _Y, reach, WAY_IN), toward(_X, _Y, bend, side)
    if (side - WAY_IN) % 360 == 180:
        return bold_arrow(kit, line([start, end]), end, side)
    curve = arc(_X - bend, end[1], bend, *sorted((90, 180 - side)))
    shaft = merged([line([start, (_X - bend, _Y)]), curve])
    return bold_arrow(kit, shaft, end, side)


def _caption(say: Messages, switch: Gauge, fork: Fork) -> str:
    id, value = f"closeup-{fork.reason.replace(' ', '-')}", reading(say, switch, fork.switch)
    return say(id, gauge=gauge_noun(switch), value=value, count=len(fork.exits))
