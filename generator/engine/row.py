"""Changing the row: its length, its order, and the cards that wait in it."""

from itertools import combinations

from generator.core import operations as op
from generator.engine.choices import ChangeTokens, MarkSlot, ReplaceCard, SwapSlots
from generator.engine.filling import TAKE_TURN, play_from_hand
from generator.engine.hands import turn_up
from generator.engine.instructions import to_come
from generator.engine.machine import Cause, at_table
from generator.engine.state import Slot, State


def _waiting(state: State, target: op.Target = "any") -> list[int]:
    """The slots that are yet to be carried out, or just the next or the last of them."""
    row = state.crew.row
    slots = [i for i in to_come(state, state.crew) if (s := row[i]) and "cancel" not in s.marks]
    return targeted(slots, target)


def targeted(waiting: list[int], target: op.Target) -> list[int]:
    return {"any": waiting, "next": waiting[:1], "last": waiting[-1:]}[target]


def reordered(places: list[int], how: str) -> list[int]:
    """For each of the places, where its new card comes from."""
    return {
        "reverse": places[::-1],
        "first-to-last": places[1:] + places[:1],
        "last-to-first": places[-1:] + places[:-1],
    }[how]


@at_table
def resize(task: op.Resize, state: State, cause: Cause) -> None:
    crew, rules = state.crew, state.game.rules
    lengths = [crew.tokens, len(crew.row)] if _row_is_live(state) else [crew.tokens]
    # Without a limit on new slots, a card that removes one and adds one could go on for ever.
    may_add = max(lengths) < rules.max_slots and crew.slots_added < rules.max_slots
    may_remove = min(lengths) > rules.min_slots
    options = [ChangeTokens(by) for by in task.by if (may_add if by > 0 else may_remove)]
    state.ask(cause, "speedup", options)


@at_table
def change_tokens(task: ChangeTokens, state: State, cause: Cause) -> None:
    crew = state.crew
    crew.tokens += task.by
    state.note(cause, "tokens", amount=task.by)
    if not _row_is_live(state):
        return
    if task.by < 0:
        _set_aside(state, crew.row.pop())
        return
    crew.row.append(None)
    crew.slots_added += 1
    if state.phase == "running":
        seat = state.chooser(cause) if cause.player is None else cause.player
        state.then(Cause(cause.crew, None, seat), TAKE_TURN)


def _row_is_live(state: State) -> bool:
    return state.phase in ("filling", "running")


def _set_aside(state: State, slot: Slot | None) -> None:
    if slot:
        turn_up(state, slot)
        state.aside += (slot.card,)


@at_table
def rearrange(task: op.Rearrange, state: State, cause: Cause) -> None:
    row, places = state.crew.row, _waiting(state)
    if task.how in ("any", "neighbours"):
        pairs = combinations(sorted(places), 2)
        options = [SwapSlots(a, b) for a, b in pairs if task.how == "any" or b == a + 1]
        state.ask(cause, "swap", options)
    elif len(places) > 1:
        sources = reordered(places, task.how)
        for place, slot in zip(places, [row[source] for source in sources], strict=True):
            row[place] = slot
        state.note(cause, "reorder", detail=task.how)


@at_table
def swap(task: SwapSlots, state: State, cause: Cause) -> None:
    row = state.crew.row
    row[task.first], row[task.second] = row[task.second], row[task.first]
    state.note(cause, "swap", slot=task.first, amount=task.second)


@at_table
def offer_marks(task: op.Mark, state: State, cause: Cause) -> None:
    slots = _waiting(state, task.target)
    if task.cards > 1:
        state.then(cause, op.Mark(task.mark, task.target, task.cards - 1))
    if task.mark == "replace":
        hand = dict.fromkeys(state.hands[state.chooser(cause)])
        state.ask(cause, "replace", [ReplaceCard(slot, card) for slot in slots for card in hand])
        return
    if task.mark == "reveal":
        slots = [index for index in slots if (slot := state.crew.row[index]) and not slot.face_up]
        # With enough reveals for them all, the order makes no difference.
        slots = slots[:1] if len(slots) <= task.cards else slots
    state.ask(cause, "mark", [MarkSlot(task.mark, index) for index in slots])


@at_table
def mark(task: MarkSlot, state: State, cause: Cause) -> None:
    slot = state.crew.row[task.slot]
    assert slot
    if task.mark == "reveal":
        turn_up(state, slot)
    else:
        slot.marks |= {task.mark}
    state.note(cause, "mark", slot=task.slot, detail=task.mark)


@at_table
def replace(task: ReplaceCard, state: State, cause: Cause) -> None:
    _set_aside(state, state.crew.row[task.slot])
    state.note(cause, "replace", slot=task.slot)
    play_from_hand(state, state.crew, state.chooser(cause), task.card, task.slot)
