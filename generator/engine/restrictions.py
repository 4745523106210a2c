"""What may be played where."""

from collections.abc import Callable

from generator.core.slots import slots_in
from generator.engine.choices import Play
from generator.engine.state import Crew, State
from generator.model.effects import Discuss
from generator.model.lasting import Blind, Fill, Forbid, MustPlay, Opening, Restriction

Test = Callable[[Play], bool]


def legal_plays(state: State, crew: Crew, seat: int) -> list[Play]:
    """Never none: a restriction that would leave no play gives way to the older ones."""
    empty = [slot for slot, filled in enumerate(crew.row) if filled is None]
    blind = [law for law in crew.laws_of(Blind) if _is_turn(state, crew, law.rule.blind)]
    hand = list(dict.fromkeys(state.hands[seat]))
    if blind and hand:
        state.binds(crew, blind[-1])
    plays = [
        Play(card, slot) for card in (hand if hand and not blind else [None]) for slot in empty
    ]
    if "discuss-at-ends" in state.options:
        ends = slots_in("ends", len(crew.row))
        plays = [play for play in plays if play.slot in ends or not _is_discuss(play)] or plays
    for law in crew.laws:
        if isinstance(law.rule, Restriction):
            allowed = list(filter(_test(state, crew, seat, law.rule, empty), plays))
            if 0 < len(allowed) < len(plays):
                state.binds(crew, law)
                plays = allowed
    return plays


def _is_discuss(play: Play) -> bool:
    return play.card is not None and play.card.deck == "vehicle" and Discuss in play.card.words


def _is_turn(state: State, crew: Crew, turn: str) -> bool:
    """A slot that a Speedup adds is filled out of turn."""
    if turn == "every-turn":
        return True
    if state.phase != "filling":
        return False
    return crew.tally.turns_taken == 0 if turn == "first-turn" else crew.row.count(None) == 1


def _test(state: State, crew: Crew, seat: int, rule: Restriction, empty: list[int]) -> Test:
    """A card played unseen passes every rule about cards."""
    match rule:
        case Fill():
            slots = _fillable(crew, seat, rule, empty)
            return lambda play: play.slot in slots
        case Opening() if _is_turn(state, crew, "first-turn"):
            opening = slots_in(rule.opening, len(crew.row))
            return lambda play: play.slot in opening
        case Forbid(forbid=kind):
            barred = slots_in(rule.slots, len(crew.row))
            return lambda play: not (play.card and kind in play.card.kinds and play.slot in barred)
        case MustPlay(must_play=kind) if _is_turn(state, crew, rule.during):
            return lambda play: not play.card or kind in play.card.kinds
    return lambda play: True


def _fillable(crew: Crew, seat: int, rule: Fill, empty: list[int]) -> set[int]:
    if rule.fill == "left-to-right":
        return {empty[0]}
    if rule.fill == "right-to-left":
        return {empty[-1]}
    if rule.fill == "outside-in":
        return {empty[0], empty[-1]}
    apart = rule.fill == "apart"
    cards = [i for i, slot in enumerate(crew.row) if slot and (slot.player == seat or not apart)]
    beside = {slot + side for slot in cards for side in (-1, 1)}
    return set(empty) - beside if apart else beside
