"""Diagrams, drawn from a card's behaviour so that they can't disagree with it."""

from generator.drawing.picture import Mark, place
from generator.faces.diagrams.coins import COUNTED, coin
from generator.faces.diagrams.motion import is_motion, motion_diagram
from generator.faces.diagrams.row import row_diagram
from generator.faces.diagrams.stage import HEIGHT, WIDTH, Stage


def diagram(stage: Stage) -> list[Mark] | None:
    """Marks within the stage, or None where a picture would tell only half of the truth."""
    card = stage.card
    marks = motion_diagram(stage) if is_motion(card) else row_diagram(stage)
    counted = [word for word in (*card.do, *card.lasting) if isinstance(word, COUNTED)]
    if marks is None or len(counted) > len(stage.coins):
        return None
    for number, each in enumerate(stage.coins):
        y = (HEIGHT / 2 - 5.6) * (1 if number else -1)
        marks.append(place(coin(each, stage.tone), WIDTH / 2 - 8.4, y, 0.82))
    return marks
