"""Diagrams, drawn from a card's program so that they can't disagree with it.

`storyboard` reads the program as scenes, `panels` draws each, and `layout` joins them.
"""

from contextlib import suppress
from itertools import islice, product

from generator.core import operations as op
from generator.core.rules import Program
from generator.core.selectors import Level
from generator.core.traits import parts
from generator.drawing.picture import Box, Mark, place
from generator.faces.cards.metrics import SMALLEST_SIZE
from generator.faces.diagrams.layout import Layout, Undrawable
from generator.faces.diagrams.sketch import Sketch
from generator.faces.diagrams.stage import HEIGHT, WIDTH, Stage
from generator.faces.diagrams.storyboard import NOTHING, Panel, leaves, storyboard

CORNER = Box(-WIDTH / 2, -HEIGHT / 2, 10.6, 10.4)
"""Where the card's own icon goes."""

_ROOM = Box(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT).inset(2, 2)
_MOST_PANELS = 8
_SMALLEST, _LARGEST = 0.42, 1.3
"""Scales of a panel."""
_OUTDOORS = op.Step | op.Face | op.Jump | op.Put | op.Lay | op.Collect | op.Add | op.Set


def diagram(stage: Stage, program: Program, scale: float, has_corner: bool) -> Mark | None:
    """Within the stage, round the origin. None if it couldn't be read when printed at `scale`."""
    scene = storyboard(program)
    if scene == NOTHING or list(islice(leaves(scene), _MOST_PANELS, None)):
        return None
    stage = stage._replace(is_alone=isinstance(scene, Panel))
    with suppress(Undrawable):
        for each in (stage, stage._replace(has_small_type=False)):
            layout = Layout()
            ways = [(True,)] if stage.is_alone else product((True, False), repeat=2)
            options = [_fitted(layout.arranged(each, scene, way), has_corner) for way in ways]
            size, x, y, drawn = max(options, key=lambda option: option[0])
            if size >= _SMALLEST and drawn.least_type * size * scale >= SMALLEST_SIZE:
                return place(drawn.marks, x, y, size)
    return None


def is_outdoors(program: Program) -> bool:
    """Whether it happens on the map, so that the game's scenery is its ground."""
    found = [part for part in parts(program) if isinstance(part, _OUTDOORS)]
    return any(not isinstance(part, op.Set) or isinstance(part.counter, Level) for part in found)


def _fitted(drawn: Sketch, has_corner: bool) -> tuple[float, float, float, Sketch]:
    """As large and as near the middle as the corner allows: its scale and its place."""
    size = min(_LARGEST, _ROOM.width / (drawn.width or 1), _ROOM.height / (drawn.height or 1))
    while size >= _SMALLEST:
        right, down = (
            (_ROOM.width - drawn.width * size) / 2,
            (_ROOM.height - drawn.height * size) / 2,
        )
        for x, y in ((0, 0), (0, down / 2), (0, down), (right / 2, 0), (right, 0), (right, down)):
            corners = ((x + box.x * size, y + box.y * size) for box in drawn.taken)
            if not (has_corner and any(a < CORNER.right and b < CORNER.bottom for a, b in corners)):
                return size, x, y, drawn
        size *= 0.96
    return size, 0, 0, drawn
