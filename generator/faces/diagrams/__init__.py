"""Diagrams, drawn from a card's program so that they can't disagree with it.

`storyboard` reads the program as scenes, `panels` draws each, `layout` joins them, and `fitting`
finds their place.
"""

from contextlib import suppress
from functools import lru_cache
from itertools import islice, product

from generator.core import operations as op
from generator.core.rules import Program
from generator.core.selectors import Level
from generator.core.traits import parts
from generator.drawing.icons import Icon
from generator.drawing.picture import Box, Mark, Shared, place
from generator.faces.cards.metrics import SMALLEST_SIZE
from generator.faces.diagrams.stage import HEIGHT, WIDTH, Stage, medallion

_MOST_PANELS = 8
_SMALLEST_STAGE = 0.5
_EMBLEM = 3.7  # its radius
_OUTDOORS = op.Step | op.Face | op.Jump | op.Put | op.Lay | op.Chart | op.Collect | op.Add | op.Set


def diagram(stage: Stage, program: Program, box: Box, emblem: Icon | None = None) -> list[Mark]:
    """With the card's own icon in a corner. Nothing if it couldn't be read in this box."""
    scale = min(box.width / WIDTH, box.height / HEIGHT)
    if scale < _SMALLEST_STAGE:
        return []
    room = Box(0, 0, 0, 0).inset(-box.width / scale / 2, -box.height / scale / 2)
    if not (found := _drawn(stage, program, room, scale, has_corner=bool(emblem))):
        return []
    drawn, side = found
    x, y = side * (room.right - _EMBLEM - 1.5), room.y + _EMBLEM + 1.4
    corner = [medallion(emblem, x, y, _EMBLEM, stage.tone)] if emblem else []
    return [place([drawn, *corner], *box.center, scale)]


def is_outdoors(program: Program) -> bool:
    """Whether it happens on the map, so that the game's scenery is its ground."""
    found = [part for part in parts(program) if isinstance(part, _OUTDOORS)]
    return any(not isinstance(part, op.Set) or isinstance(part.counter, Level) for part in found)


@lru_cache(maxsize=1024)
def _drawn(
    stage: Stage, program: Program, room: Box, scale: float, has_corner: bool
) -> tuple[Shared, int] | None:
    # A deck of words alone has no diagram, and needn't wait for every kind of panel.
    from generator.faces.diagrams.fitting import SMALLEST, fitted
    from generator.faces.diagrams.layout import Layout, Undrawable
    from generator.faces.diagrams.storyboard import NOTHING, Panel, leaves, storyboard

    scene = storyboard(program)
    if scene == NOTHING or list(islice(leaves(scene), _MOST_PANELS, None)):
        return None
    stage = stage._replace(is_alone=isinstance(scene, Panel))
    layout = Layout()
    with suppress(Undrawable):
        for each in (stage, stage._replace(has_small_type=False)):
            ways = [(True,)] if stage.is_alone else product((True, False), repeat=2)
            sketches = [layout.arranged(each, scene, way) for way in ways]
            fit, drawn = max(
                ((fitted(it, room, has_corner), it) for it in sketches),
                key=lambda pair: pair[0].size,
            )
            if fit.size >= SMALLEST and drawn.least_type * fit.size * scale >= SMALLEST_SIZE:
                return Shared([place(drawn.marks, fit.x, fit.y, fit.size)]), fit.side
    return None
