"""Hands and the draw pile, and what everyone sees of them."""

from generator.engine.agenda import perform
from generator.engine.choices import TakeReward
from generator.engine.state import Cause, Crew, Slot, State
from generator.model.cards import Card
from generator.model.effects import Discuss, Draw, Redraw, ShowHands
from generator.model.lasting import HandLimit, HiddenPile


def pile_is_face_up(state: State) -> bool:
    return not (state.pile_hidden or any(crew.law(HiddenPile) for crew in state.crews))


def draw(state: State, seat: int, cards: int = 1) -> None:
    face_up = pile_is_face_up(state)
    for _ in range(cards):
        if card := state.pile.draw():
            state.hands[seat].append(card)
            if face_up:
                state.seen[seat].append(card)


def refill(state: State, crew: Crew, seat: int) -> None:
    held, limit = len(state.hands[seat]), state.game.rules.hand
    if law := crew.law(HandLimit):
        if max(held, law.rule.hand_limit) != max(held, limit):
            state.binds(crew, law)
        limit = law.rule.hand_limit
    if held < limit:
        if hidden := crew.law(HiddenPile):
            state.binds(crew, hidden)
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


@perform.register
def show_hands(effect: ShowHands | Discuss, state: State, cause: Cause) -> None:
    """Talking is modelled as everyone knowing the crew's hands."""
    crew = state.crews[cause.crew]
    own = isinstance(effect, ShowHands) and effect.show_hands == "own"
    for seat in [state.chooser(cause)] if own else crew.seats:
        show(state, crew, seat)
    state.note(cause, "show", seat=state.chooser(cause) if own else None, detail=effect.word)


@perform.register
def draw_extra(effect: Draw, state: State, cause: Cause) -> None:
    for seat in state.crews[cause.crew].seats:
        draw(state, seat, effect.draw)
    state.note(cause, "draw", amount=effect.draw)


@perform.register
def redraw(effect: Redraw, state: State, cause: Cause) -> None:
    crew, own = state.crews[cause.crew], effect.redraw == "own"
    for seat in [state.chooser(cause)] if own else crew.seats:
        for card in list(state.hands[seat]):
            give_up(state, seat, card)
            state.pile.discards.append(card)
        refill(state, crew, seat)
    state.note(cause, "redraw", seat=state.chooser(cause) if own else None)


@perform.register
def take_reward(choice: TakeReward, state: State, cause: Cause) -> None:
    draw(state, choice.seat)
    show(state, state.crews[cause.crew], choice.seat)
    state.note(Cause(cause.crew), "show", seat=choice.seat, detail="reward")
