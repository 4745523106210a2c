"""Hands and the draw pile, and what everyone sees of them."""

from generator.core import operations as op
from generator.engine.machine import Cause, at_table
from generator.engine.state import Crew, Slot, State
from generator.model.cards import Card


def pile_is_face_up(state: State) -> bool:
    return not any(state.law(crew, "hidden_pile") for crew in state.crews)


def draw(state: State, seat: int, cards: int = 1) -> None:
    face_up = pile_is_face_up(state)
    for _ in range(cards):
        if card := state.pile.draw():
            state.hands[seat].append(card)
            if face_up:
                state.seen[seat].append(card)


def refill(state: State, crew: Crew, seat: int) -> None:
    held, limit = len(state.hands[seat]), state.game.rules.hand
    for law in (*state.all_laws(crew, "hand_limit")[-1:], *state.all_laws(crew, "extra_hand")):
        changed = law.rule.value if law.rule.key == "hand_limit" else max(limit + law.rule.value, 1)
        if max(held, changed) != max(held, limit):
            state.binds(crew.number, law)
        limit = changed
    if held < limit:
        if hidden := state.law(crew, "hidden_pile"):
            state.binds(crew.number, hidden)
        draw(state, seat, limit - held)


def give_up(state: State, seat: int, card: Card) -> None:
    """Take a card out of a hand, for all to see."""
    state.hands[seat].remove(card)
    _seen_to_leave(state, seat, card)


def turn_up(state: State, slot: Slot) -> None:
    if slot.counted and slot.player is not None:
        _seen_to_leave(state, slot.player, slot.card)
    slot.face_up, slot.counted = True, False


def show(state: State, crew: Crew, seat: int) -> None:
    state.seen[seat] = list(state.hands[seat])
    for slot in crew.row:
        if slot and slot.player == seat:
            slot.counted = False


def _seen_to_leave(state: State, seat: int, card: Card) -> None:
    # It may have been an unseen copy of a card that they still hold. Nobody can tell.
    if card in state.seen[seat]:
        state.seen[seat].remove(card)


@at_table
def for_each_player(task: op.Each, state: State, cause: Cause) -> None:
    crew = state.crew
    first = state.chooser(cause) if task.from_chooser else crew.seats[0]
    for turn in reversed(range(len(crew.seats))):
        state.then(cause._replace(chooser=crew.seat_after(first, turn)), *task.do)


@at_table
def show_hand(task: op.Show, state: State, cause: Cause) -> None:
    show(state, state.crew, state.chooser(cause))


@at_table
def draw_cards(task: op.Draw, state: State, cause: Cause) -> None:
    if task.cards is None:
        refill(state, state.crew, state.chooser(cause))
    else:
        draw(state, state.chooser(cause), task.cards)


@at_table
def write_down(task: op.Note, state: State, cause: Cause) -> None:
    seat = state.chooser(cause) if task.of_chooser else None
    state.note(cause, task.kind, seat=seat, amount=task.amount, detail=task.detail)
