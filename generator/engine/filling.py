"""Laying out the row, and filling it."""

from dataclasses import dataclass

from generator.core.slots import slots_in
from generator.engine.choices import Play
from generator.engine.flow import CarryOut
from generator.engine.hands import pile_is_face_up, refill, show, turn_up
from generator.engine.machine import Cause, at_table
from generator.engine.restrictions import legal_plays
from generator.engine.state import Crew, Slot, State
from generator.model.cards import Card, VehicleCard

NOTHING = VehicleCard(name="Nothing")
"""What fills a slot when neither the hand nor the pile has a card."""


@dataclass(frozen=True, slots=True)
class LayRow:
    pass


@dataclass(frozen=True, slots=True)
class TakeTurn:
    """The cause's chooser does."""


TAKE_TURN = TakeTurn()


def row_length(state: State, crew: Crew) -> int:
    """As a round begins."""
    length, rules = crew.tokens, state.game.rules
    if fixed := state.law(crew, "row_length"):
        state.binds(crew.number, fixed)
        length = fixed.rule.value
    for more in state.all_laws(crew, "extra_slots"):
        state.binds(crew.number, more)
        length += more.rule.value
    return min(max(length, rules.min_slots), rules.max_slots)


@at_table
def lay_row(task: LayRow, state: State, cause: Cause) -> None:
    crew = state.crew
    crew.row = [None] * row_length(state, crew)
    for law in state.all_laws(crew, "autopilot"):
        for index in slots_in(law.rule.value, len(crew.row)):
            if crew.row[index] is None:
                state.binds(crew.number, law)
                _place(state, crew, index, _from_pile(state, None))


@at_table
def take_turn(task: TakeTurn, state: State, cause: Cause) -> None:
    crew = state.crew
    if not all(crew.row):
        state.ask(cause, "play", legal_plays(state, crew, state.chooser(cause)))


@at_table
def play(task: Play, state: State, cause: Cause) -> None:
    crew, seat = state.crew, state.chooser(cause)
    if state.phase == "filling":
        crew.turns_taken += 1
        crew.last_player = seat
    if task.slot == 0:
        crew.opener = seat
    if hand := state.hands[seat]:
        play_from_hand(state, crew, seat, task.card or state.roll(hand), task.slot)
    else:
        _place(state, crew, task.slot, _from_pile(state, seat))
        _draw_after_turn(state, crew, seat)


def play_from_hand(state: State, crew: Crew, seat: int, card: Card, index: int) -> None:
    if open_hands := state.law(crew, "open_hands"):
        state.binds(crew.number, open_hands)
        show(state, crew, seat)
    hand, seen = state.hands[seat], state.seen[seat]
    played = [slot.player for slot in crew.row if slot and slot.counted].count(seat)
    slot = Slot(card, seat, False, tuple(seen), len(hand) + played - len(seen), True)
    hand.remove(card)
    if open_hands:
        turn_up(state, slot)  # Everyone saw which card left the hand.
    _place(state, crew, index, slot)
    _draw_after_turn(state, crew, seat)


def _draw_after_turn(state: State, crew: Crew, seat: int) -> None:
    if law := state.law(crew, "late_draw"):
        state.binds(crew.number, law)
    else:
        refill(state, crew, seat)


def _from_pile(state: State, seat: int | None) -> Slot:
    card = state.pile.draw() or NOTHING
    return Slot(card, seat, face_up=pile_is_face_up(state), unseen=1, from_hand=False)


def _place(state: State, crew: Crew, index: int, slot: Slot) -> None:
    crew.row[index] = slot
    slot.number = state.numbered = state.numbered + 1
    cause = Cause(crew.number, slot.card, None, slot.player, index)
    state.note(cause, "play", seat=slot.player)
    for law in state.all_laws(crew, "face_up"):
        if index in slots_in(law.rule.value, len(crew.row)):
            state.binds(crew.number, law)
            turn_up(state, slot)
    if slot.card.when == "played":
        turn_up(state, slot)
        slot.marks = frozenset({"cancel"})  # It has had its turn.
        state.then(cause, CarryOut(slot.card))
