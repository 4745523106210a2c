"""Carrying out a card, and the cards that stand for other cards."""

from dataclasses import dataclass
from typing import Literal

from generator.core.slots import slots_in
from generator.engine.agenda import perform
from generator.engine.choices import PlayExtra, StandFor
from generator.engine.conditions import Settle
from generator.engine.hands import give_up, refill, turn_up
from generator.engine.lookahead import effects_of
from generator.engine.opposites import inverted, mirrored
from generator.engine.state import Cause, Crew, Law, State
from generator.model.cards import Card
from generator.model.effects import Extra, Repeat, Rewind, Turn, Wildcard
from generator.model.lasting import Chooser, Mirror, Order, Skip, Twice

_SECOND_HAND = frozenset({Wildcard, Repeat, Rewind})


@dataclass(frozen=True, slots=True)
class TurnUp:
    """Turn up the crew's next slot, and carry it out."""


@dataclass(frozen=True, slots=True)
class CarryOut:
    card: Card


def in_order(order: Order | None, length: int) -> list[int]:
    """A row's slots in the order that they are carried out, as far as that is known."""
    if order and order.order == "right-to-left":
        return list(range(length))[::-1]
    if order and order.order == "odd-first":
        return [*range(0, length, 2), *range(1, length, 2)]
    return list(range(length))


def to_come(crew: Crew) -> list[int]:
    """The filled slots whose turn hasn't come yet, in order."""
    law = crew.law(Order)
    order = in_order(law.rule if law else None, len(crew.row))
    return [index for index in order if (slot := crew.row[index]) and not slot.done]


@perform.register
def turn_up_next(task: TurnUp, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    if not (coming := to_come(crew)):
        return
    law = crew.law(Order)
    index = state.roll(coming) if law and law.rule.order == "random" else coming[0]
    if law and index != min(coming):
        state.binds(crew, law)
    slot = crew.row[index]
    assert slot
    turn_up(state, slot)
    slot.done = True
    cause = Cause(crew.number, slot.card, None, slot.player, index, "invert" in slot.marks)
    state.note(cause, "turn-up", seat=slot.player)
    if "cancel" in slot.marks or _applies(state, crew, Skip, index):
        state.note(cause, "skip")
        return
    twice = _applies(state, crew, Twice, index) or "double" in slot.marks
    if (chooser := _chooser(state, crew, slot.card, slot.player)) is not None:
        cause = cause._replace(chooser=chooser)
    state.then(cause, *[CarryOut(slot.card)] * (2 if twice else 1))


def _applies(state: State, crew: Crew, kind: type[Skip | Twice], index: int) -> bool:
    for law in crew.laws_of(kind):
        if index in slots_in(getattr(law.rule, kind.word), len(crew.row)):
            state.binds(crew, law)
            return True
    return False


def _chooser(
    state: State, crew: Crew, card: Card, player: int | None
) -> int | Literal["lot"] | None:
    law = crew.law(Chooser)
    if law is None:
        return (
            player if state.board.driving.chooser == "player" and card.deck == "vehicle" else None
        )
    state.binds(crew, law)
    if law.rule.chooser == "lot":
        return "lot"
    if law.rule.chooser == "next-player":
        return crew.seat_after(crew.start_player)
    return player if law.rule.chooser == "player" else crew.tally.last_player


@perform.register
def carry_out(task: CarryOut, state: State, cause: Cause) -> None:
    crew, card = state.crews[cause.crew], task.card
    if card.deck == "action":
        if card in state.acted:
            return
        state.acted.append(card)
    elif card.words.isdisjoint(_SECOND_HAND):
        # Only these can be repeated, so no repeat can lead back to itself.
        crew.tally.carried_out.append(card)
        crew.tally.before = crew.pose
    if card.lasting:
        crew.laws += [Law(rule, card) for rule in card.lasting]
    effects = inverted(effects_of(card)) if cause.inverted else effects_of(card)
    if Turn in card.words and (mirror := crew.law(Mirror)):
        state.binds(crew, mirror)
        effects = mirrored(effects)
    state.then(cause if cause.card is card else cause._replace(card=card), *effects, Settle())


@perform.register
def wildcard(effect: Wildcard, state: State, cause: Cause) -> None:
    cards = [card for card in state.designs if Wildcard not in card.words]
    state.ask(cause, "wildcard", [StandFor(card) for card in cards])


@perform.register
def stand_for(choice: StandFor, state: State, cause: Cause) -> None:
    state.note(cause, "stand-for", other=choice.card)
    state.then(cause, CarryOut(choice.card))


@perform.register
def repeat(effect: Repeat, state: State, cause: Cause) -> None:
    if cards := state.crews[cause.crew].tally.carried_out:
        card = cards[0 if effect.repeat == "first" else -1]
        state.note(cause, "repeat", other=card)
        state.then(cause._replace(chosen=False), CarryOut(card))


@perform.register
def extra(effect: Extra, state: State, cause: Cause) -> None:
    if effect.extra == "hand":
        hand = dict.fromkeys(state.hands[state.chooser(cause)])
        state.ask(cause, "extra", [PlayExtra(card) for card in hand])
    elif card := state.pile.draw():
        _add(state, cause, card)


@perform.register
def play_extra(choice: PlayExtra, state: State, cause: Cause) -> None:
    seat = state.chooser(cause)
    give_up(state, seat, choice.card)
    refill(state, state.crews[cause.crew], seat)
    _add(state, cause._replace(player=seat), choice.card)


def _add(state: State, cause: Cause, card: Card) -> None:
    # It stays out of the discards until the round's end, so a chain of extra cards runs dry.
    state.aside.append(card)
    state.note(cause, "extra", other=card)
    state.then(cause._replace(chosen=False), CarryOut(card))
