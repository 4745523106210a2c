"""The course of a round: open it, fill the rows, carry them out, and close it."""

from dataclasses import dataclass

from generator.engine.actions import offers
from generator.engine.agenda import perform
from generator.engine.conditions import Moment
from generator.engine.filling import NOTHING, LayRow, TakeTurn
from generator.engine.gps import SettleGps, draw_gps, put_gps_away
from generator.engine.hands import refill
from generator.engine.health import Judge, hurts
from generator.engine.instructions import TurnUp, to_come
from generator.engine.state import Cause, Crew, State, Tally
from generator.engine.time import HandleTime, LateEvent, reveal_time
from generator.model.lasting import LateDraw, StartPlayer


@dataclass(frozen=True, slots=True)
class BeginRound:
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
class PayForLeavingTheRoad:
    pass


@dataclass(frozen=True, slots=True)
class EndRound:
    pass


def _for_each_crew(state: State, *tasks: object) -> None:
    for crew in reversed(state.crews):
        state.then(Cause(crew.number), *tasks)


def _from(state: State, cause: Cause) -> list[Crew]:
    """The crews, beginning with the one whose go it is."""
    return state.crews[::-1] if cause.crew else state.crews


def _other(state: State, crew: Crew) -> Cause:
    return Cause((crew.number + 1) % len(state.crews))


@perform.register
def begin_round(task: BeginRound, state: State, cause: Cause) -> None:
    state.round += 1
    state.phase = "opening"
    for crew in state.crews:
        crew.tally = Tally(crew.pose, crew.pose)
        state.note(Cause(crew.number), "round", amount=state.round, seat=crew.start_player)
        if "time" in state.options:
            reveal_time(state, crew)
    state.then(cause, NextTurn())
    _for_each_crew(state, LayRow())
    _for_each_crew(state, HandleTime(), TakeBearings(), Moment("round-start"))
    state.then(cause, Judge())


@perform.register
def take_bearings(task: TakeBearings, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    crew.tally.began = crew.tally.before = crew.pose
    crew.tally.entered, crew.tally.turns = [], 0
    if "gps" in state.options:
        draw_gps(state, crew)


@perform.register
def next_turn(task: NextTurn, state: State, cause: Cause) -> None:
    state.phase = "filling"
    for crew in _from(state, cause):
        if None in crew.row:
            seat = crew.seat_after(crew.start_player, crew.tally.turns_taken)
            state.then(_other(state, crew), task)
            state.then(Cause(crew.number), *offers(state, crew, seat), TakeTurn(seat))
            return
    state.phase = "running"
    state.then(Cause(0), NextInstruction())


@perform.register
def next_instruction(task: NextInstruction, state: State, cause: Cause) -> None:
    for crew in _from(state, cause):
        if to_come(crew):
            state.then(_other(state, crew), task)
            state.then(Cause(crew.number), *offers(state, crew, crew.start_player), TurnUp())
            return
    state.phase = "closing"
    state.then(Cause(0), EndRound())
    # The road is looked at again, because a bonus or a late event can move the vehicle too.
    road = PayForLeavingTheRoad()
    _for_each_crew(state, road, SettleGps(), Moment("round-end"), LateEvent(), road)


@perform.register
def pay_for_leaving_the_road(task: PayForLeavingTheRoad, state: State, cause: Cause) -> None:
    tally = state.crews[cause.crew].tally
    if tally.off_road and not tally.off_road_paid:
        tally.off_road_paid = True
        state.then(cause, *hurts("off-road", state.board.driving.off_road_damage), Judge())


@perform.register
def end_round(task: EndRound, state: State, cause: Cause) -> None:
    rows = [slot.card for crew in state.crews for slot in crew.row if slot]
    state.pile.discards += [card for card in rows + state.aside if card is not NOTHING]
    state.aside, state.acted = [], []
    for crew in state.crews:
        crew.row = []
        crew.start_player = _next_start_player(state, crew)
        if crew.law(LateDraw):
            for seat in crew.seats:
                refill(state, crew, seat)
        if crew.time_card:
            crew.time_spent.append(crew.time_card)
            crew.time_card = None
        put_gps_away(state, crew)
        crew.laws = [law for law in crew.laws if law.handicap is not None] + crew.next_laws
        crew.next_laws = []
        if "round-talk" in state.options:
            state.note(Cause(crew.number), "talk")
    state.then(cause, BeginRound())


def _next_start_player(state: State, crew: Crew) -> int:
    """If nobody filled slot 1, the start player stays."""
    rule = "lot" if "random-start" in state.options else None
    if law := crew.law(StartPlayer):
        state.binds(crew, law)
        rule = law.rule.start_player
    if rule == "lot":
        return state.roll(crew.seats)
    if rule == "next-player":
        return crew.seat_after(crew.start_player)
    opener = crew.tally.opener
    return crew.start_player if rule == "stays" or opener is None else opener
