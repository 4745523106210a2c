"""The course of a round: open it, fill the rows, carry them out, and close it.

All else that a round can hold waits for one of its events.
"""

from dataclasses import dataclass

from generator.engine.counters import JUDGE
from generator.engine.decks import put_away_the_rounds_cards
from generator.engine.filling import NOTHING, TAKE_TURN, LayRow
from generator.engine.hands import refill, turn_up
from generator.engine.instructions import TurnUp, to_come
from generator.engine.machine import Cause, at_table
from generator.engine.state import Crew, State
from generator.engine.triggers import Fire, fire


@dataclass(frozen=True, slots=True)
class BeginRound:
    pass


@dataclass(frozen=True, slots=True)
class Dawn:
    pass


@dataclass(frozen=True, slots=True)
class TakeBearings:
    """After any early event: this is where the round begins, for GPS and for conditions."""


@dataclass(frozen=True, slots=True)
class NextTurn:
    pass


@dataclass(frozen=True, slots=True)
class NextInstruction:
    pass


@dataclass(frozen=True, slots=True)
class EndRound:
    pass


@dataclass(frozen=True, slots=True)
class Tidy:
    pass


CLOSING = Fire("row-end"), Fire("round-end"), Fire("last-call")
_OPENING = Fire("opening"), TakeBearings(), Fire("bearings"), Fire("round-start")
_TURN_UP = TurnUp()
_CREWS = Cause(0), Cause(1)


def for_each_crew(state: State, *tasks: object) -> None:
    for crew in reversed(state.crews):
        state.then(_CREWS[crew.number], *tasks)


def _from(state: State, cause: Cause) -> list[Crew]:
    """The crews, beginning with the one whose go it is."""
    return state.crews[::-1] if cause.crew else state.crews


def _other(state: State, crew: Crew) -> Cause:
    return _CREWS[(crew.number + 1) % len(state.crews)]


@at_table
def begin_round(task: BeginRound, state: State, cause: Cause) -> None:
    state.round, state.phase, state.steps = state.round + 1, "opening", 0
    if state.round <= state.last_round:
        state.then(cause, NextTurn())
        for_each_crew(state, LayRow())
        for_each_crew(state, *_OPENING)
        state.then(cause, JUDGE)
        for_each_crew(state, Dawn())


@at_table
def dawn(task: Dawn, state: State, cause: Cause) -> None:
    crew = state.crew
    crew.world &= state.registers.lasting
    _mark_the_start(state, crew)
    crew.turns_taken = crew.slots_added = crew.shielded = 0
    crew.last_player = crew.opener = None
    crew.carried_out = ()
    state.note(cause, "round", amount=state.round, seat=crew.start_player)
    fire(state, cause, "dawn")


@at_table
def take_bearings(task: TakeBearings, state: State, cause: Cause) -> None:
    state.crew.world &= ~state.registers.path
    _mark_the_start(state, state.crew)


def _mark_the_start(state: State, crew: Crew) -> None:
    registers = state.registers
    crew.world = registers.copied(registers.copied(crew.world, registers.began), registers.before)


@at_table
def next_turn(task: NextTurn, state: State, cause: Cause) -> None:
    state.phase = "filling"
    for crew in _from(state, cause):
        if not all(crew.row):
            turn = Cause(crew.number, None, crew.seat_after(crew.start_player, crew.turns_taken))
            state.then(_other(state, crew), task)
            state.then(turn, TAKE_TURN)
            if "before-turn" in crew.by_key:
                state.then(turn, Fire("before-turn"))
            return
    state.phase = "running"
    state.then(_CREWS[0], NextInstruction())


@at_table
def next_instruction(task: NextInstruction, state: State, cause: Cause) -> None:
    for crew in _from(state, cause):
        if to_come(state, crew):
            state.then(_other(state, crew), task)
            state.then(_CREWS[crew.number], _TURN_UP)
            if "before-instruction" in crew.by_key:
                state.then(_CREWS[crew.number], Fire("before-instruction"))
            return
    state.phase = "closing"
    state.then(_CREWS[0], EndRound())
    for_each_crew(state, *CLOSING)


@at_table
def end_round(task: EndRound, state: State, cause: Cause) -> None:
    rows = [slot.card for crew in state.crews for slot in crew.row if slot]
    state.pile.discards += [card for card in (*rows, *state.aside) if card is not NOTHING]
    state.aside = state.acted = ()
    state.then(cause, BeginRound())
    for_each_crew(state, Tidy())


@at_table
def tidy(task: Tidy, state: State, cause: Cause) -> None:
    crew = state.crew
    for slot in crew.row:
        if slot and not slot.done:
            turn_up(state, slot)
    crew.row = []
    crew.start_player = _next_start_player(state, crew)
    if state.law(crew, "late_draw"):
        for seat in crew.seats:
            refill(state, crew, seat)
    put_away_the_rounds_cards(state, crew)
    lasting = [law for law in crew.laws if law.span != "round"]
    if crew.promised or len(lasting) < len(crew.laws):
        crew.enact((*lasting, *crew.promised))
        crew.promised = ()
    fire(state, cause, "tidy")


def _next_start_player(state: State, crew: Crew) -> int:
    """If nobody filled slot 1, the start player stays."""
    rule = None
    if law := state.law(crew, "start_player"):
        state.binds(crew.number, law)
        rule = law.rule.value
    if rule == "lot":
        return state.roll(crew.seats)
    if rule == "next-player":
        return crew.seat_after(crew.start_player)
    return crew.start_player if rule == "stays" or crew.opener is None else crew.opener
