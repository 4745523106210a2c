"""Going through the row, and the cards that stand for other cards."""

from dataclasses import dataclass
from typing import Literal

from generator.core import operations as op
from generator.core.slots import slots_in
from generator.core.traits import stands_for_any
from generator.engine.choices import Decline, PlayExtra, StandFor, UseAction
from generator.engine.flow import CarryOut
from generator.engine.hands import give_up, refill, turn_up
from generator.engine.machine import Cause, Law, Manner, at_table
from generator.engine.state import Crew, State
from generator.engine.triggers import Fire
from generator.model.cards import Card

_PLAIN, _INVERTED = Manner(), Manner(inverted=True)
AFTER_A_SLOT = Fire("instruction")


@dataclass(frozen=True, slots=True)
class TurnUp:
    """Turn up the crew's next slot, and carry it out."""


def in_order(state: State, crew: Crew, length: int) -> list[int]:
    """A row's slots in the order that they are carried out, as far as that is known."""
    law = state.law(crew, "order")
    if law and law.rule.value == "right-to-left":
        return list(range(length))[::-1]
    if law and law.rule.value == "odd-first":
        return [*range(0, length, 2), *range(1, length, 2)]
    return list(range(length))


def to_come(state: State, crew: Crew) -> list[int]:
    """The filled slots whose turn hasn't come yet, in order."""
    if crew.world & state.registers.over.mask:
        return []
    row = crew.row
    order = in_order(state, crew, len(row)) if "order" in crew.by_key else range(len(row))
    return [index for index in order if (s := row[index]) and not s.done]


def law_on_slot(state: State, crew: Crew, key: str, index: int, length: int) -> Law | None:
    for law in state.all_laws(crew, key):
        if index in slots_in(law.rule.value, length):
            return law
    return None


@at_table
def turn_up_next(task: TurnUp, state: State, cause: Cause) -> None:
    crew = state.crew
    if not (coming := to_come(state, crew)):
        return
    law = state.law(crew, "order")
    index = state.roll(coming) if law and law.rule.value == "random" else coming[0]
    if law and index != min(coming):
        state.binds(crew.number, law)
    slot = crew.row[index]
    assert slot
    turn_up(state, slot)
    slot.done = True
    manner = _INVERTED if "invert" in slot.marks else _PLAIN
    cause = Cause(crew.number, slot.card, None, slot.player, index, manner)
    state.note(cause, "turn-up", seat=slot.player)
    if "cancel" in slot.marks or _applies(state, crew, "skip", index):
        state.note(cause, "skip")
        return
    twice = _applies(state, crew, "twice", index) or "double" in slot.marks
    if (chooser := _chooser(state, crew, slot.card, slot.player)) is not None:
        cause = cause._replace(chooser=chooser)
    state.then(cause, *[CarryOut(slot.card)] * (2 if twice else 1), AFTER_A_SLOT)


def _applies(state: State, crew: Crew, key: str, index: int) -> bool:
    if law := key in crew.by_key and law_on_slot(state, crew, key, index, len(crew.row)):
        state.binds(crew.number, law)
    return bool(law)


def _chooser(
    state: State, crew: Crew, card: Card, player: int | None
) -> int | Literal["lot"] | None:
    law = state.law(crew, "chooser")
    if law is None:
        return (
            player if state.board.driving.chooser == "player" and card.deck == "vehicle" else None
        )
    state.binds(crew.number, law)
    if law.rule.value == "lot":
        return "lot"
    if law.rule.value == "next-player":
        return crew.seat_after(crew.start_player)
    return player if law.rule.value == "player" else crew.last_player


@at_table
def run_another(task: op.Run, state: State, cause: Cause) -> None:
    seat = state.chooser(cause)
    match task.card:
        case "any" if cause.manner.pick:
            state.then(cause, CarryOut(cause.manner.pick))
        case "any":
            cards = [c for c in state.designs if not (c.second_hand and stands_for_any(c.program))]
            state.ask(cause, "wildcard", [StandFor(card) for card in cards])
        case "previous" | "first" if done := state.crew.carried_out:
            card = done[0 if task.card == "first" else -1]
            state.note(cause, "repeat", other=card)
            state.then(cause.but(chosen=False), CarryOut(card))
        case "hand":
            state.ask(
                cause, "extra", [PlayExtra(card) for card in dict.fromkeys(state.hands[seat])]
            )
        case "pile" if top := state.pile.draw():
            _add(state, cause, top)
        case "action":
            cards = [card for card in dict.fromkeys(state.actions) if card not in state.acted]
            uses = [UseAction(card, seat) for card in cards]
            state.ask(Cause(cause.crew, chooser=seat), "action", [Decline(), *uses])


@at_table
def stand_for(task: StandFor, state: State, cause: Cause) -> None:
    state.note(cause, "stand-for", other=task.card)
    keep_the_pick(state, cause, task.card)
    state.then(cause, CarryOut(task.card))


def keep_the_pick(state: State, cause: Cause, picked: Card) -> None:
    """A Wildcard that is carried out twice is the same card both times."""
    for at, (other, task) in enumerate(state.agenda):
        here = (other.crew, other.slot) == (cause.crew, cause.slot)
        if here and isinstance(task, CarryOut) and task.card == cause.card:
            state.agenda[at] = other.but(pick=picked), task


@at_table
def play_extra(task: PlayExtra, state: State, cause: Cause) -> None:
    seat = state.chooser(cause)
    give_up(state, seat, task.card)
    refill(state, state.crew, seat)
    _add(state, cause._replace(player=seat), task.card)


def _add(state: State, cause: Cause, card: Card) -> None:
    # It stays out of the discards until the round's end, so a chain of extra cards runs dry.
    state.aside += (card,)
    state.note(cause, "extra", other=card)
    state.then(cause.but(chosen=False), CarryOut(card))


@at_table
def use_action(task: UseAction, state: State, cause: Cause) -> None:
    at = state.actions.index(task.card)
    state.actions = state.actions[:at] + state.actions[at + 1 :]
    state.then(cause, op.Run("action"))
    cause = Cause(cause.crew, task.card, task.seat, task.seat, manner=Manner(chosen=True))
    state.note(cause, "action", seat=task.seat)
    state.then(cause, CarryOut(task.card))
