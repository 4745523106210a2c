"""What one seat may know. Bots get this, and never the state."""

from typing import NamedTuple, cast, get_args

from generator.engine.board import Board, Pose
from generator.engine.collecting import needed
from generator.engine.conditions import Settle
from generator.engine.gps import cells_of
from generator.engine.hands import pile_is_face_up
from generator.engine.health import handicaps
from generator.engine.lookahead import Doings
from generator.engine.movement import Stride
from generator.engine.state import Crew, Law, Slot, State
from generator.model.cards import Card, GpsCard, TimeCard
from generator.model.effects import Effect
from generator.model.lasting import Lasting, OpenHands
from generator.model.options import Options


class SlotView(NamedTuple):
    card: Card | None
    """If it is face up, or this seat put it there."""
    player: int | None
    face_up: bool
    suspects: tuple[Card, ...]
    """What its player had been seen to hold as they played it."""
    unseen: int
    """How many other cards it could be."""
    marks: frozenset[str]
    done: bool


class CrewView(NamedTuple):
    seats: range
    start_player: int
    pose: Pose
    began: Pose
    before: Pose
    tokens: int
    row: tuple[SlotView | None, ...]
    turns_taken: int
    carried_out: tuple[Card, ...]
    entered: tuple[int, ...]
    turns: int
    arrived: bool
    off_road: bool
    shielded: int
    health: int
    """Cards left."""
    damage: int
    collected: int
    handicaps: tuple[Card, ...]
    laws: tuple[Law[Lasting], ...]
    time: int
    """Cards left."""
    time_card: TimeCard | None
    event_waits: bool
    gps: GpsCard | None
    good: frozenset[int]
    bad: frozenset[int]
    gps_tricks: frozenset[str]


class View(NamedTuple):
    seat: int
    options: Options
    round: int
    phase: str
    board: Board
    needed: int
    """How many collectibles win."""
    crew: CrewView
    rival: CrewView | None
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    seen: tuple[tuple[Card, ...], ...]
    """For each seat, cards that all know to be in its hand or among its face-down plays."""
    deck: tuple[Card, ...]
    """What the draw pile was made of."""
    designs: tuple[Card, ...]
    pile_top: Card | None
    """If the pile is face up."""
    discards: tuple[Card, ...]
    actions: tuple[Card, ...]
    pending: Doings
    """What the card that is asking has yet to do."""


def view(state: State, seat: int) -> View:
    crews = [_crew_view(state, crew, seat) for crew in state.crews]
    own = seat % len(crews)
    seen = list(map(tuple, state.seen))
    for crew in state.crews:
        if crew.law(OpenHands):
            for other in crew.seats:
                seen[other] = tuple(state.hands[other])
    pile = state.pile
    return View(
        seat,
        state.options,
        state.round,
        state.phase,
        state.board,
        needed(state),
        crews[own],
        crews[1 - own] if len(crews) > 1 else None,
        tuple(state.hands[seat]),
        tuple(map(len, state.hands)),
        tuple(seen),
        state.deck,
        state.designs,
        pile.cards[-1] if pile.cards and pile_is_face_up(state) else None,
        tuple(pile.discards),
        tuple(state.actions),
        _pending(state),
    )


def _pending(state: State) -> Doings:
    if not (state.asked and state.asked[1].card):
        return ()
    pending = []
    for _, task in reversed(state.agenda):
        if type(task) is Settle:
            break
        if type(task) in _DOINGS:
            pending.append(task)
    return cast(Doings, tuple(pending))


_DOINGS = frozenset({Stride, *get_args(Effect)})
_NO_CELLS = frozenset[int]()


def _crew_view(state: State, crew: Crew, seat: int) -> CrewView:
    tally, gps = crew.tally, crew.gps
    return CrewView(
        crew.seats,
        crew.start_player,
        crew.pose,
        tally.began,
        tally.before,
        crew.tokens,
        tuple([_slot_view(slot, seat) if slot else None for slot in crew.row]),
        tally.turns_taken,
        tuple(tally.carried_out),
        tuple(tally.entered),
        tally.turns,
        tally.arrived,
        tally.off_road,
        tally.shielded,
        len(crew.health) - crew.damage,
        crew.damage,
        crew.collected,
        handicaps(state, crew),
        tuple(crew.laws),
        len(crew.time),
        crew.time_card,
        tally.event_waits,
        gps,
        cells_of(state.board, tally.began, gps.good) if gps else _NO_CELLS,
        cells_of(state.board, tally.began, gps.bad) if gps else _NO_CELLS,
        tally.gps_tricks,
    )


def _slot_view(slot: Slot, seat: int) -> SlotView:
    known = slot.face_up or (slot.player == seat and slot.from_hand)
    card = slot.card if known else None
    return SlotView(
        card, slot.player, slot.face_up, slot.suspects, slot.unseen, slot.marks, slot.done
    )
