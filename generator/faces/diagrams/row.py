"""The row, with its slots and the cards in them."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from generator.drawing.colors import WHITE
from generator.drawing.icons import Icon, icon
from generator.drawing.picture import Mark, place
from generator.drawing.shapes import arrow, line, polygon, rect
from generator.faces.diagrams.props import FACES, back, badge, face_down, face_up, gap, token
from generator.faces.diagrams.stage import Stage, hop

STEP = 10.5
TOP, BOTTOM = -6.4, 6.4
"""Of its cards."""
_SCALE = 0.91
_UNDER = 10.6


class Slot(NamedTuple):
    look: Literal["other", "card", "up", "done", "empty", "open"] = "other"
    """A card that doesn't matter, one that does, one face up, or one that was carried out.

    With no card, a slot is just empty, or open to the next play.
    """
    sign: Icon = ""
    is_text: bool = False


OTHER, CARD, UP, DONE, EMPTY, OPEN = (
    Slot(look) for look in ("other", "card", "up", "done", "empty", "open")
)


def marked(length: int, numbers: Iterable[int], slot: Slot, rest: Slot = OTHER) -> list[Slot]:
    chosen = set(numbers)
    return [slot if number in chosen else rest for number in range(length)]


def across(number: float, length: int) -> float:
    """Where a slot lies, counted from 0."""
    return (number - (length - 1) / 2) * STEP


def row(stage: Stage, slots: Sequence[Slot], numbered: bool = True) -> list[Mark]:
    """Under it are the slots' numbers, or else how far it has been carried out."""
    length = len(slots)
    marks: list[Mark] = [
        place(_slot(stage, slot, number), across(number, length), 0, _SCALE)
        for number, slot in enumerate(slots)
    ]
    if done := max((n + 1 for n, slot in enumerate(slots) if slot.look == "done"), default=0):
        return [*marks, *_progress(stage, done, length)]
    if numbered and stage.has_small_type:
        radius = max(2.9, length * 0.56)
        y = BOTTOM + 1.3 + radius
        marks += [token(stage, str(n + 1), across(n, length), y, radius) for n in range(length)]
    return marks


def callout(stage: Stage, x: float, sign: Icon, is_text: bool = False) -> list[Mark]:
    """A large sign over a slot."""
    tone, radius = stage.tone, 6.4 if stage.is_alone else 5.2
    y = TOP - 3 - radius
    tail = polygon([(x - 2.8, TOP - 4.6), (x, TOP - 0.6), (x + 2.8, TOP - 4.6)], fill=tone.line)
    return [tail, badge(tone, sign, x, y, radius, is_text)]


def signed_row(
    stage: Stage, slots: Sequence[Slot], numbers: Sequence[int], sign: Icon, is_text: bool = False
) -> list[Mark]:
    """The sign is over each of these slots, or on their cards where they are neighbours."""
    if any(number + 1 in numbers for number in numbers):
        pinned = [
            slot._replace(sign=sign, is_text=is_text) if number in numbers else slot
            for number, slot in enumerate(slots)
        ]
        return row(stage, pinned)
    marks = row(stage, slots)
    for number in numbers:
        marks += callout(stage, across(number, len(slots)), sign, is_text)
    return marks


def leap(stage: Stage, start: int, end: int, length: int, both: bool = False) -> Mark:
    rise = min(16, 5 + 3.4 * abs(end - start) ** 1.2)
    ends = (across(start, length), TOP - 1.3), (across(end, length), TOP - 1.3)
    return hop(*ends, rise, stage.accent, 1.25, both)


def small_row(stage: Stage, done: int, x: float, y: float, length: int = 5) -> Mark:
    """For telling how far the round has come."""
    slots = marked(length, range(done), DONE)
    cards = [place(_slot(stage, it, n), across(n, length), 0, _SCALE) for n, it in enumerate(slots)]
    return place(cards, x, y, 0.45)


def _slot(stage: Stage, slot: Slot, number: int) -> list[Mark]:
    marks: list[Mark]
    match slot.look:
        case "other" if slot.sign:
            tone = stage.deck("vehicle")[0]
            return [back(tone, slot.sign, pale=True)]
        case "other" | "card":
            marks = [face_down(stage, pale=slot.look == "other")]
        case "up":
            return [face_up(stage, slot.sign or FACES[number % len(FACES)])]
        case "done":
            marks = [face_up(stage, "check-bold")]
        case "empty":
            marks = [gap(stage)]
            return [*marks, icon(slot.sign, 0, 0, 7, stage.accent)] if slot.sign else marks
        case "open":
            sheet = rect(-4.8, -6.8, 9.6, 13.6, 1.2, fill=WHITE, stroke=stage.tone.line, width=0.6)
            return [sheet, icon(slot.sign or "plus-thick", 0, 0, 7.5, stage.tone.line)]
    if slot.sign:
        marks.append(badge(stage.tone, slot.sign, 0, 0, 4.9, slot.is_text))
    return marks


def _progress(stage: Stage, done: int, length: int) -> list[Mark]:
    """A full line under what is done, and dots after it."""
    left, now, right = (across(at, length) for at in (-0.4, done - 0.45, length - 0.6))
    dots = line([(now, _UNDER), (right, _UNDER)], stroke=stage.accent, width=0.7, dash=(0.01, 1.6))
    return [dots, arrow((left, _UNDER), (now, _UNDER), stage.accent, 1)]
