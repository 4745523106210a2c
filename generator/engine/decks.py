"""Decks whose cards are flipped and stay in force: GPS, time, and a game's own."""

from generator.core import operations as op
from generator.engine.hands import give_up
from generator.engine.machine import Cause, at_table
from generator.engine.state import Crew, Held, Pile, State
from generator.engine.triggers import SETTLE

_FOR_A_ROUND = ("gps", "time")
"""One card of each is in force at a time, until the round ends."""


def _pile(state: State, crew: Crew, deck: str) -> Pile | None:
    return crew.time if deck == "time" else state.piles.get(deck)


@at_table
def flip(task: op.Flip, state: State, cause: Cause) -> None:
    crew, deck = state.crew, task.deck
    pile = _pile(state, crew, deck)
    if not (pile and (card := pile.draw())):
        return
    state.numbered += 1
    crew.held += (Held(card, deck, state.numbered),)
    by, cause = cause.card, Cause(crew.number, card, cause.chooser)
    if deck in _FOR_A_ROUND:
        state.note(cause, "gps-card" if deck == "gps" else "time-card")
    else:
        state.note(cause, "flip", other=by)
    state.impose(cause, card.program.rules, state.numbered)
    own = next((own.keep for own in state.game.outline.decks if own.id == deck), 1)
    held = [each for each in crew.held if each.deck == deck]
    if own is not None and len(held) > own:
        _put_away(state, crew, held[0])
        if deck not in _FOR_A_ROUND:
            state.note(cause, "discard", other=held[0].card)
    if card.program.do:
        state.then(cause, *card.program.do, SETTLE)


@at_table
def discard(task: op.Discard, state: State, cause: Cause) -> None:
    if task.what == "hand":
        seat = state.chooser(cause)
        for card in list(state.hands[seat]):
            give_up(state, seat, card)
            state.pile.discards.append(card)
        return
    for held in state.crew.held:
        if (
            held.card is cause.card
            if task.what == "this"
            else task.what in (held.deck, held.card.id)
        ):
            _put_away(state, state.crew, held)
            state.note(cause, "discard", other=held.card)
            return


def _put_away(state: State, crew: Crew, held: Held) -> None:
    crew.lapse(held)
    if pile := _pile(state, crew, held.deck):
        pile.discards.append(held.card)


def put_away_the_rounds_cards(state: State, crew: Crew) -> None:
    """A GPS card whose effect lasts into the next round stays out until that round is over."""
    for held in crew.reminders:
        state.piles[held.deck].discards.append(held.card)
    crew.reminders = ()
    for held in crew.held:
        if held.deck == "gps" and any(law.card is held.card for law in crew.promised):
            crew.lapse(held)
            crew.reminders += (held,)
        elif held.deck in _FOR_A_ROUND:
            _put_away(state, crew, held)


@at_table
def spend(task: op.Spend, state: State, cause: Cause) -> None:
    if moved := spend_time(state.crew, task.cards):
        state.note(cause, "time", amount=-moved)


def spend_time(crew: Crew, cards: int) -> int:
    """As many as can be. Negative puts the oldest discards back, under the deck."""
    pile = crew.time
    if cards < 0:
        back, pile.discards = pile.discards[:-cards], pile.discards[-cards:]
        pile.cards[:0] = reversed(back)
        return -len(back)
    gone = [pile.cards.pop() for _ in range(min(cards, len(pile.cards)))]
    pile.discards += gone
    return len(gone)
