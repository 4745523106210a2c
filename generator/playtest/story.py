"""One game, told move by move from its log."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from generator.engine.board import Pose
from generator.engine.events import Event
from generator.engine.state import State
from generator.model.cards import Card
from generator.model.options import TEAM_LETTERS
from generator.model.tiles import HEADING_NAMES
from generator.playtest.games import MOST_ROUNDS, Record
from generator.playtest.words import HARMS, ending
from generator.text.markup import plain
from generator.wording import card_text
from generator.wording.gauges import gauge_name, plain_reading
from generator.wording.grammar import counted, listed
from generator.wording.table import cell_name, team_name

_SET_APART = frozenset({"round", "play", "time-card", "gps-card", "handicap", "talk", "binds"})
_PLAINLY = {
    "skip": "it is not carried out",
    "reorder": "the waiting cards are rearranged",
    "bonus": "a good square was visited",
    "penalty": "a bad square was visited",
    "offer": "the offer is taken",
    "blank": "nothing happens",
    "deliver": "it is delivered",
    "next-round": "its rule will hold next round",
}
_MARKS = {"cancel": "cancelled", "double": "doubled", "invert": "inverted", "reveal": "turned up"}
_TRICKS = {
    "redraw": "the GPS card is replaced",
    "no-penalty": "bad squares won't count",
    "bonus": "a good square counts as visited",
}


class Line(NamedTuple):
    kind: Literal["heading", "play", "deed", "harm", "gain", "aside"]
    text: str


def tell_story(state: State, record: Record) -> list[Line]:
    return list(_Teller(state).lines(record))


class _Teller:
    def __init__(self, state: State) -> None:
        self._state, self._game = state, state.game
        self._teams = len(state.crews) > 1
        self._health = [len(crew.health) for crew in state.crews]
        self._collected = [0 for _ in state.crews]

    def lines(self, record: Record) -> Iterator[Line]:
        for (_, apart, _, _), group in groupby(self._numbered(), key=lambda pair: pair[0]):
            events = [event for _, event in group]
            if not apart:
                yield self._deeds(events)
            else:
                yield from map(self._apart, events)
        result = "Not won" if record.ending == "unfinished" else "Won" if record.won else "Lost"
        if self._teams and record.ending != "unfinished":
            result = "A draw" if record.winner is None else f"{team_name(record.winner)} won"
        how = ending(self._game, record.ending, self._teams)
        yield Line("heading", f"{result} after {counted(record.rounds, 'round')}: {how}.")

    def _numbered(self) -> Iterator[tuple[tuple[int, bool, int, Card | None], Event]]:
        """Events with the same key make one sentence."""
        instruction = 0
        for at, event in enumerate(_rules_first(self._state.log)):
            if event.kind == "round" and event.amount > MOST_ROUNDS:
                return
            instruction = at if event.kind == "turn-up" else instruction
            yield (instruction, event.kind in _SET_APART, event.crew, event.card), event

    def _apart(self, event: Event) -> Line:
        card, team = event.card, self._team(event.crew)
        if event.kind == "round":
            health = f"{self._health[event.crew]} health"
            where = f"{self._pose(event.pose)}, {health}, {self._collected[event.crew]} collected"
            return Line("heading", f"{team}Round {event.amount}. {where}.")
        if card is None:
            return Line("aside", f"{team}The players talk.")
        if event.kind == "play":
            who = "The draw pile" if event.seat is None else f"Player {event.seat + 1}"
            return Line("play", f"{team}{who} puts {card.name} into slot {_slot(event)}.")
        if event.kind == "binds":
            return Line("aside", f"{team}{card.name} applies.")
        what = {"time-card": "Time card", "gps-card": "GPS card"}.get(event.kind, "New handicap")
        text = " ".join(plain(card_text(self._game, card)).split())
        return Line("deed", f"{team}{what}: {card.name}. {text}".strip())

    def _deeds(self, events: Sequence[Event]) -> Line:
        first, kinds = events[0], {event.kind for event in events}
        title = first.card.name if first.card else ""
        if first.kind == "turn-up":
            title, events = f"Slot {_slot(first)}, {title}", events[1:]
        clauses = [self._clause(event) for event in events]
        for at, (earlier, event) in enumerate(pairwise(events), 1):
            if earlier.kind == event.kind == "move":
                clauses[at] = "then" + clauses[at].partition(" moves")[2]
        text = "; ".join(clauses) or _quietly(first.card)
        text = f"{title}: {text}" if title else text[0].upper() + text[1:]
        kind: Literal["harm", "gain", "deed"] = "deed"
        if kinds & {"damage", "paid", "collect", "repair"}:
            kind = "harm" if kinds & {"damage", "paid"} else "gain"
        return Line(kind, f"{self._team(first.crew)}{text}.")

    def _clause(self, event: Event) -> str:
        game, amount = self._game, event.amount
        vehicle, other = f"the {game.outline.terms.vehicle}", event.other and event.other.name
        match event.kind:
            case "move":
                how = " off the road" if event.detail else ""
                return f"{vehicle} moves{how} to {cell_name(game, event.pose.cell)}"
            case "turn":
                return f"{vehicle} turns to face {_facing(event.pose)}"
            case "gauge":
                gauge = game.gauge(event.detail)
                assert gauge
                return f"the {gauge_name(gauge)} goes to {plain_reading(gauge, amount)}"
            case "rotate":
                return f"{other} on {cell_name(game, amount)} is rotated by {event.detail}°"
            case "collect":
                self._collected[event.crew] += 1
                return f"{other} is collected"
            case "damage" | "shielded" | "paid" | "repair":
                return self._health_clause(event)
            case "stand-for" | "repeat" | "extra":
                verb = {"stand-for": "stands for", "repeat": "repeats", "extra": "adds"}[event.kind]
                return f"it {verb} {other}"
        return _table_clause(event)

    def _health_clause(self, event: Event) -> str:
        if event.kind == "repair":
            self._health[event.crew] += event.amount
            return f"{event.amount} damage is repaired"
        damage = "1 damage" if event.detail == "card" else f"1 damage for {HARMS[event.detail]}"
        if event.kind == "shielded":
            return f"{damage} is ignored"
        if event.kind == "paid":
            return f"{damage} is paid with {counted(event.amount, 'time card')}"
        self._health[event.crew] -= 1
        return f"{damage}, leaving {self._health[event.crew]} health"

    def _pose(self, pose: Pose) -> str:
        gauges = zip(self._game.gauges, pose.gauges, strict=True)
        parts = [f"{gauge_name(gauge)} {plain_reading(gauge, value)}" for gauge, value in gauges]
        return ", ".join([f"On {cell_name(self._game, pose.cell)} facing {_facing(pose)}", *parts])

    def _team(self, crew: int) -> str:
        return f"[{TEAM_LETTERS[crew]}] " if self._teams else ""


def _rules_first(log: Sequence[Event]) -> list[Event]:
    """A lasting rule is named once a round, and before the instruction that it bears on."""
    events: list[Event] = []
    named: set[tuple[int, Card | None]] = set()
    for event in log:
        if event.kind == "round":
            named.clear()
        if event.kind != "binds":
            events.append(event)
        elif (event.crew, event.card) not in named:
            named.add((event.crew, event.card))
            events.insert(len(events) - bool(events and events[-1].kind == "turn-up"), event)
    return events


def _table_clause(event: Event) -> str:
    """For what happens to the row, the hands and the decks."""
    amount = event.amount
    who = "everyone" if event.seat is None else f"player {event.seat + 1}"
    match event.kind:
        case "tokens":
            return "the row gains a slot" if amount > 0 else "the row loses its last slot"
        case "swap":
            return f"slots {listed([str(_slot(event)), str(amount + 1)])} are swapped"
        case "mark":
            return f"slot {_slot(event)} is {_MARKS[event.detail]}"
        case "replace":
            return f"the card in slot {_slot(event)} is discarded"
        case "show":
            return "the players talk" if event.detail == "discuss" else f"{who} shows their hand"
        case "draw":
            return f"everyone draws {counted(amount, 'card')}"
        case "redraw":
            return f"{who} draws a new hand"
        case "time":
            return (
                f"the crew {'gains' if amount > 0 else 'loses'} {counted(abs(amount), 'time card')}"
            )
        case "gps":
            return _TRICKS[event.detail]
        case "action":
            return f"{who} uses it"
    return _PLAINLY[event.kind]


def _quietly(card: Card | None) -> str:
    """For a card that was turned up, and left nothing in the log."""
    if card and not card.simulated:
        return "not simulated"
    return "its rule holds" if card and card.lasting else "nothing changes"


def _slot(event: Event) -> int:
    return (event.slot or 0) + 1


def _facing(pose: Pose) -> str:
    return HEADING_NAMES.get(pose.heading, f"{pose.heading}°")
