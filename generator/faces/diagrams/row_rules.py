"""Panels for the rules about the row: how long it is, how it is filled and carried out."""

from collections.abc import Sequence
from itertools import pairwise

from generator.core.rules import Allow, Modify
from generator.core.slots import SlotChoice, slots_in
from generator.drawing.picture import Mark, place
from generator.drawing.shapes import arrow, circle
from generator.faces.diagrams.props import ban, crown, die, face_down, face_up, label, pile, player
from generator.faces.diagrams.row import (
    ANY,
    CARD,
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
from generator.faces.diagrams.signs import card_sign
from generator.faces.diagrams.stage import Stage, hop

_LONGEST = 12
_OVER = TOP - 9
"""The middle of whatever hovers over the row."""
_BARRED = Slot("empty", "close-thick")


def named(stage: Stage, slots: SlotChoice) -> tuple[int, range]:
    """The length of a row that has these slots, and which they are."""
    length = stage.game.rules.slots
    if isinstance(slots, int):
        length = max(length, min(slots, _LONGEST))
    return length, slots_in(slots, length)


def slots_rule(stage: Stage, key: str, slots: SlotChoice) -> list[Mark]:
    length, numbers = named(stage, slots)
    if key == "face_up":
        if len(numbers) == length and not stage.is_alone:
            return [*row(stage, [UP] * 3, numbered=False), *callout(stage, 0, "eye")]
        marks = row(stage, marked(length, numbers, UP))
        eyes = numbers if numbers.step > 1 or len(numbers) < 2 else [(length - 1) / 2]
        return marks + [it for n in eyes for it in callout(stage, across(n, length), "eye")]
    if key == "autopilot":
        marks = row(stage, marked(length, numbers, CARD, EMPTY))
        x = 0 if len(numbers) > 1 else across(numbers[0], length) if numbers else 0
        x += 0 if len(numbers) > 1 else 19 if x <= 0 else -19
        for end in (across(number, length) for number in numbers):
            if side := (end > x) - (end < x):
                marks.append(hop((x + side * 6.5, _OVER - 3), (end, TOP - 1), 4, stage.accent, 1.2))
        return [*marks, pile(stage, x, _OVER - 2.5, 0.85)]
    if key == "twice":
        return signed_row(stage, marked(length, numbers, CARD), numbers, "×2", is_text=True)
    marks = row(stage, marked(length, numbers, Slot("card", "close-thick")))
    if len(numbers) == 1 and 0 < numbers[0] < length - 1:
        marks.append(leap(stage, numbers[0] - 1, numbers[0] + 1, length))
    return marks


def length_rule(stage: Stage, rule: Modify) -> list[Mark]:
    rules, is_extra = stage.game.rules, rule.key == "extra_slots"
    wanted = int(rule.value) + rules.slots * is_extra
    length = max(rules.min_slots, min(wanted, rules.max_slots))
    slots = [OTHER if is_extra else CARD] * min(length, rules.slots)
    slots += [OPEN] * (length - rules.slots) + [_BARRED] * (rules.slots - length)
    first, last = (min(length, rules.slots), len(slots) - 1) if is_extra else (0, length - 1)
    x = across((first + last) / 2, len(slots))
    marks = [
        *row(stage, slots),
        label(stage, f"{rule.value:+}" if is_extra else str(length), x, -17.4, 26),
    ]
    ends = [(across(at, len(slots)), TOP - 3.4) for at in (first - 0.42, last + 0.42)]
    return marks + [arrow((x, TOP - 3.4), end, stage.accent, 0.8) for end in ends]


def order_rule(stage: Stage, order: str) -> list[Mark]:
    """A trail from each card to the one that is carried out after it."""
    length = stage.game.rules.slots
    if order == "random":
        dice = die(stage, 5, -5, _OVER + 1, 9.5, -14), die(stage, 2, 6.5, _OVER, 9.5, 12)
        return [*row(stage, [Slot("card", ANY)] * length), *dice]
    trails: list[Sequence[int]] = [range(length - 1, -1, -1)]
    if order == "odd-first":
        odd = range(0, length, 2)
        trails = [odd, [odd[-1], *range(1, length, 2)]]
    marks = row(stage, [CARD] * length)
    for rank, trail in enumerate(trails):
        for start, end in pairwise(across(number, length) for number in trail):
            lean = 1.6 if end > start else -1.6
            y, rise = (TOP - 1.2, 7) if not rank else (14.6, -4.5 if end > start else -8.5)
            tip = end + lean if rank and end < start else end - lean
            marks.append(hop((start + lean, y), (tip, y), rise, stage.accent, 1))
    x = across(trails[0][0], length)
    return [*marks, circle(x, TOP - 1.6, 2, fill=stage.accent)]


def allowed(stage: Stage, rule: Allow) -> list[Mark] | None:
    if rule.fill:
        return _filling(stage, rule.fill)
    if (slots := rule.never or rule.only) is None:
        return None
    length, numbers = named(stage, slots)
    xs = [across(number, length) for number in numbers]
    if rule.never and rule.cards and not stage.is_alone and rule.during != "first-turn":
        barred = marked(length, numbers, Slot("up", card_sign(stage, rule.cards)), EMPTY)
        return [*row(stage, barred), *(ban(stage, x, 0, 5.6) for x in xs)]
    marks = row(stage, marked(length, numbers, EMPTY if rule.never else OPEN, EMPTY))
    if rule.never:
        marks += [ban(stage, x, 0, 4.6) for x in xs]
    card = face_up(stage, card_sign(stage, rule.cards)) if rule.cards else face_down(stage)
    for x in xs:
        marks.append(place([card], x, _OVER - 2.4, 0.95))
        marks.append(arrow((x, TOP - 4), (x, TOP + 0.4), stage.accent, 1))
    if rule.during == "first-turn" and xs:
        x = xs[0] + (13 if xs[0] <= 0 else -13) - 2.5 * (len(xs) > 1)
        marks += [player(stage, x, _OVER, 10), crown(stage, x, _OVER - 6.6, 6)]
    return marks


def _filling(stage: Stage, fill: str) -> list[Mark]:
    """A row that is part filled, with a plus wherever the next card may go."""
    length = stage.game.rules.slots
    reach, y = across(length - 0.6, length), TOP - 6
    if fill in ("left-to-right", "right-to-left"):
        way = 1 if fill == "left-to-right" else -1
        slots = [CARD, CARD, OPEN, *[EMPTY] * length][:length][::way]
        return [*row(stage, slots), arrow((-reach * way, y), (reach * way, y), stage.accent, 1.7)]
    if fill == "outside-in":
        sweeps = [arrow((reach * way, y), (3 * way, y), stage.accent, 1.7) for way in (1, -1)]
        return [*row(stage, [OPEN, *[EMPTY] * (length - 2), OPEN]), *sweeps]
    if fill == "adjacent":
        marks = row(stage, [_BARRED, OPEN, CARD, OPEN, _BARRED])
        ends = [((1.4 * way, TOP - 1.2), (across(2 + way, 5), TOP - 1.2)) for way in (1, -1)]
        return marks + [hop(*each, 8, stage.accent, 1.2) for each in ends]
    marks = [*row(stage, [OPEN, _BARRED, CARD, _BARRED, OPEN]), player(stage, 0, TOP - 7.5, 11)]
    ends = [((6.5 * way, TOP - 8), (across(2 + 2 * way, 5), TOP - 1.2)) for way in (1, -1)]
    return marks + [hop(*each, 4.5, stage.accent, 1.2) for each in ends]
