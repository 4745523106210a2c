"""Laying out the row, and filling it."""

from dataclasses import dataclass

from generator.core.slots import slots_in
from generator.engine.agenda import perform
from generator.engine.choices import Play
from generator.engine.hands import pile_is_face_up, refill, show, turn_up
from generator.engine.instructions import CarryOut
from generator.engine.restrictions import legal_plays
from generator.engine.state import Cause, Crew, Slot, State
from generator.model.cards import Card, VehicleCard
from generator.model.lasting import Autopilot, ExtraSlots, FaceUp, LateDraw, OpenHands, RowLength

NOTHING = VehicleCard(name="Nothing")
"""What fills a slot when neither the hand nor the pile has a card."""


@dataclass(frozen=True, slots=True)
class LayRow:
    pass


@dataclass(frozen=True, slots=True)
class TakeTurn:
    seat: int


@perform.register
def lay_row(task: LayRow, state: State, cause: Cause) -> None:
    crew, rules = state.crews[cause.crew], state.game.rules
    length = crew.tokens
    if fixed := crew.law(RowLength):
        state.binds(crew, fixed)
        length = fixed.rule.row_length
    for more in crew.laws_of(ExtraSlots):
        state.binds(crew, more)
        length += more.rule.extra_slots
    crew.row = [None] * min(max(length, rules.min_slots), rules.max_slots)
    for law in crew.laws_of(Autopilot):
        for index in slots_in(law.rule.autopilot, len(crew.row)):
            if crew.row[index] is None:
                state.binds(crew, law)
                _place(state, crew, index, _from_pile(state, None))


@perform.register
def take_turn(task: TakeTurn, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    if None in crew.row:
        state.ask(
            Cause(crew.number, chooser=task.seat), "play", legal_plays(state, crew, task.seat)
        )


@perform.register
def play(choice: Play, state: State, cause: Cause) -> None:
    crew, seat = state.crews[cause.crew], state.chooser(cause)
    if state.phase == "filling":
        crew.tally.turns_taken += 1
        crew.tally.last_player = seat
    if choice.slot == 0:
        crew.tally.opener = seat
    if hand := state.hands[seat]:
        play_from_hand(state, crew, seat, choice.card or state.roll(hand), choice.slot)
    else:
        _place(state, crew, choice.slot, _from_pile(state, seat))
        _draw_after_turn(state, crew, seat)


def play_from_hand(state: State, crew: Crew, seat: int, card: Card, index: int) -> None:
    if open_hands := crew.law(OpenHands):
        state.binds(crew, open_hands)
        show(state, crew, seat)
    hand, seen = state.hands[seat], state.seen[seat]
    played = [slot.player for slot in crew.row if slot and slot.counted].count(seat)
    slot = Slot(card, seat, False, tuple(seen), len(hand) + played - len(seen), counted=True)
    hand.remove(card)
    if open_hands:
        turn_up(state, slot)  # Everyone saw which card left the hand.
    _place(state, crew, index, slot)
    _draw_after_turn(state, crew, seat)


def _draw_after_turn(state: State, crew: Crew, seat: int) -> None:
    if law := crew.law(LateDraw):
        state.binds(crew, law)
    else:
        refill(state, crew, seat)


def _from_pile(state: State, seat: int | None) -> Slot:
    card = state.pile.draw() or NOTHING
    return Slot(card, seat, face_up=pile_is_face_up(state), unseen=1, from_hand=False)


def _place(state: State, crew: Crew, index: int, slot: Slot) -> None:
    crew.row[index] = slot
    cause = Cause(crew.number, slot.card, player=slot.player, slot=index)
    state.note(cause, "play", seat=slot.player)
    for law in crew.laws_of(FaceUp):
        if index in slots_in(law.rule.face_up, len(crew.row)):
            state.binds(crew, law)
            turn_up(state, slot)
    if slot.card.when == "played":
        turn_up(state, slot)
        slot.marks = frozenset({"cancel"})  # It has had its turn.
        state.then(cause, CarryOut(slot.card))
