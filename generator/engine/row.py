"""Changing the row: its length, its order, and the cards that wait in it."""

from itertools import combinations
from typing import Literal

from generator.core.operations import Target
from generator.engine.agenda import perform
from generator.engine.choices import ChangeTokens, MarkSlot, ReplaceCard, SwapSlots
from generator.engine.filling import TakeTurn, play_from_hand
from generator.engine.hands import turn_up
from generator.engine.instructions import to_come
from generator.engine.state import Cause, Crew, Slot, State
from generator.model.effects import (
    Cancel,
    Double,
    Invert,
    Reorder,
    Replace,
    Reveal,
    Speedup,
    Swap,
)


def waiting(crew: Crew, target: Target = "any") -> list[int]:
    """The slots that are yet to be carried out, or just the next or the last of them."""
    slots = [i for i in to_come(crew) if (slot := crew.row[i]) and "cancel" not in slot.marks]
    return targeted(slots, target)


def targeted(slots: list[int], target: Target) -> list[int]:
    return {"any": slots, "next": slots[:1], "last": slots[-1:]}[target]


def reordered(slots: list[int], effect: Reorder) -> list[int]:
    """For each of the slots, the one that its card comes from."""
    return {
        "reverse": slots[::-1],
        "first-to-last": slots[1:] + slots[:1],
        "last-to-first": slots[-1:] + slots[:-1],
    }[effect.reorder]


@perform.register
def speedup(effect: Speedup, state: State, cause: Cause) -> None:
    crew, rules = state.crews[cause.crew], state.game.rules
    lengths = [crew.tokens, len(crew.row)] if _row_is_live(state) else [crew.tokens]
    # Without a limit on new slots, a card that removes one and adds one could go on for ever.
    may_add = max(lengths) < rules.max_slots and crew.tally.slots_added < rules.max_slots
    options = []
    if may_add and effect.speedup != "remove":
        options.append(ChangeTokens(1))
    if min(lengths) > rules.min_slots and effect.speedup != "add":
        options.append(ChangeTokens(-1))
    state.ask(cause, "speedup", options)


@perform.register
def change_tokens(choice: ChangeTokens, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    crew.tokens += choice.by
    state.note(cause, "tokens", amount=choice.by)
    if not _row_is_live(state):
        return
    if choice.by < 0:
        _set_aside(state, crew.row.pop())
        return
    crew.row.append(None)
    crew.tally.slots_added += 1
    if state.phase == "running":
        state.then(cause, TakeTurn(state.chooser(cause) if cause.player is None else cause.player))


def _row_is_live(state: State) -> bool:
    return state.phase in ("filling", "running")


def _set_aside(state: State, slot: Slot | None) -> None:
    if slot:
        turn_up(state, slot)
        state.aside.append(slot.card)


@perform.register
def offer_swaps(effect: Swap, state: State, cause: Cause) -> None:
    pairs = combinations(sorted(waiting(state.crews[cause.crew])), 2)
    options = [SwapSlots(a, b) for a, b in pairs if effect.swap == "any" or b == a + 1]
    state.ask(cause, "swap", options)


@perform.register
def swap(choice: SwapSlots, state: State, cause: Cause) -> None:
    row = state.crews[cause.crew].row
    row[choice.first], row[choice.second] = row[choice.second], row[choice.first]
    state.note(cause, "swap", slot=choice.first, amount=choice.second)


@perform.register
def reorder(effect: Reorder, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    places = waiting(crew)
    if len(places) < 2:
        return
    moved = [crew.row[source] for source in reordered(places, effect)]
    for place, slot in zip(places, moved, strict=True):
        crew.row[place] = slot
    state.note(cause, "reorder", detail=effect.reorder)


@perform.register
def offer_marks(effect: Cancel | Double | Invert, state: State, cause: Cause) -> None:
    mark: Literal["cancel", "double", "invert"]
    match effect:
        case Cancel(cancel=target):
            mark = "cancel"
        case Double(double=target):
            mark = "double"
        case Invert(invert=target):
            mark = "invert"
    state.ask(cause, "mark", [MarkSlot(mark, i) for i in waiting(state.crews[cause.crew], target)])


@perform.register
def offer_reveals(effect: Reveal, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    if effect.reveal > 1:
        state.then(cause, Reveal(reveal=effect.reveal - 1))
    hidden = [i for i in waiting(crew) if (slot := crew.row[i]) and not slot.face_up]
    # With enough reveals for them all, the order makes no difference.
    hidden = hidden[:1] if len(hidden) <= effect.reveal else hidden
    state.ask(cause, "mark", [MarkSlot("reveal", index) for index in hidden])


@perform.register
def mark(choice: MarkSlot, state: State, cause: Cause) -> None:
    slot = state.crews[cause.crew].row[choice.slot]
    assert slot
    if choice.mark == "reveal":
        turn_up(state, slot)
    else:
        slot.marks |= {choice.mark}
    state.note(cause, "mark", slot=choice.slot, detail=choice.mark)


@perform.register
def offer_replacements(effect: Replace, state: State, cause: Cause) -> None:
    slots = waiting(state.crews[cause.crew], effect.replace)
    hand = dict.fromkeys(state.hands[state.chooser(cause)])
    state.ask(cause, "replace", [ReplaceCard(slot, card) for slot in slots for card in hand])


@perform.register
def replace(choice: ReplaceCard, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    _set_aside(state, crew.row[choice.slot])
    state.note(cause, "replace", slot=choice.slot)
    play_from_hand(state, crew, state.chooser(cause), choice.card, choice.slot)
