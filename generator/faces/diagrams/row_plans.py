"""What the picture of a row shows, for each word that concerns the row."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from generator.core.operations import Target
from generator.core.slots import slots_in
from generator.model import effects, lasting
from generator.model.base import Word
from generator.model.rules import Rules


class Slot(NamedTuple):
    look: Literal["plain", "lit", "open", "gone"] = "plain"
    text: str = ""
    icon: str = ""
    is_struck: bool = False


class Plan(NamedTuple):
    slots: list[Slot]
    hops: tuple[tuple[int, int], ...] = ()
    """Arrows from slot to slot, counted from 0."""
    both_ways: bool = False
    sweeps: tuple[tuple[float, float], ...] = ()
    """Straight arrows over the row, whose ends are at -1 and 1."""
    done: int = 0
    """How many slots are already carried out. Such a row is only an example."""

    @property
    def is_numbered(self) -> bool:
        return not self.done


_DONE = Slot("open", icon="check-bold")
_ALLOWED = Slot("open", icon="plus-thick")
_BARRED = Slot("gone", icon="close-thick")
_FACE_UP = Slot("open", icon="eye")
_ADDED = Slot("lit", icon="plus-thick")
_KIND_ICONS = {"moving": "arrow-up-bold", "turning": "arrow-right-top-bold"}
_EXAMPLE = 5


def plan_of(word: Word, rules: Rules, gauge_icon: str) -> Plan | None:
    return (
        _effect_plan(word) or _length_plan(word, rules) or _rule_plan(word, rules.slots, gauge_icon)
    )


def _row(length: int, marked: Iterable[int], slot: Slot) -> list[Slot]:
    marked = set(marked)
    return [slot if number in marked else Slot() for number in range(length)]


def _effect_plan(word: Word) -> Plan | None:
    match word:
        case effects.Swap():
            pair = (1, 3) if word.swap == "any" else (1, 2)
            return Plan(_row(_EXAMPLE, pair, Slot("lit", "?")), (pair,), both_ways=True)
        case effects.Reorder(reorder="reverse"):
            slots = [_DONE, *(Slot("lit", letter) for letter in "ABCD")]
            return Plan(slots, ((1, 4), (2, 3)), both_ways=True, done=1)
        case effects.Reorder():
            start, end = (1, 4) if word.reorder == "first-to-last" else (4, 1)
            return Plan([_DONE, *_row(4, [start - 1], Slot("lit", "?"))], ((start, end),), done=1)
        case effects.Cancel():
            return _targeted(word.cancel, Slot("lit", icon="close-thick"))
        case effects.Double():
            return _targeted(word.double, Slot("lit", "×2"))
        case effects.Invert():
            return _targeted(word.invert, Slot("lit", icon="swap-vertical-bold"))
        case effects.Replace():
            return _targeted(word.replace, Slot("lit", icon="hand-back-right"))
        case effects.Reveal() if word.reveal <= _EXAMPLE:
            return Plan(_row(_EXAMPLE, (1, 3, 4, 0, 2)[: word.reveal], _FACE_UP))
        case effects.Repeat():
            again = 2 if word.repeat == "previous" else 0
            slots = [_DONE, _DONE, _DONE, Slot(), Slot()]
            slots[again] = Slot("lit", icon="replay")
            return Plan(slots, done=3)
    return None


def _targeted(target: Target, slot: Slot) -> Plan:
    waiting = [Slot(text="?" * (target == "any"))] * 4
    waiting[{"next": 0, "any": 1, "last": 3}[target]] = slot
    return Plan([_DONE, *waiting], done=1)


def _length_plan(word: Word, rules: Rules) -> Plan | None:
    match word:
        case effects.Speedup():
            slots = [Slot()] * rules.slots
            if word.speedup != "add":
                slots[-1] = Slot("gone", icon="minus-thick")
            return Plan(slots + [_ADDED] * (word.speedup != "remove"))
        case lasting.RowLength():
            length = word.row_length
        case lasting.ExtraSlots():
            length = rules.slots + word.extra_slots
        case _:
            return None
    length = max(rules.min_slots, min(length, rules.max_slots))
    kept = [Slot("lit" if length <= rules.slots else "plain")] * min(length, rules.slots)
    return Plan(kept + [_ADDED] * (length - rules.slots) + [_BARRED] * (rules.slots - length))


def _rule_plan(word: Word, length: int, gauge_icon: str) -> Plan | None:
    match word:
        case lasting.Fill():
            return _fill_plan(word, length)
        case lasting.Order():
            return _order_plan(word, length)
        case lasting.FaceUp():
            slots, slot = word.face_up, _FACE_UP
        case lasting.Opening():
            slots, slot = word.opening, Slot("lit", icon="flag-variant")
        case lasting.Forbid():
            slots, slot = (
                word.slots,
                Slot("open", icon=_KIND_ICONS.get(word.forbid, gauge_icon), is_struck=True),
            )
        case lasting.Autopilot():
            slots, slot = word.autopilot, Slot("lit", icon="layers-triple")
        case lasting.Skip():
            slots, slot = word.skip, Slot("lit", icon="close-thick")
        case lasting.Twice():
            slots, slot = word.twice, Slot("lit", "×2")
        case _:
            return None
    if isinstance(slots, int):
        length = max(length, min(slots, 12))
    return Plan(_row(length, slots_in(slots, length), slot))


def _fill_plan(rule: lasting.Fill, length: int) -> Plan:
    """A row that is part filled, with a plus wherever the next card may go."""
    filled, empty = Slot("lit"), Slot("gone")
    match rule.fill:
        case "left-to-right":
            return Plan([filled, filled, _ALLOWED, *[empty] * length][:length], sweeps=((-1, 1),))
        case "right-to-left":
            slots = [filled, filled, _ALLOWED, *[empty] * length][:length]
            return Plan(slots[::-1], sweeps=((1, -1),))
        case "outside-in":
            slots = [_ALLOWED, *[empty] * (length - 2), _ALLOWED]
            return Plan(slots, sweeps=((-1, -0.42), (1, 0.42)))
        case "adjacent":
            return Plan([_BARRED, _ALLOWED, filled, _ALLOWED, _BARRED])
        case "apart":
            return Plan([_ALLOWED, _BARRED, Slot("lit", icon="account"), _BARRED, _ALLOWED])


def _order_plan(rule: lasting.Order, length: int) -> Plan:
    """Each card shows its place in the order."""
    if rule.order == "random":
        return Plan([Slot("lit", "?")] * length)
    letters = [chr(ord("A") + place) for place in range(length)]
    if rule.order == "right-to-left":
        return Plan([Slot("lit", letter) for letter in reversed(letters)], sweeps=((1, -1),))
    order = [*range(0, length, 2), *range(1, length, 2)]
    return Plan([Slot("open" if n % 2 else "lit", letters[order.index(n)]) for n in range(length)])
