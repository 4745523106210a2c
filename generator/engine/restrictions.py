"""What may be played where."""

from collections.abc import Callable
from functools import partial
from itertools import product

from generator.core.rules import Allow
from generator.core.slots import slots_in
from generator.engine.choices import Play
from generator.engine.machine import Law
from generator.engine.state import Crew, State
from generator.model.cards import Card

_play: Callable[[tuple[Card | None, int]], Play] = partial(tuple.__new__, Play)
"""Quicker than calling Play, and a turn has dozens."""


def legal_plays(state: State, crew: Crew, seat: int) -> list[Play]:
    """Never none: a restriction that would leave no play gives way to the newer ones."""
    empty = [slot for slot, filled in enumerate(crew.row) if filled is None]
    blind = [law for law in state.all_laws(crew, "blind") if _is_turn(state, crew, law.rule.value)]
    hand = list(dict.fromkeys(state.hands[seat]))
    if blind and hand:
        state.binds(crew.number, blind[-1])
    cards = hand if hand and not blind else [None]
    plays = list(map(_play, product(cards, empty)))
    for law in newest_first(state.all_laws(crew, "allow")):
        if _is_turn(state, crew, law.rule.during):
            allowed = list(filter(_test(crew, seat, law.rule, empty), plays))
            if 0 < len(allowed) < len(plays):
                state.binds(crew.number, law)
                plays = allowed
    return plays


def newest_first(laws: tuple[Law, ...]) -> tuple[Law, ...]:
    return laws[::-1]


def _is_turn(state: State, crew: Crew, turn: str) -> bool:
    """A slot that a Speedup adds is filled out of turn."""
    if turn == "every-turn":
        return True
    if state.phase != "filling":
        return False
    return crew.turns_taken == 0 if turn == "first-turn" else crew.row.count(None) == 1


def _test(crew: Crew, seat: int, rule: Allow, empty: list[int]) -> Callable[[Play], bool]:
    """A card played unseen passes every rule about cards."""
    slots = _fillable(crew, seat, rule.fill, empty) if rule.fill else set(empty)
    if rule.only is not None:
        slots &= set(slots_in(rule.only, len(crew.row)))
    if rule.never is not None:
        slots -= set(slots_in(rule.never, len(crew.row)))

    def allows(play: Play) -> bool:
        if not rule.cards or (play.card and _is_meant(play.card, rule.cards)):
            return play.slot in slots
        return not (rule.must and play.card)

    return allows


def _is_meant(card: Card, label: str) -> bool:
    """An action that lets the players talk is not a Discuss card."""
    return label in card.labels and (label != "talking" or card.deck == "vehicle")


def _fillable(crew: Crew, seat: int, fill: str, empty: list[int]) -> set[int]:
    if fill == "left-to-right":
        return {empty[0]}
    if fill == "right-to-left":
        return {empty[-1]}
    if fill == "outside-in":
        return {empty[0], empty[-1]}
    apart = fill == "apart"
    cards = [i for i, slot in enumerate(crew.row) if slot and (slot.player == seat or not apart)]
    beside = {slot + side for slot in cards for side in (-1, 1)}
    return set(empty) - beside if apart else beside
