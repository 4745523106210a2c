"""The panel for turns: a ring of the headings that the vehicle can have."""

from collections.abc import Sequence

from generator.drawing.picture import Mark
from generator.drawing.shapes import arrowhead, circle, toward, wedge
from generator.faces.diagrams.stage import Stage, turning_arrow
from generator.model.effects import Arc


def turn_panel(stage: Stage, turns: Sequence[int | Arc], width: float) -> list[Mark]:
    """Given several turns, it shows them all as choices."""
    radius = min(15.5, width / 2 - 1.5)
    step = 360 // stage.game.driving.headings
    if stage.is_generic:
        # It can't know which headings the game has, but for those that it names itself.
        if any(isinstance(turn, Arc) and turn.is_full for turn in turns):
            disc = circle(0, 0, radius, fill=stage.accent, opacity=0.14)
            ring = turning_arrow(0, 0, radius, 8, 354, stage.accent, max(0.9, radius / 11))
            return [disc, ring, stage.pawn(0, 0, radius * 1.2)]
        ends = [end for it in turns if isinstance(it, Arc) for end in (it.first, it.last)]
        step = 45 if any(end % 90 for end in ends) else 90
    marks: list[Mark] = [circle(0, 0, radius, stroke=stage.line, width=0.3, opacity=0.55)]
    marks += [
        circle(*toward(0, 0, radius, angle), radius / 20, fill=stage.line, opacity=0.7)
        for angle in range(0, 360, step)
    ]
    for turn in turns:
        if isinstance(turn, Arc):
            marks += _range(stage, turn, radius, step)
        elif turn:
            gap = (10 if turn > 0 else -10) * (len(turns) > 1)
            marks.append(
                turning_arrow(0, 0, radius, gap, turn, stage.accent, max(0.9, radius / 11))
            )
    if len(turns) == 1 and isinstance(turns[0], int):
        ghost = [stage.pawn(0, 0, radius * 1.3, ghost=True)] * (turns[0] % 180 != 0)
        return [*marks, *ghost, stage.pawn(0, 0, radius * 1.3, turns[0])]
    return [*marks, stage.pawn(0, 0, radius * 1.2)]


def _range(stage: Stage, arc: Arc, radius: float, step: int) -> list[Mark]:
    first, last = sorted((arc.first, arc.last))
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
