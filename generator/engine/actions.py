"""Action cards that lie face up. Mixed into the deck, they are instructions like any other."""

from dataclasses import dataclass

from generator.engine.agenda import perform
from generator.engine.choices import Decline, UseAction
from generator.engine.instructions import CarryOut
from generator.engine.state import Cause, Crew, State


@dataclass(frozen=True, slots=True)
class OfferActions:
    seat: int


def offers(state: State, crew: Crew, first: int) -> list[OfferActions]:
    """Once round the crew."""
    turns = range(len(crew.seats) if state.actions else 0)
    return [OfferActions(crew.seat_after(first, turn)) for turn in turns]


@perform.register
def offer_actions(task: OfferActions, state: State, cause: Cause) -> None:
    cards = [card for card in dict.fromkeys(state.actions) if card not in state.acted]
    uses = [UseAction(card, task.seat) for card in cards]
    state.ask(Cause(cause.crew, chooser=task.seat), "action", [Decline(), *uses])


@perform.register
def use_action(choice: UseAction, state: State, cause: Cause) -> None:
    state.actions.remove(choice.card)
    cause = Cause(cause.crew, choice.card, choice.seat, choice.seat, chosen=True)
    state.note(cause, "action", seat=choice.seat)
    state.then(cause, CarryOut(choice.card), OfferActions(choice.seat))
