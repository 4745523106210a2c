"""Panels for what a card does to the cards in the row, or adds to them."""

from generator.core import operations as op
from generator.drawing.picture import Mark, place
from generator.drawing.shapes import arrow
from generator.faces.diagrams.props import (
    FACES,
    badge,
    examples,
    face_down,
    face_up,
    fan,
    hand,
    pile,
)
from generator.faces.diagrams.row import (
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
from generator.faces.diagrams.stage import Stage, hop

_EXAMPLE = 5
"""The length of a row that only serves as an example."""
_TARGETS = {"next": 1, "any": 2, "last": 4}
_SIGNS = {"cancel": "close-thick", "double": "×2", "invert": "swap-vertical-bold"}
_ANY = Slot("other", "help")


def rearranged(stage: Stage, how: str) -> list[Mark]:
    if how in ("any", "neighbours"):
        pair = (1, 3) if how == "any" else (1, 2)
        slots = marked(_EXAMPLE, pair, Slot("card", "help"))
        return [*row(stage, slots), leap(stage, *pair, _EXAMPLE, both=True)]
    if how == "reverse":
        leaps = [leap(stage, *pair, _EXAMPLE, both=True) for pair in ((1, 4), (2, 3))]
        return [*row(stage, [DONE, *[CARD] * 4]), *leaps]
    start, end = (1, 4) if how == "first-to-last" else (4, 1)
    return [*row(stage, [DONE, *marked(4, [start - 1], CARD)]), leap(stage, start, end, _EXAMPLE)]


def targeted(stage: Stage, mark: op.Mark) -> list[Mark]:
    if mark.mark == "reveal":
        shown = (1, 3, 4, 0, 2)[: mark.cards]
        marks = row(stage, marked(_EXAMPLE, shown, UP))
        if len(shown) > 2:
            return [*marks, *callout(stage, 0, "eye"), stage.number(str(mark.cards), 12, -16)]
        return marks + [it for n in shown for it in callout(stage, across(n, _EXAMPLE), "eye")]
    at = _TARGETS[mark.target]
    slots = [DONE, *marked(4, [at - 1], CARD, _ANY if mark.target == "any" else OTHER)]
    if mark.mark != "replace":
        return signed_row(stage, slots, [at], _SIGNS[mark.mark], mark.mark == "double")
    x = across(at, _EXAMPLE)
    side = -1 if mark.target == "last" else 1
    swap = hop((x + side * 9, -17), (x, TOP - 1), 3.5, stage.accent, 1.2, both=True)
    held = hand(stage, examples(stage, 3), x + side * 18.5, -19, 0.68)
    return [*row(stage, slots), held, swap]


def run(stage: Stage, source: str) -> list[Mark]:
    if source in ("previous", "first"):
        again = 2 if source == "previous" else 0
        slots = [DONE, DONE, DONE, OTHER, OTHER]
        marks = row(stage, slots)
        x = across(again, _EXAMPLE)
        return [*marks, place([face_up(stage, FACES[0])], x, 0, 0.91), *callout(stage, x, "replay")]
    if source == "any":
        cards = [face_up(stage, symbol) for symbol in (FACES[1], FACES[3], FACES[0], FACES[2])]
        wild = place([face_up(stage, "help")], 0, 11, 1.05)
        return [fan(cards, 0, -9, 1.25), wild]
    if source == "hand":
        origin = hand(stage, examples(stage, 3), -11, 1, 0.9)
    else:
        deck = "action" if source == "action" else "vehicle"
        origin = pile(stage, face_down(stage, deck), -9, 4, 1.15)
    return [
        origin,
        hop((-8, -7.5), (10, -7.5), 6.5, stage.accent, 1.3),
        place([face_up(stage, FACES[0])], 11, 4, 1.3, 6),
        badge(stage.tone, "play", 16.5, 12, 4.4),
    ]


def resized(stage: Stage, by: tuple[int, ...]) -> list[Mark]:
    length = stage.game.rules.slots
    slots = [OTHER] * length
    if -1 in by:
        slots[-1] = Slot("empty", "minus-thick")
    slots += [OPEN] * (1 in by)
    x = across(len(slots) - 1 - (len(by) - 1) / 2, len(slots))
    return [*row(stage, slots), *callout(stage, x, "plus-minus-variant" if by[1:] else "infinity")]


def cut_short(stage: Stage) -> list[Mark]:
    """The round ends."""
    slots = [DONE, DONE, *[EMPTY._replace(sign="close-thick")] * 3]
    sweep = arrow((across(2, _EXAMPLE), -13), (across(4.4, _EXAMPLE), -13), stage.accent)
    return [*row(stage, slots), sweep, *callout(stage, across(1.5, _EXAMPLE), "stop")]
