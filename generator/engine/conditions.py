"""Conditions and choices within a card, and the cards in force that wait for their moment."""

from dataclasses import dataclass
from itertools import pairwise

from generator.engine.agenda import perform
from generator.engine.choices import Branch
from generator.engine.health import handicaps
from generator.engine.lookahead import effects_of, holds_here
from generator.engine.state import Cause, Law, State
from generator.model.cards import When
from generator.model.conditions import Condition, Count, Facing, Standing, Twins, within
from generator.model.effects import Choose, If, NextRound


@dataclass(frozen=True, slots=True)
class Moment:
    """Set off the time rule, the GPS card and the handicaps whose `when` this is."""

    when: When


@dataclass(frozen=True, slots=True)
class Settle:
    """A card has finished: see whether the vehicle has stopped on a collectible."""


def holds(state: State, cause: Cause, condition: Condition) -> bool:
    crew = state.crews[cause.crew]
    tally = crew.tally
    match condition:
        case Count(count="moves"):
            return within(condition, len(tally.entered))
        case Count():
            return within(condition, getattr(tally, condition.count))
        case Standing(standing="same-tile"):
            return crew.pose.cell == tally.began.cell
        case Facing():
            return (crew.pose.heading == tally.began.heading) == (condition.facing == "same-way")
        case Twins():
            names = [slot.card.known_as if slot and slot.done else None for slot in crew.row]
            return any(left and left == right for left, right in pairwise(names))
    place = None if cause.slot is None else (cause.slot, max(len(crew.row), cause.slot + 1))
    return holds_here(state.board, crew.pose, place, condition)


@perform.register
def branch_on(effect: If, state: State, cause: Cause) -> None:
    state.then(cause, *(effect.then if holds(state, cause, effect.condition) else effect.otherwise))


@perform.register
def choose(effect: Choose, state: State, cause: Cause) -> None:
    state.ask(cause, "branch", [Branch(effects) for effects in effect.choose])


@perform.register
def follow(choice: Branch, state: State, cause: Cause) -> None:
    state.then(cause, *choice.effects)


@perform.register
def promise(effect: NextRound, state: State, cause: Cause) -> None:
    assert cause.card
    state.crews[cause.crew].next_laws += [Law(rule, cause.card) for rule in effect.next_round]
    state.note(cause, "next-round")


@perform.register
def set_off(task: Moment, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    rule = crew.time_card if crew.time_card and crew.time_card.kind == "rule" else None
    for card in reversed((rule, crew.gps, *handicaps(state, crew))):
        if card and card.do and card.when == task.when:
            state.then(Cause(crew.number, card), *effects_of(card), Settle())
