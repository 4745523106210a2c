"""Setting a storyboard's panels out, with the signs that join them."""

from generator.core.selectors import InSlots, Not
from generator.drawing.colors import WHITE
from generator.drawing.icons import icon
from generator.drawing.picture import Box, Mark, place
from generator.drawing.shapes import circle, line, polygon, rect
from generator.drawing.text import centered
from generator.faces.cards.tags import NEXT_ROUND_ICON
from generator.faces.diagrams.causes import counter_sign, event_panel, slot_numbers, test_panel
from generator.faces.diagrams.panels import panel
from generator.faces.diagrams.props import ban, die
from generator.faces.diagrams.sketch import Sketch, lined_up, sketch
from generator.faces.diagrams.stage import Stage
from generator.faces.diagrams.storyboard import (
    Because,
    Caption,
    Captioned,
    Cause,
    Joint,
    Lasting,
    Panel,
    Rolled,
    Scene,
    Strip,
    Times,
    Unless,
)

_PADDING, _POINT, _PIN = 2, 4.5, 4
_SPANS = {"next-round": NEXT_ROUND_ICON, "game": "infinity"}


class Undrawable(Exception):
    """The program names something that the game doesn't have."""


class Layout:
    """Each panel is drawn once, however many arrangements are tried."""

    def __init__(self) -> None:
        self._drawn: dict[tuple[Stage, int], Sketch] = {}

    def arranged(self, stage: Stage, scene: Scene, ways: tuple[bool, ...]) -> Sketch:
        """`ways` says for each depth whether its scenes run across, or down."""
        across, inner = ways[0], ways[1:] or ways
        match scene:
            case Panel() | Cause():
                if (key := (stage, id(scene))) not in self._drawn:
                    self._drawn[key] = _leaf(stage._replace(who=scene.who), scene)
                return self._drawn[key]
            case Strip():
                parts = [self.arranged(stage, each, inner) for each in scene.scenes]
                if scene.joint != "or":
                    parts = [
                        _fenced(stage, part) if isinstance(each, Because) else part
                        for each, part in zip(scene.scenes, parts, strict=True)
                    ]
                breadth = max(part.height if across else part.width for part in parts)
                joint = _joint(stage, scene.joint, across, breadth)
                return lined_up([it for part in parts for it in (joint, part)][1:], across, 1)
            case Because():
                on_plate = stage._replace(is_dark=False, is_low=not across)
                cause = self.arranged(on_plate, scene.cause, inner)
                plate = signpost(stage, cause.scaled(0.8), across, scene.is_price)
                return lined_up([plate, self.arranged(stage, scene.effect, inner)], across, 1.8)
            case Unless():
                cause = self.arranged(stage, scene.cause, ways)
                return sketch(
                    [*cause.marks, ban(stage, 0, 0, max(cause.width, cause.height) * 0.45)]
                )
            case Captioned():
                body = self.arranged(stage, scene.scene, ways)
                caption = sketch(_caption(stage, scene.caption))
                if isinstance(scene.caption, Lasting) and across:
                    return _pinned(stage, body, caption)
                if isinstance(scene.caption, Lasting | Times):
                    return _framed(stage, body, caption)
                return lined_up([caption, body], False, 2.4)


def _leaf(stage: Stage, scene: Panel | Cause) -> Sketch:
    if isinstance(scene, Panel):
        marks = panel(stage, scene)
    elif isinstance(scene.what, str):
        marks = event_panel(stage, scene.what)
    else:
        marks = test_panel(stage, scene.what)
    if marks is None:
        raise Undrawable
    return sketch(marks)


def _joint(stage: Stage, joint: Joint, across: bool, breadth: float) -> Sketch:
    if joint != "or":
        sign = icon(
            "chevron-right" if joint == "then" else "plus-thick",
            0,
            0,
            9 if joint == "then" else 6.5,
            stage.line,
        )
        return sketch([place([sign], turn=0 if across else 90)])
    slant = 1.8 if across else -1.2
    stroke = line(
        [(slant, -breadth * 0.42), (-slant, breadth * 0.42)], stroke=stage.line, width=0.55
    )
    return sketch([place([stroke], turn=0 if across else 90)])


def signpost(stage: Stage, cause: Sketch, across: bool, is_price: bool) -> Sketch:
    """It points at what follows. A price is a tag, with a hole for its string."""
    tone = stage.tone
    along, side = (cause.width, cause.height) if across else (cause.height, cause.width)
    along, side = along / 2 + _PADDING - 0.8, max(side / 2 + _PADDING - 0.8, 8 if across else 0)
    tip = along + _POINT
    corners = [(-along, -side), (along, -side), (tip, 0), (along, side), (-along, side)]
    edge = tone.line if tone.ink != "color" or is_price else tone.soft
    marks: list[Mark] = [
        polygon(corners, stroke=edge, width=2.3),
        polygon(corners, fill=WHITE, stroke=WHITE, width=1.6),
    ]
    if is_price:
        marks.append(circle(tip - 2.4, 0, 1, fill=tone.ground, stroke=edge, width=0.35))
    return sketch([place(marks, turn=0 if across else 90), *cause.marks])


def _fenced(stage: Stage, body: Sketch) -> Sketch:
    """So that a condition isn't taken to hold for the panels beside its own."""
    box = Box(0, 0, 0, 0).inset(-body.width / 2 - 1.6, -body.height / 2 - 1.6)
    return sketch([rect(*box, 2.4, stroke=stage.line, width=0.45), *body.marks])


def _pinned(stage: Stage, body: Sketch, caption: Sketch) -> Sketch:
    """A dashed frame, with the caption on a disc at its side, where it costs no height."""
    box = Box(0, 0, 0, 0).inset(-body.width / 2 - 1.4, -body.height / 2 - 1.4)
    box = box._replace(x=box.x - _PIN + 0.8, width=box.width + _PIN - 0.8)
    pin = circle(box.x, 0, _PIN, fill=WHITE, stroke=stage.tone.text, width=0.35)
    return sketch([_dashed(stage, box), *body.marks, pin, place(caption.marks, box.x, 0)])


def _dashed(stage: Stage, box: Box) -> Mark:
    return rect(*box, 2.4, stroke=stage.line, width=0.35, dash=(1.2, 1.1), opacity=0.7)


def _framed(stage: Stage, body: Sketch, caption: Sketch) -> Sketch:
    """A dashed frame, with the caption on a tab at its top."""
    box = Box(0, 0, 0, 0).inset(
        -max(body.width, caption.width + 4) / 2 - 1.8, -body.height / 2 - 1.8
    )
    box = box._replace(y=box.y - caption.height / 2, height=box.height + caption.height / 2)
    tab = Box(0, box.y, 0, 0).inset(-caption.width / 2 - 2.4, -caption.height / 2 - 1.1)
    pill = rect(*tab, tab.height, fill=WHITE, stroke=stage.tone.text, width=0.35)
    return sketch([_dashed(stage, box), *body.marks, pill, place(caption.marks, 0, box.y)])


def _caption(stage: Stage, caption: Caption) -> list[Mark]:
    on_tab = stage._replace(is_dark=False)
    match caption:
        case Rolled(faces):
            return [die(stage, face, rank * 7.4, 0, 6.6) for rank, face in enumerate(faces)]
        case Lasting(span):
            return [icon(_SPANS[span], 0, 0, 9, on_tab.line)]
        case Times(int(times)):
            return [on_tab.number(f"×{times}", 0, 0, 20)]
        case Times(reading) if not isinstance(reading, int) and (
            sign := counter_sign(on_tab, reading)
        ):
            return [place(sign, scale=0.5), centered("×", 6.6, 0, 22, on_tab.line, "regular")]
        case InSlots():
            return slot_numbers(stage, caption, is_inverse=False)
        case Not(InSlots() as slots):
            return slot_numbers(stage, slots, is_inverse=True)
    raise Undrawable
