"""Time cards."""

from dataclasses import dataclass
from typing import cast

from generator.engine.agenda import perform
from generator.engine.choices import Decline, Happen, TakeOffer
from generator.engine.conditions import Settle, holds
from generator.engine.lookahead import effects_of
from generator.engine.state import Cause, Crew, Law, State
from generator.model.cards import TimeCard
from generator.model.effects import Time


@dataclass(frozen=True, slots=True)
class HandleTime:
    pass


@dataclass(frozen=True, slots=True)
class LateEvent:
    pass


def reveal_time(state: State, crew: Crew) -> None:
    if not crew.time:
        crew.defeat = "time"
        return
    crew.time_card = cast(TimeCard, crew.time.pop(0))
    state.note(Cause(crew.number, crew.time_card), "time-card")


@perform.register
def handle_time(task: HandleTime, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    if (card := crew.time_card) is None:
        return
    cause = Cause(crew.number, card)
    if card.kind == "offer":
        price = -sum(effect.time for effect in card.pay if isinstance(effect, Time))
        if price <= len(crew.time) and (not card.condition or holds(state, cause, card.condition)):
            state.ask(cause, "offer", [TakeOffer(), Decline()])
        return
    crew.laws += [Law(rule, card) for rule in card.lasting]
    if card.kind == "event":
        state.ask(cause, "event", [Happen("before"), Happen("after")])
    elif card.kind == "blank":
        state.note(cause, "blank")


@perform.register
def take_offer(choice: TakeOffer, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    card = crew.time_card
    assert card
    state.note(cause, "offer")
    crew.laws += [Law(rule, card) for rule in card.lasting]
    state.then(cause._replace(chosen=True), *card.pay, *card.do, Settle())


@perform.register
def happen(task: Happen | LateEvent, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    if task == Happen("after"):
        crew.tally.event_waits = True
    elif crew.time_card and (task == Happen("before") or crew.tally.event_waits):
        state.then(Cause(crew.number, crew.time_card), *effects_of(crew.time_card), Settle())


@perform.register
def trade_time(effect: Time, state: State, cause: Cause) -> None:
    crew, losing = state.crews[cause.crew], effect.time < 0
    source, target = (crew.time, crew.time_spent) if losing else (crew.time_spent, crew.time)
    if cards := source[: abs(effect.time)]:
        del source[: len(cards)]
        target += cards
        state.note(cause, "time", amount=-len(cards) if losing else len(cards))
