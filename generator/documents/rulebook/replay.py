"""Playing one staged round in the engine, and keeping what happened."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from typing import NamedTuple

from generator.engine.board import Pose
from generator.engine.choices import Play
from generator.engine.events import Event
from generator.engine.filling import NOTHING
from generator.engine.play import apply, begin, decision, lay_out
from generator.engine.state import State
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.options import copies
from generator.model.table import Placed, Table
from generator.words.lasting.forbid import Forbid
from generator.words.lasting.must_play import MustPlay
from generator.words.lasting.no_repairs import NoRepairs
from generator.words.lasting.opening import Opening

_MOST_STATES = 300
_MOST_HEALTH_DECKS = 12
_PICKY = Forbid | MustPlay | Opening | NoRepairs
"""Handicaps that a row can simply obey, so that an example needn't mention them."""


class Instruction(NamedTuple):
    card: Card
    leaves: Pose | None = None
    """Where its choices should leave the vehicle, if that matters."""


@dataclass(frozen=True, slots=True)
class Stage:
    game: Game
    table: Table
    row: Sequence[Instruction]
    """Every crew plays these, from slot 1. Any other slot gets a card that does nothing."""
    pose: Pose | None = None
    """Where every vehicle stands, in place of the starting tile."""
    gps: Card | None = None


class Beat(NamedTuple):
    """One instruction, as it was carried out."""

    card: Card
    crew: int
    slot: int
    player: int | None
    chooser: int | None
    """Who was asked to choose, if anyone was."""
    before: Pose
    events: tuple[Event, ...]

    @property
    def after(self) -> Pose:
        return next((e.pose for e in reversed(self.events) if e.crew == self.crew), self.before)

    @property
    def path(self) -> list[int]:
        return [self.before.cell, *(e.pose.cell for e in self.events if e.kind == "move")]


@dataclass(frozen=True, slots=True)
class Replay:
    table: Table
    log: tuple[Event, ...]
    beats: tuple[Beat, ...]
    """Those of the staged cards."""
    closing: tuple[Event, ...]
    """What was settled at the round's end."""
    map_after: tuple[Placed, ...]
    next_start_player: int

    def of(self, *kinds: str) -> list[Event]:
        return [event for event in self.log if event.kind in kinds]


_Asked = dict[tuple[int, int | None], int]
"""For a crew and a slot, the seat that made a choice."""


def replay(stage: Stage, shows: Callable[[Replay], object]) -> Replay | None:
    """The first way to play the round that shows the point, with no handicap getting in its way."""
    for table in _health_decks(stage):
        states = _states(stage, _filled(stage, table), {})
        ends = [pair for pair in islice(states, _MOST_STATES) if _is_over(pair[0])]
        plain = [r for r in (_record(table, *end) for end in ends) if not _is_handicapped(r)]
        if found := next(filter(shows, plain), None):
            return found
    return None


def _health_decks(stage: Stage) -> Iterator[Table]:
    options = stage.table.options
    cards = sorted(copies(stage.game, "health", options), key=_is_meddlesome)
    for top in range(min(len(cards), _MOST_HEALTH_DECKS)):
        deck, size = cards[top:] + cards[:top], options.health
        decks = [tuple(deck[crew :: options.crews][:size]) for crew in range(options.crews)]
        yield replace(stage.table, health=tuple(decks))


def _is_meddlesome(card: Card) -> bool:
    return bool(card.do) or not all(isinstance(rule, _PICKY) for rule in card.lasting)


def _is_handicapped(played: Replay) -> bool:
    acted = [event.card for event in played.log if event.kind != "handicap"]
    return any(card and card.deck == "health" and _is_meddlesome(card) for card in acted)


def _filled(stage: Stage, table: Table) -> State | None:
    """Stack the hands and fill the rows, out of order as people do. None if that isn't allowed."""
    state = lay_out(stage.game, table, "rulebook", stage.gps)
    length = stage.game.rules.slots
    cards = [*(card for card, _ in stage.row), *[NOTHING] * length]
    slots = [*range(2, length, 3), *range(0, length, 3), *range(1, length, 3)]
    slots[1:3] = slots[2:0:-1]
    plays = [Play(cards[slot], slot) for slot in slots]
    for crew in state.crews:
        crew.pose = stage.pose or crew.pose
        for seat in crew.seats:
            state.hands[seat] = [NOTHING] * stage.game.rules.hand
        for turn, slot in enumerate(slots):
            state.hands[crew.seat_after(crew.start_player, turn)].append(cards[slot])
    begin(state)
    while state.phase == "filling" and state.round == 1 and (asked := decision(state)):
        crew = next(crew for crew in state.crews if asked.seat in crew.seats)
        wanted = plays[crew.turns_taken :][:1]
        if not wanted or wanted[0] not in asked.options:
            return None
        apply(state, wanted[0])
    return state


def _states(stage: Stage, state: State | None, asked: _Asked) -> Iterator[tuple[State, _Asked]]:
    """Depth first through the choices, leaving those that stray from the plan."""
    if state is None:
        return
    question = decision(state)
    beats = _beats(_first_round(state), asked)
    for beat in beats if _is_over(state) else beats[:-1]:
        if beat.slot < len(stage.row) and stage.row[beat.slot].leaves not in (None, beat.after):
            return
    yield state, asked
    if question and not _is_over(state):
        crew = next(crew.number for crew in state.crews if question.seat in crew.seats)
        for choice in question.options[: 1 if question.question == "play" else None]:
            apply(after := state.copy(), choice)
            yield from _states(stage, after, {(crew, question.slot): question.seat, **asked})


def _is_over(state: State) -> bool:
    return state.round > 1 or state.outcome is not None


def _first_round(state: State) -> tuple[Event, ...]:
    return tuple(takewhile(lambda event: event.kind != "round" or event.amount == 1, state.log))


def _is_of_the_row(event: Event) -> bool:
    for_the_road = event.kind == "damage" and event.detail == "off-road"
    return not for_the_road and event.kind not in ("bonus", "penalty")


def _beats(log: tuple[Event, ...], asked: _Asked) -> list[Beat]:
    beats: list[Beat] = []
    for event in takewhile(_is_of_the_row, log):
        if event.kind == "turn-up" and event.card and event.slot is not None:
            who = event.seat, asked.get((event.crew, event.slot))
            beats.append(Beat(event.card, event.crew, event.slot, *who, event.pose, ()))
        elif beats:
            beats[-1] = beats[-1]._replace(events=(*beats[-1].events, event))
    return beats


def _record(table: Table, state: State, asked: _Asked) -> Replay:
    log = _first_round(state)
    return Replay(
        table,
        log,
        tuple(beat for beat in _beats(log, asked) if beat.card is not NOTHING),
        log[len(list(takewhile(_is_of_the_row, log))) :],
        tuple(ground.placed for ground in state.board.grounds),
        state.crews[0].start_player,
    )
