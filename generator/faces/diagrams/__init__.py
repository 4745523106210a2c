"""Diagrams, drawn from a card's behaviour so that they can't disagree with it."""

from generator.drawing.picture import Mark, place
from generator.faces.diagrams.coins import coin
from generator.faces.diagrams.motion import is_motion, motion_diagram
from generator.faces.diagrams.row import row_diagram
from generator.faces.diagrams.stage import HEIGHT, WIDTH, Stage


def diagram(stage: Stage) -> list[Mark] | None:
    """Marks within the stage, or None where a picture would tell only half of the truth."""
    marks = motion_diagram(stage) if is_motion(stage.card) else row_diagram(stage)
    if marks is None:
        return None
    for number, each in enumerate(stage.coins):
        marks.append(
            place(coin(each, stage.tone), WIDTH / 2 - 8.6, 5.6 - HEIGHT / 2 + 9 * number, 0.85)
        )
    return marks
