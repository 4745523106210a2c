"""Panels for turns: a ring of the headings that the vehicle can have."""

from collections.abc import Sequence

from generator.core.operations import Face
from generator.drawing.picture import Mark, place
from generator.drawing.shapes import arrow, arrowhead, circle, toward, wedge
from generator.faces.diagrams.props import face_up
from generator.faces.diagrams.stage import Stage, turning_arrow


def turn_panel(stage: Stage, turns: Sequence[Face]) -> list[Mark]:
    """Given several turns, it shows them all as choices."""
    radius = 15.5 if stage.is_alone else 11
    step = 360 // stage.game.driving.headings
    arcs = [(turn.first, turn.last) for turn in turns if turn.last is not None]
    if stage.is_generic:
        # It can't know which headings the game has, but for those that it names itself.
        if any(last - first >= 360 for first, last in arcs):
            disc = circle(0, 0, radius, fill=stage.accent, opacity=0.14)
            ring = turning_arrow(0, 0, radius, 8, 354, stage.accent, max(0.9, radius / 11))
            return [disc, ring, stage.pawn(0, 0, radius * 1.2)]
        step = 45 if any(end % 90 for ends in arcs for end in ends) else 90
    marks: list[Mark] = [circle(0, 0, radius, stroke=stage.line, width=0.3, opacity=0.55)]
    marks += [
        circle(*toward(0, 0, radius, angle), radius / 20, fill=stage.line, opacity=0.7)
        for angle in range(0, 360, step)
    ]
    for turn in turns:
        if turn.last is not None:
            marks += _range(stage, turn.first, turn.last, radius, step)
        elif turn.first:
            gap = (10 if turn.first > 0 else -10) * (len(turns) > 1)
            marks.append(
                turning_arrow(0, 0, radius, gap, turn.first, stage.accent, max(0.9, radius / 11))
            )
    if len(turns) == 1 and not arcs:
        start = circle(0, -radius, radius / 9, fill=stage.accent)
        return [*marks, start, stage.pawn(0, 0, radius * 1.3, turns[0].first)]
    return [*marks, stage.pawn(0, 0, radius * 1.2)]


def steering_rule(stage: Stage, way: str) -> list[Mark]:
    """A card that says one way, and the turn that comes of it."""
    sides = {"left": [1], "right": [-1]}.get(way, [-1, 1])
    marks: list[Mark] = []
    for rank, said in enumerate(sides):
        y = (rank - (len(sides) - 1) / 2) * 19
        card = face_up(stage, "arrow-right-top-bold" if said > 0 else "arrow-left-top-bold")
        marks += [place([card], -14, y, 1.15), arrow((-6, y), (2, y), stage.line, 0.9)]
        marks.append(stage.pawn(13, y + 1.5, 11, -90 * said))
        marks.append(turning_arrow(13, y + 1.5, 8.4, 25 * said, -95 * said, stage.accent, 1.1))
    return marks


def _range(stage: Stage, first: int, last: int, radius: float, step: int) -> list[Mark]:
    last = min(last, first + 360)
    opacity = 0.14 if stage.tone.ink == "low" else 0.28
    headings = {angle % 360 for angle in range(-360, 361, step) if first <= angle <= last}
    return [
        wedge(0, 0, radius, first, last, fill=stage.accent, opacity=opacity),
        *(
            arrowhead(*toward(0, 0, radius * 0.93, angle), angle, radius / 4, stage.accent)
            for angle in sorted(headings)
        ),
    ]
