"""The row, with its slots and the cards in them."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from generator.drawing.colors import WHITE
from generator.drawing.icons import Icon, icon
from generator.drawing.picture import Mark, place
from generator.drawing.shapes import arrow, line, polygon, rect
from generator.drawing.text import centered
from generator.faces.diagrams.props import FACES, back, badge, face_down, face_up, gap, token
from generator.faces.diagrams.stage import NUMBER_SIZE, Stage, hop

STEP = 10.5
TOP, BOTTOM = -6.4, 6.4
"""Of its cards."""
ANY = "help"
"""The sign of whatever the players pick."""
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
    radius = 6.2 if stage.is_alone else 5.2
    y = TOP - 3 - radius
    tail = [(x - 2.8, TOP - 4.6), (x, TOP - 0.6), (x + 2.8, TOP - 4.6)]
    return [polygon(tail, fill=stage.tone.text), badge(stage, sign, x, y, radius, is_text)]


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


def round_sign(stage: Stage, is_over: bool) -> list[Mark]:
    """A short row before any of it is carried out, or after all of it is."""
    cards = row(stage, [DONE if is_over else CARD] * 3, numbered=False)[:3]
    x = 14.4 if is_over else -14.4
    stop = line([(x, 9.4), (x, 17.6)], stroke=stage.accent, width=1.7)
    way = arrow((-14.4, 13.5), (12.6, 13.5), stage.accent, 1.7)
    return [place([*cards, stop, way], scale=0.66)]


def slots_sign(stage: Stage, length: int, numbers: Sequence[int]) -> list[Mark]:
    """A small row, with cards in these slots only."""
    marks: list[Mark] = []
    tone = stage.deck("vehicle")[0]
    for number in range(length):
        x = (number - (length - 1) / 2) * 5.3
        card = rect(x - 2.35, -3.4, 4.7, 6.8, 0.7, stroke=stage.line, width=0.25, dash=(0.5, 0.7))
        if number not in numbers:
            marks.append(card)
            continue
        marks.append(card._replace(fill=tone.strong, stroke=tone.line, dash=()))
        if stage.has_small_type:
            marks.append(centered(str(number + 1), x, 0, NUMBER_SIZE, tone.on_strong, "bold"))
    return marks


def _slot(stage: Stage, slot: Slot, number: int) -> list[Mark]:
    marks: list[Mark]
    match slot.look:
        case "other" | "card" if slot.sign == ANY:
            return [back(stage.deck("vehicle")[0], ANY, pale=slot.look == "other")]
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
        marks.append(badge(stage, slot.sign, 0, 0, 4.6, slot.is_text))
    return marks


def _progress(stage: Stage, done: int, length: int) -> list[Mark]:
    """A full line under what is done, and dots after it."""
    left, now, right = (across(at, length) for at in (-0.4, done - 0.45, length - 0.6))
    dots = line([(now, _UNDER), (right, _UNDER)], stroke=stage.accent, width=0.7, dash=(0.01, 1.6))
    return [dots, arrow((left, _UNDER), (now, _UNDER), stage.accent, 1)]
