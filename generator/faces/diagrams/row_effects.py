"""Panels for what a card does to the cards in the row, or adds to them."""

from generator.core import operations as op
from generator.drawing.icons import icon
from generator.drawing.picture import Group, Mark, place
from generator.drawing.shapes import arrow
from generator.faces.diagrams.props import (
    FACES,
    badge,
    examples,
    face_up,
    hand,
    label,
    pile,
)
from generator.faces.diagrams.row import (
    ANY,
    CARD,
    DONE,
    EMPTY,
    OPEN,
    OTHER,
    TOP,
    UP,
    Slot,
    across,
    callout,
    leap,
    marked,
    row,
    signed_row,
)
from generator.faces.diagrams.stage import Stage, hop, turning_arrow

_EXAMPLE = 5
"""The length of a row that only serves as an example."""
_TARGETS = {"next": 1, "any": 2, "last": 4}
_SIGNS = {"cancel": "close-thick", "double": "×2", "invert": "swap-vertical-bold"}
_ANY = Slot("other", ANY)


def rearranged(stage: Stage, how: str) -> list[Mark]:
    if how in ("any", "neighbours"):
        pair = (1, 3) if how == "any" else (1, 2)
        slots = marked(_EXAMPLE, pair, Slot("card", ANY))
        return [*row(stage, slots, numbered=False), leap(stage, *pair, _EXAMPLE, both=True)]
    if how == "reverse":
        leaps = [leap(stage, *pair, _EXAMPLE, both=True) for pair in ((1, 4), (2, 3))]
        return [*row(stage, [DONE, *[CARD] * 4]), *leaps]
    start, end = (1, 4) if how == "first-to-last" else (4, 1)
    return [*row(stage, [DONE, *marked(4, [start - 1], CARD)]), leap(stage, start, end, _EXAMPLE)]


def targeted(stage: Stage, mark: op.Mark) -> list[Mark]:
    if mark.mark == "reveal":
        shown = (1, 3, 4, 0, 2)[: mark.cards]
        marks = row(stage, marked(_EXAMPLE, shown, UP, _ANY), numbered=False)
        if len(shown) > 2:
            return [*marks, *callout(stage, 0, "eye"), label(stage, str(mark.cards), 12, -15.6)]
        return marks + [it for n in shown for it in callout(stage, across(n, _EXAMPLE), "eye")]
    at = _TARGETS[mark.target]
    slots = [DONE, *marked(4, [at - 1], CARD, _ANY if mark.target == "any" else OTHER)]
    if mark.mark != "replace":
        return signed_row(stage, slots, [at], _SIGNS[mark.mark], mark.mark == "double")
    x = across(at, _EXAMPLE)
    side = -1 if mark.target == "last" else 1
    bend = (
        turning_arrow(0, 0, 8, -45, 0, stage.accent, 1.1),
        turning_arrow(0, 0, 8, -45, -105, stage.accent, 1.1),
    )
    swap = Group(bend, (side, 0, 0, 1, x + side * 8, TOP - 3.2))
    held = hand(stage, examples(stage, 3), x + side * 18.5, -18.5, 0.6)
    return [*row(stage, slots), held, swap]


def run(stage: Stage, source: str) -> list[Mark]:
    if source in ("previous", "first"):
        again = 2 if source == "previous" else 0
        slots = [DONE, DONE, DONE, OTHER, OTHER]
        marks = row(stage, slots)
        x = across(again, _EXAMPLE)
        return [*marks, place([face_up(stage, FACES[0])], x, 0, 0.91), *callout(stage, x, "replay")]
    if source == "any":
        spots = [(x, y) for y in (-9.5, 9.5) for x in (-21, 21)]
        marks = [place([face_up(stage, "help")], scale=1.6)]
        for (x, y), symbol in zip(spots, (FACES[1], FACES[2], FACES[0], FACES[3]), strict=True):
            marks.append(place([face_up(stage, symbol)], x, y, 1.05))
            marks.append(arrow((x * 0.46, y * 0.5), (x * 0.71, y * 0.75), stage.accent, 0.9))
        return marks
    if source == "hand":
        origin = hand(stage, examples(stage, 3), -12, 2, 0.85)
    else:
        deck = "action" if source == "action" else "vehicle"
        origin = pile(stage, -9, 4, 1.15, deck)
    return [
        origin,
        hop((-8, -7.5), (10, -7.5), 6.5, stage.accent, 1.3),
        place([face_up(stage, FACES[0])], 11, 4, 1.3, 6),
        badge(stage, "play", 16.5, 12, 4.4),
    ]


def resized(stage: Stage, by: tuple[int, ...]) -> list[Mark]:
    """Beside another panel, there is room only for the row's end."""
    slots = [OTHER] * (stage.game.rules.slots if stage.is_alone else 1 + len(by) % 2)
    if -1 in by:
        slots[-1] = Slot("empty", "minus-thick")
    slots += [OPEN] * (1 in by)
    x = across(len(slots) - 1 - (len(by) - 1) / 2, len(slots))
    marks = row(stage, slots, numbered=stage.is_alone)
    if not stage.is_alone:
        marks.append(icon("dots-horizontal", across(-0.85, len(slots)), 0, 7, stage.line))
    return [*marks, label(stage, "±1" if by[1:] else f"{by[0]:+}", x, TOP - 7)]


def cut_short(stage: Stage) -> list[Mark]:
    """The round ends."""
    slots = [DONE, DONE, *[EMPTY._replace(sign="close-thick")] * 3]
    return [*row(stage, slots), *callout(stage, across(1.5, _EXAMPLE), "hand-back-right")]
